#include "view/outdoors/open_air.h"

#include "view/outdoors/normal_maps.h"
#include "view/scenery/batch.h"
#include "view/scenery/patterns.h"

enum { SKY_AROUND = 32, SKY_UP = 16, WATER_RINGS = 8, WATER_SPOKES = 8 };

// At the sea's height, the haze takes all but 1/e in this share of the fog's reach.
#define HAZE_SHARE 0.35F
#define DUSK_THICKENING 0.7F
#define LEAST_HAZE_HEIGHT 45.0F
#define HAZE_HEIGHT_SHARE 0.2F // of the highest land's
#define REAL_HAZE_HEIGHT_SHARE 0.5F
#define HAZE_GLOW 0.34F // times the sun's colour
#define DUSK_GLOW 0.25F // is added to that

OpenAir *open_air_create(Renderer *renderer) {
    static const Rgba NO_SKY[SKY_UP * SKY_AROUND];
    OpenAir *air = calloc(1, sizeof *air);
    if (!air) return NULL;
    air->renderer = renderer;
    air->waves = wave_normals_create(renderer);
    air->sky = renderer->create_texture(renderer, &(TextureDesc){SKY_AROUND, SKY_UP, 1, {NO_SKY}});
    return air;
}

void open_air_destroy(OpenAir *air) {
    if (!air) return;
    air->renderer->destroy_texture(air->renderer, air->land.texture);
    plant_shadows_free(&air->plants, air->renderer);
    air->renderer->destroy_texture(air->renderer, air->waves);
    air->renderer->destroy_texture(air->renderer, air->sky);
    free(air);
}

void open_air_load(OpenAir *air, const Terrain *terrain, const Atmosphere *daylight) {
    HeightRange land = terrain_range(terrain, -terrain->half_width, -terrain->half_depth,
                                     terrain->half_width, terrain->half_depth);
    float share = terrain->real ? REAL_HAZE_HEIGHT_SHARE : HAZE_HEIGHT_SHARE;
    air->haze_height = max_float(share * (land.high - terrain->sea_level), LEAST_HAZE_HEIGHT);
    air->daylight = *daylight;
    land_map_reset(&air->land, air->renderer, terrain, daylight->to_sun);
    plant_shadows_free(&air->plants, air->renderer);
}

static void describe_haze(const OpenAir *air, const Atmosphere *now, Outdoors *out) {
    out->haze_height = air->haze_height;
    if (now->under_water) return;
    out->haze_density = (1 + DUSK_THICKENING * now->dusk) / (HAZE_SHARE * air->daylight.fog.end);
    out->haze_glow =
        glms_vec3_scale(now->sun_color, (HAZE_GLOW + DUSK_GLOW * now->dusk) * (1 - now->night / 2));
}

const Outdoors *open_air_describe(OpenAir *air, const DrawContext *context, bool shows_sun) {
    const Atmosphere *now = &context->atmosphere;
    const Terrain *terrain = air->land.terrain;
    Outdoors outdoors = {.quality = context->quality,
                         .land = land_map_around(&air->land, air->renderer, context->camera.eye),
                         .painted_sun = air->daylight.sun_color,
                         .painted_sky = air->daylight.ambient,
                         .sea_height = (float)(terrain->sea_level - context->camera.eye.y),
                         .deep_water = atmosphere_deep_water(now),
                         .sun_blooms = shows_sun && air->daylight.sun_disc == 0,
                         .seconds = context->seconds};
    shadow_passes_describe(&outdoors);
    describe_haze(air, now, &outdoors);
    return arena_copy(&context->builder->arena, &outdoors, sizeof outdoors);
}

// By bearing, and by the sine of the pitch.
static void update_sky(const OpenAir *air, const Skybox *skybox, const Atmosphere *now,
                       float sky_yaw) {
    Rgba texels[SKY_UP][SKY_AROUND];
    for (int up = 0; up < SKY_UP; up++) {
        float pitch = asinf(((float)up + 0.5F) / SKY_UP);
        for (int around = 0; around < SKY_AROUND; around++) {
            float yaw = TAU * ((float)around + 0.5F) / SKY_AROUND;
            texels[up][around] =
                rgba_of(skybox_blurred(skybox, now, yaw - sky_yaw, direction_of(yaw, pitch)), 1);
        }
    }
    air->renderer->update_texture(air->renderer, air->sky,
                                  &(TextureDesc){SKY_AROUND, SKY_UP, 1, {texels[0]}});
}

// A flat disc. It has rings only so that no triangle runs from underfoot to the horizon, which
// would cost it the precision of its depth.
void open_air_draw_water(OpenAir *air, const Skybox *skybox, Texture caustics,
                         const DrawContext *context, float sky_yaw) {
    const float ring_ratio = 4,
                beyond_far = 4; // the frustum's corners reach further than its middle
    const int columns = WATER_SPOKES + 1;
    SceneryBatch batch;
    if (!batch_begin(context->builder, (WATER_RINGS + 1) * columns, 2 * WATER_RINGS * WATER_SPOKES,
                     &batch))
        return;
    update_sky(air, skybox, &context->atmosphere, sky_yaw);
    vec2s origin = pattern_origin(context->camera.eye);
    float radius = beyond_far * context->far;
    for (int ring = 0; ring <= WATER_RINGS; ring++) {
        for (int spoke = 0; spoke <= WATER_SPOKES; spoke++) {
            vec3s at = glms_vec3_scale(
                direction_of(TAU * (float)(spoke % WATER_SPOKES) / WATER_SPOKES, 0), radius);
            at.y = context->outdoors->sea_height;
            int vertex = batch_vertex(&batch, at, vec2_of(origin.x + at.x, origin.y + at.z),
                                      rgba_of(context->outdoors->deep_water, 1));
            if (ring < WATER_RINGS && spoke < WATER_SPOKES) batch_cell(&batch, vertex, columns);
        }
        radius = ring + 1 < WATER_RINGS ? radius / ring_ratio : 0;
    }
    batch_draw(context->builder, &batch,
               &(Material){MATERIAL_WHITE,
                           {air->sky},
                           {caustics},
                           .filter = FILTER_TRILINEAR,
                           .sides = SIDES_BOTH,
                           .surface = SURFACE_WATER,
                           .normal_map = air->waves});
}
