// What the shape of the land does to the light: hills cast shadows, and hollows see less sky.
#pragma once

#include "terrain/terrain.h"

// The sun is wholly hidden, or wholly seen, this far below or above the skyline, in rise over run.
#define PENUMBRA 0.035F

// The ground's height, blended over a whole cell in place of one of its triangles: smoother than
// terrain_height_at, and several times quicker.
static inline float relief_height(const Terrain *terrain, double x, double z) {
    const Heightmap *field = &terrain->field;
    double across = terrain_column_at(terrain, x), down = terrain_row_at(terrain, z);
    if (!(field->wide && across >= 0 && down >= 0 && across < field->columns - 1 &&
          down < field->rows - 1))
        return terrain_height_at(terrain, x, z);
    int column = (int)across, row = (int)down;
    const uint16_t *upper = field->wide + (size_t)row * (size_t)field->columns + column;
    const uint16_t *lower = upper + field->columns;
    float u = (float)(across - column), v = (float)(down - row);
    return terrain->base + terrain->metres_per_step *
                               lerp(lerp(upper[0], upper[1], u), lerp(lower[0], lower[1], u), v);
}

// By how much the sun clears the land as seen from a place, in rise over run: negative in shadow.
// It varies smoothly, so it can be found sparsely and still give a crisp edge. Ground nearer than
// `start` metres is passed over.
float relief_clearance(const Terrain *terrain, Position from, vec3s to_sun, float start);

// From 0 in shadow to 1 in the sun.
static inline float sunlight_of_clearance(float clearance) {
    return smoothstep(-PENUMBRA, PENUMBRA, clearance);
}

// The same for something that stands at a place.
float relief_sunlight(const Terrain *terrain, Position foot, vec3s to_sun);

// How far a place stands above the ground `reach` metres around it, in rise over run: negative in
// a hollow.
float relief_prominence(const Terrain *terrain, Position at, float reach);
