// A model's triangles as one connected mesh that can be made coarser, an edge at a time. A point is
// a place on it; several vertices share a point along a seam of the texture or between surfaces.
// A seam may shorten along itself but never tear, and no triangle may turn over.
#pragma once

#include "asset/pose.h"

enum { COLLAPSE_POSES = 4 };

typedef struct Collapser Collapser;

// Lives in `arena`, as `poses` must. NULL when memory has run out.
Collapser *collapser_create(const Model *model, const PosedSurface *const poses[COLLAPSE_POSES],
                            Arena *arena);

// Makes every collapse that leaves the surface, on average around each point and in the worst of
// the poses, within about `error` of the original. The mesh always keeps most of its area.
void collapser_run(Collapser *mesh, float error);

// Writes what is left of a surface, if `out` is not NULL, and returns the number of indices.
int collapser_indices(const Collapser *mesh, int surface, uint32_t *out);
