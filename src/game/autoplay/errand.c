#include "game/autoplay/parts.h"

#include "game/pickup.h"
#include "game/plane.h"

enum { RETHINK_TICKS = 20, GIVE_UP_TICKS = 14 * TICKS_PER_SECOND };

#define CONTENT_STOCK 0.8F // with more than this, it goes out of its way for nothing
#define LOYALTY 1.5F

// How far it would go for each kind when it has none left.
static const float RANGES[PICKUP_KIND_COUNT] = {110, 45, 32, 28};

// Above 1 when a pickup is worth the way. The map shows supplies; what was dropped must be seen.
static float worth(const Autoplay *autoplay, const World *world, const Level *level, int index) {
    const Pickup *pickup = &world->pickups[index];
    if (!pickup->present || index == autoplay->spurned) return 0;
    Position self = body_centre(&world->characters[PLAYER].body);
    float need = 1 - pickup_stock(world, pickup->kind) / CONTENT_STOCK;
    float value = RANGES[pickup->kind] * need / (plane_distance(self, pickup->position) + 1);
    if (index == autoplay->errand) return value * LOYALTY;
    if (value <= 1 || !pickup->dropped) return value;
    bool seen = senses_face(world, pickup->position) &&
                obstacle_free_between(level, self,
                                      position_moved(pickup->position, vec3_of(0, STEP_HEIGHT, 0)));
    return seen ? value : 0;
}

int errand_choose(Autoplay *autoplay, const World *world, const Level *level) {
    bool gone = autoplay->errand != NOBODY && !world->pickups[autoplay->errand].present;
    if (world->tick % RETHINK_TICKS != 0 && !gone) return autoplay->errand;
    if (autoplay->errand != NOBODY && world->tick - autoplay->errand_tick > GIVE_UP_TICKS)
        autoplay->spurned = autoplay->errand;
    int best = NOBODY;
    float best_worth = 1;
    for (int i = 0; i < MAX_PICKUPS; i++) {
        float value = worth(autoplay, world, level, i);
        if (value <= best_worth) continue;
        best_worth = value;
        best = i;
    }
    if (best != autoplay->errand) autoplay->errand_tick = world->tick;
    return autoplay->errand = best;
}
