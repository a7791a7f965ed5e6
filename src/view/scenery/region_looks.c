#include "view/scenery/region_looks.h"

#include "core/noise.h"
#include "core/random.h"

// clang-format off
#define COTTON {{1.95F, 1.9F, 1.75F}}
#define BUTTERCUP {{2, 1.55F, 0.35F}}
#define HEATHER {{2.1F, 1.25F, 2.2F}}
#define POPPY {{1.6F, 0.3F, 0.2F}}
#define BLUEBELL {{1.05F, 1.2F, 2.6F}}
#define CAMPION {{1.9F, 1.05F, 1.35F}}

const RegionLook REGION_LOOKS[REGION_COUNT] = {
    [REGION_AUTUMN] = {{{{1.2F, 0.92F, 0.8F}}, {{1.5F, 0.8F, 0.66F}}}, {BUTTERCUP, COTTON, BUTTERCUP},
                       0.2F, 0.8F, {{0, 1}}, {{1.42F, 0.84F, 0.66F}}},
    [REGION_PINES] =  {{{{0.74F, 0.86F, 1.15F}}, {{1.08F, 0.82F, 1.1F}}}, {BLUEBELL, COTTON, BLUEBELL},
                       0.36F, 0.9F, {{0, 0.45F}}, {{0.5F, 0.72F, 0.85F}}},
    [REGION_HEATH] =  {{{{1.02F, 0.86F, 1.25F}}, {{1.18F, 0.72F, 2.05F}}}, {HEATHER, HEATHER, HEATHER},
                       0.6F, 0.85F, {{0, 1}}, {{1.18F, 0.82F, 1.36F}}},
    [REGION_DOWNS] =  {{{{1.56F, 1.17F, 1.2F}}, {{1.8F, 1.28F, 1.55F}}}, {POPPY, POPPY, POPPY},
                       0.26F, 1.35F, {{0.6F, 1}}, {{1.52F, 1.16F, 0.9F}}},
    [REGION_MEADOW] = {{{{0.98F, 1.06F, 1}}, {{1.12F, 1.16F, 1.05F}}}, {COTTON, BUTTERCUP, CAMPION},
                       0.6F, 1, {{0, 0.6F}}, {{0.98F, 1.08F, 0.92F}}},
};

static const RegionLook NO_REGION = {.petals = {COTTON, BUTTERCUP, {{1.35F, 0.75F, 1.45F}}},
                                     .drifts = 0.34F, .grass = 1, .hues = {{0, 1}}};
// clang-format on

const RegionLook *region_look_at(const RegionMap *map, Position place, uint32_t bits) {
    if (!map) return &NO_REGION;
    float lot = unit_of_bits(hash_cell(0, 1, bits));
    return &REGION_LOOKS[region_pick(region_shares(map, place.x, place.z), lot)];
}

// Flowers come in drifts, each of one sort.
vec3s region_petals(const RegionLook *look, Position place, uint32_t bits) {
    const float flowering_share = 0.3F, drift_spacing = 14;
    if (unit_of_bits(bits) >= flowering_share) return glms_vec3_zero();
    NoiseCell drift = noise_cell((float)place.x / drift_spacing, (float)place.z / drift_spacing,
                                 NOISE_ENDLESS, 8);
    if (drift.nearest > look->drifts) return glms_vec3_zero();
    return look->petals[drift.bits % (uint32_t)COUNT_OF(look->petals)];
}

vec3s region_map_tint(const RegionMap *map, double x, double z) {
    if (!map) return glms_vec3_one();
    vec4s shares = region_shares(map, x, z);
    vec3s meadow = REGION_LOOKS[REGION_MEADOW].map, tint = meadow;
    for (int i = 0; i < REGION_MEADOW; i++)
        tint = glms_vec3_muladds(glms_vec3_sub(REGION_LOOKS[i].map, meadow), shares.raw[i], tint);
    return tint;
}
