// The mesh of one square of ground. Heights are sampled on a grid, and two right-angled triangles
// are halved again and again, but only where the ground strays from them. A skirt hangs from the
// border, to fill the cracks against coarser neighbours. Any thread may build one.
#pragma once

#include "terrain/terrain.h"
#include "view/scenery/atmosphere.h"

enum { PATCH_GRID_LEVEL = 6, PATCH_GRID = 1 << PATCH_GRID_LEVEL, PATCH_BLOCKS = 8 };

// A square of 2^level cells a side, the `column`-th and `row`-th of its size from the map's first
// sample. Below level 0 it is part of a cell.
typedef struct {
    int level, column, row;
} PatchPlace;

typedef struct {
    double x, z; // the corner with the least of both
    float size;
} PatchArea;

PatchArea patch_area(const Terrain *terrain, PatchPlace place);

// The squares along each edge of its grid.
static inline int patch_side(PatchPlace place) {
    return 1 << clamp_int(place.level, 0, PATCH_GRID_LEVEL);
}

enum { PATCH_CELLS = 16 };

// A patch cut into equal squares, by row and column. No triangle lies in two of different kinds.
typedef struct {
    uint8_t kinds[PATCH_CELLS][PATCH_CELLS];
} PatchCells;

typedef struct {
    float tolerance;         // metres by which the mesh may stray from its grid
    float neighbour_error;   // and by which a neighbour's may stray from the ground
    const Atmosphere *light; // gives the vertices colours; or NULL
    float shade_tolerance;   // by which those may stray, from 0 to 1
    const vec3s *baked;      // multiplies them: one for each point of the grid, row by row; or NULL
    float grain_period;      // gives a patch with cliffs detail uvs, in these; or 0
    const PatchCells *cells; // or NULL; they may make the grid finer than patch_side
} MeshRules;

// The box round a slice of the mesh's triangles.
typedef struct {
    uint8_t first_x, first_z, last_x, last_z; // on the grid
    HeightRange heights;
} PatchSlice;

// What is known of the ground under a patch once it has been sampled.
typedef struct {
    float error; // metres by which the mesh strays from it, or a fault of light that looks as bad
    HeightRange heights;
    float block_tops[PATCH_BLOCKS][PATCH_BLOCKS]; // by row and column
    bool has_cliffs;                              // and so detail uvs
    int slice_count;
    PatchSlice slices[RENDER_MAX_SLICES];
} PatchShape;

// Positions are metres from the area's corner, at height 0; uvs run from 0 to 1.
MUST_USE bool patch_mesh_build(const Terrain *terrain, PatchPlace place, MeshRules rules,
                               Arena *arena, MeshDesc *mesh, PatchShape *shape);
