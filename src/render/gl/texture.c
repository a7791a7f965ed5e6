#include "render/gl/texture.h"

#include "render/level_colors.h"

enum { LEVEL_COLORS_SIDE = 1 << (LEVEL_COLOR_COUNT - 1) };

bool gl_texture_is_set_to(const GlTexture *texture, GlSampling sampling) {
    GlSampling set = texture->sampling;
    return set.filter == sampling.filter && set.finest_only == sampling.finest_only &&
           set.clamp == sampling.clamp;
}

void gl_texture_set(GlTexture *texture, GlSampling sampling) {
    static const struct {
        GLint within_level, across_levels;
    } FILTERS[] = {
        [FILTER_BILINEAR] = {GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST},
        [FILTER_TRILINEAR] = {GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR},
        [FILTER_NEAREST] = {GL_NEAREST, GL_NEAREST_MIPMAP_NEAREST},
    };
    Filter filter = sampling.filter;
    bool mipmapped = texture->level_count > 1 && !sampling.finest_only;
    GLint wrap = sampling.clamp ? GL_CLAMP_TO_EDGE : GL_REPEAT;
    texture->sampling = sampling;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, FILTERS[filter].within_level);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    mipmapped ? FILTERS[filter].across_levels : FILTERS[filter].within_level);
    if (texture->anisotropy > 1)
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                        filter == FILTER_NEAREST ? 1 : texture->anisotropy);
}

static bool is_opaque_gray(const TextureDesc *desc) {
    for (int level = 0; level < desc->level_count; level++) {
        const Rgba *texels = desc->levels[level];
        int count = level_side(desc->width, level) * level_side(desc->height, level);
        for (const Rgba *at = texels; at < texels + count; at++)
            if (at->r != at->g || at->g != at->b || at->a != UINT8_MAX) return false;
    }
    return true;
}

int64_t gl_texture_bytes(const TextureDesc *desc) {
    int64_t texels = 0;
    for (int level = 0; level < desc->level_count; level++)
        texels += (int64_t)level_side(desc->width, level) * level_side(desc->height, level);
    return texels * (int64_t)sizeof(Rgba);
}

static int64_t update_part(const TextureDesc *desc) {
    TexelRect part = desc->changed;
    glPixelStorei(GL_UNPACK_ROW_LENGTH, desc->width);
    glTexSubImage2D(GL_TEXTURE_2D, 0, part.x, part.y, part.width, part.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, desc->levels[0] + part.y * desc->width + part.x);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    return (int64_t)sizeof(Rgba) * part.width * part.height;
}

int64_t gl_texture_update(GlTexture *texture, const TextureDesc *desc, const GlFeatures *features) {
    GLint format = features->float_grays && is_opaque_gray(desc) ? GL_LUMINANCE32F_ARB : GL_RGBA8;
    glBindTexture(GL_TEXTURE_2D, texture->name);
    if (format == texture->format && desc->level_count == 1 && desc->changed.width > 0)
        return update_part(desc);
    for (int level = 0; level < desc->level_count; level++) {
        int width = level_side(desc->width, level), height = level_side(desc->height, level);
        if (format == texture->format)
            glTexSubImage2D(GL_TEXTURE_2D, level, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                            desc->levels[level]);
        else
            glTexImage2D(GL_TEXTURE_2D, level, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                         desc->levels[level]);
    }
    texture->format = format;
    return gl_texture_bytes(desc);
}

GlTexture *gl_texture_create(const TextureDesc *desc, const GlFeatures *features) {
    GlTexture *texture = malloc(sizeof *texture);
    if (!texture) return NULL;
    *texture = (GlTexture){.width = desc->width,
                           .height = desc->height,
                           .level_count = desc->level_count,
                           .clamp = desc->clamp,
                           .anisotropy = desc->level_count > 1 ? features->anisotropy : 0};
    glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    gl_texture_set(texture, (GlSampling){.clamp = desc->clamp});
    gl_texture_update(texture, desc, features);
    if (glGetError() != GL_OUT_OF_MEMORY) return texture;
    gl_texture_destroy(texture);
    return NULL;
}

GlTexture *gl_texture_create_level_colors(void) {
    Rgba *pixels = malloc(sizeof *pixels * 2 * LEVEL_COLORS_SIDE * LEVEL_COLORS_SIDE);
    if (!pixels) return NULL;
    TextureDesc desc = {
        .width = LEVEL_COLORS_SIDE, .height = LEVEL_COLORS_SIDE, .level_count = LEVEL_COLOR_COUNT};
    Rgba *next = pixels;
    for (int level = 0; level < LEVEL_COLOR_COUNT; level++) {
        desc.levels[level] = next;
        int side = level_side(LEVEL_COLORS_SIDE, level);
        for (int i = 0; i < side * side; i++) *next++ = LEVEL_COLORS[level];
    }
    GlTexture *texture = gl_texture_create(&desc, &(GlFeatures){0});
    free(pixels);
    return texture;
}

void gl_texture_destroy(void *texture) {
    if (texture) glDeleteTextures(1, &((GlTexture *)texture)->name);
    free(texture);
}
