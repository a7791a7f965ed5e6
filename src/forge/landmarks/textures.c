// The landmarks' images. They are pale, since vertex colours can only darken them.
#include "forge/landmarks/designs.h"

#include "core/noise.h"
#include "core/random.h"

// A place in a pattern of staggered blocks that tiles.
typedef struct {
    vec2s within;  // from 0 to 1
    float to_edge; // in heights of a block
    float chance;  // the same all over the block
} Block;

static Block block_at(float u, float v, int across, int down, uint32_t seed) {
    int row = (int)floorf(v * (float)down), course = (row + down) % down;
    float along = u * (float)across + 1 + unit_of_bits(hash_cell(course, 0, seed));
    along += 0.2F * sinf(TAU * along / (float)across * 2 + 3 * (float)course);
    vec2s within = vec2_of(along - floorf(along), v * (float)down - (float)row);
    float sideways = min_float(within.x, 1 - within.x) * (float)down / (float)across;
    return (Block){within, min_float(sideways, min_float(within.y, 1 - within.y)),
                   unit_of_bits(hash_cell((int)along % across, course, seed + 1))};
}

// Cracked across, and streaked by the wet.
vec4s paint_basalt(const void *context, float u, float v) {
    (void)context;
    Block drum = block_at(u, v + 0.06F * grain(u, v, 4, 4, 4, 2), 1, 3, 5);
    float crack = smoothstep(0.028F, 0.006F, min_float(drum.within.y, 1 - drum.within.y)) *
                  smoothstep(-0.25F, 0.1F, grain(u, v, 3, 3, 2, 9));
    float tone = 0.58F + 0.34F * grain(u, v, 8, 2, 4, 1) + 0.3F * grain(u, v, 20, 20, 4, 7) +
                 0.14F * (0.5F - drum.within.y) - 0.5F * crack;
    vec3s color = mix(hex(0x3C4252), hex(0xC2C4C6), tone);
    return opaque(
        mix(color, hex(0xC4C890), 0.5F * smoothstep(0.34F, 0.42F, grain(u, v, 9, 9, 4, 12))));
}

// Each block has its own tone, a lit upper edge and worn corners.
vec4s paint_ashlar(const void *context, float u, float v) {
    (void)context;
    Block block = block_at(u, v + 0.006F * grain(u, v, 6, 6, 2, 1), 6, 12, 3);
    float edge = block.to_edge + 0.07F * grain(u, v, 30, 30, 3, 4);
    vec3s color = mix(hex(0xD4B490), hex(0xFFEED0),
                      0.25F + 0.7F * block.chance + 0.4F * grain(u, v, 14, 14, 4, 6));
    float bevel = smoothstep(0.2F, 0.04F, edge) * (block.within.y < 0.5F ? 0.05F : -0.13F);
    color = glms_vec3_scale(color, 1 + bevel + 0.07F * grain(u, v, 90, 90, 2, 8));
    color = mix(color, hex(0xC8B45C), 0.55F * smoothstep(0.36F, 0.46F, grain(u, v, 10, 10, 4, 11)));
    return opaque(mix(hex(0x766C5A), color, smoothstep(0.005F, 0.06F, edge)));
}

vec4s paint_planks(const void *context, float u, float v) {
    (void)context;
    Block plank = block_at(u, v, 1, 8, 7);
    float tone = 0.35F + 0.4F * plank.chance + 0.5F * grain(u + plank.chance, v, 3, 48, 3, 2) +
                 0.12F * (0.5F - plank.within.y);
    vec3s color = mix(hex(0x84705C), hex(0xF0E0C6), tone);
    float nail =
        hypotf(8 * (u * 4 - floorf(u * 4) - 0.5F) / 4, fabsf(plank.within.y - 0.5F) - 0.2F);
    color = mix(hex(0x54423A), color, smoothstep(0.035F, 0.08F, nail));
    return opaque(mix(hex(0x342A26), color, smoothstep(0.01F, 0.09F, plank.to_edge)));
}

// One whole sail: striped, holed, and hanging in rags at its foot.
vec4s paint_sailcloth(const void *context, float u, float v) {
    (void)context;
    const float cloths = 7;
    float across = u * cloths, seam = fabsf(across - roundf(across));
    vec3s color = (int)across % 2 ? hex(0xD0502E) : hex(0xFAF0DA);
    color =
        glms_vec3_scale(color, (0.92F + 0.16F * noise_fractal(14 * u, 3 * v, 3, 1)) *
                                   lerp(0.8F, 1, smoothstep(0, 0.05F, seam)) * lerp(1, 0.84F, v));
    float rags = 0.78F + 0.42F * noise_fractal(5 * u, v, 4, 5) - 0.2F * u;
    bool holed = noise_fractal(7 * u, 4 * v, 3, 9) > 0.52F - 0.35F * v;
    return glms_vec4(color, v < rags && !holed);
}

// Thin beds, each with a lit lip, and cracks across them.
vec4s paint_sandstone(const void *context, float u, float v) {
    (void)context;
    float bent = v + 0.035F * grain(u, v, 3, 3, 4, 2);
    Block slab = block_at(u + 0.02F * grain(u, v, 12, 12, 3, 3), bent, 2, 7, 9);
    float tone = 0.5F + 0.2F * slab.chance + 0.34F * grain(u, bent + 1, 2, 44, 3, 1) +
                 0.24F * grain(u, v, 28, 28, 4, 7) + 0.2F * (0.5F - slab.within.y);
    float crack =
        smoothstep(0.06F, 0.01F, slab.to_edge) * smoothstep(-0.12F, 0.2F, grain(u, v, 5, 5, 2, 14));
    return opaque(mix(hex(0x98786C), hex(0xFFF0DC), tone - 0.6F * crack));
}
