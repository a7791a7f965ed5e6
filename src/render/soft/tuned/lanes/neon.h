// lanes.h in NEON, for 64-bit ARM. It is one register wide, since gcc keeps wider vectors on the
// stack. Colors hold blue, green, red and alpha side by side, for the first two pixels in `low` and
// the other two in `high`: the order in which packing needs no shuffle.
#pragma once

#include <arm_neon.h>

enum { LANES = 4 };
#define LANE_NUMBERS ((Ints){0, 1, 2, 3})

#include "render/soft/tuned/lanes/lanes.h"

#define SHUFFLE(bytes, ...) vqtbl1q_u8((uint8x16_t)(bytes), (uint8x16_t){__VA_ARGS__})

// Repeats the 16 bits at byte `a` over one pixel's channels, and those at `b` over the next.
#define SPREAD(bytes, a, b)                                                                        \
    (Shorts) SHUFFLE(bytes, a, (a) + 1, a, (a) + 1, a, (a) + 1, a, (a) + 1, b, (b) + 1, b,         \
                     (b) + 1, b, (b) + 1, b, (b) + 1)

INLINE Ints to_ints(Floats x) {
    return vcvtnq_s32_f32(x);
}

INLINE Floats mul_add(Floats a, Floats b, Floats c) {
    return vfmaq_f32(c, a, b);
}

INLINE Floats mul_sub(Floats a, Floats b, Floats c) {
    return vfmsq_f32(c, a, b);
}

// These pass over a quiet NaN, which is the only kind that arithmetic makes.
INLINE Floats floats_min(Floats a, Floats b) {
    return vminnmq_f32(a, b);
}

INLINE Floats floats_max(Floats a, Floats b) {
    return vmaxnmq_f32(a, b);
}

INLINE Floats floats_floor(Floats x) {
    return vrndmq_f32(x);
}

INLINE Floats floats_sqrt(Floats x) {
    return vsqrtq_f32(x);
}

INLINE Floats floats_reciprocal(Floats x) {
    return 1 / x;
}

INLINE Ints ints_min(Ints a, Ints b) {
    return vminq_s32(a, b);
}

INLINE Ints ints_max(Ints a, Ints b) {
    return vmaxq_s32(a, b);
}

INLINE Ints ints_choose(Ints signs, Ints if_negative, Ints otherwise) {
    return vbslq_s32(vcltzq_s32(signs), if_negative, otherwise);
}

INLINE unsigned sign_bits(Ints signs) {
    return vaddvq_u32(vcltzq_s32(signs) & (uint32x4_t){1, 2, 4, 8});
}

INLINE Ints ints_look_up(const int32_t table[16], Ints index) {
    const uint32_t four_in_each_byte = 0x04040404, byte_numbers = 0x03020100;
    Words offsets = (Words)index * four_in_each_byte + byte_numbers;
    return (Ints)vqtbl4q_u8(vld1q_u8_x4((const uint8_t *)table), (uint8x16_t)offsets);
}

INLINE void transpose(const Floats rows[LANES], Floats out[LANES]) {
    Floats a = vzip1q_f32(rows[0], rows[2]), b = vzip2q_f32(rows[0], rows[2]);
    Floats c = vzip1q_f32(rows[1], rows[3]), d = vzip2q_f32(rows[1], rows[3]);
    out[0] = vzip1q_f32(a, c);
    out[1] = vzip2q_f32(a, c);
    out[2] = vzip1q_f32(b, d);
    out[3] = vzip2q_f32(b, d);
}

INLINE void rows_gather(const void *from, size_t pitch, const int32_t indices[LANES],
                        Floats columns[ROW_LENGTH]) {
    Floats fronts[LANES], backs[LANES];
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++) {
        const float *row = (const float *)((const char *)from + pitch * (size_t)indices[lane]);
        fronts[lane] = floats_load(row);
        backs[lane] = floats_load(row + LANES);
    }
    transpose(fronts, columns);
    transpose(backs, columns + LANES);
}

INLINE void rows_store(Floats8 to[LANES], const Floats columns[ROW_LENGTH]) {
    Floats fronts[LANES], backs[LANES];
    transpose(columns, fronts);
    transpose(columns + LANES, backs);
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++) {
        vst1q_f32((float *)&to[lane], fronts[lane]);
        vst1q_f32((float *)&to[lane] + LANES, backs[lane]);
    }
}

// ARM's cores notice by themselves when whole lines are being overwritten.
INLINE void stream_pixels(uint32_t *to, const uint32_t *from) {
    vst1q_u32(to, vld1q_u32(from));
}

INLINE void stream_fence(void) {
}

INLINE void pairs_store(Pair *to, Ints first, Ints second) {
    Ints pairs[] = {vzip1q_s32(first, second), vzip2q_s32(first, second)};
    memcpy(to, pairs, sizeof pairs);
}

// Eight bytes from each.
INLINE Ints load_pairs(const void *a, const void *b) {
    return (Ints)vcombine_u8(vld1_u8(a), vld1_u8(b));
}

INLINE void pairs_gather(const Pair *from, const int32_t indices[LANES], Ints *first,
                         Ints *second) {
    Ints low = load_pairs(from + indices[0], from + indices[1]);
    Ints high = load_pairs(from + indices[2], from + indices[3]);
    *first = vuzp1q_s32(low, high);
    *second = vuzp2q_s32(low, high);
}

INLINE Colors16 colors_of(Ints red, Ints green, Ints blue, Ints alpha) {
    Ints front = (Ints)vtrn1q_s16((Shorts)blue, (Shorts)green);
    Ints back = (Ints)vtrn1q_s16((Shorts)red, (Shorts)alpha);
    return (Colors16){(Shorts)vzip1q_s32(front, back), (Shorts)vzip2q_s32(front, back)};
}

INLINE Colors16 colors_of_pair(const Pair *color) {
    uint64_t channels;
    memcpy(&channels, color, sizeof channels);
    Shorts all = (Shorts)vdupq_n_u64(channels);
    return (Colors16){all, all};
}

INLINE Colors16 colors_of_gray(Ints all_channels) {
    return (Colors16){SPREAD(all_channels, 0, 4), SPREAD(all_channels, 8, 12)};
}

INLINE Colors16 colors_of_alphas(Colors16 colors) {
    return (Colors16){SPREAD(colors.low, 6, 14), SPREAD(colors.high, 6, 14)};
}

INLINE Colors16 colors_unpack(Ints pixels) {
    uint8x16_t bytes = (uint8x16_t)pixels;
    return (Colors16){(Shorts)vshll_n_u8(vget_low_u8(bytes), FRACTION_BITS),
                      (Shorts)vshll_high_n_u8(bytes, FRACTION_BITS)};
}

INLINE Ints colors_pack(Colors16 colors) {
    uint8x8_t low = vqrshrun_n_s16(colors.low, FRACTION_BITS);
    return (Ints)vqrshrun_high_n_s16(low, colors.high, FRACTION_BITS);
}

INLINE Shorts shorts_scale(Shorts a, Shorts factor) {
    return vqrdmulhq_s16(a, factor);
}

INLINE Shorts shorts_min(Shorts a, Shorts b) {
    return vminq_s16(a, b);
}

INLINE Shorts shorts_max(Shorts a, Shorts b) {
    return vmaxq_s16(a, b);
}

INLINE Halves halves_min(Halves a, Halves b) {
    return vminq_u16(a, b);
}

INLINE Ints shorts_dot(Shorts a, Shorts b) {
    return vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
}

// A byte for the left texel, a byte for the right, and a factor for the lower row.
INLINE Ints bilinear_weights(Halves shares) {
    Halves scales = (Halves)ints_of(UINT8_MAX | 1 << (31 - FRACTION_BITS));
    return (Ints)(shares * scales) + (1 << FRACTION_BITS);
}

// For two pixels. Their left texels go in the low half, as their weights do, and the right ones in
// the high.
INLINE Shorts blend_across(const Rgba *row, const int32_t indices[2], uint8x16_t weights) {
    uint8x16_t texels = SHUFFLE(load_pairs(row + indices[0], row + indices[1]), 2, 1, 0, 3, 10, 9,
                                8, 11, 6, 5, 4, 7, 14, 13, 12, 15);
    uint16x8_t lefts = vmull_u8(vget_low_u8(texels), vget_low_u8(weights));
    return (Shorts)vmlal_high_u8(lefts, texels, weights);
}

INLINE Colors16 bilinear(const Rgba *texels, int pitch, const int32_t indices[LANES],
                         Ints weights) {
    uint8x16_t low = SHUFFLE(weights, 0, 0, 0, 0, 4, 4, 4, 4, 1, 1, 1, 1, 5, 5, 5, 5);
    uint8x16_t high = SHUFFLE(weights, 8, 8, 8, 8, 12, 12, 12, 12, 9, 9, 9, 9, 13, 13, 13, 13);
    Colors16 upper = {blend_across(texels, indices, low), blend_across(texels, indices + 2, high)};
    texels += pitch;
    Colors16 lower = {blend_across(texels, indices, low), blend_across(texels, indices + 2, high)};
    return colors_lerp(upper, lower, (Colors16){SPREAD(weights, 2, 6), SPREAD(weights, 10, 14)});
}
