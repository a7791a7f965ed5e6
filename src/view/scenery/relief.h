// What the shape of the land does to the light: hills cast shadows, and hollows see less sky.
#pragma once

#include "terrain/terrain.h"

// By how much the sun clears the land as seen from a place, in rise over run: negative in shadow.
// It varies smoothly, so it can be found sparsely and still give a crisp edge. Ground nearer than
// `start` metres is passed over.
float relief_clearance(const Terrain *terrain, Position from, vec3s to_sun, float start);

// From 0 in shadow to 1 in the sun, with a soft edge.
static inline float sunlight_of_clearance(float clearance) {
    return smoothstep(-0.035F, 0.035F, clearance);
}

// How far a place stands above the ground `reach` metres around it, in rise over run: negative in
// a hollow.
float relief_prominence(const Terrain *terrain, Position at, float reach);
