// A tiling image as the CPU reads it: a mip chain, and a view of the level that suits one job.
#pragma once

#include "asset/mipmap.h"

typedef struct {
    const Rgba *pixels;
    int width, height;         // powers of two
    double texels_x, texels_y; // to a metre
} Swatch;

MUST_USE bool swatch_chain(const Image *image, Arena *arena, MipChain *out);

// For an image that repeats every `repeat` metres, read at points `spacing` metres apart.
Swatch swatch_of(const MipChain *chain, float repeat, float spacing);

// Two channels at a time, in the even bytes of a word; `t` runs to 256.
static inline uint32_t swatch_blend(uint32_t a, uint32_t b, uint32_t t) {
    const uint32_t even = 0x00FF00FF;
    uint32_t low = ((a & even) * (256 - t) + (b & even) * t) >> 8;
    uint32_t high = (a >> 8 & even) * (256 - t) + (b >> 8 & even) * t;
    return (low & even) | (high & ~even);
}

static inline uint32_t swatch_word(const Swatch *swatch, int64_t x, int64_t y) {
    Rgba pixel =
        swatch->pixels[(y & (swatch->height - 1)) * swatch->width + (x & (swatch->width - 1))];
    return pixel.r | (uint32_t)pixel.g << 8 | (uint32_t)pixel.b << 16 | (uint32_t)pixel.a << 24;
}

// Bilinear, from 0 to 1, at a place in metres.
static inline vec3s swatch_at(const Swatch *swatch, double x, double y) {
    int64_t u = (int64_t)(x * swatch->texels_x * 256), v = (int64_t)(y * swatch->texels_y * 256);
    int64_t left = u >> 8, top = v >> 8;
    uint32_t upper =
        swatch_blend(swatch_word(swatch, left, top), swatch_word(swatch, left + 1, top), u & 255);
    uint32_t lower = swatch_blend(swatch_word(swatch, left, top + 1),
                                  swatch_word(swatch, left + 1, top + 1), u & 255);
    uint32_t word = swatch_blend(upper, lower, v & 255);
    const float unit = 1 / 255.0F;
    return vec3_of((float)(word & 255) * unit, (float)(word >> 8 & 255) * unit,
                   (float)(word >> 16 & 255) * unit);
}
