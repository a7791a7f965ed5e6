// Seeded frames of random triangles, lines, materials, textures and lights: every mix of what
// render.h offers, including those that no real scene has.
#pragma once

#include "asset/image.h"
#include "render/soft/soft.h"

typedef struct {
    uint64_t seed;
    int width, height;
    int items;
    bool wild; // some numbers are huge, tiny, infinite or NaN, and some indices out of range
} Soup;

// The same soup is the same frame on any renderer. `target` may be NULL.
Image soup_draw(Renderer *renderer, Soup soup, const FrameBuffer *target, Arena *arena);

// Fails the test when memory has run out.
Renderer *soft_or_fail(int threads, SoftPath path);

// The renderer's last frame.
Image last_picture(Renderer *renderer, int width, int height, Arena *arena);
