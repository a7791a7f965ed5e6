// The passes that draw the sun's shadow maps. Each map is a cube of fixed size a little ahead of
// the eye, larger than the one before. It moves in whole texels, so that no edge shimmers.
#pragma once

#include "view/draw_context.h"

// What is worth drawing in a map.
typedef enum {
    CASTERS_ALL,
    CASTERS_LARGE,   // characters, but no small things, and plants only roughly
    CASTERS_SCENERY, // nothing that moves
} Casters;

typedef struct {
    DrawContext context; // its frustum holds all that may cast into the map
    Casters casters;
    float reach; // from the eye, beyond which nothing casts into it
} ShadowPass;

// Fills in the size and the reach of the maps, for its quality.
void shadow_passes_describe(Outdoors *outdoors);

// Starts the pass of the `index`-th map. False if there are no more.
bool shadow_pass_begin(const DrawContext *context, int index, ShadowPass *out);
