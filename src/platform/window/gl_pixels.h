// Shows a picture that the CPU drew through the current OpenGL context, for a window system that
// has no better way.
#pragma once

#include "core/base.h"

// Start with zeros, and free `pixels` at the end.
typedef struct {
    int width, height;
    uint32_t *pixels;
} GlPixels;

// NULL when memory has run out.
uint32_t *gl_pixels_resize(GlPixels *picture, int width, int height);
void gl_pixels_draw(const GlPixels *picture);
