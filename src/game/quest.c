#include "game/quest.h"

#include "game/combat.h"
#include "game/enemy.h"
#include "game/plane.h"
#include "game/spawn.h"
#include "game/weapon.h"

typedef struct {
    float seconds; // in the ring, if nothing is killed
    float pause;   // between packs
    int pack, crowd;
} Wave;

// One for each beacon in the order of lighting, and then the warden's escort.
static const Wave WAVES[BEACON_COUNT + 1] = {
    {65, 5.5F, 2, 5},   {85, 5.5F, 3, 7},   {100, 5, 3, 9},
    {115, 5.5F, 4, 11}, {135, 5.5F, 5, 14}, {0, 11, 3, 6},
};

static const Wave PATROL = {0, 11, 2, 5};

enum {
    BEACON_POINTS = 1000,
    PAR_TICKS = 15 * 60 * TICKS_PER_SECOND,
    POINTS_A_SECOND = 20, // under par
    BREATHER_TICKS = 6 * TICKS_PER_SECOND,
    STRAY_TICKS = 14 * TICKS_PER_SECOND,
};

#define KILL_SECONDS 0.6F // of progress, for each defender killed
#define BEACON_HEALING 40.0F
#define WAVE_REACH 90.0F // further from the beacon than this, the player is left in peace
#define FORGOTTEN_RANGE (1.5F * AREA_OF_INTEREST)
#define DUSK_SECONDS 12.0F // for each beacon's share of it
#define SCORCH_KICK 6.0F

static Position player_place(const World *world) {
    return world->characters[PLAYER].body.position;
}

static int next_beacon(const World *world) {
    for (int i = 0; i < BEACON_COUNT; i++)
        if (world->beacons[i].state != BEACON_LIT) return i;
    return NOBODY;
}

static void announce(World *world, EventKind kind, int subject, Position place) {
    events_add(&world->events, world->tick, (Event){kind, subject, .position = place});
}

static Position fire_of(const Level *level, int beacon) {
    return position_moved(level->beacons[beacon], vec3_of(0, BEACON_HEIGHT, 0));
}

static void note_checkpoint(World *world, const Level *level, int beacon) {
    Checkpoint *checkpoint = &world->checkpoint;
    *checkpoint = (Checkpoint){level->seed,
                               world->difficulty,
                               checkpoint->lit_mask | 1 << beacon,
                               beacon,
                               world->run_ticks,
                               world->score,
                               world->tally.kills,
                               .health = (int)ceilf(world->characters[PLAYER].health)};
    for (int i = 0; i < WEAPON_COUNT; i++) checkpoint->ammunition[i] = world->player.ammunition[i];
}

void quest_resume(World *world, const Level *level, const Checkpoint *checkpoint) {
    const int most = 1 << 30;
    for (int i = 0; i < BEACON_COUNT; i++) {
        if (!(checkpoint->lit_mask >> i & 1)) continue;
        world->beacons[i] = (Beacon){BEACON_LIT, 1};
        world->lit_count++;
    }
    world->dusk = (float)world->lit_count / BEACON_COUNT;
    world->run_ticks = clamp_int(checkpoint->ticks, 0, most);
    world->score = clamp_int(checkpoint->score, 0, most);
    world->tally.kills = clamp_int(checkpoint->kills, 0, most);
    world->checkpoint = *checkpoint;
    world->checkpoint.seed = level->seed;
    world->checkpoint.difficulty = world->difficulty;
    world->checkpoint.beacon = clamp_int(checkpoint->beacon, 0, BEACON_COUNT - 1);
    world->goal = next_beacon(world);
    world->spawn_wait = BREATHER_TICKS;

    // Never with less than a new run has, so that no checkpoint is a trap.
    Character *player = &world->characters[PLAYER];
    player->health = (float)clamp_int(checkpoint->health, 3 * PLAYER_HEALTH / 4, PLAYER_HEALTH);
    for (int i = 0; i < WEAPON_COUNT; i++) {
        const WeaponType *type = weapon_type((Weapon)i);
        world->player.ammunition[i] =
            clamp_int(checkpoint->ammunition[i], type->at_start, type->capacity);
    }
    Position tower = level->beacons[world->checkpoint.beacon];
    if (world->goal != NOBODY)
        player->yaw = plane_yaw(plane_offset(tower, level->beacons[world->goal]));
    Position place = plane_moved(tower, plane_heading(player->yaw), BEACON_RADIUS + 1);
    player->body = body_at(level, level_surface(level, place.x, place.z), player->body.radius,
                           player->body.height);
}

// Fells, for no points, those who served a beacon or the warden.
static void scorch(World *world, Position source) {
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++) {
        if (!character_is_alive(one) || plane_distance(source, one->body.position) > WAVE_REACH)
            continue;
        vec3s kick =
            plane_lifted(glms_vec2_scale(plane_towards(source, one->body.position), SCORCH_KICK),
                         SCORCH_KICK / 2);
        body_kick(&one->body, kick);
        one->flash = 1;
        combat_fell(world, one, (Blow){one->health, body_centre(&one->body), kick}, 0);
    }
    for (int i = 0; i < MAX_PROJECTILES; i++)
        if (world->projectiles[i].kind != PROJECTILE_BOMB) world->projectiles[i] = (Projectile){0};
}

static void award(World *world, int points) {
    world->score += (int)((float)points * challenge_of(world->difficulty)->points);
}

static void light(World *world, const Level *level, int beacon) {
    float *health = &world->characters[PLAYER].health;
    *health = min_float(*health + BEACON_HEALING, PLAYER_HEALTH);
    world->beacons[beacon] = (Beacon){BEACON_LIT, 1};
    award(world, BEACON_POINTS * ++world->lit_count);
    world->goal = next_beacon(world);
    world->spawn_wait = BREATHER_TICKS;
    announce(world, EVENT_BEACON_LIT, beacon, fire_of(level, beacon));
    scorch(world, level->beacons[beacon]);
    note_checkpoint(world, level, beacon);
}

static bool is_in_ring(const World *world, const Level *level, int beacon) {
    return plane_distance(player_place(world), level->beacons[beacon]) < BEACON_RING;
}

// Beacons may be taken in any order. One left for another goes dark, and keeps its progress.
static void kindle_where_player_is(World *world, const Level *level) {
    if (world->beacons[world->goal].state == BEACON_KINDLING &&
        is_in_ring(world, level, world->goal))
        return;
    for (int i = 0; i < BEACON_COUNT; i++) {
        if (world->beacons[i].state != BEACON_DARK || !is_in_ring(world, level, i)) continue;
        world->beacons[world->goal].state = BEACON_DARK;
        world->beacons[i].state = BEACON_KINDLING;
        world->goal = i;
        world->spawn_wait = 0;
        announce(world, EVENT_KINDLE, i, fire_of(level, i));
        return;
    }
}

// Counts the living, and clears away those left far behind and defenders that cannot get through.
static int muster(World *world) {
    int living = 0;
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++) {
        if (!character_is_alive(one) || one->role == ROLE_WARDEN) continue;
        float distance = plane_distance(player_place(world), one->body.position);
        bool astray = one->beacon != NOBODY && distance > SPAWN_CLEARANCE &&
                      world->tick - one->seen_tick > STRAY_TICKS;
        if (astray || distance > FORGOTTEN_RANGE)
            character_remove(world, one);
        else
            living += distance < AREA_OF_INTEREST;
    }
    return living;
}

// `urgency` shortens the pause, so that a wave rises as it goes.
static void send_pack(World *world, const Level *level, const Wave *wave, float urgency,
                      SpawnArea area) {
    if (world->spawn_wait > 0) return;
    float crowd = challenge_of(world->difficulty)->crowd;
    int room = (int)((float)wave->crowd * crowd) - muster(world);
    if (room > 0)
        spawn_pack(world, level, area,
                   min_int(wave->pack + (wave == &PATROL) * world->lit_count / 2, room),
                   wave != &PATROL);
    world->spawn_wait = room > 0 ? ticks_of(wave->pause / (crowd * urgency)) : TICKS_PER_SECOND;
}

static const SpawnArea ALL_ROUND = {SPAWN_CLEARANCE, 48, 0, PI};

static int defenders_killed_now(const World *world) {
    int count = 0;
    for (const Character *one = world->characters; one < world->characters + MAX_CHARACTERS; one++)
        count +=
            one->mind == MIND_DEAD && one->hurt_tick == world->tick && one->beacon == world->goal;
    return count;
}

static void beacons_step(World *world, const Level *level) {
    kindle_where_player_is(world, level);
    Beacon *beacon = &world->beacons[world->goal];
    vec2s way = plane_offset(player_place(world), level->beacons[world->goal]);
    if (beacon->state != BEACON_KINDLING || glms_vec2_norm(way) > WAVE_REACH) {
        send_pack(world, level, &PATROL, 1, (SpawnArea){55, 75, plane_yaw(way), 0.45F});
        return;
    }
    const Wave *wave = &WAVES[world->lit_count];
    if (is_in_ring(world, level, world->goal))
        beacon->progress +=
            (TICK_SECONDS + KILL_SECONDS * (float)defenders_killed_now(world)) / wave->seconds;
    if (beacon->progress >= 1)
        light(world, level, world->goal);
    else
        send_pack(world, level, wave, 1 + beacon->progress / 2, ALL_ROUND);
}

static Character *raise_warden(World *world, const Level *level, int breed) {
    SpawnArea ahead = {38, 48, world->characters[PLAYER].yaw, PI / 2};
    Character *warden = spawn_enemy(world, level, breed, spawn_place(world, level, ahead));
    if (!warden) return NULL;
    world->warden = (int)(warden - world->characters);
    enemy_alert(world, warden);
    return warden;
}

// A roar, during which it does nothing else.
static void enter_phase(World *world, Character *warden, int phase) {
    world->warden_phase = phase;
    world->spawn_wait = phase > 0 ? 0 : BREATHER_TICKS;
    warden->breed = BREED_WARDEN + phase;
    warden->mind = MIND_RECOVER;
    warden->patience = ticks_of(action_seconds(ACTION_TAUNT));
    playhead_restart(&warden->playhead, ACTION_TAUNT);
    announce(world, EVENT_WARDEN, phase, body_centre(&warden->body));
}

// It goes into the ground and rises again near the player, so that no cliff can keep them apart.
static void burrow(World *world, const Level *level, Character *warden) {
    Character before = *warden;
    character_announce(world, warden, EVENT_SPAWN, warden->body.height);
    character_remove(world, warden);
    warden = raise_warden(world, level, before.breed);
    warden->health = before.health;
    warden->full_health = before.full_health;
}

static void finish(World *world, Outcome outcome) {
    world->outcome = outcome;
    world->end_tick = world->tick;
}

static void win(World *world, const Character *warden) {
    award(world, max_int(PAR_TICKS - world->run_ticks, 0) / TICKS_PER_SECOND * POINTS_A_SECOND);
    finish(world, OUTCOME_WON);
    announce(world, EVENT_VICTORY, 0, body_centre(&warden->body));
    scorch(world, player_place(world));
}

static void warden_step(World *world, const Level *level) {
    if (world->warden == NOBODY) {
        Character *woken = world->spawn_wait == 0 ? raise_warden(world, level, BREED_WARDEN) : NULL;
        if (woken) enter_phase(world, woken, 0);
        return;
    }
    Character *warden = &world->characters[world->warden];
    if (!character_is_alive(warden)) {
        win(world, warden);
        return;
    }
    if (warden->health < breed_of(warden)->yields_at * warden->full_health)
        enter_phase(world, warden, world->warden_phase + 1);
    else if (world->tick - warden->seen_tick > STRAY_TICKS)
        burrow(world, level, warden);
    send_pack(world, level, &WAVES[BEACON_COUNT], 1 + (float)world->warden_phase / 4, ALL_ROUND);
}

void quest_step(World *world, const Level *level) {
    float dusk = (float)world->lit_count / BEACON_COUNT;
    world->dusk = min_float(world->dusk + TICK_SECONDS / (DUSK_SECONDS * BEACON_COUNT), dusk);
    if (world->outcome != OUTCOME_UNFINISHED) return;
    world->run_ticks++;
    world->spawn_wait = max_int(world->spawn_wait - 1, 0);
    if (!character_is_alive(&world->characters[PLAYER]))
        finish(world, OUTCOME_LOST);
    else if (world->goal != NOBODY)
        beacons_step(world, level);
    else
        warden_step(world, level);
}
