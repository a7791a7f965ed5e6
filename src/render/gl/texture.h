// A texture object, and how it is set to be sampled. GL keeps that with the texture while a frame
// keeps it with the material, so it is set at binding, and only when it differs.
#pragma once

#include "render/gl/features.h"

typedef struct {
    Filter filter;
    bool finest_only, clamp;
} GlSampling;

typedef struct {
    GLuint name;
    int width, height, level_count;
    bool clamp;       // as it was described
    GLint format;     // as the driver keeps it
    float anisotropy; // when filtered smoothly
    GlSampling sampling;
} GlTexture;

int64_t gl_texture_bytes(const TextureDesc *desc);

// These three leave the texture bound to the active unit. NULL when memory has run out.
GlTexture *gl_texture_create(const TextureDesc *desc, const GlFeatures *features);
// Gives the bytes that it has sent.
int64_t gl_texture_update(GlTexture *texture, const TextureDesc *desc, const GlFeatures *features);

// Each level is one flat colour, for INSPECT_MIP_LEVELS.
GlTexture *gl_texture_create_level_colors(void);

void gl_texture_destroy(void *texture);

bool gl_texture_is_set_to(const GlTexture *texture, GlSampling sampling);

// The texture must be bound to the active unit.
void gl_texture_set(GlTexture *texture, GlSampling sampling);
