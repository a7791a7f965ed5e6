// The objectives of a run, and what they all share.
#include "game/character.h"
#include "game/combat.h"
#include "game/enemy_types.h"
#include "game/objective.h"
#include "game/plane.h"
#include "game/systems.h"

#define DUSK_SECONDS 12.0F // for each objective's share of it
#define CLEARING_KICK 6.0F

#define DAWN_SECONDS 5.0F

enum { GROWTH_TICKS = 15 * TICKS_PER_SECOND, MOST_GROWTH = 20 };

extern const ObjectiveKind HOLD_RING, CARRY_FLAME, RACE_GATES, BREAK_NESTS, HUNT_CHAMPION,
    GUARD_FIRE, RELAY_FLAME, DEFEAT_BOSS;

// clang-format off
// `crowd` is its share of a full wave: the less, the more else there is to do.
static const struct {
    const ObjectiveKind *kind;
    float crowd;
} TRIALS[TRIAL_COUNT] = {
    [TRIAL_HOLD] = {&HOLD_RING, 0.75F},
    [TRIAL_CARRY] = {&CARRY_FLAME, 0.6F},
    [TRIAL_RACE] = {&RACE_GATES, 0.7F},
    [TRIAL_NESTS] = {&BREAK_NESTS, 0.5F},
    [TRIAL_HUNT] = {&HUNT_CHAMPION, 0.5F},
    [TRIAL_GUARD] = {&GUARD_FIRE, 0.6F},
};

// By the number of beacons lit.
static const EnemyWave WAVES[BEACON_COUNT] = {
    {.pause = 5, .pack = 2, .crowd = 6},
    {.pause = 5.5F, .pack = 3, .crowd = 7},
    {.pause = 5, .pack = 3, .crowd = 9},
    {.pause = 5.5F, .pack = 4, .crowd = 11},
    {.pause = 5.5F, .pack = 5, .crowd = 14},
};

static const Announcement ANNOUNCEMENTS[NEWS_COUNT] = {
    [TRIAL_HOLD] = {"hold", {"kindle", 0.8F}},
    [TRIAL_CARRY] = {"carry", {"kindle", 0.8F}},
    [TRIAL_RACE] = {"race", {"kindle", 0.8F}},
    [TRIAL_NESTS] = {"nests", {"kindle", 0.8F}},
    [TRIAL_HUNT] = {"hunt", {"kindle", 0.8F}},
    [TRIAL_GUARD] = {"guard", {"kindle", 0.8F}},
    [NEWS_LIT] = {"lit", {"beacon_lit", 0.9F}},
    [NEWS_GATE] = {NULL, {"gate", 0.7F}},
    [NEWS_TOO_SLOW] = {"slow", {"flame_lost", 0.8F}},
    [NEWS_FLAME_TAKEN] = {NULL, {"flame_taken", 0.8F}},
    [NEWS_FLAME_LOST] = {"died", {"flame_lost", 0.8F}},
    [NEWS_FLAME_DELIVERED] = {NULL, {"gate", 0.8F}},
    [NEWS_FLED] = {NULL, {"rusher_alert", 1}},
    [NEWS_SNUFFED] = {NULL, {"snuff", 0.7F}},
    [NEWS_WARD_BROKEN] = {"open", {"beacon_lit", 0.8F}},
    [NEWS_BOSS] = {"wake", {"warden_alert", 1}},
    {"brood", {"warden_alert", 1}},
    {"dark", {"warden_alert", 1}},
};
// clang-format on

static void trial_step(World *world, const Level *level) {
    Beacon *beacon = beacon_approach(world, level);
    if (!beacon) return;
    TRIALS[level->trials[world->goal]].kind->step(world, level);
    if (beacon->progress >= 1) beacon_light(world, level);
}

// Dusk falls with each beacon lit, and a win brings the day back.
static void turn_day(World *world) {
    if (world->outcome == OUTCOME_WON)
        world->dusk = max_float(world->dusk - TICK_SECONDS / DAWN_SECONDS, 0);
    else
        world->dusk = min_float(world->dusk + TICK_SECONDS / (DUSK_SECONDS * BEACON_COUNT),
                                (float)world->lit_count / BEACON_COUNT);
}

void objectives_step(World *world, const Level *level) {
    turn_day(world);
    if (world->outcome != OUTCOME_UNFINISHED) return;
    world->run_ticks++;
    world->spawn_wait = max_int(world->spawn_wait - 1, 0);
    if (!character_is_alive(&world->characters[PLAYER]))
        objective_end_run(world, OUTCOME_LOST);
    else if (world->goal == NOBODY)
        DEFEAT_BOSS.step(world, level);
    else if (world->relaying)
        RELAY_FLAME.step(world, level);
    else
        trial_step(world, level);
}

void objective_describe(const World *world, const Level *level, ObjectiveStatus *out) {
    out->task = "task.reach";
    if (world->goal == NOBODY) DEFEAT_BOSS.describe(world, level, out);
    if (world->relaying) RELAY_FLAME.describe(world, level, out);
    if (!out->under_way) return;
    out->meter = "hud.kindling";
    out->meter_parts = 1;
    out->progress = world->beacons[world->goal].progress;
    TRIALS[level->trials[world->goal]].kind->describe(world, level, out);
}

void objective_announce(World *world, EventKind kind, News news, Position place) {
    int subject = kind == EVENT_BOSS_PHASE ? world->boss_phase : world->goal;
    events_add(&world->events, world->tick,
               (Event){kind, subject, .position = place, .type = (int16_t)news});
}

const Announcement *objective_announcement(const World *world, int64_t event_number) {
    const Event *event = events_at(&world->events, event_number);
    if (event->kind < EVENT_OBJECTIVE_BEGUN || event->kind > EVENT_BOSS_PHASE) return NULL;
    return &ANNOUNCEMENTS[event->type];
}

void objective_send_wave(World *world, const Level *level, float urgency) {
    float share = TRIALS[level->trials[world->goal]].crowd;
    EnemyWave wave = WAVES[world->lit_count];
    // It grows against a player who only runs from it.
    int unpunished = world->tick - max_int(world->player.kill_tick, world->trial.begun_tick);
    wave.crowd =
        (int)ceilf((float)wave.crowd * share) + min_int(unpunished / GROWTH_TICKS, MOST_GROWTH);
    spawn_hasten(world, level);
    spawn_wave(world, level, &wave, urgency * share);
}

const Character *objective_nearest(const World *world, int type, int *count) {
    Position here = world->characters[PLAYER].body.position;
    const Character *nearest = NULL;
    if (count) *count = 0;
    for (const Character *one = &world->characters[PLAYER + 1];
         one < world->characters + MAX_CHARACTERS; one++) {
        if (!character_is_alive(one) || (type != ANY_ENEMY && one->type != type)) continue;
        if (count) ++*count;
        if (!nearest ||
            plane_distance(here, one->body.position) < plane_distance(here, nearest->body.position))
            nearest = one;
    }
    return nearest;
}

void objective_award(World *world, int points) {
    world->score += (int)((float)points * difficulty_rules(world->difficulty)->points);
}

void objective_end_run(World *world, Outcome outcome) {
    world->outcome = outcome;
    world->end_tick = world->tick;
}

void objective_clear_enemies(World *world, Position centre) {
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++) {
        if (!character_is_alive(one) || plane_distance(centre, one->body.position) > WAVE_REACH)
            continue;
        vec3s kick =
            plane_lifted(glms_vec2_scale(plane_towards(centre, one->body.position), CLEARING_KICK),
                         CLEARING_KICK / 2);
        body_kick(&one->body, kick);
        one->flash = 1;
        combat_kill(world, one, (Damage){one->health, body_centre(&one->body), kick}, 0);
    }
    for (int i = 0; i < MAX_PROJECTILES; i++)
        if (!projectile_type(world->projectiles[i].kind)->by_player)
            world->projectiles[i] = (Projectile){0};
}
