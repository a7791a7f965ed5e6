// Break the nests that stand around a beacon. Each hatches runts while it lives.
#include "game/objective.h"
#include "game/systems.h"

// A wounded one counts for part of one, so that the meter shows each hit.
static float nests_left(const World *world) {
    const float least = 0.01F;
    float left = 0;
    for (const Character *one = world->characters; one < world->characters + MAX_CHARACTERS; one++)
        if (character_is_alive(one) && one->type == ENEMY_TYPE_NEST)
            left += max_float(one->health / one->full_health, least);
    return left;
}

static void step(World *world, const Level *level) {
    const TrialSites *sites = &level->sites[world->goal];
    TrialState *trial = &world->trial;
    for (; trial->step < min_int(4 + (world->lit_count > 0), sites->count); trial->step++)
        spawn_quarry(world, level, ENEMY_TYPE_NEST, sites->places[trial->step]);
    world->beacons[world->goal].progress = 1 - nests_left(world) / (float)trial->step;
    objective_send_wave(world, level, 1);
}

static void describe(const World *world, const Level *level, ObjectiveStatus *out) {
    (void)level;
    const Character *nest = objective_nearest(world, ENEMY_TYPE_NEST, &out->remaining);
    out->task = "task.nests";
    out->meter_parts = max_int(world->trial.step, 1);
    if (!nest) return;
    out->goal = nest->body.position;
    out->goal_is_enemy = true;
}

const ObjectiveKind BREAK_NESTS = {step, describe};
