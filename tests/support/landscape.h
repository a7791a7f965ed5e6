// Terrains for tests, made from a formula or a seed. They last until the test program ends.
#pragma once

#include "terrain/terrain.h"

#define SCALE_AUTO ((TerrainScale){NAN, NAN, NAN})

// `height` gives each sample, from 0 to 1.
const Terrain *landscape_of(int columns, int rows, float (*height)(int column, int row),
                            TerrainScale scale);

// Rough hills, as a `height`.
float landscape_hills(int column, int row);
