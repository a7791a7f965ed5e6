// Pass a line of gates, each of which adds to the clock. If that runs out, the last gate passed
// must be passed again. While it runs, a gate can be missed, since on a steep course there may be
// no way back to it.
#include "game/objective.h"
#include "game/plane.h"

#define GATE_REACH 6.0F // at any height, so that a glider passes too

enum { MOST_BANKED_TICKS = 3 * TICKS_PER_SECOND };

static bool is_at_gate(const World *world, const TrialSites *gates, int gate) {
    return gate < gates->count && plane_distance(world->characters[PLAYER].body.position,
                                                 gates->places[gate]) < GATE_REACH;
}

static void step(World *world, const Level *level) {
    const TrialSites *gates = &level->sites[world->goal];
    TrialState *trial = &world->trial;
    Position here = world->characters[PLAYER].body.position;
    if (trial->ticks_left > 0 && is_at_gate(world, gates, trial->step + 1)) trial->step++;
    if (is_at_gate(world, gates, trial->step)) {
        trial->step++;
        trial->ticks_left = min_int(trial->ticks_left, MOST_BANKED_TICKS);
        objective_announce(world, EVENT_OBJECTIVE_STEP, NEWS_GATE, here);
        if (trial->step < gates->count) trial_clock_start(world, gates->walks[trial->step]);
    } else if (trial_clock_step(world)) {
        trial->step--;
        objective_announce(world, EVENT_OBJECTIVE_STEP, NEWS_TOO_SLOW, here);
    }
    world->beacons[world->goal].progress = (float)trial->step / (float)gates->count;
    trial->site = gates->places[min_int(trial->step, gates->count - 1)];
    objective_send_wave(world, level, 1);
}

static void describe(const World *world, const Level *level, ObjectiveStatus *out) {
    const TrialSites *gates = &level->sites[world->goal];
    out->task = "task.race";
    out->remaining = gates->count - world->trial.step;
    out->goal = world->trial.site;
    out->next_goal = gates->places[min_int(world->trial.step + 1, gates->count - 1)];
    out->waypoint = WAYPOINT_GATE;
    out->stand_off = 0;
    out->meter = NULL;
    trial_clock_describe(world, "hud.clock", out);
}

const ObjectiveKind RACE_GATES = {step, describe};
