#include "game/night.h"

#include "game/boons.h"
#include "game/plane.h"
#include "game/systems.h"

enum {
    PAUSE_TICKS = 5 * TICKS_PER_SECOND,
    LULL_TICKS = 16 * TICKS_PER_SECOND,
    WAVE_POINTS = 250, // times its number
    LARGEST_PACK = 7,
    LARGEST_CROWD = 36,
};

// What each wave adds. The crowd has a limit, for the frame rate's sake, and health has none.
#define URGENCY_GROWTH 0.12F
#define HEALTH_GROWTH 0.06F

#define CHAMPION_HEALTH 700.0F
#define CHAMPION_STAND_OFF 16.0F

int night_quota(int waves) {
    return 6 + 3 * waves;
}

static bool has_champion(int waves) {
    return (waves + 1) % WAVES_PER_BOON == 0;
}

static void await_wave(World *world, int ticks) {
    Night *night = &world->night;
    *night = (Night){night->waves, world->tick + ticks, .champion = NOBODY,
                     .champion_share = has_champion(night->waves) ? 1 : 0};
}

static int wait_before(int waves) {
    return waves > 0 && waves % WAVES_PER_BOON == 0 ? LULL_TICKS : PAUSE_TICKS;
}

void night_start(World *world, const Level *level, const Checkpoint *checkpoint) {
    (void)checkpoint;
    for (int i = 0; i < BEACON_COUNT; i++)
        world->beacons[i] = (Beacon){.state = BEACON_LIT, .progress = 1, .order = i};
    world->lit_count = BEACON_COUNT;
    world->goal = NOBODY;
    world->dusk = 2;
    // Beside a fire, where there is light and supplies are near.
    Character *player = &world->characters[PLAYER];
    player->yaw = plane_yaw(plane_offset(level->beacons[0], level->beacons[1]));
    Position place = plane_moved(level->beacons[0], plane_heading(player->yaw), BEACON_RADIUS + 1);
    player->body = body_at(level, level_surface(level, place.x, place.z), player->body.radius,
                           player->body.height);
    pickups_give_all(world);
    await_wave(world, wait_before(0));
}

static float toughness(const Night *night) {
    return 1 + HEALTH_GROWTH * (float)night->waves;
}

// One that has been cleared away rises again near the player, with its wounds.
static void follow_champion(World *world, const Level *level) {
    Night *night = &world->night;
    if (night->champion_share <= 0) return;
    if (night->champion != NOBODY) {
        const Character *known = &world->characters[night->champion];
        if (known->node != NO_NODE && known->serial == night->champion_serial) {
            night->champion_share = known->health / known->full_health;
            return;
        }
    }
    SpawnArea ahead = {32, 44, world->characters[PLAYER].yaw, PI / 3};
    Character *risen =
        spawn_enemy(world, level, ENEMY_TYPE_CHAMPION, spawn_place(world, level, ahead));
    night->champion = risen ? (int)(risen - world->characters) : NOBODY;
    if (!risen) return;
    night->champion_serial = risen->serial;
    risen->full_health = CHAMPION_HEALTH * toughness(night);
    risen->health = risen->full_health * night->champion_share;
    enemy_alert(world, risen);
}

// Those who cannot get through would fill the crowd, and the wave would never end.
static void clear_strays(World *world) {
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++)
        if (character_is_alive(one) &&
            world->tick - max_int(one->seen_tick, one->born_tick) > STRAY_TICKS)
            character_remove(world, one);
}

static void send_enemies(World *world, const Level *level) {
    int waves = world->night.waves, first_serial = world->next_serial;
    EnemyWave wave = {.pause = 5,
                      .pack = min_int(2 + waves / 2, LARGEST_PACK),
                      .crowd = min_int(4 + waves, LARGEST_CROWD)};
    spawn_wave(world, level, &wave, 1 + URGENCY_GROWTH * (float)waves);
    if (world->next_serial == first_serial) return;
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++) {
        if (!character_is_alive(one) || one->born_tick != world->tick) continue;
        one->full_health *= toughness(&world->night);
        one->health = one->full_health;
    }
}

static int kills_in_wave(const World *world) {
    return world->stats.kills - world->night.kills_before;
}

static void end_wave(World *world) {
    int waves = ++world->night.waves;
    objective_award(world, WAVE_POINTS * waves);
    objective_clear_enemies(world, world->characters[PLAYER].body.position);
    pickups_give_all(world);
    if (waves % WAVES_PER_BOON == 0) boons_earn(world);
    await_wave(world, wait_before(waves));
}

void night_step(World *world, const Level *level) {
    rescue_step(world, level);
    if (world->outcome != OUTCOME_UNFINISHED) return;
    world->run_ticks++;
    const Character *player = &world->characters[PLAYER];
    if (!character_is_alive(player)) {
        objective_end_run(world, OUTCOME_LOST);
        return;
    }
    Night *night = &world->night;
    if (world->tick < night->wave_tick) return;
    world->spawn_wait = max_int(world->spawn_wait - 1, 0);
    if (world->tick == night->wave_tick) {
        world->spawn_wait = 0;
        night->kills_before = world->stats.kills;
        world_announce(world, EVENT_WAVE, night->waves + 1, player->body.position);
    }
    clear_strays(world);
    // Once the quota is met, no more come to be farmed while the champion is kept alive.
    bool quota_met = kills_in_wave(world) >= night_quota(night->waves);
    if (!quota_met) send_enemies(world, level);
    follow_champion(world, level);
    if (quota_met && night->champion_share <= 0) end_wave(world);
}

static void describe_wait(const World *world, ObjectiveStatus *out) {
    const Night *night = &world->night;
    int wait = wait_before(night->waves);
    out->meter = "night.lull";
    out->lull = true;
    out->progress = (float)(night->wave_tick - world->tick) / (float)wait;
    out->banner = night->waves ? "wave_done" : "night";
    out->banner_tick = night->wave_tick - wait;
    // The offer of a boon says enough.
    if (wait == LULL_TICKS) out->banner_tick = LONG_AGO;
}

void night_describe(const World *world, const Level *level, ObjectiveStatus *out) {
    (void)level;
    const Night *night = &world->night;
    out->task = "night.wave";
    out->remaining = night->waves + 1;
    out->meter_parts = 1;
    if (world->tick < night->wave_tick) {
        describe_wait(world, out);
        return;
    }
    out->meter = "night.left";
    out->progress = 1 - (float)kills_in_wave(world) / (float)night_quota(night->waves);
    out->banner = "night_champion";
    out->banner_tick = has_champion(night->waves) ? night->wave_tick : LONG_AGO;
    if (night->champion == NOBODY || night->champion_share <= 0) return;
    out->meter = "hud.champion";
    out->progress = night->champion_share;
    out->goal = world->characters[night->champion].body.position;
    out->goal_icon = "hunt";
    out->goal_is_enemy = true;
    out->stand_off = CHAMPION_STAND_OFF;
}
