// Textures set up as gluBuild2DMipmaps does: rescaled to a power of two where needed, reduced to
// the driver's limit, and halved down to 1x1. Unlike GLU we average light, not bytes, and weigh
// colours by alpha, so distant things neither darken nor grow black fringes.
#pragma once

#include "asset/image.h"

enum { MIP_MAX_LEVELS = 15 };

typedef struct {
    int max_side;
    bool power_of_two;
    bool one_level; // fit the size, but make no smaller levels
} MipRules;

typedef struct {
    int count;
    Image levels[MIP_MAX_LEVELS];
} MipChain;

// Level 0 shares the source's pixels when its size already fits.
MUST_USE bool mipmap_build(const Image *source, MipRules rules, Arena *arena, MipChain *out,
                           Error *error);

// Fills `out`, whatever its size: averaging areas to shrink, interpolating to grow.
void image_resample(const Image *source, const Image *out);
