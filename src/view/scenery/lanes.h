// Four floats at a time. The compiler's vector types take the ordinary operators, and mix with
// plain floats; these are the functions that they lack.
#pragma once

#include "core/maths.h"

enum { LANES = 4 };

typedef float Lanes4 __attribute__((vector_size(LANES * sizeof(float))));

// Also what a comparison gives: -1 where it holds, and 0 elsewhere.
typedef int32_t IntLanes4 __attribute__((vector_size(LANES * sizeof(int32_t))));

// Four colours.
typedef struct {
    Lanes4 r, g, b;
} RgbLanes4;

#define LANE_NUMBERS ((Lanes4){0, 1, 2, 3})

static inline Lanes4 lanes_of(float value) {
    return (Lanes4){value, value, value, value};
}

static inline Lanes4 lanes_from(vec3s first, float last) {
    return (Lanes4){first.x, first.y, first.z, last};
}

static inline bool lanes_any(IntLanes4 holds) {
    uint64_t halves[2];
    memcpy(halves, &holds, sizeof halves);
    return halves[0] | halves[1];
}

// cglm has these in the processor's own instructions.
static inline Lanes4 lanes_min(Lanes4 a, Lanes4 b) {
    glm_vec4_minv((float *)&a, (float *)&b, (float *)&a);
    return a;
}

static inline Lanes4 lanes_max(Lanes4 a, Lanes4 b) {
    glm_vec4_maxv((float *)&a, (float *)&b, (float *)&a);
    return a;
}

static inline Lanes4 lanes_sqrt(Lanes4 a) {
    glm_vec4_sqrt((float *)&a, (float *)&a);
    return a;
}

static inline Lanes4 lanes_abs(Lanes4 a) {
    return lanes_max(a, -a);
}

static inline Lanes4 lanes_clamp(Lanes4 a, float low, float high) {
    return lanes_min(lanes_max(a, lanes_of(low)), lanes_of(high));
}

// As rgba_of, for one colour whose channels are the lanes.
static inline Rgba rgba_of_lanes(Lanes4 channels) {
    IntLanes4 bytes =
        __builtin_convertvector(lanes_clamp(channels * 255 + 0.5F, 0, 255), IntLanes4);
    return (Rgba){(uint8_t)bytes[0], (uint8_t)bytes[1], (uint8_t)bytes[2], (uint8_t)bytes[3]};
}

static inline Lanes4 lanes_of_rgba(Rgba color) {
    return __builtin_convertvector((IntLanes4){color.r, color.g, color.b, color.a}, Lanes4) *
           (1.0F / 255);
}

static inline IntLanes4 lanes_floor(Lanes4 a) {
    IntLanes4 whole = __builtin_convertvector(a, IntLanes4);
    return whole + (a < __builtin_convertvector(whole, Lanes4));
}

static inline Lanes4 lanes_lerp(Lanes4 a, Lanes4 b, Lanes4 t) {
    return a + (b - a) * t;
}

// As smoothstep.
static inline Lanes4 lanes_step(float from, float to, Lanes4 value) {
    Lanes4 t = lanes_clamp((value - from) * (1 / (to - from)), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline RgbLanes4 colors_of(vec3s color) {
    return (RgbLanes4){lanes_of(color.x), lanes_of(color.y), lanes_of(color.z)};
}

static inline RgbLanes4 colors_lerp(RgbLanes4 a, RgbLanes4 b, Lanes4 t) {
    return (RgbLanes4){lanes_lerp(a.r, b.r, t), lanes_lerp(a.g, b.g, t), lanes_lerp(a.b, b.b, t)};
}

static inline RgbLanes4 colors_scaled(RgbLanes4 a, Lanes4 by) {
    return (RgbLanes4){a.r * by, a.g * by, a.b * by};
}

// Multiplies by a colour, to the given degree.
static inline RgbLanes4 colors_tinted(RgbLanes4 a, vec3s by, Lanes4 amount) {
    return (RgbLanes4){a.r * (1 + (by.x - 1) * amount), a.g * (1 + (by.y - 1) * amount),
                       a.b * (1 + (by.z - 1) * amount)};
}

static inline RgbLanes4 colors_times(RgbLanes4 a, RgbLanes4 b) {
    return (RgbLanes4){a.r * b.r, a.g * b.g, a.b * b.b};
}

static inline Lanes4 lanes_choose(IntLanes4 holds, Lanes4 a, Lanes4 b) {
    return (Lanes4)(((IntLanes4)a & holds) | ((IntLanes4)b & ~holds));
}

static inline IntLanes4 lanes_bytes(Lanes4 unit) {
    return __builtin_convertvector(lanes_clamp(unit, 0, 1) * 255 + 0.5F, IntLanes4);
}

// As many of the four as there is room for.
static inline void colors_store(Rgba *out, int room, RgbLanes4 color, Lanes4 alpha) {
    IntLanes4 words = lanes_bytes(color.r) | lanes_bytes(color.g) << 8 |
                      lanes_bytes(color.b) << 16 | lanes_bytes(alpha) << 24;
    if (room >= LANES)
        memcpy(out, &words, sizeof words);
    else
        memcpy(out, &words, (size_t)room * sizeof(Rgba));
}
