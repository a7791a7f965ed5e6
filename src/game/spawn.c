#include "game/spawn.h"

#include "game/character.h"
#include "game/enemy.h"
#include "game/plane.h"

enum { PLACE_TRIES = 10, REVIVAL_TICKS = 8 * TICKS_PER_SECOND };

#define PACK_RADIUS 2.5F

// Ahead of the start and to its right, in metres. The first is near enough to be looked at.
static const vec2s COMPANY_PLACES[] = {{{7, -1.6F}}, {{11, 4}},  {{17, -7}}, {{19, 2}},
                                       {{25, 9}},    {{28, -1}}, {{44, -7}}};

// Less is better: a short way to the player, on dry ground.
static float drawback(const World *world, const Level *level, Position place) {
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
        float worse = drawback(world, level, place);
        if (worse >= least) continue;
        least = worse;
        best = place;
    }
    return best;
}

Character *spawn_enemy(World *world, const Level *level, int breed, Position place) {
    float yaw = plane_yaw(plane_offset(place, world->characters[PLAYER].body.position));
    Character *enemy = character_add(world, level, breed, place, yaw);
    if (enemy) character_announce(world, enemy, EVENT_SPAWN, enemy->body.height);
    return enemy;
}

void spawn_pack(World *world, const Level *level, SpawnArea area, int size, bool hunting) {
    area.near = max_float(area.near, SPAWN_CLEARANCE + 2 * PACK_RADIUS);
    Position centre = spawn_place(world, level, area);
    for (int i = 0; i < size; i++) {
        Position place =
            plane_moved(centre, plane_heading(TAU * (float)i / (float)size), PACK_RADIUS);
        Character *enemy =
            spawn_enemy(world, level, breed_draw(&world->random, world->lit_count), place);
        if (!enemy || !hunting) continue;
        enemy->beacon = world->goal;
        enemy_alert(world, enemy);
    }
}

void spawn_company(World *world, const Level *level) {
    vec2s ahead = plane_heading(level->start_yaw);
    for (int i = 0; i < COUNT_OF(COMPANY_PLACES); i++) {
        // The shooter leads, being the most like a person; the warden looms at the back.
        int common = breed_count() - FIRST_COMMON_BREED;
        int breed = i == COUNT_OF(COMPANY_PLACES) - 1 ? BREED_WARDEN
                                                      : FIRST_COMMON_BREED + (i + 1) % common;
        vec2s offset = plane_plus(glms_vec2_scale(ahead, COMPANY_PLACES[i].x), plane_right(ahead),
                                  COMPANY_PLACES[i].y);
        float yaw = plane_yaw(offset) + PI + (i % 2 ? 0.6F : -0.6F);
        Character *one =
            character_add(world, level, breed, plane_moved(level->start, offset, 1), yaw);
        if (!one) return;
        one->mind = i % 2 ? MIND_IDLE : MIND_WANDER;
        one->patience = i % 2 ? i * TICKS_PER_SECOND / 2 : 4 * TICKS_PER_SECOND;
        one->destination =
            plane_moved(one->home, plane_heading(yaw), PACK_RADIUS + one->body.radius);
        playhead_advance(&one->playhead, (float)i, (float)i);
    }
}

void spawn_revive_company(World *world, const Level *level) {
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++) {
        if (one->mind != MIND_DEAD || world->tick - one->hurt_tick < REVIVAL_TICKS) continue;
        Character fallen = *one;
        character_remove(world, one);
        spawn_enemy(world, level, fallen.breed, fallen.home);
    }
}
