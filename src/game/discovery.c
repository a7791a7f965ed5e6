#include "game/discovery.h"

#include "game/character.h"
#include "game/modes.h"
#include "game/plane.h"
#include "game/systems.h"

enum { CACHE_POINTS = 400, VIEWPOINT_POINTS = 600 };

#define CACHE_REACH 2.6F
#define VIEWPOINT_REACH 6.0F
#define VIEWPOINT_RANGE 500.0F // within which it reveals caches

static int count_bits(int mask) {
    int count = 0;
    for (; mask; mask >>= 1) count += mask & 1;
    return count;
}

static void count_found(World *world) {
    world->stats.caches = count_bits(world->found.caches);
    world->stats.viewpoints = count_bits(world->found.viewpoints);
}

void discoveries_start(World *world, const Level *level, Discoveries found) {
    world->found = (Discoveries){found.caches & ((1 << level->cache_count) - 1),
                                 found.viewpoints & ((1 << level->viewpoint_count) - 1)};
    count_found(world);
}

static bool is_within(const World *world, Position place, float reach) {
    return glms_vec3_norm2(position_offset(world->characters[PLAYER].body.position, place)) <
           reach * reach;
}

static void reward(World *world, Event event, int points) {
    int before = world->score;
    if (mode_of(world)->scored) objective_award(world, points);
    event.size = (float)(world->score - before);
    events_add(&world->events, world->tick, event);
    count_found(world);
}

static void open_cache(World *world, const Level *level, int cache) {
    world->found.caches |= 1 << cache;
    pickups_give_all(world);
    reward(world, (Event){EVENT_CACHE, cache, .position = level->caches[cache]}, CACHE_POINTS);
}

static void reach_viewpoint(World *world, const Level *level, int viewpoint) {
    world->found.viewpoints |= 1 << viewpoint;
    reward(world, (Event){EVENT_VIEWPOINT, viewpoint, .position = level->viewpoints[viewpoint]},
           VIEWPOINT_POINTS);
}

void discoveries_step(World *world, const Level *level) {
    if (world->outcome != OUTCOME_UNFINISHED || !character_is_alive(&world->characters[PLAYER]))
        return;
    for (int i = 0; i < level->cache_count; i++)
        if (!(world->found.caches >> i & 1) && is_within(world, level->caches[i], CACHE_REACH))
            open_cache(world, level, i);
    for (int i = 0; i < level->viewpoint_count; i++)
        if (!(world->found.viewpoints >> i & 1) &&
            is_within(world, level->viewpoints[i], VIEWPOINT_REACH))
            reach_viewpoint(world, level, i);
}

bool cache_is_revealed(const World *world, const Level *level, int cache) {
    if (world->found.caches >> cache & 1) return false;
    float nearest = INFINITY, nearest_reached = INFINITY;
    for (int i = 0; i < level->viewpoint_count; i++) {
        float distance = plane_distance(level->viewpoints[i], level->caches[cache]);
        nearest = min_float(nearest, distance);
        if (world->found.viewpoints >> i & 1)
            nearest_reached = min_float(nearest_reached, distance);
    }
    return world->found.viewpoints && nearest_reached <= max_float(nearest, VIEWPOINT_RANGE);
}
