// What only a diver sees: kelp, the sun's net of light on the sand, its shafts and drifting specks.
// Each follows from its place and the time, so nothing is stored.
#pragma once

#include "view/effects/sprites.h"

// Opaque. It draws nothing from above the water, and neither do the others.
void sea_bed_draw_kelp(const Terrain *terrain, const Sight *sight);

// Blended, so after the ground. `net` is PATTERN_CAUSTICS.
void sea_bed_draw_caustics(const Terrain *terrain, Texture net, const Sight *sight);

void sea_bed_add_shafts(Sprites *sprites, const Terrain *terrain);
