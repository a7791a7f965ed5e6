#include "render/glsl/buffers.h"

void bind_on_unit(int unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(target, texture);
    glActiveTexture(GL_TEXTURE0);
}

// Leaves it bound, on a unit that the caller must leave.
static GLuint create_texture(int unit, GLenum target, GLint filter) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static GLuint attach_texture(const TextureBuffer *buffer, GLenum attachment, GLint format) {
    bool is_depth = attachment == GL_DEPTH_ATTACHMENT;
    GLuint texture = create_texture(UNIT_PICTURE, GL_TEXTURE_2D, is_depth ? GL_NEAREST : GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, format, buffer->width, buffer->height, 0,
                 is_depth ? GL_DEPTH_COMPONENT : GL_RGBA, GL_FLOAT, NULL);
    glActiveTexture(GL_TEXTURE0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

bool framebuffer_works(void) {
    bool complete = glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    return glGetError() != GL_OUT_OF_MEMORY && complete;
}

TextureBuffer texture_buffer_create(int width, int height, GLint color_format, GLint depth_format) {
    TextureBuffer buffer = {.width = width, .height = height};
    glGenFramebuffers(1, &buffer.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, buffer.framebuffer);
    buffer.color = attach_texture(&buffer, GL_COLOR_ATTACHMENT0, color_format);
    if (depth_format) buffer.depth = attach_texture(&buffer, GL_DEPTH_ATTACHMENT, depth_format);
    if (!framebuffer_works()) texture_buffer_free(&buffer);
    return buffer;
}

void texture_buffer_free(TextureBuffer *buffer) {
    if (buffer->framebuffer) {
        glDeleteFramebuffers(1, &buffer->framebuffer);
        glDeleteTextures(2, (GLuint[]){buffer->color, buffer->depth});
    }
    *buffer = (TextureBuffer){0};
}

void shadow_maps_free(ShadowMaps *maps) {
    if (!maps->framebuffer) return;
    glDeleteFramebuffers(1, &maps->framebuffer);
    glDeleteTextures(1, &maps->texture);
    maps->framebuffer = maps->texture = 0;
}

void shadow_maps_bind(const ShadowMaps *maps, int layer) {
    glBindFramebuffer(GL_FRAMEBUFFER, maps->framebuffer);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps->texture, 0, layer);
    glViewport(0, 0, maps->side, maps->side);
}

void shadow_maps_fit(ShadowMaps *maps, int side, int count) {
    if (maps->side == side && maps->count == count) return;
    shadow_maps_free(maps);
    *maps = (ShadowMaps){.side = side, .count = count};
    maps->texture = create_texture(UNIT_SHADOWS, GL_TEXTURE_2D_ARRAY, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, side, side, count, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, NULL);
    glActiveTexture(GL_TEXTURE0);
    glGenFramebuffers(1, &maps->framebuffer);
    shadow_maps_bind(maps, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    if (framebuffer_works()) return;
    shadow_maps_free(maps);
    log_note("the driver cannot make %d shadow maps of %d x %d", count, side, side);
}

// The formats are the target's, as a copy from several samples requires.
bool picture_copy(TextureBuffer *copy, const GlTarget *target, GLuint from) {
    int width = target->width, height = target->height;
    if (!copy->framebuffer)
        *copy = texture_buffer_create(width, height, GL_RGBA8, GL_DEPTH_COMPONENT24);
    glBindFramebuffer(GL_FRAMEBUFFER, from);
    if (!copy->framebuffer) return false;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, copy->framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height,
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, from);
    bind_on_unit(UNIT_PICTURE, GL_TEXTURE_2D, copy->color);
    bind_on_unit(UNIT_DEPTHS, GL_TEXTURE_2D, copy->depth);
    return true;
}
