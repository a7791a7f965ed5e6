#include "forge/world/props.h"

#include "core/noise.h"
#include "core/random.h"

static const vec3s NEEDLE_DEEP = HEX(0x1C3A30), NEEDLE_TIP = HEX(0x6C9A55);

vec4s paint_needles(const void *context, float u, float v) {
    (void)context;
    float sprigs = noise_fractal_tiled(u * 22, v * 7, 3, 22, 1);
    float clumps = noise_fractal_tiled(u * 6, v * 6, 2, 6, 5);
    return opaque(mix(NEEDLE_DEEP, NEEDLE_TIP,
                      smoothstep(0.25F, 1.1F, v) * 0.85F + 0.42F * sprigs + 0.2F * clumps));
}

// Twigs in a herringbone from a spine that runs down the image, each furred with needles.
vec4s paint_bough(const void *context, float u, float v) {
    (void)context;
    const float twigs = 9, sweep = 0.62F;
    float aside = fabsf(u - 0.5F) * 2;
    float along = (v - sweep * 0.5F * aside) * twigs + (u < 0.5F ? 0.5F : 0);
    float root = floorf(along) / twigs;
    float chance = unit_of_bits(hash_cell((int)floorf(along), u < 0.5F, 1));
    float length = clamp_float(min_float(2.6F * (0.93F - root), 0.6F + 1.5F * root), 0, 0.95F) *
                   lerp(0.75F, 1, chance);
    float out = aside / max_float(length, 0.01F);
    float off_twig = fabsf(along - floorf(along) - 0.5F) * 2;
    float fur = 0.45F * noise_at(46 * (aside - 0.2F * off_twig), 2 * along, 2);
    bool on_twig = out < 1 && off_twig < (1.15F + fur) * sqrtf(1 - out * out) - 0.12F;
    bool on_spine = aside < 0.3F * (0.99F - v) + 0.1F * fur && v < 0.98F;
    float tip = clamp_float(0.62F * v + 0.4F * min_float(out, 1), 0, 1);
    vec3s color = mix(NEEDLE_DEEP, NEEDLE_TIP, 1.25F * tip - 0.12F - 0.28F * off_twig + 0.5F * fur);
    return glms_vec4(color, on_twig || on_spine ? lerp(1, 0.7F, tip) : 0);
}

// The topmost of several layers of pointed leaves at a place: its tone from 0 to 1, or -1 for none.
// With `within` above 0, only leaves inside a ragged disc of that radius are there.
static float leaf_at(float u, float v, int across, float within) {
    const uint32_t layers = 4;
    for (uint32_t layer = 0; layer < layers; layer++) {
        NoiseCell cell = noise_cell(u * (float)across, v * (float)across, across, layer);
        vec2s stalk = vec2_of(u - 0.5F - cell.offset.x / (float)across,
                              v - 0.5F - cell.offset.y / (float)across);
        float rim = within * (0.86F + 0.45F * noise_at(7 * stalk.x, 7 * stalk.y, 3));
        if (within > 0 && glms_vec2_norm(stalk) > rim * lerp(1, 0.8F, (float)layer / (float)layers))
            continue;
        float slant = 2.4F * unit_of_bits(cell.bits) + 0.4F;
        float along = (cell.offset.x * cosf(slant) + cell.offset.y * sinf(slant)) / 0.52F;
        float aside = (cell.offset.y * cosf(slant) - cell.offset.x * sinf(slant)) / 0.3F;
        if (fabsf(aside) < 1 - along * along)
            return 0.72F - 0.15F * (float)layer + 0.25F * (float)(cell.bits & 255) / 255 +
                   (aside > 0 ? 0.05F : 0);
    }
    return -1;
}

vec4s paint_leaves(const void *context, float u, float v) {
    const LeafColors *colors = context;
    return opaque(
        mix(colors->deep, colors->tip, max_float(leaf_at(u, v, 14, 0), 0.2F) + 0.1F - 0.55F * v));
}

vec4s paint_spray(const void *context, float u, float v) {
    const LeafColors *colors = context;
    float tone = leaf_at(u, v, 15, 0.45F), out = 2 * hypotf(u - 0.5F, v - 0.5F);
    vec3s color = mix(colors->deep, colors->tip, (tone < 0 ? 0.6F : tone) + 0.5F * (0.5F - v));
    return glms_vec4(color, tone < 0 ? 0 : lerp(1, 0.7F, min_float(out, 1)));
}

vec4s paint_bark(const void *context, float u, float v) {
    (void)context;
    float furrows = fabsf(grain(u, v, 8, 2, 4, 1));
    return opaque(
        mix(hex(0x3A2A24), hex(0x8A6A50), 2.4F * furrows + 0.4F * grain(u, v, 16, 16, 2, 7)));
}

vec4s paint_birch_bark(const void *context, float u, float v) {
    (void)context;
    vec3s paper = mix(hex(0xCFC8C0), hex(0xF8F0FA), 0.6F + grain(u, v, 3, 9, 3, 1));
    return opaque(mix(paper, hex(0x3A3634), smoothstep(0.22F, 0.36F, grain(u, v, 3, 15, 3, 9))));
}

vec4s paint_driftwood(const void *context, float u, float v) {
    (void)context;
    return opaque(mix(hex(0x5C544C), hex(0xB8AE9C), 0.6F + 1.1F * grain(u, v, 12, 2, 3, 4)));
}

// Lichen on top, and damp at the foot.
vec4s paint_granite(const void *context, float u, float v) {
    (void)context;
    NoiseCell chip = noise_cell(7 * u + 0.5F * grain(u, v, 8, 8, 2, 2), 7 * v, 7, 3);
    float tone = 0.62F + 0.35F * grain(u, v, 6, 6, 6, 1) + 0.2F * (unit_of_bits(chip.bits) - 0.5F) -
                 0.14F * smoothstep(0.07F, 0, chip.second - chip.nearest) -
                 0.5F * smoothstep(0.5F, 0.85F, v);
    vec3s color = mix(hex(0x4E535C), hex(0xB0ADA6), tone);
    return opaque(mix(color, hex(0x8C9450),
                      0.75F * smoothstep(0.02F, 0.2F, 0.3F - v + 0.5F * grain(u, v, 8, 8, 4, 8))));
}

// Courses of blocks, each lit along its top: about 1 on a block, and darker in the joints.
static float blocks(float u, float v) {
    const int courses = 12, across = 6;
    float down = v * (float)courses + 0.12F * grain(u, v, 8, 8, 2, 1);
    int course = (int)floorf(down);
    float along = u * (float)across + unit_of_bits(hash_cell(course, 0, 1));
    float x = along - floorf(along), y = down - floorf(down);
    float joint = min_float(2 * min_float(x, 1 - x), min_float(y, 1 - y));
    float tone =
        0.86F + 0.16F * unit_of_bits(hash_cell((int)along % across, course, 2)) + 0.1F * (0.5F - y);
    return (tone + 0.13F * grain(u, v, 24, 24, 3, 5)) *
           lerp(0.55F, 1, smoothstep(0.01F, 0.11F, joint));
}

vec4s paint_masonry(const void *context, float u, float v) {
    (void)context;
    return opaque(glms_vec3_scale(hex(0x8C8E92), blocks(u, v)));
}

vec4s paint_whitewash(const void *context, float u, float v) {
    (void)context;
    vec3s paint = v > 2 / 12.0F && v < 5 / 12.0F ? hex(0xC8552C) : hex(0xF2EAD8);
    float wear = smoothstep(0.42F, 0.55F, grain(u, v, 8, 8, 4, 3) + 0.55F * v * v * v);
    float soot = lerp(0.62F, 1, smoothstep(0, 0.13F, v + 0.1F * grain(u, v, 24, 2, 2, 6)));
    return opaque(
        glms_vec3_scale(mix(paint, hex(0x96948E), wear), lerp(1, blocks(u, v), 0.7F) * soot));
}
