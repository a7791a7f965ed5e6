// The rock that the waterfall comes over: a horseshoe of basalt columns, whose back is buried in
// the hill. The water is the game's. It runs along the Z axis, and lands about the origin.
#include "forge/landmarks/designs.h"

#include "core/noise.h"
#include "core/random.h"

enum { SIDES = 6, COLUMNS = 7, FIRST_ROW = -4, LAST_ROW = 14 };

#define SPACING 3.9F
#define FOOTING (-9.0F)
#define LIP 29.0F

static const BakedMaterial BASALT = {"basalt.jpg", {{4, 7}}};

// Of the column that stands here; not above 0 where there is none.
static float column_height(vec2s at, float chance) {
    const float basin_radius = 9.5F, channel = 4.2F;
    float aside = fabsf(at.x), from_basin = hypotf(at.x, max_float(at.y + 3, 0)) - basin_radius;
    if (from_basin < 0) return 0;
    if (aside < channel) return LIP + 0.06F * at.y;
    float bank = LIP + 3.5F + 0.12F * at.y + 3.5F * chance * smoothstep(30, 12, at.y);
    float arms = smoothstep(-17, 8, at.y + 5 * (chance - 0.5F));
    float flanks = smoothstep(29, 8, aside + 7 * (chance - 0.5F) + 0.2F * max_float(at.y - 22, 0));
    float height = bank * arms * flanks;
    // Stumps at the foot of the wall.
    if (from_basin < 2 && aside > 2 * channel) height *= 0.15F + 0.55F * chance;
    return height - 0.6F;
}

static void add_column(BakedMesh *mesh, vec2s at, float height, Random *random) {
    const float storey = 13, overlap = 1.01F;
    float tilt_x = random_between(random, -0.1F, 0.1F),
          tilt_z = random_between(random, -0.1F, 0.1F);
    vec3s bottom[SIDES], top[SIDES];
    for (int i = 0; i < SIDES; i++) {
        vec3s out =
            glms_vec3_scale(direction_of(-TAU * (float)i / SIDES, 0), overlap * SPACING / sqrtf(3));
        bottom[i] = vec3_of(at.x + out.x, FOOTING, at.y + out.z);
        top[i] = vec3_of(bottom[i].x, height + tilt_x * out.x + tilt_z * out.z, bottom[i].z);
    }
    mesh->color = mix(hex(0xC8CCDC), hex(0xFFF8EC), random_between(random, 0, 1));
    mesh->uv_shift.y = roundf(random_between(random, 0, BASALT.repeat.y)) * 0.77F;
    baked_prism(mesh, bottom, top, SIDES, storey);
}

// Wet and dark behind the water, and green on top.
static vec3s weathered(vec3s at, vec3s normal) {
    vec3s color = mix(hex(0xFFFFFF), hex(0x8CA4B0), smoothstep(9, 2, fabsf(at.x)));
    color = mix(color, hex(0x9CCC70), 0.1F + 2.6F * noise_solid(glms_vec3_divs(at, 7), 3));
    return mix(color, hex(0xE0FF84), smoothstep(0.6F, 0.9F, normal.y));
}

void design_waterfall(BakedMesh *mesh) {
    mesh->weathering = weathered;
    mesh->material = &BASALT;
    Random random = {4};
    for (int row = FIRST_ROW; row <= LAST_ROW; row++)
        for (int column = -COLUMNS; column <= COLUMNS; column++) {
            vec2s at = vec2_of(SPACING * ((float)column + (row % 2 ? 0.5F : 0)),
                               SPACING * (float)row * sqrtf(3) / 2);
            float height = column_height(at, random_between(&random, 0, 1));
            if (height > max_float(0.35F * at.y, 0)) add_column(mesh, at, height, &random);
        }
}
