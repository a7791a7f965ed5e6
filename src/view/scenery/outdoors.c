#include "view/scenery/outdoors.h"

#include <stdlib.h>

#include "view/scenery/fires.h"
#include "view/scenery/flora.h"
#include "view/scenery/grass.h"
#include "view/scenery/landmarks.h"
#include "view/scenery/sea.h"
#include "view/scenery/sea_bed.h"
#include "view/scenery/sun.h"
#include "view/scenery/surf.h"
#include "view/scenery/wildlife.h"

// The sea's cells are wide, and the bed must be there under all of any that is clear in part.
#define HIDDEN_DEPTH (CLEAR_WATER_DEPTH + 4)

struct Outdoors {
    Renderer *renderer;
    const Level *level;
    Texture sprite_sheet;
    SkyDome dome;
    Sea sea;
    Flora flora;
    Grass grass;
    Landmarks landmarks;
};

Outdoors *outdoors_create(Renderer *renderer, int threads) {
    Outdoors *outdoors = calloc(1, sizeof *outdoors);
    Pool *pool = outdoors ? pool_create(threads) : NULL;
    if (!pool) {
        free(outdoors);
        return NULL;
    }
    outdoors->renderer = renderer;
    outdoors->sprite_sheet = sprite_sheet_create(renderer);
    for (Pattern i = 0; i < PATTERN_COUNT; i++)
        outdoors->sea.patterns[i] = pattern_create(renderer, i, pool);
    pool_destroy(pool);
    return outdoors;
}

void outdoors_destroy(Outdoors *outdoors) {
    if (!outdoors) return;
    Renderer *renderer = outdoors->renderer;
    renderer->destroy_texture(renderer, outdoors->sprite_sheet);
    for (int i = 0; i < PATTERN_COUNT; i++)
        renderer->destroy_texture(renderer, outdoors->sea.patterns[i]);
    sky_dome_keep(&outdoors->dome, renderer, NULL, 0);
    flora_free(&outdoors->flora, renderer);
    grass_reset(&outdoors->grass, NULL, NULL);
    landmarks_free(&outdoors->landmarks, renderer);
    free(outdoors);
}

bool outdoors_load(Outdoors *outdoors, const Assets *assets, const Level *level,
                   const GroundPaint *paint, const Atmosphere *daylight, Error *error) {
    Renderer *renderer = outdoors->renderer;
    outdoors->level = level;
    sky_dome_keep(&outdoors->dome, renderer, assets->sky, assets->sky_serial);
    flora_load(&outdoors->flora, renderer, assets, level, daylight->to_sun);
    grass_reset(&outdoors->grass, level->terrain, paint);
    bool mirrored = sea_mirror_create(&outdoors->sea.mirror, level->terrain, paint);
    return landmarks_load(&outdoors->landmarks, renderer, assets, level, error) &&
           (mirrored || FAIL_NO_MEMORY(error));
}

float outdoors_hidden_below(const Outdoors *outdoors, const Sight *sight) {
    return sight->atmosphere.under_water ? -INFINITY
                                         : outdoors->level->terrain->sea_level - HIDDEN_DEPTH;
}

void outdoors_add_lights(const Outdoors *outdoors, const Sight *sight, const World *world,
                         Pass *pass) {
    landmarks_add_lights(&outdoors->landmarks, sight, world, pass);
}

void outdoors_draw_props(Outdoors *outdoors, const Sight *sight) {
    landmarks_draw(&outdoors->landmarks, sight);
    flora_draw(&outdoors->flora, sight);
    grass_draw(&outdoors->grass, sight);
    sea_bed_draw_kelp(outdoors->level->terrain, sight);
    wildlife_draw(outdoors->level->terrain, sight);
}

void outdoors_draw_sea_and_sky(Outdoors *outdoors, const Sight *sight, float sky_yaw, bool sea,
                               bool sky) {
    SeaSurface surface = {0};
    if (sea) surface = sea_surface(&outdoors->sea, &outdoors->dome, sight, sky_yaw);
    sea_draw_deep(&outdoors->sea, &surface, sight);
    if (sky) sky_dome_draw(&outdoors->dome, sight, sky_yaw, sea);
    if (sky && sea) sky_dome_draw_haze(sight, outdoors->level->terrain->sea_level);
    sea_draw_shallow(&outdoors->sea, &surface, sight);
    if (sea) surf_draw(outdoors->level->terrain, outdoors->sea.patterns[PATTERN_BREAKER], sight);
}

void outdoors_draw_glows(const Outdoors *outdoors, const Sight *sight, const World *world) {
    sea_bed_draw_caustics(outdoors->level->terrain, outdoors->sea.patterns[PATTERN_CAUSTICS],
                          sight);
    Sprites sprites = sprites_begin(sight, outdoors->sprite_sheet);
    fires_add(&sprites, outdoors->level, world);
    landmarks_add_glows(&outdoors->landmarks, &sprites);
    sea_bed_add_shafts(&sprites, outdoors->level->terrain);
    sprites_end(&sprites);
}

void outdoors_draw_sun(const Outdoors *outdoors, const Sight *sight) {
    sun_draw(outdoors->level->terrain, sight);
}
