// The user's props as the game needs them: bare triangles to bump into.
#pragma once

#include "asset/assets.h"
#include "game/level.h"

// Fills in the solid props of a source that has its terrain. False when memory has run out.
MUST_USE bool placed_props_add(LevelSource *source, const Assets *assets, Arena *arena);
