#include "view/scenery/details.h"

enum { ROCKETS = 3, ROCKET_SPARKS = 26 };

static void add_rockets(Sprites *sprites, Position fire, int beacon, float seconds) {
    const float life = 2.1F, low = 30, high = 70, wander = 25, burst = 20, sag = 9,
                least_size = 0.5F, size_per_metre = 0.004F;
    static const vec3s COLORS[ROCKETS] = {
        {{1, 0.66F, 0.2F}}, {{1, 0.3F, 0.35F}}, {{1, 0.95F, 0.7F}}};
    for (int rocket = 0; rocket < ROCKETS; rocket++) {
        float lives = seconds / life +
                      (float)(rocket * BEACON_COUNT + beacon) / (ROCKETS * BEACON_COUNT),
              age = lives - floorf(lives);
        Random random = {hash_cell(beacon, rocket, (uint32_t)lives)};
        vec3s centre = from_eye(sprites->context, fire);
        centre.x += random_between(&random, -wander, wander);
        centre.y += random_between(&random, low, high) - sag * age * age;
        for (int i = 0; i < ROCKET_SPARKS; i++) {
            vec3s way = direction_of(random_between(&random, 0, TAU),
                                     asinf(2 * ((float)i + 0.5F) / ROCKET_SPARKS - 1));
            sprites_add(sprites,
                        &(Sprite){SPRITE_DOT, glms_vec3_muladds(way, burst * sqrtf(age), centre),
                                  least_size + size_per_metre * glms_vec3_norm(centre),
                                  COLORS[rocket], 1 - age * age});
        }
    }
}

void fireworks_add(Sprites *sprites, const Level *level, const World *world) {
    if (world->outcome != OUTCOME_WON) return;
    float seconds = (float)(world->tick - world->end_tick) * TICK_SECONDS;
    for (int i = 0; i < BEACON_COUNT; i++)
        add_rockets(sprites, level_beacon_fire(level, i), i, seconds);
    add_rockets(sprites, world->trial.site, BEACON_COUNT, seconds);
}
