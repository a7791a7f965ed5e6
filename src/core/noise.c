#include "core/noise.h"

#include "core/random.h"

// Without SSE4, floorf is a call.
static int floor_int(float value) {
    int whole = (int)value;
    return whole - (value < (float)whole);
}

static int wrapped(int index, int period) {
    if (period == NOISE_ENDLESS) return index;
    int rest = index % period;
    return rest < 0 ? rest + period : rest;
}

// Level in both slope and curvature at 0 and 1, so lighting shows no grid.
static float eased(float t) {
    return t * t * t * (t * (t * 6 - 15) + 10);
}

// The rise along (dx, dy) of the slope that `bits` picks.
static float rise(uint32_t bits, float dx, float dy) {
    return ((float)(int16_t)bits * dx + (float)(int16_t)(bits >> 16) * dy) * 0x1p-15F;
}

float noise_tiled(float x, float y, int period, uint32_t seed) {
    int column = floor_int(x), row = floor_int(y);
    float dx = x - (float)column, dy = y - (float)row;
    int left = wrapped(column, period), right = wrapped(column + 1, period);
    int top = wrapped(row, period), bottom = wrapped(row + 1, period);
    float across = eased(dx);
    float upper = lerp(rise(hash_cell(left, top, seed), dx, dy),
                       rise(hash_cell(right, top, seed), dx - 1, dy), across);
    float lower = lerp(rise(hash_cell(left, bottom, seed), dx, dy - 1),
                       rise(hash_cell(right, bottom, seed), dx - 1, dy - 1), across);
    return lerp(upper, lower, eased(dy));
}

float noise_fractal_tiled(float x, float y, int octaves, int period, uint32_t seed) {
    const float shift = 0.37F; // keeps the octaves' grids from lining up
    float sum = 0, weight = 1;
    for (int octave = 0; octave < octaves; octave++) {
        sum += weight * noise_tiled(x, y, period, seed + (uint32_t)octave);
        x = 2 * x + shift;
        y = 2 * y + shift;
        period *= 2;
        weight /= 2;
    }
    return clamp_float(sum, -1, 1);
}

float noise_solid(vec3s point, uint32_t seed) {
    int layer = floor_int(point.y);
    uint32_t lower = hash_cell(layer, 0, seed), upper = hash_cell(layer + 1, 0, seed);
    // Each slice is shifted as well as reseeded, or all would be zero on the same upright lines.
    float below = noise_at(point.x + unit_of_bits(lower), point.z - unit_of_bits(lower), lower);
    float above = noise_at(point.x + unit_of_bits(upper), point.z - unit_of_bits(upper), upper);
    return lerp(below, above, eased(point.y - (float)layer));
}

NoiseCell noise_cell(float x, float y, int period, uint32_t seed) {
    int column = floor_int(x), row = floor_int(y);
    NoiseCell cell = {.nearest = INFINITY, .second = INFINITY};
    for (int j = row - 1; j <= row + 1; j++)
        for (int i = column - 1; i <= column + 1; i++) {
            uint32_t bits = hash_cell(wrapped(i, period), wrapped(j, period), seed);
            float dx = x - (float)i - (float)(bits & 0xFFFF) * 0x1p-16F;
            float dy = y - (float)j - (float)(bits >> 16) * 0x1p-16F;
            float squared = dx * dx + dy * dy;
            if (squared < cell.nearest)
                cell = (NoiseCell){squared, cell.nearest, vec2_of(dx, dy), bits};
            else
                cell.second = min_float(cell.second, squared);
        }
    cell.nearest = sqrtf(cell.nearest);
    cell.second = sqrtf(cell.second);
    cell.bits = hash_cell(0, 0, cell.bits);
    return cell;
}
