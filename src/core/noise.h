// Seeded, repeatable noise. Features are about one unit wide, so scale the coordinates to taste.
// A `period` makes the pattern tile after that many units each way; NOISE_ENDLESS never repeats.
#pragma once

#include "core/maths.h"

enum { NOISE_ENDLESS = 0 };

// Smooth gradient noise from -1 to 1, and mostly within half of that.
float noise_tiled(float x, float y, int period, uint32_t seed);

static inline float noise_at(float x, float y, uint32_t seed) {
    return noise_tiled(x, y, NOISE_ENDLESS, seed);
}

// Layers of noise, each twice as fine and half as strong as the last. From -1 to 1.
float noise_fractal_tiled(float x, float y, int octaves, int period, uint32_t seed);

static inline float noise_fractal(float x, float y, int octaves, uint32_t seed) {
    return noise_fractal_tiled(x, y, octaves, NOISE_ENDLESS, seed);
}

// Smooth noise through space, from -1 to 1.
float noise_solid(vec3s point, uint32_t seed);

// Where a point lies among scattered seeds, one to a unit square: pebbles, cracks and billows.
typedef struct {
    float nearest, second; // distances to the two nearest seeds
    vec2s offset;          // from the nearest to the point
    uint32_t bits;         // random, and the same all over the nearest seed's cell
} NoiseCell;

NoiseCell noise_cell(float x, float y, int period, uint32_t seed);
