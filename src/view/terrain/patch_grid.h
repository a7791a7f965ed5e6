// The samples that a patch's mesh is chosen from, each with the error of leaving it out.
#pragma once

#include "view/terrain/patch_mesh.h"

// A border of one sample all round gives the edge its normals.
enum { GRID_STRIDE = PATCH_GRID + 3 };

typedef struct {
    int side;        // squares along an edge: a power of two up to PATCH_GRID
    int parity;      // 0 if the whole square's diagonal starts at its first corner
    float spacing;   // in metres
    float waterline; // the mesh keeps below it where the ground does
    float heights[GRID_STRIDE * GRID_STRIDE];
    float sunlight[GRID_STRIDE * GRID_STRIDE]; // from 0 to 1; only with a light
    vec3s normals[GRID_STRIDE * GRID_STRIDE];  // likewise
    // The worst error at a point or at any finer one that depends on it. So two triangles always
    // agree on whether to halve the edge between them.
    float errors[GRID_STRIDE * GRID_STRIDE];
} PatchGrid;

static inline int grid_index(int x, int z) {
    return (z + 1) * GRID_STRIDE + x + 1;
}

// The shape's error covers only what lies between the samples.
void patch_grid_sample(PatchGrid *grid, const Terrain *terrain, PatchPlace place,
                       const MeshRules *rules, PatchShape *shape);
