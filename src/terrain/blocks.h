// The lowest and highest samples of ever larger blocks: they bound the ground over any rectangle
// in a few look-ups. Finding them is the only walk over the whole map.
#pragma once

#include "terrain/terrain.h"

// Fills in the terrain's tiers from its field. The last tier is one block.
MUST_USE bool blocks_measure(Terrain *terrain, Arena *arena, Error *error);
