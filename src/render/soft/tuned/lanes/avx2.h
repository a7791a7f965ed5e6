// lanes.h in AVX2. Colors hold blue, green, red and alpha side by side, for pixels 0, 1, 4 and 5
// in `low` and 2, 3, 6 and 7 in `high`: the order in which packing needs no shuffle.
#pragma once

#include <immintrin.h>

enum { LANES = 8 };
#define LANE_NUMBERS ((Ints){0, 1, 2, 3, 4, 5, 6, 7})

#include "render/soft/tuned/lanes/lanes.h"

// A byte shuffle that does the same in both halves of a register.
#define SHUFFLE(bytes, ...)                                                                        \
    _mm256_shuffle_epi8((__m256i)(bytes), _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__))

// Repeats the 16 bits at byte `a` over one pixel's channels, and those at `b` over the next.
#define SPREAD(bytes, a, b)                                                                        \
    SHUFFLE(bytes, a, (a) + 1, a, (a) + 1, a, (a) + 1, a, (a) + 1, b, (b) + 1, b, (b) + 1, b,      \
            (b) + 1, b, (b) + 1)

INLINE Ints to_ints(Floats x) {
    return (Ints)_mm256_cvtps_epi32(x);
}

INLINE Floats mul_add(Floats a, Floats b, Floats c) {
    return _mm256_fmadd_ps(a, b, c);
}

INLINE Floats mul_sub(Floats a, Floats b, Floats c) {
    return _mm256_fnmadd_ps(a, b, c);
}

INLINE Floats floats_min(Floats a, Floats b) {
    return _mm256_min_ps(a, b);
}

INLINE Floats floats_max(Floats a, Floats b) {
    return _mm256_max_ps(a, b);
}

INLINE Floats floats_floor(Floats x) {
    return _mm256_floor_ps(x);
}

INLINE Floats floats_reciprocal(Floats x) {
    return 1 / x;
}

INLINE Floats floats_sqrt(Floats x) {
    return _mm256_sqrt_ps(x);
}

INLINE Ints ints_min(Ints a, Ints b) {
    return (Ints)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

INLINE Ints ints_max(Ints a, Ints b) {
    return (Ints)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

INLINE Ints ints_choose(Ints signs, Ints if_negative, Ints otherwise) {
    return (Ints)_mm256_blendv_ps((Floats)otherwise, (Floats)if_negative, (Floats)signs);
}

INLINE unsigned sign_bits(Ints signs) {
    return (unsigned)_mm256_movemask_ps((Floats)signs);
}

INLINE Ints ints_look_up(const int32_t table[16], Ints index) {
    __m256i first = _mm256_permutevar8x32_epi32((__m256i)ints_load(table), (__m256i)index);
    __m256i second = _mm256_permutevar8x32_epi32((__m256i)ints_load(table + 8), (__m256i)index);
    return ints_choose((Ints)((Words)index << 28), (Ints)second, (Ints)first);
}

// Four rows at a time, within each half.
INLINE void transpose_halves(const Floats rows[4], Floats out[4]) {
    Floats a = _mm256_unpacklo_ps(rows[0], rows[1]), b = _mm256_unpackhi_ps(rows[0], rows[1]);
    Floats c = _mm256_unpacklo_ps(rows[2], rows[3]), d = _mm256_unpackhi_ps(rows[2], rows[3]);
    out[0] = _mm256_shuffle_ps(a, c, 0x44);
    out[1] = _mm256_shuffle_ps(a, c, 0xEE);
    out[2] = _mm256_shuffle_ps(b, d, 0x44);
    out[3] = _mm256_shuffle_ps(b, d, 0xEE);
}

INLINE void transpose(const Floats rows[LANES], Floats out[LANES]) {
    Floats upper[4], lower[4];
    transpose_halves(rows, upper);
    transpose_halves(rows + 4, lower);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        out[i] = _mm256_permute2f128_ps(upper[i], lower[i], 0x20);
        out[i + 4] = _mm256_permute2f128_ps(upper[i], lower[i], 0x31);
    }
}

INLINE void rows_gather(const void *from, size_t pitch, const int32_t indices[LANES],
                        Floats columns[ROW_LENGTH]) {
    Floats rows[LANES];
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) rows[lane] = row_at(from, pitch, indices[lane]);
    transpose(rows, columns);
}

INLINE void rows_store(Row to[LANES], const Floats columns[ROW_LENGTH]) {
    transpose(columns, to);
}

INLINE void stream_pixels(uint32_t *to, const uint32_t *from) {
    _mm_stream_si128((__m128i *)to, *(const __m128i *)from);
}

INLINE void streams_finish(void) {
    _mm_sfence();
}

INLINE void pairs_store(Pair *to, Ints first, Ints second) {
    __m256i low = _mm256_unpacklo_epi32((__m256i)first, (__m256i)second);
    __m256i high = _mm256_unpackhi_epi32((__m256i)first, (__m256i)second);
    _mm256_storeu2_m128i((__m128i *)(to + 4), (__m128i *)to, low);
    _mm256_storeu2_m128i((__m128i *)(to + 6), (__m128i *)(to + 2), high);
}

INLINE __m256i broadcast_pair(const void *from) {
    int64_t pair;
    memcpy(&pair, from, sizeof pair);
    return _mm256_set1_epi64x(pair);
}

// Loads and blends, which beat the gather instruction on most processors.
INLINE __m256i load_pairs(const void *a, const void *b, const void *c, const void *d) {
    return _mm256_blend_epi32(_mm256_blend_epi32(broadcast_pair(a), broadcast_pair(b), 0x0C),
                              _mm256_blend_epi32(broadcast_pair(c), broadcast_pair(d), 0xC0), 0xF0);
}

INLINE void pairs_gather(const Pair *from, const int32_t indices[LANES], Ints *first,
                         Ints *second) {
    const int32_t *at = indices;
    Floats low = (Floats)load_pairs(from + at[0], from + at[1], from + at[4], from + at[5]);
    Floats high = (Floats)load_pairs(from + at[2], from + at[3], from + at[6], from + at[7]);
    *first = (Ints)_mm256_shuffle_ps(low, high, 0x88);
    *second = (Ints)_mm256_shuffle_ps(low, high, 0xDD);
}

INLINE Colors colors_of(Ints red, Ints green, Ints blue, Ints alpha) {
    __m256i front = (__m256i)(blue | green << 16), back = (__m256i)(red | alpha << 16);
    return (Colors){(Shorts)_mm256_unpacklo_epi32(front, back),
                    (Shorts)_mm256_unpackhi_epi32(front, back)};
}

INLINE Colors colors_clamped(Ints red, Ints green, Ints blue, Ints alpha) {
    __m256i zero = _mm256_setzero_si256();
    __m256i even = _mm256_max_epi16(_mm256_packs_epi32((__m256i)blue, (__m256i)red), zero);
    __m256i odd = _mm256_max_epi16(_mm256_packs_epi32((__m256i)green, (__m256i)alpha), zero);
    __m256i front = _mm256_unpacklo_epi16(even, odd), back = _mm256_unpackhi_epi16(even, odd);
    return (Colors){(Shorts)_mm256_unpacklo_epi32(front, back),
                    (Shorts)_mm256_unpackhi_epi32(front, back)};
}

INLINE Colors colors_of_gray(Ints all_channels) {
    return (Colors){(Shorts)SPREAD(all_channels, 0, 4), (Shorts)SPREAD(all_channels, 8, 12)};
}

INLINE Colors colors_of_alphas(Colors colors) {
    return (Colors){(Shorts)SPREAD(colors.low, 6, 14), (Shorts)SPREAD(colors.high, 6, 14)};
}

INLINE Colors colors_unpack(Ints pixels) {
    __m256i zero = _mm256_setzero_si256();
    return (Colors){(Shorts)_mm256_unpacklo_epi8((__m256i)pixels, zero) << FRACTION_BITS,
                    (Shorts)_mm256_unpackhi_epi8((__m256i)pixels, zero) << FRACTION_BITS};
}

INLINE Ints colors_pack(Colors colors) {
    Shorts to_byte = (Shorts)_mm256_set1_epi16(1 << (15 - FRACTION_BITS));
    return (Ints)_mm256_packus_epi16((__m256i)shorts_scale(colors.low, to_byte),
                                     (__m256i)shorts_scale(colors.high, to_byte));
}

INLINE Shorts shorts_scale(Shorts a, Shorts factor) {
    return (Shorts)_mm256_mulhrs_epi16((__m256i)a, (__m256i)factor);
}

INLINE Shorts shorts_min(Shorts a, Shorts b) {
    return (Shorts)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

// A byte for the left texel, a byte for the right, and a factor for the lower row.
INLINE Ints bilinear_weights(Ints across, Ints down) {
    return (across << 8) - across + (1 << FRACTION_BITS) + (down << (31 - FRACTION_BITS));
}

// Puts each channel of the left texel beside the right one's, and weighs both in one instruction.
INLINE Shorts blend_across(const Rgba *row, const int32_t *at, __m256i weights) {
    __m256i pairs = load_pairs(row + at[0], row + at[1], row + at[4], row + at[5]);
    pairs = SHUFFLE(pairs, 2, 6, 1, 5, 0, 4, 3, 7, 10, 14, 9, 13, 8, 12, 11, 15);
    return (Shorts)_mm256_maddubs_epi16(pairs, weights);
}

INLINE Colors bilinear(const Rgba *texels, int pitch, const int32_t indices[LANES], Ints weights) {
    __m256i low = SPREAD(weights, 0, 4), high = SPREAD(weights, 8, 12);
    Colors upper = {blend_across(texels, indices, low), blend_across(texels, indices + 2, high)};
    texels += pitch;
    Colors lower = {blend_across(texels, indices, low), blend_across(texels, indices + 2, high)};
    Colors down = {(Shorts)SPREAD(weights, 2, 6), (Shorts)SPREAD(weights, 10, 14)};
    return colors_lerp(upper, lower, down);
}
