// Images painted a pixel at a time, on every core, by a function of the place.
#pragma once

#include "asset/image.h"
#include "core/noise.h"
#include "forge/forge.h"

// sRGB and alpha from 0 to 1 at (u, v), which run from 0 to 1 across and down.
typedef vec4s Brush(const void *context, float u, float v);

// From `a` to `b`, and no further either way.
static inline vec3s mix(vec3s a, vec3s b, float t) {
    return glms_vec3_lerp(a, b, clamp_float(t, 0, 1));
}

static inline vec4s opaque(vec3s color) {
    return glms_vec4(color, 1);
}

// Tiling noise with so many features across and down; `down` must divide `across` or be a multiple.
static inline float grain(float u, float v, int across, int down, int octaves, uint32_t seed) {
    return noise_fractal_tiled(u * (float)across, v * (float)down, octaves, min_int(across, down),
                               seed);
}

// Paints a square and saves it as `name` below `folder`: a JPEG or a PNG, as the name ends.
MUST_USE bool canvas_save(int side, Brush *brush, const void *context, const char *folder,
                          const char *name, Error *error);
