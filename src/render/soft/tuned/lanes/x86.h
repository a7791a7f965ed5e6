// What AVX2 and AVX-512 do alike. Whoever includes this first defines SHUFFLE, and WIDE,
// which gives an intrinsic's name at its width. Colors hold blue, green, red and alpha side by
// side, for the first two of every four pixels in `low` and the other two in `high`: the order in
// which packing needs no shuffle.
#pragma once

#include "render/soft/tuned/lanes/lanes.h"

// What the integer intrinsics take: __m256i or __m512i.
typedef long long Register __attribute__((vector_size(4 * LANES)));

// Repeats the 16 bits at byte `a` over one pixel's channels, and those at `b` over the next.
#define SPREAD(bytes, a, b)                                                                        \
    SHUFFLE(bytes, a, (a) + 1, a, (a) + 1, a, (a) + 1, a, (a) + 1, b, (b) + 1, b, (b) + 1, b,      \
            (b) + 1, b, (b) + 1)

INLINE Ints to_ints(Floats x) {
    return (Ints)WIDE(cvtps_epi32)(x);
}

INLINE Floats mul_add(Floats a, Floats b, Floats c) {
    return WIDE(fmadd_ps)(a, b, c);
}

INLINE Floats mul_sub(Floats a, Floats b, Floats c) {
    return WIDE(fnmadd_ps)(a, b, c);
}

INLINE Floats floats_min(Floats a, Floats b) {
    return WIDE(min_ps)(a, b);
}

INLINE Floats floats_max(Floats a, Floats b) {
    return WIDE(max_ps)(a, b);
}

INLINE Floats floats_floor(Floats x) {
    return WIDE(floor_ps)(x);
}

INLINE Floats floats_sqrt(Floats x) {
    return WIDE(sqrt_ps)(x);
}

INLINE Ints ints_min(Ints a, Ints b) {
    return (Ints)WIDE(min_epi32)((Register)a, (Register)b);
}

INLINE Ints ints_max(Ints a, Ints b) {
    return (Ints)WIDE(max_epi32)((Register)a, (Register)b);
}

// Four rows at a time, within each 16 bytes.
INLINE void transpose_fours(const Floats rows[4], Floats out[4]) {
    Floats a = WIDE(unpacklo_ps)(rows[0], rows[1]), b = WIDE(unpackhi_ps)(rows[0], rows[1]);
    Floats c = WIDE(unpacklo_ps)(rows[2], rows[3]), d = WIDE(unpackhi_ps)(rows[2], rows[3]);
    out[0] = WIDE(shuffle_ps)(a, c, 0x44);
    out[1] = WIDE(shuffle_ps)(a, c, 0xEE);
    out[2] = WIDE(shuffle_ps)(b, d, 0x44);
    out[3] = WIDE(shuffle_ps)(b, d, 0xEE);
}

INLINE void stream_pixels(uint32_t *to, const uint32_t *from) {
    _mm_stream_si128((__m128i *)to, *(const __m128i *)from);
}

INLINE void stream_fence(void) {
    _mm_sfence();
}

INLINE Colors16 colors_of(Ints red, Ints green, Ints blue, Ints alpha) {
    Register front = (Register)((Words)blue | (Words)green << 16);
    Register back = (Register)((Words)red | (Words)alpha << 16);
    return (Colors16){(Shorts)WIDE(unpacklo_epi32)(front, back),
                      (Shorts)WIDE(unpackhi_epi32)(front, back)};
}

INLINE Colors16 colors_of_pair(const Pair *color) {
    long long channels;
    memcpy(&channels, color, sizeof channels);
    Shorts all = (Shorts)(channels - (Register){0});
    return (Colors16){all, all};
}

INLINE Colors16 colors_of_gray(Ints all_channels) {
    return (Colors16){(Shorts)SPREAD(all_channels, 0, 4), (Shorts)SPREAD(all_channels, 8, 12)};
}

INLINE Colors16 colors_of_alphas(Colors16 colors) {
    return (Colors16){(Shorts)SPREAD(colors.low, 6, 14), (Shorts)SPREAD(colors.high, 6, 14)};
}

INLINE Colors16 colors_unpack(Ints pixels) {
    Register zero = {0};
    return (Colors16){(Shorts)WIDE(unpacklo_epi8)((Register)pixels, zero) << FRACTION_BITS,
                      (Shorts)WIDE(unpackhi_epi8)((Register)pixels, zero) << FRACTION_BITS};
}

INLINE Ints colors_pack(Colors16 colors) {
    Shorts to_byte = (Shorts)WIDE(set1_epi16)(1 << (15 - FRACTION_BITS));
    return (Ints)WIDE(packus_epi16)((Register)shorts_scale(colors.low, to_byte),
                                    (Register)shorts_scale(colors.high, to_byte));
}

INLINE Shorts shorts_scale(Shorts a, Shorts factor) {
    return (Shorts)WIDE(mulhrs_epi16)((Register)a, (Register)factor);
}

INLINE Shorts shorts_min(Shorts a, Shorts b) {
    return (Shorts)WIDE(min_epi16)((Register)a, (Register)b);
}

INLINE Shorts shorts_max(Shorts a, Shorts b) {
    return (Shorts)WIDE(max_epi16)((Register)a, (Register)b);
}

INLINE Halves halves_min(Halves a, Halves b) {
    return (Halves)WIDE(min_epu16)((Register)a, (Register)b);
}

INLINE Ints shorts_dot(Shorts a, Shorts b) {
    return (Ints)WIDE(madd_epi16)((Register)a, (Register)b);
}

// A byte for the left texel, a byte for the right, and a factor for the lower row.
INLINE Ints bilinear_weights(Halves shares) {
    Halves scales = (Halves)ints_of(UINT8_MAX | 1 << (31 - FRACTION_BITS));
    return (Ints)(shares * scales) + (1 << FRACTION_BITS);
}

// Puts each channel of the left texel beside the right one's, and weighs both in one instruction.
INLINE Shorts blend_across(Register pairs, Register weights) {
    pairs = SHUFFLE(pairs, 2, 6, 1, 5, 0, 4, 3, 7, 10, 14, 9, 13, 8, 12, 11, 15);
    return (Shorts)WIDE(maddubs_epi16)(pairs, weights);
}
