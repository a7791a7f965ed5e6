#include "game/layout/planner.h"

#include "core/noise.h"
#include "game/plane.h"

// A fight needs this many cells of room each way.
enum { ARENA_REACH = 5 };

#define SPREAD 260.0F // beacons further apart than this are no better for it
#define MIN_SPACING (2 * BEACON_RING + 10)
#define CRAMPED 0.45F // less room than this makes a poor fight
#define EYE_LEVEL 1.6F
#define FOREGROUND 12.0F // metres ahead of the start

// From 0 to 1: how much of the ground around is dry, open and level.
static float room_around(const Planner *planner, int cell, int reach) {
    const NavCell *cells = planner->level->grid.cells;
    int column = cell % NAV_SIDE, row = cell / NAV_SIDE;
    if (min_int(column, row) < reach || max_int(column, row) >= NAV_SIDE - reach) return 0;
    float room = 0;
    for (int down = -reach; down <= reach; down++)
        for (int across = -reach; across <= reach; across++) {
            const NavCell *near = &cells[cell + down * NAV_SIDE + across];
            float tilt = fabsf(near->height - cells[cell].height) / ((float)reach * NAV_CELL_SIZE);
            if (!near->wet && !near->stairs && near->links == NAV_ALL_LINKS)
                room += max_float(1 - tilt, 0);
        }
    return room / (float)((2 * reach + 1) * (2 * reach + 1));
}

float layout_prominence(const Level *level, Position place) {
    const float reach = 50, full_height = 12;
    float above = 0;
    for (int way = 0; way < NAV_NEIGHBOURS; way++) {
        Position near = plane_moved(place, plane_heading(TAU * (float)way / NAV_NEIGHBOURS), reach);
        above += (float)(place.y - level_surface(level, near.x, near.z).y) / NAV_NEIGHBOURS;
    }
    return clamp_float(above / full_height, -1, 1);
}

float crowding(const Planner *planner, Position place, float *nearest) {
    const Level *level = planner->level;
    *nearest = SPREAD;
    for (int i = 0; i <= START; i++)
        if (planner->stops[i].placed)
            *nearest = min_float(*nearest, plane_distance(planner->stops[i].place, place));
    bool taken = landmarks_distance(level, place) < LANDMARK_ROOM ||
                 stream_distance(&level->stream, place, STREAM_ROOM) < STREAM_ROOM;
    for (int i = 0; i < level->solid_count; i++)
        taken |= collision_mesh_is_near(&level->solids[i], place, NAV_CELL_SIZE);
    return min_float(taken ? -VETO : 0, -2 * VETO * smoothstep(MIN_SPACING, 0, *nearest));
}

static int quarter_of(int cell) {
    return 2 * (cell >= NAV_CELLS / 2) + (cell % NAV_SIDE >= NAV_SIDE / 2);
}

static bool quarter_is_empty(const Planner *planner, int cell) {
    for (int i = 0; i < BEACON_COUNT; i++)
        if (planner->stops[i].placed &&
            quarter_of(nav_cell_at(&planner->level->grid, planner->stops[i].place)) ==
                quarter_of(cell))
            return false;
    return true;
}

float beacon_score(const Planner *planner, int cell) {
    const float aim_reach = 25, taste_size = 170, taste_weight = 5;
    const Level *level = planner->level;
    Position place = place_of(planner, cell);
    float nearest, score = crowding(planner, place, &nearest);
    float sea = level->terrain->sea_level;
    float height = ((float)place.y - sea) / max_float((float)level->summit.y - sea, SUMMIT_RISE);
    float room = room_around(planner, cell, ARENA_REACH);
    score -=
        VETO * max_float(CRAMPED - room, 0) + VETO * smoothstep(SPREAD / 2, SPREAD / 3, nearest);
    score += 5 * room + layout_prominence(level, place) + planner->climb * height +
             10 * nearest / SPREAD + 2 * (float)quarter_is_empty(planner, cell);
    vec2s at = glms_vec2_divs(plane_offset(level->summit, place), taste_size);
    score += taste_weight * noise_fractal(at.x, at.y, 1, planner->taste);
    float straight = plane_distance(planner->aim, place);
    if (planner->leg == 0) return score - straight / aim_reach;
    // Costs overstate a mountain path, whose every cell is a brink.
    float walk = (walk_length(planner, cell) + straight) / 2;
    return score - 15 * min_float(fabsf(walk - planner->leg) / planner->leg, 1);
}

// How fine the view is along a heading: open, falling away, and with some sea in it.
static float view_score(const Planner *planner, Position eye, float yaw) {
    const float ranges[] = {8, 20, 45, 90}, far = 330;
    float score = 0, sea = 0;
    for (int side = -1; side <= 1; side++) {
        vec2s heading = plane_heading(yaw + (float)side * 0.5F);
        for (int i = 0; i < COUNT_OF(ranges); i++) {
            Position at = plane_moved(eye, heading, ranges[i]);
            float rise = (float)(level_surface(planner->level, at.x, at.z).y - eye.y) / ranges[i];
            score -= max_float(rise - 0.03F, 0) + max_float(-rise - 0.3F, 0);
        }
        Position at = plane_moved(eye, heading, far);
        at = level_surface(planner->level, at.x, at.z);
        vec3s span = position_offset(eye, at);
        float distance;
        if (at.y <= planner->level->terrain->sea_level &&
            !terrain_raycast(planner->level->terrain, eye, vec3_unit(span), far, &distance))
            sea = 1;
    }
    return 2 * score + sea;
}

// A level must not depend on the sky, so this is the sun of the shipped one.
float sunlight_around(const Level *level, Position place, float reach) {
    enum { SAMPLES = 3 };
    const float pitch = PI / 6, longest_shadow = 500;
    vec3s to_sun = direction_of(USUAL_SUN_YAW * PI / 180, pitch);
    float light = 0, distance;
    for (int i = 0; i < SAMPLES; i++) {
        Position at = plane_moved(place, plane_heading(TAU * (float)i / SAMPLES), reach);
        at = position_moved(level_surface(level, at.x, at.z), vec3_of(0, EYE_LEVEL, 0));
        if (terrain_raycast(level->terrain, at, to_sun, longest_shadow, &distance)) continue;
        float facing = glms_vec3_dot(terrain_normal_at(level->terrain, at.x, at.z), to_sun);
        light += clamp_float(facing / to_sun.y, 0, 1);
    }
    return light / SAMPLES;
}

float start_score(const Planner *planner, int cell) {
    const Level *level = planner->level;
    Position place = place_of(planner, cell), eye = position_moved(place, vec3_of(0, EYE_LEVEL, 0));
    vec3s to_tower =
        position_offset(eye, position_moved(level->beacons[0], vec3_of(0, BEACON_HEIGHT / 3, 0)));
    float nearest, distance, score = crowding(planner, place, &nearest);
    if (!terrain_raycast(level->terrain, eye, vec3_unit(to_tower), glms_vec3_norm(to_tower),
                         &distance))
        score += 5;
    // Time enough to learn to move and to fire, before the first trial.
    score -= 6 * smoothstep(FIRST_LEG, FIRST_LEG / 2, glms_vec3_norm(to_tower));
    Position foreground = plane_moved(place, vec2_unit(plane_of(to_tower)), FOREGROUND);
    score += 4 * sunlight_around(level, foreground, FOREGROUND);
    return score + 5 * room_around(planner, cell, 3) +
           view_score(planner, eye, plane_yaw(plane_of(to_tower))) -
           4 * fabsf(walk_length(planner, cell) - FIRST_LEG) / FIRST_LEG;
}
