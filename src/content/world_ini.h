// world.ini. Each layer's file changes only the keys that it has, and adds its props and lights.
#pragma once

#include "asset/world_config.h"
#include "core/error.h"

// Applies the text to `config`. Errors carry the line.
MUST_USE bool world_ini_parse(Bytes text, WorldConfig *config, Error *error);

// The last line that gives this value, or 0.
int world_ini_line_of(Bytes text, const char *value);
