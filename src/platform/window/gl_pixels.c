#include "platform/window/gl_pixels.h"

#include <GL/glew.h>

uint32_t *gl_pixels_resize(GlPixels *picture, int width, int height) {
    if (picture->pixels && width == picture->width && height == picture->height)
        return picture->pixels;
    free(picture->pixels);
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    *picture = (GlPixels){width, height, pixels};
    return pixels;
}

void gl_pixels_draw(const GlPixels *picture) {
    if (!picture->pixels) return;
    glViewport(0, 0, picture->width, picture->height);
    glRasterPos2i(-1, 1);
    glPixelZoom(1, -1);
    glDrawPixels(picture->width, picture->height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 picture->pixels);
}
