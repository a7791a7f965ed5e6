// Where GL draws. Usually that is the window itself. Framebuffer objects take its place to
// multisample, and when the window is hidden, since a driver need not draw what nobody can see.
#pragma once

#include "render/gl/features.h"

typedef struct {
    GLuint framebuffer, color, depth;
} GlFramebuffer;

// Set the first three fields and zero the rest.
typedef struct {
    bool offscreen; // in `flat`, and never copied to the window
    bool buffered;  // in framebuffer objects even if the window would do
    int samples;
    int width, height;
    GlFramebuffer multisampled, flat; // 0 where not in use
} GlTarget;

void gl_target_free(GlTarget *target);

void gl_target_begin(GlTarget *target, int width, int height);

// What is drawn in. Zeroed, it is the window.
static inline const GlFramebuffer *gl_target_drawn(const GlTarget *target) {
    return target->multisampled.framebuffer ? &target->multisampled : &target->flat;
}

void gl_target_end(const GlTarget *target);

// The last frame, opaque, row 0 at the top. False if the driver had no framebuffer for it.
bool gl_target_read(const GlTarget *target, Rgba *out);
