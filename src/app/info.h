// `skerry info MODEL...`: what was read from each model, and the diagnosis. One path gets a full
// report; several get a line each.
#pragma once

#include "app/options.h"

// Prints to stdout, and errors to stderr. A bad file does not stop the rest, but gives false, as a
// fault does with --strict.
MUST_USE bool info_models(const Options *options);
