// lanes.h in AVX-512. Each quarter of a register is treated as avx2.h treats a half, so Colors
// hold pixels 0 and 1 of every four in `low`, and 2 and 3 in `high`.
#pragma once

#include <immintrin.h>

enum { LANES = 16 };
#define LANE_NUMBERS ((Ints){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

#include "render/soft/tuned/lanes/lanes.h"

// A byte shuffle that does the same in every quarter of a register.
#define SHUFFLE(bytes, ...)                                                                        \
    _mm512_shuffle_epi8((__m512i)(bytes),                                                          \
                        (__m512i)(ByteLanes){__VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__})

// Repeats the 16 bits at byte `a` over one pixel's channels, and those at `b` over the next.
#define SPREAD(bytes, a, b)                                                                        \
    SHUFFLE(bytes, a, (a) + 1, a, (a) + 1, a, (a) + 1, a, (a) + 1, b, (b) + 1, b, (b) + 1, b,      \
            (b) + 1, b, (b) + 1)

typedef int8_t ByteLanes __attribute__((vector_size(64)));

INLINE Ints to_ints(Floats x) {
    return (Ints)_mm512_cvtps_epi32(x);
}

INLINE Floats mul_add(Floats a, Floats b, Floats c) {
    return _mm512_fmadd_ps(a, b, c);
}

INLINE Floats mul_sub(Floats a, Floats b, Floats c) {
    return _mm512_fnmadd_ps(a, b, c);
}

INLINE Floats floats_min(Floats a, Floats b) {
    return _mm512_min_ps(a, b);
}

INLINE Floats floats_max(Floats a, Floats b) {
    return _mm512_max_ps(a, b);
}

INLINE Floats floats_floor(Floats x) {
    return _mm512_floor_ps(x);
}

INLINE Floats floats_reciprocal(Floats x) {
    Floats guess = _mm512_rcp14_ps(x);
    return mul_add(guess, mul_sub(x, guess, floats_of(1)), guess);
}

INLINE Floats floats_sqrt(Floats x) {
    return _mm512_sqrt_ps(x);
}

INLINE Ints ints_min(Ints a, Ints b) {
    return (Ints)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

INLINE Ints ints_max(Ints a, Ints b) {
    return (Ints)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

INLINE unsigned sign_bits(Ints signs) {
    return _mm512_movepi32_mask((__m512i)signs);
}

INLINE Ints ints_choose(Ints signs, Ints if_negative, Ints otherwise) {
    return (Ints)_mm512_mask_blend_epi32(_mm512_movepi32_mask((__m512i)signs), (__m512i)otherwise,
                                         (__m512i)if_negative);
}

INLINE Ints ints_look_up(const int32_t table[16], Ints index) {
    return (Ints)_mm512_permutexvar_epi32((__m512i)index, (__m512i)ints_load(table));
}

// Four rows at a time, within each quarter.
INLINE void transpose_quarters(const Floats rows[4], Floats out[4]) {
    Floats a = _mm512_unpacklo_ps(rows[0], rows[1]), b = _mm512_unpackhi_ps(rows[0], rows[1]);
    Floats c = _mm512_unpacklo_ps(rows[2], rows[3]), d = _mm512_unpackhi_ps(rows[2], rows[3]);
    out[0] = _mm512_shuffle_ps(a, c, 0x44);
    out[1] = _mm512_shuffle_ps(a, c, 0xEE);
    out[2] = _mm512_shuffle_ps(b, d, 0x44);
    out[3] = _mm512_shuffle_ps(b, d, 0xEE);
}

// Eight by eight, within each half.
INLINE void transpose(const Floats rows[ROW_LENGTH], Floats out[ROW_LENGTH]) {
    const Ints fronts = {0, 1, 2, 3, 16, 17, 18, 19, 8, 9, 10, 11, 24, 25, 26, 27};
    Floats upper[4], lower[4];
    transpose_quarters(rows, upper);
    transpose_quarters(rows + 4, lower);
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        out[i] = _mm512_permutex2var_ps(upper[i], (__m512i)fronts, lower[i]);
        out[i + 4] = _mm512_permutex2var_ps(upper[i], (__m512i)(fronts + 4), lower[i]);
    }
}

INLINE void rows_gather(const void *from, size_t pitch, const int32_t indices[LANES],
                        Floats columns[ROW_LENGTH]) {
    Floats rows[ROW_LENGTH];
#pragma GCC unroll 8
    for (int i = 0; i < ROW_LENGTH; i++)
        rows[i] = _mm512_insertf32x8(_mm512_castps256_ps512(row_at(from, pitch, indices[i])),
                                     row_at(from, pitch, indices[i + ROW_LENGTH]), 1);
    transpose(rows, columns);
}

INLINE void rows_store(Row to[LANES], const Floats columns[ROW_LENGTH]) {
    Floats rows[ROW_LENGTH];
    transpose(columns, rows);
#pragma GCC unroll 8
    for (int i = 0; i < ROW_LENGTH; i++) {
        to[i] = _mm512_castps512_ps256(rows[i]);
        to[i + ROW_LENGTH] = _mm512_extractf32x8_ps(rows[i], 1);
    }
}

INLINE void stream_pixels(uint32_t *to, const uint32_t *from) {
    _mm_stream_si128((__m128i *)to, *(const __m128i *)from);
}

INLINE void streams_finish(void) {
    _mm_sfence();
}

INLINE void pairs_store(Pair *to, Ints first, Ints second) {
    Ints picks = LANE_NUMBERS / 2 + LANE_NUMBERS % 2 * LANES;
    for (int half = 0; half < LANES; half += LANES / 2)
        _mm512_storeu_si512(
            to + half,
            _mm512_permutex2var_epi32((__m512i)first, (__m512i)(picks + half), (__m512i)second));
}

// Puts a pair in one of eight places, and in those after it. This beats the gather instruction.
INLINE __m512i with_pair(__m512i pairs, int place, const void *from) {
    int64_t pair;
    memcpy(&pair, from, sizeof pair);
    return place ? _mm512_mask_set1_epi64(pairs, (__mmask8)(UINT8_MAX << place), pair)
                 : _mm512_set1_epi64(pair);
}

// The lane whose pair goes in a place: the first two of every four.
INLINE int lane_for(int place) {
    return place / 2 * 4 + place % 2;
}

INLINE void pairs_gather(const Pair *from, const int32_t indices[LANES], Ints *first,
                         Ints *second) {
    __m512i low = {0}, high = {0};
#pragma GCC unroll 8
    for (int place = 0; place < LANES / 2; place++) {
        low = with_pair(low, place, from + indices[lane_for(place)]);
        high = with_pair(high, place, from + indices[lane_for(place) + 2]);
    }
    *first = (Ints)_mm512_shuffle_ps((Floats)low, (Floats)high, 0x88);
    *second = (Ints)_mm512_shuffle_ps((Floats)low, (Floats)high, 0xDD);
}

INLINE Colors colors_of(Ints red, Ints green, Ints blue, Ints alpha) {
    __m512i front = (__m512i)(blue | green << 16), back = (__m512i)(red | alpha << 16);
    return (Colors){(Shorts)_mm512_unpacklo_epi32(front, back),
                    (Shorts)_mm512_unpackhi_epi32(front, back)};
}

INLINE Colors colors_clamped(Ints red, Ints green, Ints blue, Ints alpha) {
    __m512i zero = _mm512_setzero_si512();
    __m512i even = _mm512_max_epi16(_mm512_packs_epi32((__m512i)blue, (__m512i)red), zero);
    __m512i odd = _mm512_max_epi16(_mm512_packs_epi32((__m512i)green, (__m512i)alpha), zero);
    __m512i front = _mm512_unpacklo_epi16(even, odd), back = _mm512_unpackhi_epi16(even, odd);
    return (Colors){(Shorts)_mm512_unpacklo_epi32(front, back),
                    (Shorts)_mm512_unpackhi_epi32(front, back)};
}

INLINE Colors colors_of_gray(Ints all_channels) {
    return (Colors){(Shorts)SPREAD(all_channels, 0, 4), (Shorts)SPREAD(all_channels, 8, 12)};
}

INLINE Colors colors_of_alphas(Colors colors) {
    return (Colors){(Shorts)SPREAD(colors.low, 6, 14), (Shorts)SPREAD(colors.high, 6, 14)};
}

INLINE Colors colors_unpack(Ints pixels) {
    __m512i zero = _mm512_setzero_si512();
    return (Colors){(Shorts)_mm512_unpacklo_epi8((__m512i)pixels, zero) << FRACTION_BITS,
                    (Shorts)_mm512_unpackhi_epi8((__m512i)pixels, zero) << FRACTION_BITS};
}

INLINE Ints colors_pack(Colors colors) {
    Shorts to_byte = (Shorts)_mm512_set1_epi16(1 << (15 - FRACTION_BITS));
    return (Ints)_mm512_packus_epi16((__m512i)shorts_scale(colors.low, to_byte),
                                     (__m512i)shorts_scale(colors.high, to_byte));
}

INLINE Shorts shorts_scale(Shorts a, Shorts factor) {
    return (Shorts)_mm512_mulhrs_epi16((__m512i)a, (__m512i)factor);
}

INLINE Shorts shorts_min(Shorts a, Shorts b) {
    return (Shorts)_mm512_min_epi16((__m512i)a, (__m512i)b);
}

// A byte for the left texel, a byte for the right, and a factor for the lower row.
INLINE Ints bilinear_weights(Ints across, Ints down) {
    return (across << 8) - across + (1 << FRACTION_BITS) + (down << (31 - FRACTION_BITS));
}

// Puts each channel of the left texel beside the right one's, and weighs both in one instruction.
INLINE Shorts blend_across(__m512i pairs, __m512i weights) {
    pairs = SHUFFLE(pairs, 2, 6, 1, 5, 0, 4, 3, 7, 10, 14, 9, 13, 8, 12, 11, 15);
    return (Shorts)_mm512_maddubs_epi16(pairs, weights);
}

// Both rows are read together, since there are too few registers to keep the indices.
INLINE Shorts blend_half(const Rgba *texels, int pitch, const int32_t *at, __m512i across,
                         __m512i down) {
    const Rgba *next_row = texels + pitch;
    __m512i upper = {0}, lower = {0};
#pragma GCC unroll 8
    for (int place = 0; place < LANES / 2; place++) {
        upper = with_pair(upper, place, texels + at[lane_for(place)]);
        lower = with_pair(lower, place, next_row + at[lane_for(place)]);
    }
    Shorts from = blend_across(upper, across);
    return from + shorts_scale(blend_across(lower, across) - from, (Shorts)down);
}

INLINE Colors bilinear(const Rgba *texels, int pitch, const int32_t indices[LANES], Ints weights) {
    return (Colors){
        blend_half(texels, pitch, indices, SPREAD(weights, 0, 4), SPREAD(weights, 2, 6)),
        blend_half(texels, pitch, indices + 2, SPREAD(weights, 8, 12), SPREAD(weights, 10, 14))};
}
