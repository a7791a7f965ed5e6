// Four floats at a time. The compiler's vector types take the ordinary operators, and mix with
// plain floats; these are the functions that they lack.
#pragma once

#include "core/maths.h"

enum { LANES = 4 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float))));

// Also what a comparison gives: -1 where it holds, and 0 elsewhere.
typedef int32_t IntLanes __attribute__((vector_size(LANES * sizeof(int32_t))));

// Four colours.
typedef struct {
    Lanes r, g, b;
} Colors;

#define LANE_NUMBERS ((Lanes){0, 1, 2, 3})

static inline Lanes lanes_of(float value) {
    return (Lanes){value, value, value, value};
}

static inline Lanes lanes_from(vec3s first, float last) {
    return (Lanes){first.x, first.y, first.z, last};
}

static inline bool lanes_any(IntLanes holds) {
    return holds[0] | holds[1] | holds[2] | holds[3];
}

// cglm has these in the processor's own instructions.
static inline Lanes lanes_min(Lanes a, Lanes b) {
    glm_vec4_minv((float *)&a, (float *)&b, (float *)&a);
    return a;
}

static inline Lanes lanes_max(Lanes a, Lanes b) {
    glm_vec4_maxv((float *)&a, (float *)&b, (float *)&a);
    return a;
}

static inline Lanes lanes_sqrt(Lanes a) {
    glm_vec4_sqrt((float *)&a, (float *)&a);
    return a;
}

static inline Lanes lanes_abs(Lanes a) {
    return lanes_max(a, -a);
}

static inline Lanes lanes_clamp(Lanes a, float low, float high) {
    return lanes_min(lanes_max(a, lanes_of(low)), lanes_of(high));
}

// As rgba_of, for one colour whose channels are the lanes.
static inline Rgba rgba_of_lanes(Lanes channels) {
    IntLanes bytes = __builtin_convertvector(lanes_clamp(channels * 255 + 0.5F, 0, 255), IntLanes);
    return (Rgba){(uint8_t)bytes[0], (uint8_t)bytes[1], (uint8_t)bytes[2], (uint8_t)bytes[3]};
}

static inline IntLanes lanes_floor(Lanes a) {
    IntLanes whole = __builtin_convertvector(a, IntLanes);
    return whole + (a < __builtin_convertvector(whole, Lanes));
}

static inline Lanes lanes_lerp(Lanes a, Lanes b, Lanes t) {
    return a + (b - a) * t;
}

// As smoothstep.
static inline Lanes lanes_step(float from, float to, Lanes value) {
    Lanes t = lanes_clamp((value - from) * (1 / (to - from)), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline Colors colors_of(vec3s color) {
    return (Colors){lanes_of(color.x), lanes_of(color.y), lanes_of(color.z)};
}

static inline Colors colors_lerp(Colors a, Colors b, Lanes t) {
    return (Colors){lanes_lerp(a.r, b.r, t), lanes_lerp(a.g, b.g, t), lanes_lerp(a.b, b.b, t)};
}

static inline Colors colors_scaled(Colors a, Lanes by) {
    return (Colors){a.r * by, a.g * by, a.b * by};
}

// Multiplies by a colour, to the given degree.
static inline Colors colors_tinted(Colors a, vec3s by, Lanes amount) {
    return (Colors){a.r * (1 + (by.x - 1) * amount), a.g * (1 + (by.y - 1) * amount),
                    a.b * (1 + (by.z - 1) * amount)};
}
