#include "audio/wildlife.h"

#include "game/scenery.h"

typedef enum { HAUNT_NONE, HAUNT_TREE, HAUNT_SHALLOWS } Haunt;

typedef struct {
    Haunt haunt;
    float by_day, by_night; // the odds that it calls when its place is tried
    SoundEffect sound;
} Bird;

static const Bird BIRDS[] = {
    {HAUNT_TREE, 0.9F, 0, {"bird_warbler", 0.2F, 12, 0.07F}},
    {HAUNT_TREE, 0.8F, 0, {"bird_tit", 0.16F, 12, 0.08F}},
    {HAUNT_TREE, 0.9F, 0, {"bird_thrush", 0.22F, 12, 0.1F}},
    {HAUNT_TREE, 0, 0.4F, {"bird_owl", 0.25F, 18, 0.04F}},
    {HAUNT_SHALLOWS, 0.25F, 0, {"bird_gull", 0.2F, 20, 0.1F}},
};

static const float EARSHOT = 40, DEEPEST_SHALLOWS = 8, PERCH_HEIGHT = 7;

float wildlife_daylight(const Sky *sky, const World *world) {
    float brightness = sky ? glms_vec3_max(sky->mean) : 1;
    return smoothstep(0.25F, 0.45F, brightness) * smoothstep(0.95F, 0.6F, world->dusk);
}

static Haunt haunt_at(const Level *level, Position place) {
    Scenery thing;
    if (scenery_in_cell(level, scenery_cell_of(place.x), scenery_cell_of(place.z), &thing) &&
        thing.kind < SCENERY_SNAG)
        return HAUNT_TREE;
    float depth = level->terrain->sea_level - terrain_height_at(level->terrain, place.x, place.z);
    return depth > 0 && depth < DEEPEST_SHALLOWS ? HAUNT_SHALLOWS : HAUNT_NONE;
}

// A place always has the same one of the birds that suit it, so a tree keeps its song.
static const Bird *bird_at(const Level *level, Position place) {
    Haunt haunt = haunt_at(level, place);
    const Bird *suited[COUNT_OF(BIRDS)];
    uint32_t count = 0;
    for (int i = 0; i < COUNT_OF(BIRDS); i++)
        if (BIRDS[i].haunt == haunt) suited[count++] = &BIRDS[i];
    if (!count) return NULL;
    return suited[hash_cell(scenery_cell_of(place.x), scenery_cell_of(place.z), 0) % count];
}

WildlifeCall wildlife_update(Wildlife *wildlife, const Level *level, Position ear, float daylight,
                             float seconds) {
    wildlife->wait -= seconds;
    if (wildlife->wait > 0) return (WildlifeCall){0};
    Random *random = &wildlife->random;
    wildlife->wait = random_between(random, 0.2F, 1.2F);
    double x = ear.x + random_between(random, -EARSHOT, EARSHOT);
    Position place = level_surface(level, x, ear.z + random_between(random, -EARSHOT, EARSHOT));
    const Bird *bird = bird_at(level, place);
    if (!bird || random_between(random, 0, 1) >= lerp(bird->by_night, bird->by_day, daylight))
        return (WildlifeCall){0};
    place.y += PERCH_HEIGHT;
    return (WildlifeCall){bird->sound, place,
                          1 + bird->sound.spread * random_between(random, -1, 1)};
}

float wildlife_crickets(const Terrain *terrain, Position ear, float daylight) {
    float ground = terrain_height_at(terrain, ear.x, ear.z), altitude = ground - terrain->sea_level;
    return (1 - daylight) * smoothstep(1, 6, altitude) * smoothstep(90, 40, altitude) *
           smoothstep(25, 4, (float)ear.y - ground);
}
