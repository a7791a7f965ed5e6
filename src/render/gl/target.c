#include "render/gl/target.h"

static void free_framebuffer(GlFramebuffer *buffer) {
    if (!buffer->framebuffer) return;
    glDeleteFramebuffers(1, &buffer->framebuffer);
    glDeleteRenderbuffers(1, &buffer->color);
    glDeleteRenderbuffers(1, &buffer->depth);
    *buffer = (GlFramebuffer){0};
}

void gl_target_free(GlTarget *target) {
    free_framebuffer(&target->multisampled);
    free_framebuffer(&target->flat);
}

static GLuint attach(const GlTarget *target, GLenum place, GLenum format, int samples) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, place, GL_RENDERBUFFER, buffer);
    return buffer;
}

// Zeroed if the driver cannot make it.
static GlFramebuffer create_framebuffer(const GlTarget *target, int samples) {
    GlFramebuffer buffer = {0};
    glGenFramebuffers(1, &buffer.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, buffer.framebuffer);
    buffer.color = attach(target, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    buffer.depth = attach(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        free_framebuffer(&buffer);
    return buffer;
}

static void resize(GlTarget *target, int width, int height) {
    gl_target_free(target);
    target->width = width;
    target->height = height;
    if (target->offscreen || target->buffered || target->samples)
        target->flat = create_framebuffer(target, 0);
    if (target->samples && target->flat.framebuffer)
        target->multisampled = create_framebuffer(target, target->samples);
}

void gl_target_begin(GlTarget *target, int width, int height) {
    if (width != target->width || height != target->height) resize(target, width, height);
    GLuint drawn = gl_target_drawn(target)->framebuffer;
    if (drawn) glBindFramebuffer(GL_FRAMEBUFFER, drawn);
    glViewport(0, 0, width, height);
}

static void copy_color(const GlTarget *target, GLuint from, GLuint to) {
    int width = target->width, height = target->height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

// Samples are averaged into `flat` first, because the window's format may not match theirs.
void gl_target_end(const GlTarget *target) {
    GLuint multisampled = target->multisampled.framebuffer, flat = target->flat.framebuffer;
    if (multisampled) copy_color(target, multisampled, flat);
    if (flat && !target->offscreen) copy_color(target, flat, 0);
}

bool gl_target_read(const GlTarget *target, Rgba *out) {
    if (target->offscreen && !target->flat.framebuffer) return false;
    if (target->flat.framebuffer) glBindFramebuffer(GL_READ_FRAMEBUFFER, target->flat.framebuffer);
    glReadPixels(0, 0, target->width, target->height, GL_RGBA, GL_UNSIGNED_BYTE, out);
    for (int y = 0; y < (target->height + 1) / 2; y++) {
        Rgba *upper = out + (size_t)y * (size_t)target->width;
        Rgba *lower = out + (size_t)(target->height - 1 - y) * (size_t)target->width;
        for (int x = 0; x < target->width; x++) {
            Rgba a = upper[x], b = lower[x];
            a.a = b.a = UINT8_MAX;
            upper[x] = b;
            lower[x] = a;
        }
    }
    return true;
}
