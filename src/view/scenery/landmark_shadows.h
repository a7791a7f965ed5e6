// The landmarks' shadows, in their own shapes. Each is a picture of depths as the sun sees them,
// made once from the triangles that collide.
#pragma once

#include "game/level.h"

enum { SHADOW_MAP_SIDE = 256 };

typedef struct {
    Position origin;
    float reach;   // of its shadow, from the origin
    vec3s axes[3]; // to its columns, its rows, and metres towards the sun
    vec2s offset;  // the origin's column and row
    float depths[SHADOW_MAP_SIDE][SHADOW_MAP_SIDE]; // of what is nearest to the sun
} LandmarkShadow;

// `to_sun` is of unit length. NULL when memory has run out.
const LandmarkShadow *landmark_shadow_create(const CollisionMesh *solid, vec3s to_sun,
                                             Arena *arena);

// How much of the sun is hidden, from 0 to 1, at this offset from the origin.
float landmark_shadow_at(const LandmarkShadow *shadow, vec3s offset);
