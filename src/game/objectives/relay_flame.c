// The way to a `carry` beacon can be its trial: the flame of the beacon last lit lights it, if it
// arrives alive. The tower stays dark meanwhile, so whoever comes without that flame begins
// carry_flame.c, and nobody has to walk back.
#include "game/objective.h"
#include "game/plane.h"

#define SHORTEST_RELAY 110.0F // metres; less would be no trial
#define URGENCY 1.3F

static const FlameSource *source_of(const World *world, const Level *level) {
    return &level->sites[world->goal].sources[world->checkpoint.beacon];
}

void relay_offer(World *world, const Level *level) {
    if (world->goal == NOBODY || source_of(world, level)->walk < SHORTEST_RELAY) return;
    world->relaying = 1;
    world->trial.site = source_of(world, level)->place;
}

static void step(World *world, const Level *level) {
    TrialState *trial = &world->trial;
    Position here = world->characters[PLAYER].body.position;
    bool carried = trial->ticks_left > 0;
    if (flame_step(world, level->beacons[world->goal], BEACON_RING,
                   source_of(world, level)->walk - BEACON_RING)) {
        beacon_light(world, level);
        return;
    }
    if (trial->ticks_left > 0 && !carried) {
        trial->begun_tick = world->tick;
        objective_announce(world, EVENT_OBJECTIVE_BEGUN, (News)TRIAL_CARRY, here);
    }
    if (trial->ticks_left > 0) {
        objective_send_wave(world, level, URGENCY);
    } else if (plane_distance(here, trial->site) > WAVE_REACH) {
        world->relaying = 0;
        *trial = (TrialState){0};
    }
    beacon_approach(world, level);
}

static void describe(const World *world, const Level *level, ObjectiveStatus *out) {
    flame_describe(world, level->beacons[world->goal], out);
    out->task = out->carries_flame ? "task.relay" : "task.take";
    out->shows_ring = out->carries_flame;
}

const ObjectiveKind RELAY_FLAME = {step, describe};
