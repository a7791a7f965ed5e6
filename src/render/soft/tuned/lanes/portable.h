// lanes.h in plain loops, which compilers turn into whatever vectors the processor has. Colors
// hold blue and green in `low`, and red and alpha in `high`, each pixel's two in one lane.
#pragma once

enum { LANES = 8 };
#define LANE_NUMBERS ((Ints){0, 1, 2, 3, 4, 5, 6, 7})

#include "render/soft/tuned/lanes/lanes.h"

#define RETURN_EACH(Type, count, value)                                                            \
    Type each = {0};                                                                               \
    for (int i = 0; i < (count); i++) each[i] = (value);                                           \
    return each

// Adding this leaves no bits for a fraction, and the nearest whole number in the low ones.
#define ROUNDER 0x1.8p23F

INLINE Ints to_ints(Floats x) {
    return (Ints)((Words)(x + ROUNDER) - (Words)floats_of(ROUNDER));
}

INLINE Floats mul_add(Floats a, Floats b, Floats c) {
    return a * b + c;
}

INLINE Floats mul_sub(Floats a, Floats b, Floats c) {
    return c - a * b;
}

INLINE Floats floats_min(Floats a, Floats b) {
    RETURN_EACH(Floats, LANES, min_float(a[i], b[i]));
}

INLINE Floats floats_max(Floats a, Floats b) {
    RETURN_EACH(Floats, LANES, max_float(a[i], b[i]));
}

INLINE Floats floats_floor(Floats x) {
    Floats nearest = x + ROUNDER - ROUNDER;
    return nearest + to_floats((Ints)(x - nearest) >> 31);
}

INLINE Floats floats_reciprocal(Floats x) {
    return 1 / x;
}

INLINE Floats floats_sqrt(Floats x) {
    RETURN_EACH(Floats, LANES, sqrtf(x[i]));
}

INLINE Ints ints_min(Ints a, Ints b) {
    RETURN_EACH(Ints, LANES, min_int(a[i], b[i]));
}

INLINE Ints ints_max(Ints a, Ints b) {
    RETURN_EACH(Ints, LANES, max_int(a[i], b[i]));
}

INLINE Ints ints_choose(Ints signs, Ints if_negative, Ints otherwise) {
    return otherwise ^ ((if_negative ^ otherwise) & signs >> 31);
}

INLINE unsigned sign_bits(Ints signs) {
    Ints bits = signs >> 31 & (Ints){1, 2, 4, 8, 16, 32, 64, 128};
    int all = 0;
    for (int i = 0; i < LANES; i++) all |= bits[i];
    return (unsigned)all;
}

INLINE Ints ints_look_up(const int32_t table[16], Ints index) {
    RETURN_EACH(Ints, LANES, table[index[i]]);
}

INLINE void rows_gather(const void *from, size_t pitch, const int32_t indices[LANES],
                        Floats columns[ROW_LENGTH]) {
    for (int lane = 0; lane < LANES; lane++) {
        Floats8 row = row_at(from, pitch, indices[lane]);
        for (int i = 0; i < ROW_LENGTH; i++) columns[i][lane] = row[i];
    }
}

INLINE void rows_store(Floats8 to[LANES], const Floats columns[ROW_LENGTH]) {
    for (int lane = 0; lane < LANES; lane++)
        for (int i = 0; i < ROW_LENGTH; i++) to[lane][i] = columns[i][lane];
}

INLINE void stream_pixels(uint32_t *to, const uint32_t *from) {
    memcpy(to, from, 4 * sizeof *to);
}

INLINE void stream_fence(void) {
}

INLINE void pairs_store(Pair *to, Ints first, Ints second) {
    for (int i = 0; i < LANES; i++) to[i] = (Pair){first[i], second[i]};
}

INLINE void pairs_gather(const Pair *from, const int32_t indices[LANES], Ints *first,
                         Ints *second) {
    for (int i = 0; i < LANES; i++) {
        (*first)[i] = from[indices[i]].first;
        (*second)[i] = from[indices[i]].second;
    }
}

INLINE Colors16 colors_of(Ints red, Ints green, Ints blue, Ints alpha) {
    return (Colors16){(Shorts)ints_paired(blue, green), (Shorts)ints_paired(red, alpha)};
}

INLINE Colors16 colors_of_pair(const Pair *color) {
    return (Colors16){(Shorts)ints_of(color->first), (Shorts)ints_of(color->second)};
}

INLINE Colors16 colors_of_gray(Ints all_channels) {
    return colors_of(all_channels, all_channels, all_channels, all_channels);
}

INLINE Colors16 colors_of_alphas(Colors16 colors) {
    return colors_of_gray((Ints)colors.high >> 16);
}

INLINE Colors16 colors_unpack(Ints pixels) {
    Colors16 bytes =
        colors_of(pixels >> 16 & 255, pixels >> 8 & 255, pixels & 255, pixels >> 24 & 255);
    return (Colors16){bytes.low << FRACTION_BITS, bytes.high << FRACTION_BITS};
}

// Two channels as the low bytes of each lane.
INLINE Words two_bytes(Shorts channels) {
    Shorts rounded = shorts_min(channels, (Shorts){0} + COLOR_ONE) + (1 << (FRACTION_BITS - 1));
    Words bytes = (Words)(rounded >> FRACTION_BITS);
    return (bytes | bytes >> 8) & 0xFFFF;
}

INLINE Ints colors_pack(Colors16 colors) {
    return (Ints)(two_bytes(colors.low) | two_bytes(colors.high) << 16);
}

INLINE Shorts shorts_scale(Shorts a, Shorts factor) {
    RETURN_EACH(Shorts, 2 * LANES, (int16_t)((a[i] * factor[i] + (1 << 14)) >> 15));
}

INLINE Shorts shorts_min(Shorts a, Shorts b) {
    RETURN_EACH(Shorts, 2 * LANES, a[i] < b[i] ? a[i] : b[i]);
}

INLINE Shorts shorts_max(Shorts a, Shorts b) {
    RETURN_EACH(Shorts, 2 * LANES, a[i] > b[i] ? a[i] : b[i]);
}

INLINE Halves halves_min(Halves a, Halves b) {
    RETURN_EACH(Halves, 2 * LANES, a[i] < b[i] ? a[i] : b[i]);
}

INLINE Ints shorts_dot(Shorts a, Shorts b) {
    RETURN_EACH(Ints, LANES, a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1]);
}

INLINE Ints bilinear_weights(Halves shares) {
    return (Ints)shares;
}

// Each channel from 0 to 255.
INLINE Colors16 gather_texels(const Rgba *texels, const int32_t indices[LANES]) {
    int32_t words[LANES];
    for (int i = 0; i < LANES; i++) memcpy(&words[i], &texels[indices[i]], sizeof(Rgba));
    Ints rgba = ints_load(words);
    return colors_of(rgba & 255, rgba >> 8 & 255, rgba >> 16 & 255, rgba >> 24 & 255);
}

INLINE Colors16 blend_across(const Rgba *row, const int32_t indices[LANES], Shorts across) {
    Colors16 left = gather_texels(row, indices), right = gather_texels(row + 1, indices);
    return (Colors16){(left.low << FRACTION_BITS) + (right.low - left.low) * across,
                      (left.high << FRACTION_BITS) + (right.high - left.high) * across};
}

INLINE Colors16 bilinear(const Rgba *texels, int pitch, const int32_t indices[LANES],
                         Ints weights) {
    Shorts across = colors_of_gray(weights & 0xFFFF).low;
    return colors_lerp(blend_across(texels, indices, across),
                       blend_across(texels + pitch, indices, across),
                       colors_of_gray(weights >> 16 << (15 - FRACTION_BITS)));
}
