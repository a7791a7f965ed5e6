// A posed model as the sun sees it: a small, soft mask, filled on the CPU. Triangles that overlap
// cover a texel once, so a shadow made from it is evenly dark.
#pragma once

#include "view/crowd.h"

enum { SILHOUETTE_SIDE = 64 };

typedef struct {
    // From the actor's feet to the mask's first corner, on the sun's side of the model; and from
    // there along its whole rows and columns.
    vec3s corner, across, down;
    uint8_t cover[SILHOUETTE_SIDE][SILHOUETTE_SIDE]; // clear all round its edge
} Silhouette;

// It uses the coarsest level of detail that strays by less than `error` of the model's size, or a
// coarser one if that is too heavy. False if all are, or memory has run out.
MUST_USE bool silhouette_of(const Prefab *prefab, const Actor *actor, vec3s to_sun, float error,
                            Arena *arena, Silhouette *out);
