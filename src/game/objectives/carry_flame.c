// Fetch a flame from each of a few braziers, and bring it to the ring before it dies.
// It is asked of a player who has not brought the last beacon's: see relay_flame.c.
#include "game/objective.h"

enum { FLAMES = 3 };

static int flames_wanted(const World *world, const Level *level) {
    return min_int(FLAMES, level->sites[world->goal].count);
}

static void step(World *world, const Level *level) {
    const TrialSites *sites = &level->sites[world->goal];
    TrialState *trial = &world->trial;
    int index = trial->step % max_int(sites->count, 1);
    trial->site = sites->places[index];
    if (flame_step(world, level->beacons[world->goal], BEACON_RING,
                   max_float(sites->walks[index] - BEACON_RING, 0))) {
        trial->site = sites->places[++trial->step % max_int(sites->count, 1)];
        objective_announce(world, EVENT_OBJECTIVE_STEP, NEWS_FLAME_DELIVERED,
                           level_beacon_fire(level, world->goal));
    }
    world->beacons[world->goal].progress = (float)trial->step / (float)flames_wanted(world, level);
    objective_send_wave(world, level, trial->ticks_left > 0 ? 1.4F : 1);
}

static void describe(const World *world, const Level *level, ObjectiveStatus *out) {
    out->remaining = flames_wanted(world, level) - world->trial.step;
    out->meter_parts = flames_wanted(world, level);
    out->shows_ring = true;
    flame_describe(world, level->beacons[world->goal], out);
}

const ObjectiveKind CARRY_FLAME = {step, describe};
