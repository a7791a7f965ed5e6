// What the parts of the ground share: ground.c keeps its source, refine.c grows the tree, and
// patch_draw.c draws it.
#pragma once

#include "view/terrain/patch_cache.h"
#include "view/textures.h"

// A texture that multiplies the ground from close by: the detail image, or a layer's grain.
typedef struct {
    Texture texture;
    uint64_t key; // of what it was made from
    Filter filter;
    vec4s mean;
    float finest; // a pixel that covers this share of its width sees only the mean
} GrainTexture;

struct Ground {
    PatchCache cache;
    PatchParams params;
    Quad *roots;         // meet at the map's first sample, and reach far beyond it
    float opening_sizes; // a patch wants to open within this many of its sizes
    float finest_error;  // in pixels: what full detail makes do with, to stay within the cache
    bool starved;        // a patch has wanted children, and the cache had none
    int frame;

    bool shows_shadows;
    CachedTexture picture, normal_maps[GROUND_LAYERS];
    GrainTexture detail, grains[GROUND_LAYERS];
};

static inline bool ground_is_painted(const Ground *ground) {
    const GroundSource *source = &ground->params.source;
    return source->paint && (!source->picture.image || ground->shows_shadows);
}

// A patch as it is drawn: relative to the eye.
Box patch_box(const TerrainPatch *patch, const DrawContext *context);

// From the eye to the nearest point of a box.
float box_distance(Box box);

// Whether all four can be drawn.
bool quad_is_built(const Quad *quad);
