// The shadows that trees, rocks and towers throw on a patch. Each is an outline turned about its
// upright axis, so its shadow is a test of the width at the height where a ray to the sun passes.
#pragma once

#include "asset/assets.h"
#include "view/scenery/ground_survey.h"
#include "view/scenery/swatch.h"

typedef struct {
    float shadow; // how much of the sun is hidden
    float cover;  // and how much of the sky
} Shade;

typedef struct {
    const Level *level;
    const Assets *assets;
    vec3s to_sun;
    const PatchArea *area;
    const Reading *shapes; // for each texel
    Swatch dapple;         // noise that breaks up the shadows of leaves
} ShadeJob;

// One for each texel. NULL when memory has run out.
Shade *ground_shade(const ShadeJob *job, Arena *arena);
