#include "game/spawn.h"

#include "game/character.h"
#include "game/modes.h"
#include "game/plane.h"
#include "game/systems.h"

enum { PLACE_TRIES = 10, REVIVAL_TICKS = 8 * TICKS_PER_SECOND };
enum { HASTENED_TICKS = TICKS_PER_SECOND / 2 };

#define PACK_RADIUS 2.5F
#define FORGOTTEN_RANGE (1.5F * AREA_OF_INTEREST)

// Ahead of the viewpoint and to its right, in metres. The shooter leads, near enough to be looked
// at, being the most like a person; the warden looms at the back.
static const struct {
    Role role;
    vec2s place;
} BYSTANDERS[] = {{ROLE_SHOOTER, {{7, -1.6F}}}, {ROLE_HEAVY, {{11, 4}}},
                  {ROLE_RUSHER, {{17, -7}}},    {ROLE_SHIELD, {{19, 2}}},
                  {ROLE_SNUFFER, {{25, 9}}},    {ROLE_FLIER, {{28, -1}}},
                  {ROLE_WARDEN, {{44, -7}}}};

// Less is better: a short way to the player, on dry ground.
static float spawn_cost(const World *world, const Level *level, Position place) {
    int cost = nav_cost_at(&level->grid, world->chase_window, world->chase_costs, place);
    float distance = plane_distance(world->characters[PLAYER].body.position, place);
    float detour = (float)cost * NAV_CELL_SIZE / NAV_STEP_COST / distance;
    return max_float(detour, 1.5F) + (place.y <= level->terrain->sea_level ? 3 : 0);
}

Position spawn_place(World *world, const Level *level, SpawnArea area) {
    Position player = world->characters[PLAYER].body.position, best = player;
    float least = INFINITY;
    for (int i = 0; i < PLACE_TRIES; i++) {
        vec2s heading =
            plane_heading(area.yaw + random_between(&world->random, -area.spread, area.spread));
        Position place =
            plane_moved(player, heading, random_between(&world->random, area.near, area.far));
        place = level_surface(level, place.x, place.z);
        float cost = spawn_cost(world, level, place);
        if (cost >= least) continue;
        least = cost;
        best = place;
    }
    return best;
}

Position spawn_reachable_place(World *world, const Level *level, SpawnArea area) {
    const float longest_detour = 1.7F, shrinking = 0.85F;
    for (int i = 0; i < PLACE_TRIES; i++) {
        Position place = spawn_place(world, level, area);
        if (spawn_cost(world, level, place) < longest_detour) return place;
        area = (SpawnArea){shrinking * area.near, shrinking * area.far, area.yaw,
                           area.spread + PI / 4};
    }
    Position player = world->characters[PLAYER].body.position;
    return level->grid.cells[nav_cell_at(&level->grid, player)].mainland
               ? level_surface(level, player.x, player.z)
               : level->start;
}

Character *spawn_enemy(World *world, const Level *level, int type, Position place) {
    float yaw = plane_yaw(plane_offset(place, world->characters[PLAYER].body.position));
    Character *enemy = character_add(world, level, type, place, yaw);
    if (enemy) character_announce(world, enemy, EVENT_SPAWN, enemy->body.height);
    return enemy;
}

void spawn_quarry(World *world, const Level *level, int type, Position place) {
    Character *quarry = spawn_enemy(world, level, type, place);
    if (quarry) enemy_alert(world, quarry);
}

bool spawn_is_out_of_reach(const World *world, const Level *level, const Character *enemy) {
    return world->tick - max_int(enemy->hurt_tick, enemy->born_tick) > STRAY_TICKS &&
           !level->grid.cells[nav_cell_at(&level->grid, enemy->body.position)].mainland;
}

static void recall_home(World *world, const Level *level, Character *quarry) {
    Body *body = &quarry->body;
    *body = body_at(level, quarry->home, body->radius, body->height);
    quarry->born_tick = world->tick;
    character_announce(world, quarry, EVENT_SPAWN, body->height);
}

static void spawn_pack(World *world, const Level *level, SpawnArea area, int size, bool hunting) {
    area.near = max_float(area.near, SPAWN_CLEARANCE + 2 * PACK_RADIUS);
    Position centre = spawn_place(world, level, area);
    for (int i = 0; i < size; i++) {
        Position place =
            plane_moved(centre, plane_heading(TAU * (float)i / (float)size), PACK_RADIUS);
        int wave = mode_of(world)->endless ? world->night.waves : world->lit_count;
        Character *enemy =
            spawn_enemy(world, level, enemy_type_for_wave(&world->random, wave), place);
        if (!enemy || !hunting) continue;
        enemy->beacon = world->goal;
        enemy_alert(world, enemy);
    }
}

// Counts the living, and clears away those left far behind and defenders that cannot get through.
static int count_living(World *world, const Level *level) {
    int living = 0;
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++) {
        if (!character_is_alive(one) || enemy_type_of(one)->boss) continue;
        if (enemy_type_of(one)->quarry) {
            if (spawn_is_out_of_reach(world, level, one)) recall_home(world, level, one);
            continue;
        }
        float distance =
            plane_distance(world->characters[PLAYER].body.position, one->body.position);
        bool astray = one->beacon != NOBODY && distance > SPAWN_CLEARANCE &&
                      world->tick - one->seen_tick > STRAY_TICKS;
        bool outrun = one->beacon != NOBODY && distance > WAVE_REACH;
        if (astray || outrun || distance > FORGOTTEN_RANGE)
            character_remove(world, one);
        else if (distance < AREA_OF_INTEREST)
            living++;
    }
    return living;
}

static void send_pack(World *world, const Level *level, EnemyWave wave, float urgency,
                      SpawnArea area, bool hunting) {
    if (world->spawn_wait > 0) return;
    float crowd = difficulty_rules(world->difficulty)->crowd;
    int room = (int)((float)wave.crowd * crowd) - count_living(world, level);
    if (room > 0) spawn_pack(world, level, area, min_int(wave.pack, room), hunting);
    world->spawn_wait = room > 0 ? ticks_of(wave.pause / (crowd * urgency)) : TICKS_PER_SECOND;
}

void spawn_wave(World *world, const Level *level, const EnemyWave *wave, float urgency) {
    vec2s velocity = world->characters[PLAYER].body.velocity;
    float spread = glms_vec2_norm(velocity) > WALK_SPEED ? PI / 3 : PI;
    send_pack(world, level, *wave, urgency,
              (SpawnArea){SPAWN_CLEARANCE, 48, plane_yaw(velocity), spread}, true);
}

void spawn_hasten(World *world, const Level *level) {
    if (world->player.kill_tick == world->tick && count_living(world, level) == 0)
        world->spawn_wait = min_int(world->spawn_wait, HASTENED_TICKS);
}

void spawn_patrol(World *world, const Level *level, float yaw) {
    EnemyWave patrol = {.pause = 11, .pack = 2 + world->lit_count / 2, .crowd = 5};
    send_pack(world, level, patrol, 1,
              (SpawnArea){.near = 55, .far = 75, .yaw = yaw, .spread = 0.45F}, false);
}

// The first of the headings, to either side in turn, along which one can stand so far away.
static Position footing_near(const Level *level, vec2s offset) {
    const float turn = TAU / PLACE_TRIES;
    const Terrain *terrain = level->terrain;
    for (int i = 0; i < PLACE_TRIES; i++) {
        int turns = (i + 1) / 2 * (i % 2 ? -1 : 1);
        vec2s heading = plane_heading(plane_yaw(offset) + turn * (float)turns);
        Position place = plane_moved(level->viewpoint, heading, glms_vec2_norm(offset));
        if (terrain_height_at(terrain, place.x, place.z) > terrain->sea_level &&
            terrain_normal_at(terrain, place.x, place.z).y > WALKABLE_NORMAL_Y)
            return level_surface(level, place.x, place.z);
    }
    return plane_moved(level->viewpoint, offset, 1);
}

void spawn_bystanders(World *world, const Level *level) {
    vec2s ahead = plane_heading(level->viewpoint_yaw);
    for (int i = 0; i < COUNT_OF(BYSTANDERS); i++) {
        int type = enemy_type_of_role(BYSTANDERS[i].role);
        vec2s offset = plane_plus(glms_vec2_scale(ahead, BYSTANDERS[i].place.x), plane_right(ahead),
                                  BYSTANDERS[i].place.y);
        Position place = footing_near(level, offset);
        float yaw = plane_yaw(plane_offset(place, level->viewpoint)) + (i % 2 ? 0.6F : -0.6F);
        Character *one = character_add(world, level, type, place, yaw);
        if (!one) return;
        one->ai = i % 2 ? AI_IDLE : AI_WANDER;
        one->ai_ticks = i % 2 ? i * TICKS_PER_SECOND / 2 : 4 * TICKS_PER_SECOND;
        one->destination =
            plane_moved(one->home, plane_heading(yaw), PACK_RADIUS + one->body.radius);
        animator_advance(&one->animator, (float)i, (float)i);
    }
}

void spawn_revive_bystanders(World *world, const Level *level) {
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++) {
        if (one->ai != AI_DEAD || world->tick - one->hurt_tick < REVIVAL_TICKS) continue;
        Character fallen = *one;
        character_remove(world, one);
        spawn_enemy(world, level, fallen.type, fallen.home);
    }
}
