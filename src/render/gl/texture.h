// A texture object, and the filter that it is set to. GL keeps the filter with the texture while
// a frame keeps it with the material, so it is set at binding, and only when it differs.
#pragma once

#include "render/gl/features.h"

typedef struct {
    GLuint name;
    int width, height, level_count;
    Filter filter;
    bool finest_only;
    float anisotropy; // when filtered smoothly
} GlTexture;

// These three leave the texture bound to the active unit. NULL when memory has run out.
GlTexture *gl_texture_create(const TextureDesc *desc, const GlFeatures *features);
void gl_texture_update(const GlTexture *texture, const TextureDesc *desc);

// Each level is one flat colour, for INSPECT_MIP_LEVELS.
GlTexture *gl_texture_create_level_chart(void);

void gl_texture_destroy(void *texture);

// The texture must be bound to the active unit.
void gl_texture_set_filter(GlTexture *texture, Filter filter, bool finest_only);
