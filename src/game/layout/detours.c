// What lies beside the route: viewpoints on the heights, caches in the hollows, and updrafts near
// each stop and under the slopes.
#include "game/layout.h"

#include "game/plane.h"

enum { TRIES = 60, MISSES = 20 }; // of each try, before it finds dry mainland
enum { SLOPE_UPDRAFTS = 7, SKYLINE_WAYS = 8 };

#define ELBOW_ROOM 14.0F // between any two things
#define SPREAD 220.0F    // things of a kind that are further apart are no better for it
#define DETOUR 90.0F     // from the route to a cache
#define UPDRAFT_RADIUS 8.0F
#define LOWEST_UPDRAFT 55.0F
#define HIGHEST_UPDRAFT 150.0F
#define UPDRAFT_CLEARANCE 35.0F // over the ground around it
#define NEAR_STOP 70.0F

typedef float Merit(const Level *level, Position place);

typedef struct {
    Position centre;
    float reach; // each way
} SearchSquare;

static float nearest_of(const Position *places, int count, Position place) {
    float nearest = SPREAD;
    for (int i = 0; i < count; i++) nearest = min_float(nearest, plane_distance(places[i], place));
    return nearest;
}

static float nearest_updraft(const Level *level, Position place) {
    float nearest = SPREAD;
    for (int i = 0; i < level->updraft_count; i++)
        nearest = min_float(nearest, plane_distance(level->updrafts[i].foot, place));
    return nearest;
}

// Out of every ring, so that no trial is sat out in an updraft.
static bool is_free(const Level *level, Position place) {
    for (int i = 0; i < level->solid_count; i++)
        if (collision_mesh_is_near(&level->solids[i], place, NAV_CELL_SIZE)) return false;
    return !landmarks_are_near(level, place, NAV_CELL_SIZE) &&
           nearest_of(level->beacons, BEACON_COUNT, place) > BEACON_RING + ELBOW_ROOM &&
           plane_distance(level->start, place) > 2 * ELBOW_ROOM &&
           nearest_of(level->viewpoints, level->viewpoint_count, place) > ELBOW_ROOM &&
           nearest_of(level->caches, level->cache_count, place) > ELBOW_ROOM &&
           nearest_updraft(level, place) > 2 * ELBOW_ROOM;
}

static bool find_best(const Level *level, Random *random, SearchSquare square, Merit *merit,
                      Position *out) {
    const NavGrid *grid = &level->grid;
    float best = -INFINITY;
    for (int tries = 0, throws = 0; tries < TRIES && throws < TRIES * MISSES; throws++) {
        Position place = square.centre;
        place.x += random_between(random, -square.reach, square.reach);
        place.z += random_between(random, -square.reach, square.reach);
        int cell = nav_cell_at(grid, place);
        place = nav_cell_centre(grid, cell);
        const NavCell *ground = &grid->cells[cell];
        if (!ground->mainland || ground->wet || ground->stairs || !is_free(level, place)) continue;
        tries++;
        float worth = merit(level, place);
        if (worth <= best) continue;
        best = worth;
        *out = place;
    }
    return best > -INFINITY;
}

static float viewpoint_merit(const Level *level, Position place) {
    float sea = level->terrain->sea_level;
    return ((float)place.y - sea) / max_float((float)level->summit.y - sea, 1) +
           layout_prominence(level, place) +
           3 * nearest_of(level->viewpoints, level->viewpoint_count, place) / SPREAD;
}

// From the straight lines between the stops.
static float distance_to_route(const Level *level, Position place) {
    float nearest = INFINITY;
    for (int i = 0; i < BEACON_COUNT; i++) {
        Position from = i == 0 ? level->start : level->beacons[i - 1];
        vec2s way = plane_offset(from, level->beacons[i]), offset = plane_offset(from, place);
        float share = clamp_float(glms_vec2_dot(offset, way) / glms_vec2_norm2(way), 0, 1);
        nearest = min_float(nearest, glms_vec2_norm(plane_plus(offset, way, -share)));
    }
    return nearest;
}

static float cache_merit(const Level *level, Position place) {
    return 3 * nearest_of(level->caches, level->cache_count, place) / SPREAD -
           layout_prominence(level, place) +
           5 * terrain_normal_at(level->terrain, place.x, place.z).y -
           fabsf(distance_to_route(level, place) - DETOUR) / DETOUR;
}

// How far the ground around rises above a place.
static float skyline_over(const Level *level, Position place) {
    const float ranges[] = {60, 130};
    float highest = 0;
    for (int way = 0; way < SKYLINE_WAYS; way++)
        for (int i = 0; i < COUNT_OF(ranges); i++) {
            Position at =
                plane_moved(place, plane_heading(TAU * (float)way / SKYLINE_WAYS), ranges[i]);
            highest = max_float(highest, (float)(level_surface(level, at.x, at.z).y - place.y));
        }
    return highest;
}

static float slope_merit(const Level *level, Position place) {
    return 2 * nearest_updraft(level, place) / SPREAD +
           min_float(skyline_over(level, place) / LOWEST_UPDRAFT, 1.5F);
}

// Beside the way, where it is seen.
static float wayside_merit(const Level *level, Position place) {
    return -fabsf(distance_to_route(level, place) - 2 * UPDRAFT_RADIUS);
}

static void add_updraft(Level *level, Random *random, SearchSquare square, Merit *merit) {
    Position foot;
    if (!find_best(level, random, square, merit, &foot)) return;
    float height =
        clamp_float(skyline_over(level, foot) + UPDRAFT_CLEARANCE, LOWEST_UPDRAFT, HIGHEST_UPDRAFT);
    level->updrafts[level->updraft_count++] = (Updraft){foot, UPDRAFT_RADIUS, height};
}

_Static_assert(1 + BEACON_COUNT + SLOPE_UPDRAFTS <= LEVEL_MAX_UPDRAFTS, "room for all");

void detours_place(Level *level, Random *random) {
    const NavGrid *grid = &level->grid;
    SearchSquare all = {nav_cell_centre(grid, (NAV_CELLS + NAV_SIDE) / 2),
                        NAV_SIDE * NAV_CELL_SIZE / 2};
    const NavCell *top = &grid->cells[nav_cell_at(grid, level->summit)];
    if (top->mainland && !top->wet && is_free(level, level->summit))
        level->viewpoints[level->viewpoint_count++] = level->summit;
    Position place;
    while (level->viewpoint_count < LEVEL_MAX_VIEWPOINTS &&
           find_best(level, random, all, viewpoint_merit, &place)) {
        find_best(level, random, (SearchSquare){place, NEAR_STOP / 2}, viewpoint_merit, &place);
        level->viewpoints[level->viewpoint_count++] = place;
    }
    for (int i = -1; i < BEACON_COUNT; i++)
        add_updraft(level, random,
                    (SearchSquare){i < 0 ? level->start : level->beacons[i], NEAR_STOP},
                    wayside_merit);
    for (int i = 0; i < SLOPE_UPDRAFTS; i++) add_updraft(level, random, all, slope_merit);
    while (level->cache_count < LEVEL_MAX_CACHES &&
           find_best(level, random, all, cache_merit, &place))
        level->caches[level->cache_count++] = place;
}
