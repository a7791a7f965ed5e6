// Gulls over the coast, and fish below it. Flocks wheel about fixed places, so where a creature is
// follows from the time alone. They take no part in the game.
#pragma once

#include "terrain/terrain.h"
#include "view/sight.h"

void wildlife_draw(const Terrain *terrain, const Sight *sight);
