// Many of everything at once. The stages are written in these types, with C's own operators and
// the functions below. The other headers here each define those for one instruction set, along
// with LANES and LANE_NUMBERS. A comparison gives -1 in the lanes where it holds and 0 elsewhere.
#pragma once

#include "render/soft/mesh.h"

#define INLINE static inline __attribute__((always_inline))
#define OUT_OF_LINE static __attribute__((noinline))

typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t Words __attribute__((vector_size(4 * LANES))); // where sums may wrap round
typedef int16_t Shorts __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES))); // likewise

// A structure of eight words, however many lanes there are.
enum { ROW_LENGTH = 8 };
typedef float Floats8 __attribute__((vector_size(4 * ROW_LENGTH)));

INLINE Floats floats_of(float x) {
    return x - (Floats){0};
}

INLINE Ints ints_of(int32_t x) {
    return x - (Ints){0};
}

INLINE Floats floats_load(const float *from) {
    Floats loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

INLINE Ints ints_load(const void *from) {
    Ints loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

INLINE Floats8 row_load(const void *from) {
    Floats8 loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

// The first eight words of a structure in an array whose members are `pitch` bytes apart.
INLINE Floats8 row_at(const void *array, size_t pitch, int32_t index) {
    return row_load((const char *)array + pitch * (size_t)index);
}

INLINE Floats to_floats(Ints x) {
    return __builtin_convertvector(x, Floats);
}

// Rounds to the nearest. What does not fit gives any value.
INLINE Ints to_ints(Floats x);

// a * b + c, and c - a * b.
INLINE Floats mul_add(Floats a, Floats b, Floats c);
INLINE Floats mul_sub(Floats a, Floats b, Floats c);

// A NaN in `a` gives `b`.
INLINE Floats floats_min(Floats a, Floats b);
INLINE Floats floats_max(Floats a, Floats b);

INLINE Floats floats_floor(Floats x);
INLINE Floats floats_sqrt(Floats x);
INLINE Floats floats_reciprocal(Floats x); // may be off in the last bit or two
INLINE Ints ints_min(Ints a, Ints b);
INLINE Ints ints_max(Ints a, Ints b);

// These two look only at sign bits, so they take a mask or a signed distance alike.
INLINE Ints ints_choose(Ints signs, Ints if_negative, Ints otherwise);
INLINE unsigned sign_bits(Ints signs);

INLINE Ints ints_look_up(const int32_t table[16], Ints index);

// A Floats8 for each lane becomes a vector for each word, or the reverse.
INLINE void rows_gather(const void *from, size_t pitch, const int32_t indices[LANES],
                        Floats columns[ROW_LENGTH]);
INLINE void rows_store(Floats8 to[LANES], const Floats columns[ROW_LENGTH]);

// Copies four pixels past the cache, which spares reading what they replace. Both addresses are
// multiples of 16. Other threads are sure to see them only after stream_fence.
INLINE void stream_pixels(uint32_t *to, const uint32_t *from);
INLINE void stream_fence(void);

typedef struct {
    int32_t first, second;
} Pair;

INLINE void pairs_store(Pair *to, Ints first, Ints second);
INLINE void pairs_gather(const Pair *from, const int32_t indices[LANES], Ints *first, Ints *second);

// A colour for each lane, in 16-bit fixed point, in an order that is the implementation's business.
typedef struct {
    Shorts low, high;
} Colors16;

// White, as a colour and as a factor that multiplies colours.
enum { FRACTION_BITS = 6, COLOR_ONE = 255 << FRACTION_BITS, FACTOR_ONE = INT16_MAX };

// Each channel must be from 0 to 65535.
INLINE Colors16 colors_of(Ints red, Ints green, Ints blue, Ints alpha);
INLINE Colors16 colors_of_gray(Ints all_channels);

// One colour in every lane, from the halves of a pair: blue, green, red and alpha.
INLINE Colors16 colors_of_pair(const Pair *color);

INLINE Colors16 colors_of_alphas(Colors16 colors);

// To and from pixels of the form 0xAARRGGBB. Packing clamps.
INLINE Colors16 colors_unpack(Ints pixels);
INLINE Ints colors_pack(Colors16 colors);

// a * factor / 32768, rounded.
INLINE Shorts shorts_scale(Shorts a, Shorts factor);
INLINE Shorts shorts_min(Shorts a, Shorts b);
INLINE Shorts shorts_max(Shorts a, Shorts b);
INLINE Halves halves_min(Halves a, Halves b);

// For each lane, the product of its low halves plus the product of its high ones.
INLINE Ints shorts_dot(Shorts a, Shorts b);

// Blends the two by two texels that start at each index. A lane of `shares` has the right texels'
// in its low half and the lower texels' in its high one, in FRACTION_BITS bits.
INLINE Ints bilinear_weights(Halves shares);
INLINE Colors16 bilinear(const Rgba *texels, int pitch, const int32_t indices[LANES], Ints weights);

INLINE Floats floats_choose(Ints signs, Floats if_negative, Floats otherwise) {
    return (Floats)ints_choose(signs, (Ints)if_negative, (Ints)otherwise);
}

// NaN gives `low`.
INLINE Floats floats_clamp(Floats x, float low, float high) {
    return floats_min(floats_max(x, floats_of(low)), floats_of(high));
}

INLINE Floats floats_abs(Floats x) {
    return (Floats)((Ints)x & INT32_MAX);
}

INLINE Colors16 colors_scale(Colors16 colors, Colors16 factors) {
    return (Colors16){shorts_scale(colors.low, factors.low),
                      shorts_scale(colors.high, factors.high)};
}

INLINE Colors16 colors_lerp(Colors16 from, Colors16 to, Colors16 factors) {
    return (Colors16){from.low + shorts_scale(to.low - from.low, factors.low),
                      from.high + shorts_scale(to.high - from.high, factors.high)};
}

// Doubles, with the little more that takes COLOR_ONE to FACTOR_ONE.
INLINE Colors16 factors_of_colors(Colors16 colors) {
    return (Colors16){colors.low + colors.low + (colors.low >> 7),
                      colors.high + colors.high + (colors.high >> 7)};
}

// Two numbers in each lane, cut to 16 bits.
INLINE Ints ints_paired(Ints low, Ints high) {
    return (Ints)(((Words)low & UINT16_MAX) | (Words)high << 16);
}

// Negative in the lanes whose bits are set: the reverse of sign_bits.
INLINE Ints signs_of_bits(int32_t bits) {
    return (Ints)((Words)ints_of(bits) << (Words)(31 - LANE_NUMBERS));
}
