// Combining choices of content: what is remembered, what the command line says, and what changes
// during play.
#pragma once

#include "content/choice.h"

// Makes in `choice` the changes that led from `before` to `after`. From an empty `before`, that
// lays `after` over it.
void choice_apply_changes(ContentChoice *choice, const ContentChoice *before,
                          const ContentChoice *after);

// Empties the paths that lead nowhere. False, naming one of them, if there were any.
MUST_USE bool choice_forget_missing(ContentChoice *choice, Error *error);
