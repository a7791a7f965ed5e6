#include "view/scenery/mip_sampler.h"

#define MOST_TEXELS_A_STEP 1.6F

bool sampler_chain(const Image *image, int max_side, Arena *arena, MipChain *out) {
    Error ignored; // only memory can run out
    MipRules rules = {.max_side = max_side, .power_of_two = true};
    return mipmap_build(image, rules, arena, out, &ignored);
}

MipSampler sampler_of(const MipChain *chain, float repeat, float spacing) {
    const Image *level = chain->levels;
    while (level + 1 < chain->levels + chain->count &&
           (float)level->width * spacing > repeat * MOST_TEXELS_A_STEP)
        level++;
    return (MipSampler){level->pixels,
                        level->width,
                        level->height,
                        __builtin_ctz((unsigned)level->width),
                        (float)level->width / repeat,
                        (float)level->height / repeat,
                        (float)level->width * spacing < repeat * MOST_TEXELS_A_STEP / 2};
}

static inline int32_t word_of(const Rgba *pixel) {
    int32_t word;
    memcpy(&word, pixel, sizeof word);
    return word;
}

// From 0 to 255.
static inline RgbLanes4 channels_of(IntLanes4 words) {
    return (RgbLanes4){__builtin_convertvector(words & 255, Lanes4),
                       __builtin_convertvector(words >> 8 & 255, Lanes4),
                       __builtin_convertvector(words >> 16 & 255, Lanes4)};
}

static inline IntLanes4 indices_of(const MipSampler *sampler, IntLanes4 x, IntLanes4 y) {
    return (y & (sampler->height - 1)) << sampler->row_shift | (x & (sampler->width - 1));
}

static inline RgbLanes4 texels_at(const MipSampler *sampler, IntLanes4 x, IntLanes4 y) {
    IntLanes4 at = indices_of(sampler, x, y);
    return channels_of(
        (IntLanes4){word_of(&sampler->pixels[at[0]]), word_of(&sampler->pixels[at[1]]),
                    word_of(&sampler->pixels[at[2]]), word_of(&sampler->pixels[at[3]])});
}

// Under a much enlarged image, all four lanes mostly lie between the same texels.
static inline RgbLanes4 blend_one_square(const MipSampler *sampler, int left, int top,
                                         Lanes4 across, Lanes4 down) {
    RgbLanes4 corners =
        texels_at(sampler, left + (IntLanes4){0, 1, 0, 1}, top + (IntLanes4){0, 0, 1, 1});
    Lanes4 both = across * down, right = across - both, below = down - both,
           own = 1 - across - below;
    Lanes4 r = corners.r, g = corners.g, b = corners.b;
    return (RgbLanes4){r[0] * own + r[1] * right + r[2] * below + r[3] * both,
                       g[0] * own + g[1] * right + g[2] * below + g[3] * both,
                       b[0] * own + b[1] * right + b[2] * below + b[3] * both};
}

RgbLanes4 sampler_at(const MipSampler *sampler, Lanes4 x, Lanes4 y) {
    const Lanes4 unit = lanes_of(1 / 255.0F);
    Lanes4 u = x * sampler->texels_x, v = y * sampler->texels_y;
    if (!sampler->enlarged)
        return colors_scaled(texels_at(sampler, lanes_floor(u), lanes_floor(v)), unit);

    IntLanes4 left = lanes_floor(u - 0.5F), top = lanes_floor(v - 0.5F);
    Lanes4 across = u - 0.5F - __builtin_convertvector(left, Lanes4);
    Lanes4 down = v - 0.5F - __builtin_convertvector(top, Lanes4);
    if (!lanes_any((left != left[0]) | (top != top[0])))
        return colors_scaled(blend_one_square(sampler, left[0], top[0], across, down), unit);
    RgbLanes4 upper =
        colors_lerp(texels_at(sampler, left, top), texels_at(sampler, left + 1, top), across);
    RgbLanes4 lower = colors_lerp(texels_at(sampler, left, top + 1),
                                  texels_at(sampler, left + 1, top + 1), across);
    return colors_scaled(colors_lerp(upper, lower, down), unit);
}
