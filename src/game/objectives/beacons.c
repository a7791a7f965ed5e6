// What every objective at a beacon has in common: the way there, the kindling, the lighting, and
// the checkpoint that it leaves.
#include "game/boons.h"
#include "game/character.h"
#include "game/objective.h"
#include "game/plane.h"

// Only so many kills earn points between beacons, and those not made are paid for at the lighting.
// So lingering earns nothing.
enum { BEACON_POINTS = 1000, FIRST_QUOTA = 30, QUOTA_GROWTH = 10, UNUSED_KILL_POINTS = 150 };
#define BEACON_HEALING 40.0F
#define RESUME_GAP 5.0F // leaves room for a camera behind the player

// The nearest dark one, since the order is the player's.
static int next_beacon(const World *world, const Level *level, Position from) {
    int next = NOBODY;
    for (int i = 0; i < BEACON_COUNT; i++)
        if (world->beacons[i].state != BEACON_LIT &&
            (next == NOBODY ||
             plane_distance(from, level->beacons[i]) < plane_distance(from, level->beacons[next])))
            next = i;
    return next;
}

static void renew_quota(World *world) {
    world->kill_quota = FIRST_QUOTA + QUOTA_GROWTH * world->lit_count;
    world->quota_used = 0;
}

static void note_checkpoint(World *world, const Level *level, int beacon) {
    Checkpoint *checkpoint = &world->checkpoint;
    *checkpoint = (Checkpoint){.seed = level->seed,
                               .difficulty = world->difficulty,
                               .lit_mask = checkpoint->lit_mask | 1 << beacon,
                               .beacon = beacon,
                               .ticks = world->run_ticks,
                               .score = world->score,
                               .kills = world->stats.kills,
                               .boons = world->boons.held,
                               .found = world->found,
                               .health = (int)ceilf(world->characters[PLAYER].health)};
    for (int i = 0; i < WEAPON_COUNT; i++) checkpoint->ammunition[i] = world->player.ammunition[i];
    for (int i = 0; i < BEACON_COUNT; i++) checkpoint->lit_ticks[i] = world->beacons[i].lit_ticks;
}

// An old checkpoint has no times, and says only which was the last.
static bool was_lit_before(const Checkpoint *checkpoint, int a, int b) {
    if (a == checkpoint->beacon || b == checkpoint->beacon) return a != checkpoint->beacon;
    if (checkpoint->lit_ticks[a] == checkpoint->lit_ticks[b]) return a < b;
    return checkpoint->lit_ticks[a] < checkpoint->lit_ticks[b];
}

static int order_in(const Checkpoint *checkpoint, int beacon) {
    int order = 0;
    for (int i = 0; i < BEACON_COUNT; i++)
        if (checkpoint->lit_mask >> i & 1 && was_lit_before(checkpoint, i, beacon)) order++;
    return order;
}

void checkpoint_resume(World *world, const Level *level, const Checkpoint *checkpoint) {
    renew_quota(world);
    if (!checkpoint->lit_mask) return;
    const int most = 1 << 30;
    for (int i = 0; i < BEACON_COUNT; i++) {
        if (!(checkpoint->lit_mask >> i & 1)) continue;
        world->beacons[i] = (Beacon){BEACON_LIT, 1, order_in(checkpoint, i),
                                     clamp_int(checkpoint->lit_ticks[i], 0, most)};
        world->lit_count++;
    }
    world->resumed = 1;
    world->dusk = (float)world->lit_count / BEACON_COUNT;
    world->run_ticks = clamp_int(checkpoint->ticks, 0, most);
    world->score = clamp_int(checkpoint->score, 0, most);
    world->stats.kills = clamp_int(checkpoint->kills, 0, most);
    boons_resume(world, checkpoint->boons);
    world->checkpoint = *checkpoint;
    world->checkpoint.seed = level->seed;
    world->checkpoint.difficulty = world->difficulty;
    world->checkpoint.beacon = clamp_int(checkpoint->beacon, 0, BEACON_COUNT - 1);
    world->goal = next_beacon(world, level, level->beacons[world->checkpoint.beacon]);
    world->spawn_wait = BREATHER_TICKS;
    renew_quota(world);

    // Never with less than a new run has, so that no checkpoint is a trap.
    Character *player = &world->characters[PLAYER];
    player->health = (float)clamp_int(checkpoint->health, 3 * PLAYER_HEALTH / 4, PLAYER_HEALTH);
    for (int i = 0; i < WEAPON_COUNT; i++) {
        const WeaponType *type = &WEAPONS[i];
        world->player.ammunition[i] =
            clamp_int(checkpoint->ammunition[i], type->at_start, type->capacity);
    }
    Position tower = level->beacons[world->checkpoint.beacon];
    if (world->goal != NOBODY)
        player->yaw = plane_yaw(plane_offset(tower, level->beacons[world->goal]));
    Position place = plane_moved(tower, plane_heading(player->yaw), BEACON_RADIUS + RESUME_GAP);
    player->body = body_at(level, level_surface(level, place.x, place.z), player->body.radius,
                           player->body.height);
    relay_offer(world, level);
}

static void abandon_trial(World *world) {
    for (Character *one = world->characters; one < world->characters + MAX_CHARACTERS; one++)
        if (character_is_alive(one) && enemy_type_of(one)->quarry) character_remove(world, one);
    world->trial = (TrialState){0};
    world->relaying = 0;
}

void beacon_light(World *world, const Level *level) {
    int beacon = world->goal;
    float *health = &world->characters[PLAYER].health;
    *health = min_float(*health + BEACON_HEALING, PLAYER_HEALTH);
    world->beacons[beacon] = (Beacon){BEACON_LIT, 1, world->lit_count++, world->run_ticks};
    objective_award(world, BEACON_POINTS * world->lit_count +
                               UNUSED_KILL_POINTS * (world->kill_quota - world->quota_used));
    renew_quota(world);
    objective_announce(world, EVENT_OBJECTIVE_DONE, NEWS_LIT, level_beacon_fire(level, beacon));
    Position here = world->characters[PLAYER].body.position;
    objective_clear_enemies(world, here);
    abandon_trial(world);
    world->goal = next_beacon(world, level, here);
    world->spawn_wait = BREATHER_TICKS;
    boons_earn(world);
    note_checkpoint(world, level, beacon);
    relay_offer(world, level);
}

bool beacon_has_player(const World *world, const Level *level, int beacon) {
    return plane_distance(world->characters[PLAYER].body.position, level->beacons[beacon]) <
           BEACON_RING;
}

static bool player_is_at_trial(const World *world, const Level *level) {
    Position here = world->characters[PLAYER].body.position;
    float distance = min_float(plane_distance(here, level->beacons[world->goal]),
                               plane_distance(here, world->trial.site));
    bool on_the_clock = world->trial.ticks_left > 0;
    return world->beacons[world->goal].state == BEACON_KINDLING &&
           (distance <= WAVE_REACH || on_the_clock);
}

// Beacons may be taken in any order. One left for another goes dark, and its trial starts afresh.
static void kindle_where_player_is(World *world, const Level *level) {
    if (player_is_at_trial(world, level)) return;
    for (int i = 0; i < BEACON_COUNT; i++) {
        if (world->beacons[i].state != BEACON_DARK || !beacon_has_player(world, level, i)) continue;
        abandon_trial(world);
        world->beacons[world->goal] = (Beacon){BEACON_DARK};
        world->beacons[i].state = BEACON_KINDLING;
        world->goal = i;
        world->spawn_wait = 0;
        world->trial = (TrialState){level->beacons[i], world->tick};
        objective_announce(world, EVENT_OBJECTIVE_BEGUN, (News)level->trials[i],
                           level_beacon_fire(level, i));
        return;
    }
}

Beacon *beacon_approach(World *world, const Level *level) {
    kindle_where_player_is(world, level);
    if (player_is_at_trial(world, level)) return &world->beacons[world->goal];
    spawn_patrol(world, level,
                 plane_yaw(plane_offset(world->characters[PLAYER].body.position,
                                        level->beacons[world->goal])));
    return NULL;
}

void beacons_describe(const World *world, const Level *level, ObjectiveStatus *out) {
    static const MarkState STATES[] = {
        [BEACON_DARK] = MARK_WAITING, [BEACON_KINDLING] = MARK_ACTIVE, [BEACON_LIT] = MARK_DONE};
    out->done = world->lit_count;
    out->mark_count = BEACON_COUNT;
    out->stand_off = 0.6F * BEACON_RING;
    for (int i = 0; i < BEACON_COUNT; i++) {
        BeaconState state = world->beacons[i].state;
        out->marks[i] = (MapMark){level->beacons[i],
                                  state == BEACON_LIT ? "flame" : TRIAL_NAMES[level->trials[i]],
                                  STATES[state], i == world->goal};
    }
    if (world->goal == NOBODY) return;
    out->goal = level->beacons[world->goal];
    out->goal_icon = out->marks[world->goal].icon;
    out->under_way = world->beacons[world->goal].state == BEACON_KINDLING;
}
