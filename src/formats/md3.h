// Quake III's MD3: several surfaces that morph together, and tags that carry other models.
#pragma once

#include "asset/model.h"

MUST_USE bool md3_parse(Bytes file, Arena *arena, Model *out, Error *error);
