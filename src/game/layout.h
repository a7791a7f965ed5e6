// Any heightmap is a level. Each place is the best of many random tries by a score, never the
// first to pass a test, so flat, flooded, tiny and cliff-ridden maps all yield the best they have.
#pragma once

#include "core/random.h"
#include "game/level.h"

// The middle of the part of the map to play on.
Position layout_choose_site(const Terrain *terrain, Random *random);

// Fills in start, beacons and supplies, all within reach of each other on the level's grid.
void layout_place_all(Level *level, Random *random);
