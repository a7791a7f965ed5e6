// The fire takes by itself, unless snuffers reach the tower: each one there puts it out faster than
// it grows. They come from one side after another.
#include "game/objective.h"
#include "game/plane.h"
#include "game/systems.h"

#define FIRST_SECONDS 60.0F
#define SECONDS_A_BEACON 6.0F
#define SNUFF_PACE 1.2F
#define PACK_SPACING 3.0F

#define LONGEST_REST 20.0F // in the usual waits

enum {
    PACK_TICKS = 7 * TICKS_PER_SECOND,
    TIRING_TICKS = 100 * TICKS_PER_SECOND,
    MOST_SNUFFERS = 7
};

static void send_snuffers(World *world, const Level *level) {
    const TrialSites *sites = &level->sites[world->goal];
    TrialState *trial = &world->trial;
    int living;
    objective_nearest(world, ENEMY_TYPE_SNUFFER, &living);
    if (--trial->wait > 0) return;
    // They tire, so that no ground is too broken to guard.
    float tiredness = max_float((float)(world->tick - trial->begun_tick) / TIRING_TICKS, 1);
    trial->wait = (int)(PACK_TICKS * min_float(tiredness * tiredness, LONGEST_REST));
    Position from = sites->places[trial->step++ % max_int(sites->count, 1)];
    for (int i = 0; i < min_int(2 + world->lit_count / 3, MOST_SNUFFERS - living); i++) {
        Character *snuffer =
            spawn_enemy(world, level, ENEMY_TYPE_SNUFFER,
                        plane_moved(from, plane_heading(2 * (float)i), i ? PACK_SPACING : 0));
        if (snuffer) enemy_send_on_errand(world, snuffer, level->beacons[world->goal], INT32_MAX);
    }
}

static int count_snuffing(const World *world) {
    int count = 0;
    for (const Character *one = world->characters; one < world->characters + MAX_CHARACTERS; one++)
        if (character_is_alive(one) && one->type == ENEMY_TYPE_SNUFFER &&
            enemy_is_at_errand(world, one))
            count++;
    return count;
}

static void step(World *world, const Level *level) {
    Beacon *beacon = &world->beacons[world->goal];
    int snuffing = count_snuffing(world);
    float pace = snuffing ? -SNUFF_PACE * (float)snuffing : 1;
    beacon->progress = max_float(
        beacon->progress +
            pace * TICK_SECONDS / (FIRST_SECONDS + SECONDS_A_BEACON * (float)world->lit_count),
        0);
    if (snuffing && world->tick % TICKS_PER_SECOND == 0)
        objective_announce(world, EVENT_OBJECTIVE_STEP, NEWS_SNUFFED,
                           level_beacon_fire(level, world->goal));
    send_snuffers(world, level);
    objective_send_wave(world, level, 1);
}

static void describe(const World *world, const Level *level, ObjectiveStatus *out) {
    (void)level;
    out->task = "task.guard";
    out->stalled = count_snuffing(world) > 0;
    if (out->stalled) out->meter = "hud.snuffed";
}

const ObjectiveKind GUARD_FIRE = {step, describe};
