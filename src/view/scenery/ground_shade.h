// The shadows that trees, rocks and towers throw on a patch. Each is an outline turned about its
// upright axis, so its shadow is a test of the width at the height where a ray to the sun passes.
#pragma once

#include "asset/assets.h"
#include "game/level.h"
#include "view/scenery/ground_samples.h"
#include "view/scenery/landmark_shadows.h"
#include "view/scenery/mip_sampler.h"

typedef struct {
    Lanes4 shadow; // how much of the sun is hidden
    Lanes4 cover;  // and how much of the sky
} Shade;

typedef struct {
    const Level *level;
    const Assets *assets;
    vec3s to_sun;
    const PaintArea *area;
    const Lattice *shape;
    MipSampler dapple;                      // noise that breaks up the shadows of leaves
    const LandmarkShadow *const *landmarks; // for each kind; NULL where the level has none
} ShadeJob;

// One for each group of texels, row by row. NULL when memory has run out.
Shade *ground_shade(const ShadeJob *job, Arena *arena);
