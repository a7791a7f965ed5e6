#include "support/maps.h"

#include "core/noise.h"

// A hill about every `width` samples.
static float hills(int column, int row, float width) {
    return 0.5F + 0.8F * noise_fractal((float)column / width, (float)row / width, 3, 1);
}

static float flat(int column, int row) {
    return 0.5F;
}

static float tilted(int column, int row) {
    return 0.6F * (float)column + 0.3F * (float)row;
}

static float close_hills(int column, int row) {
    return hills(column, row, 24);
}

static float wide_hills(int column, int row) {
    return hills(column, row, 50);
}

static float terraces(int column, int row) {
    return floorf(8 * hills(column, row, 110)) / 8;
}

const AwkwardMap AWKWARD_MAPS[AWKWARD_MAP_COUNT] = {
    {"flat", 65, flat, {NAN, NAN, NAN}},
    {"flooded", 257, close_hills, {4, 60, 40}},
    {"drowned", 65, close_hills, {NAN, 40, 50}},
    {"2 x 2 samples", 2, tilted, {NAN, NAN, NAN}},
    {"32 m across", 33, close_hills, {1, 5, -1}},
    {"terraces", 513, terraces, {1.5F, 120, NAN}},
    {"crags", 513, wide_hills, {2, 200, NAN}},
    {"100 km across", 257, close_hills, {400, 2500, NAN}},
};
