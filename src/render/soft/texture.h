// A texture laid out for sampling. Every level has a border of one texel that holds what lies past
// its edge, wrapped or clamped, so the four texels of a sample are always two pairs side by side
// and no size is a special case. All levels share one pitch: the largest is on top, and the rest
// stand in a row beneath it.
#pragma once

#include "render/render.h"

enum { SOFT_MAX_TEXTURE_SIDE = 1 << (RENDER_MAX_LEVELS - 1) };

typedef struct {
    int width, height, level_count;
    int pitch;
    bool clamp;
    int32_t corners[RENDER_MAX_LEVELS + 1]; // where each level's border starts; even, for vectors
    Rgba texels[];
} SoftTexture;

// One block, to free(). NULL when memory has run out or the size is impossible.
SoftTexture *soft_texture_create(const TextureDesc *desc);

// Ignores a descriptor of another size.
void soft_texture_update(SoftTexture *texture, const TextureDesc *desc);

// A texture whose every level is one texel, in the colour that marks that level.
SoftTexture *soft_texture_of_level_colors(void);

// x and y run from -1 to the level's width and height.
static inline Rgba soft_texel(const SoftTexture *texture, int level, int x, int y) {
    return texture->texels[texture->corners[level] + (y + 1) * texture->pitch + x + 1];
}
