#include "view/scenery/environment.h"

#include "game/modes.h"
#include "view/outdoors/open_air.h"
#include "view/scenery/details.h"
#include "view/scenery/foliage.h"
#include "view/scenery/grass.h"
#include "view/scenery/landmarks.h"
#include "view/scenery/sea.h"
#include "view/scenery/stream_water.h"

// The sea's cells are wide, and the bed must be there under all of any that is clear in part.
#define HIDDEN_DEPTH (CLEAR_WATER_DEPTH + 4)

struct Environment {
    Renderer *renderer;
    const Level *level;
    Texture sprite_sheet;
    Skybox skybox;
    Sea sea;
    Foliage foliage;
    Grass grass;
    Landmarks landmarks;
    OpenAir *open_air; // NULL unless the renderer draws Outdoors
    StreamWater stream;
};

Environment *environment_create(Renderer *renderer, int threads) {
    Environment *environment = calloc(1, sizeof *environment);
    Pool *pool = environment ? pool_create(threads) : NULL;
    if (!pool) {
        free(environment);
        return NULL;
    }
    environment->renderer = renderer;
    environment->sprite_sheet = sprite_sheet_create(renderer);
    for (Pattern i = 0; i < PATTERN_COUNT; i++)
        environment->sea.patterns[i] = pattern_create(renderer, i, pool);
    pool_destroy(pool);
    if (renderer->caps.outdoors) environment->open_air = open_air_create(renderer);
    return environment;
}

void environment_destroy(Environment *environment) {
    if (!environment) return;
    Renderer *renderer = environment->renderer;
    renderer->destroy_texture(renderer, environment->sprite_sheet);
    for (int i = 0; i < PATTERN_COUNT; i++)
        renderer->destroy_texture(renderer, environment->sea.patterns[i]);
    skybox_update(&environment->skybox, renderer, NULL, 0);
    sea_mirror_free(&environment->sea.mirror);
    foliage_free(&environment->foliage, renderer);
    grass_reset(&environment->grass, NULL, NULL);
    landmarks_free(&environment->landmarks, renderer);
    open_air_destroy(environment->open_air);
    free(environment);
}

bool environment_load(Environment *environment, const Assets *assets, const Level *level,
                      const GroundPaint *paint, const Atmosphere *daylight, Error *error) {
    Renderer *renderer = environment->renderer;
    environment->level = level;
    skybox_update(&environment->skybox, renderer, assets->sky, assets->sky_serial);
    foliage_load(&environment->foliage, renderer, assets, level, daylight->to_sun);
    grass_reset(&environment->grass, level->terrain, paint);
    if (environment->open_air) open_air_load(environment->open_air, level->terrain, daylight);
    stream_water_load(&environment->stream, level, daylight->to_sun);
    sea_mirror_load(&environment->sea.mirror, renderer, assets, level, paint, daylight);
    return landmarks_load(&environment->landmarks, renderer, assets, level, daylight, error);
}

float environment_hidden_below(const Environment *environment, const DrawContext *context) {
    return context->atmosphere.under_water ? -INFINITY
                                           : environment->level->terrain->sea_level - HIDDEN_DEPTH;
}

const Outdoors *environment_outdoors(Environment *environment, const DrawContext *context,
                                     bool shows_sun) {
    return environment->open_air ? open_air_describe(environment->open_air, context, shows_sun)
                                 : NULL;
}

void environment_draw_casters(Environment *environment, const ShadowPass *pass) {
    landmarks_draw(&environment->landmarks, &pass->context);
    plant_shadows_draw(&environment->open_air->plants, environment->renderer, &environment->foliage,
                       pass);
}

void environment_add_lights(const Environment *environment, const DrawContext *context,
                            const World *world, Pass *pass) {
    landmarks_add_lights(&environment->landmarks, context, world, pass);
}

void environment_draw_props(Environment *environment, const DrawContext *context) {
    landmarks_draw(&environment->landmarks, context);
    foliage_draw(&environment->foliage, context);
    grass_draw(&environment->grass, context);
    sea_bed_draw_kelp(environment->level->terrain, context);
    wildlife_draw(environment->level->terrain, context);
}

void environment_draw_sea_and_sky(Environment *environment, const DrawContext *context,
                                  float sky_yaw, bool sea, bool sky) {
    SeaSurface surface = {0};
    const Terrain *terrain = environment->level->terrain;
    bool wet = sea && !terrain->dry;
    bool refracts = wet && context->outdoors && !context->atmosphere.under_water;
    if (wet && !refracts)
        surface = sea_surface(&environment->sea, &environment->skybox, context, sky_yaw);
    sea_draw_deep(&environment->sea, &surface, context);
    if (sky) skybox_draw(&environment->skybox, context, sky_yaw, sea);
    if (sky && sea) skybox_draw_haze(context, terrain->sea_level, terrain->dry);
    sea_draw_shallow(&environment->sea, &surface, context);
    if (refracts)
        open_air_draw_water(environment->open_air, &environment->skybox,
                            environment->sea.patterns[PATTERN_CAUSTICS], context, sky_yaw);
    if (sea)
        surf_draw(environment->level->terrain, environment->sea.patterns[PATTERN_BREAKER], context);
}

void environment_draw_glows(const Environment *environment, const DrawContext *context,
                            const World *world, bool emblems) {
    sea_bed_draw_caustics(environment->level->terrain, environment->sea.patterns[PATTERN_CAUSTICS],
                          context);
    stream_water_draw(&environment->stream, environment->sea.patterns[PATTERN_CURRENT],
                      environment->sea.patterns[PATTERN_STREAKS], context);
    Sprites sprites = sprites_begin(context, environment->sprite_sheet);
    ObjectiveStatus status = mode_status(world, environment->level);
    stream_water_add_mist(&environment->stream, &sprites);
    fires_add(&sprites, environment->level, world, &status);
    if (emblems) emblems_add(&sprites, environment->level, world, &status);
    trial_marks_add(&sprites, world, &status);
    fireworks_add(&sprites, environment->level, world);
    landmarks_add_glows(&environment->landmarks, &sprites);
    sea_bed_add_shafts(&sprites, environment->level->terrain);
    sprites_end(&sprites);
}

void environment_draw_sun(const Environment *environment, const DrawContext *context) {
    sun_draw(environment->level->terrain, context);
}
