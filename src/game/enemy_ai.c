#include "game/systems.h"

#include "game/modes.h"
#include "game/plane.h"

enum {
    LOOK_TICKS = 12,  // each looks in turn, since rays are what cost
    FLOOD_TICKS = 15, // the way to the player is renewed at most this often
    FORGET_TICKS = 20 * TICKS_PER_SECOND,
    DETOUR_TICKS = 30,
    STROLL_TICKS = 12 * TICKS_PER_SECOND,
    SETTLE_TICKS = 2 * TICKS_PER_SECOND, // of a corpse
};

#define SIGHT 75.0F
#define SIGHT_COSINE (-0.2F) // it sees a little over half the way round
#define PRESENCE 12.0F       // this near, it notices even what is behind it
#define EARSHOT 55.0F
#define STRAIGHT_RANGE 6.0F // this near, it needs no path
#define STROLL_SPEED 1.5F   // for a character of the usual size
#define STROLL_RANGE 5.0F
#define STROLL_NORMAL_Y 0.8F
#define ARRIVAL 0.7F
#define TURN_SPEED 9.0F // radians a second
#define STROLL_TURN_SPEED 2.2F
#define LUNGE_PACE 0.9F
// One that has been left alive grows faster, until no run keeps ahead of it.
#define HASTE 0.35F
#define HASTE_FROM 10.0F // seconds
#define HASTE_FULL 24.0F
#define CUT_OFF_RANGE 26.0F
#define LONGEST_LEAD 2.0F // seconds

static bool may_hunt_player(const World *world) {
    return mode_of(world)->hostile && character_is_alive(&world->characters[PLAYER]);
}

void enemy_alert(World *world, Character *enemy) {
    if (!may_hunt_player(world)) return;
    enemy->seen_tick = max_int(enemy->seen_tick, world->tick - LOOK_TICKS - 1);
    if (enemy->ai != AI_IDLE && enemy->ai != AI_WANDER) return;
    enemy->ai = AI_HUNT;
    enemy->reload = max_int(enemy->reload, TICKS_PER_SECOND / 2);
    character_announce(world, enemy, EVENT_ALERT, 1);
}

void enemies_hear(World *world, Position noise) {
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        Character *enemy = &world->characters[i];
        if (character_is_alive(enemy) && plane_distance(noise, enemy->body.position) < EARSHOT)
            enemy_alert(world, enemy);
    }
}

static bool has_player_in_sight(const World *world, const Character *enemy) {
    return world->tick - enemy->seen_tick <= LOOK_TICKS;
}

static void look(World *world, const Level *level, Character *enemy) {
    const Character *player = &world->characters[PLAYER];
    if (!may_hunt_player(world)) return;
    Position here = enemy->body.position, there = player->body.position;
    float distance = plane_distance(here, there);
    bool calm = enemy->ai == AI_IDLE || enemy->ai == AI_WANDER;
    bool behind =
        glms_vec2_dot(plane_towards(here, there), plane_heading(enemy->yaw)) < SIGHT_COSINE;
    if (distance > (calm && behind ? PRESENCE : SIGHT)) return;
    if (!collision_free_between(level, character_eyes(enemy), character_eyes(player))) return;
    enemy_alert(world, enemy);
    enemy->seen_tick = world->tick;
}

static void turn_towards(Character *enemy, vec2s way, float speed) {
    if (glms_vec2_norm2(way) == 0) return;
    float turn = clamp_float(angle_between(enemy->yaw, plane_yaw(way)), -speed * TICK_SECONDS,
                             speed * TICK_SECONDS);
    enemy->yaw = remainderf(enemy->yaw + turn, TAU);
}

static float turn_speed_of(const Character *enemy) {
    float own = enemy_type_of(enemy)->turn_speed;
    return own > 0 ? own : TURN_SPEED;
}

static float haste_of(const World *world, const Character *enemy) {
    if (enemy->beacon == NOBODY || enemy_type_of(enemy)->quarry ||
        enemy_type_of(enemy)->keep_distance > 0)
        return 1;
    return 1 + HASTE * smoothstep(HASTE_FROM, HASTE_FULL,
                                  (float)(world->tick - enemy->born_tick) * TICK_SECONDS);
}

static void rest(World *world, Character *enemy) {
    enemy->ai = AI_IDLE;
    enemy->ai_ticks = ticks_of(random_between(&world->random, 1.5F, 5));
}

static void begin_stroll(World *world, const Level *level, Character *enemy) {
    vec2s heading = plane_heading(random_between(&world->random, 0, TAU));
    Position place =
        plane_moved(enemy->home, heading, random_between(&world->random, 1, STROLL_RANGE));
    const Terrain *terrain = level->terrain;
    if (terrain_height_at(terrain, place.x, place.z) < terrain->sea_level ||
        terrain_normal_at(terrain, place.x, place.z).y < STROLL_NORMAL_Y)
        place = enemy->home;
    enemy->destination = place;
    enemy->ai = AI_WANDER;
    enemy->ai_ticks = STROLL_TICKS;
}

static MoveIntent idle(World *world, const Level *level, Character *enemy) {
    if (enemy->ai_ticks > 0) return (MoveIntent){0};
    if (random_below(&world->random, 3) > 0) {
        begin_stroll(world, level, enemy);
    } else {
        rest(world, enemy);
        animator_restart(
            &enemy->animator,
            (Action)(ACTION_FLIP + 1 + random_below(&world->random, GESTURE_ACTIONS - 1)));
    }
    return (MoveIntent){0};
}

// It walks the way that it faces, so that its feet do not slide as it turns.
static MoveIntent wander(World *world, Character *enemy) {
    vec2s way = plane_offset(enemy->body.position, enemy->destination);
    if (enemy->ai_ticks <= 0 || glms_vec2_norm(way) < ARRIVAL + enemy->body.radius)
        rest(world, enemy);
    turn_towards(enemy, way, STROLL_TURN_SPEED);
    float speed = STROLL_SPEED * sqrtf(enemy->body.height / CHARACTER_HEIGHT);
    return (MoveIntent){.velocity = glms_vec2_scale(plane_heading(enemy->yaw), speed)};
}

static vec2s way_to_player(const World *world, const Level *level, const Character *enemy) {
    const Body *player = &world->characters[PLAYER].body;
    Position here = enemy->body.position, next;
    float distance = plane_distance(here, player->position);
    // Half of a pack follows, and half makes for where the player is going.
    bool cuts_off = enemy->side > 0 && enemy->detour == 0;
    bool straight =
        distance < (cuts_off ? CUT_OFF_RANGE : STRAIGHT_RANGE) && has_player_in_sight(world, enemy);
    if (!straight && enemy_type_of(enemy)->altitude == 0 &&
        nav_next(&level->grid, world->chase_window, world->chase_costs, here, &next))
        return plane_towards(here, next);
    // One that the player is coming at meets them sooner, and must not run on ahead of them.
    float closing =
        max_float(glms_vec2_dot(player->velocity, plane_towards(player->position, here)), 0);
    float lead = distance / (enemy_type_of(enemy)->speed + closing) * (cuts_off ? 1 : 0.5F);
    return plane_towards(
        here, plane_moved(player->position, player->velocity, min_float(lead, LONGEST_LEAD)));
}

// At the distance that it likes, it circles; well inside that, it backs away.
static vec2s way_to_hunt(const World *world, const Level *level, const Character *enemy) {
    vec2s to_player = plane_offset(enemy->body.position, world->characters[PLAYER].body.position);
    float keep_distance = enemy_type_of(enemy)->keep_distance, distance = glms_vec2_norm(to_player);
    if (distance >= keep_distance || !has_player_in_sight(world, enemy))
        return way_to_player(world, level, enemy);
    to_player = vec2_unit(to_player);
    vec2s around = glms_vec2_scale(plane_right(to_player), (float)enemy->side);
    return vec2_unit(plane_plus(around, to_player, 2 * (distance / keep_distance - 0.8F)));
}

static MoveIntent go_along(Character *enemy, vec2s way, float speed) {
    const EnemyType *type = enemy_type_of(enemy);
    if (enemy->detour > 0)
        way = vec2_unit(plane_plus(way, plane_right(way), 2 * (float)enemy->side));
    turn_towards(enemy, way, turn_speed_of(enemy));
    // One that is slow to turn cannot sidestep either.
    if (type->turn_speed > 0) speed *= max_float(glms_vec2_dot(way, plane_heading(enemy->yaw)), 0);
    return (MoveIntent){.velocity = glms_vec2_scale(way, speed), .jump_speed = type->hop};
}

static MoveIntent hunt(World *world, const Level *level, Character *enemy) {
    const EnemyType *type = enemy_type_of(enemy);
    bool persistent = enemy->beacon != NOBODY || type->boss || type->quarry;
    if (!character_is_alive(&world->characters[PLAYER]) ||
        (!persistent && world->tick - enemy->seen_tick > FORGET_TICKS)) {
        enemy->home = enemy->body.position;
        rest(world, enemy);
        return (MoveIntent){0};
    }
    bool ready = enemy->reload == 0 && (enemy->body.footing != FOOTING_AIR || type->altitude > 0);
    if (ready && has_player_in_sight(world, enemy) && attack_begin(world, enemy))
        return (MoveIntent){0};
    if (type->speed == 0) return (MoveIntent){0};
    return go_along(enemy, way_to_hunt(world, level, enemy), type->speed * haste_of(world, enemy));
}

static MoveIntent wind_up(World *world, const Level *level, Character *enemy) {
    vec2s way = plane_towards(enemy->body.position, world->characters[PLAYER].body.position);
    turn_towards(enemy, way, turn_speed_of(enemy));
    float haste = haste_of(world, enemy);
    bool lunges = attack_of(enemy)->style->lunges;
    if (enemy->ai_ticks <= 0) attack_release(world, level, enemy);
    return (MoveIntent){.velocity = glms_vec2_scale(way, lunges ? LUNGE_PACE * haste * haste *
                                                                      enemy_type_of(enemy)->speed
                                                                : 0)};
}

static MoveIntent think(World *world, const Level *level, Character *enemy) {
    switch (enemy->ai) {
    case AI_IDLE:
        return idle(world, level, enemy);
    case AI_WANDER:
        return wander(world, enemy);
    case AI_HUNT:
        return hunt(world, level, enemy);
    case AI_WIND_UP:
        return wind_up(world, level, enemy);
    case AI_LEAP:
        if (enemy->body.footing != FOOTING_AIR || enemy->ai_ticks <= 0)
            attack_land(world, level, enemy);
        break;
    case AI_DIVE:
        attack_dive(world, level, enemy);
        break;
    case AI_RECOVER:
        if (enemy->ai_ticks > 0) break;
        enemy->ai = enemy_type_of(enemy)->attacks->style ? AI_HUNT : AI_ERRAND;
        if (!mode_of(world)->hostile) enemy->ai = AI_IDLE;
        break;
    case AI_ERRAND:
        return go_along(enemy, errand_step(world, level, enemy), enemy_type_of(enemy)->speed);
    case AI_DEAD:
        break;
    }
    return (MoveIntent){0};
}

// Stopped short by something that its path did not know of, it steps round, to each side in turn.
static void avoid_obstacle(World *world, Character *enemy, MoveIntent intent) {
    if (glms_vec2_norm2(enemy->body.velocity) > glms_vec2_norm2(intent.velocity) / 4) return;
    if (enemy->ai == AI_WANDER) rest(world, enemy);
    if ((enemy->ai != AI_HUNT && enemy->ai != AI_ERRAND) || enemy->detour > 0) return;
    enemy->detour = DETOUR_TICKS;
    if (random_below(&world->random, 3) == 0) enemy->side = -enemy->side;
}

static void enemy_step(World *world, const Level *level, Character *enemy) {
    enemy->ai_ticks = max_int(enemy->ai_ticks - 1, 0);
    enemy->reload = max_int(enemy->reload - 1, 0);
    enemy->detour = max_int(enemy->detour - 1, 0);
    if ((world->tick + enemy->serial) % LOOK_TICKS == 0) look(world, level, enemy);
    MoveIntent intent = think(world, level, enemy);
    if (enemy_type_of(enemy)->altitude > 0) {
        flier_move(world, level, enemy, intent.velocity);
        return;
    }
    intent.stroke = true;
    if (character_move(world, level, enemy, intent).blocked) avoid_obstacle(world, enemy, intent);
    if (enemy->ai == AI_IDLE || enemy->ai == AI_WANDER || enemy->ai == AI_HUNT ||
        enemy->ai == AI_ERRAND)
        character_play_gait(enemy, false);
}

static void corpse_step(World *world, const Level *level, Character *corpse) {
    if (world->tick - corpse->hurt_tick < SETTLE_TICKS || corpse->body.footing == FOOTING_AIR)
        character_move(world, level, corpse, (MoveIntent){.stroke = true});
}

static void renew_chase(World *world, const Level *level) {
    Position player = world->characters[PLAYER].body.position;
    int cell = nav_cell_at(&level->grid, player);
    if (!mode_of(world)->hostile || world->tick % FLOOD_TICKS != 1 || cell == world->chase_cell)
        return;
    world->chase_cell = cell;
    world->chase_window = nav_window_around(&level->grid, player, CHASE_SIDE);
    nav_flood(&level->grid, world->chase_window, player, NAV_UNREACHED - 1, world->chase_costs);
}

void enemies_step(World *world, const Level *level) {
    renew_chase(world, level);
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        Character *enemy = &world->characters[i];
        if (character_decay(world, enemy, 0) == 1) character_remove(world, enemy);
        if (!character_is_of_interest(world, enemy)) continue;
        if (enemy->ai == AI_DEAD)
            corpse_step(world, level, enemy);
        else
            enemy_step(world, level, enemy);
    }
}
