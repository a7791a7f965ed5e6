#include "view/scenery/mirror_trace.h"

#include "view/scenery/lanes.h"

// A ray leaves the water at distance d and passes over distance t at the eye's
// height times t / d - 1.
typedef struct {
    const MirrorRays *rays;
    MirrorLine *out;
    int waiting;   // the rays before this one leave the water further on
    int in_flight; // those that have left it and met nothing, with the lowest last
    int flying[MIRROR_MOST_ROWS];
} MirrorWalk;

// Points of one tile that the walk meets one after the other: a step along the axis that it mostly
// follows, and part of one across.
typedef struct {
    int count;
    float distance, distance_step;
    int along, along_step, across_step; // among the tile's points
    float across, drift;                // in cells
} MirrorRun;

static bool is_over(const MirrorWalk *walk) {
    return walk->waiting == 0 && walk->in_flight == 0;
}

static void launch_rays(MirrorWalk *walk, float distance) {
    while (walk->waiting > 0 && walk->rays->distances[walk->waiting - 1] <= distance)
        walk->flying[walk->in_flight++] = --walk->waiting;
}

static bool lowest_ray_meets(const MirrorWalk *walk, float distance, float height) {
    if (walk->in_flight == 0) return false;
    float start = walk->rays->distances[walk->flying[walk->in_flight - 1]];
    return start * (walk->rays->height + height) >= distance * walk->rays->height;
}

// The water's own fog is added when it is drawn; this is the rest of the way.
static void land_rays(MirrorWalk *walk, float distance, float height, Lanes4 color) {
    const Atmosphere *air = walk->rays->air;
    Lanes4 fog = lanes_from(air->fog.color, 1);
    color *= lanes_from(air->tint, 1);
    while (lowest_ray_meets(walk, distance, height)) {
        int ray = walk->flying[--walk->in_flight];
        float start = max_float(walk->rays->distances[ray], air->fog.start);
        float haze = clamp_float((distance - start) / (air->fog.end - start), 0, 1);
        walk->out->colors[ray] = rgba_of_lanes(lanes_lerp(color, fog, lanes_of(haze)));
        walk->out->depths[ray] = distance;
        walk->out->end = max_int(walk->out->end, ray + 1);
    }
}

static void walk_run(MirrorWalk *walk, const MirrorTile *tile, MirrorRun run) {
    for (int i = 0; i < run.count; i++) {
        float distance = run.distance + (float)i * run.distance_step;
        float across = run.across + (float)i * run.drift;
        int whole = clamp_int((int)across, 0, MIRROR_TILE_CELLS - 1);
        const MirrorPoint *a =
            &tile->points[run.along + i * run.along_step + whole * run.across_step];
        const MirrorPoint *b = a + run.across_step;
        float share = across - (float)whole, height = lerp(a->height, b->height, share);
        launch_rays(walk, distance);
        if (lowest_ray_meets(walk, distance, height))
            land_rays(
                walk, distance, height,
                lanes_lerp(lanes_of_rgba(a->color), lanes_of_rgba(b->color), lanes_of(share)));
    }
}

static bool may_meet(const MirrorWalk *walk, const MirrorTile *tile, const MirrorRun *run) {
    if (tile->top <= 0) return false;
    float end = run->distance + (float)run->count * run->distance_step;
    if (walk->waiting > 0 && walk->rays->distances[walk->waiting - 1] <= end) return true;
    return lowest_ray_meets(walk, run->distance, tile->top);
}

// How many steps from `place`, in cells from a tile's edge, stay within the tile.
static int steps_within(float place, float step) {
    float room = step > 0 ? MIRROR_TILE_CELLS - place : place;
    return 1 + (int)min_float(room / fabsf(step), MIRROR_TILE_CELLS);
}

// From `distance` to where the level or the fog ends, which it returns.
static float walk_level(MirrorWalk *walk, MirrorTiles *tiles, int level, float distance) {
    const MirrorRays *rays = walk->rays;
    int axis = fabsf(rays->bearing.y) > fabsf(rays->bearing.x), other = 1 - axis;
    const int strides[] = {1, MIRROR_TILE_SIDE};
    float cell = mirror_cell_size(level), ahead = rays->bearing.raw[axis];
    const double eye[] = {rays->eye.x / cell, rays->eye.z / cell};
    int way = ahead > 0 ? 1 : -1;
    MirrorRun run = {.distance_step = cell / fabsf(ahead),
                     .along_step = way * strides[axis],
                     .across_step = strides[other],
                     .drift = rays->bearing.raw[other] / fabsf(ahead)};
    float end = min_float(MIRROR_REACH * run.distance_step, rays->air->fog.end);
    int line = way * (int)ceil(way * eye[axis] + distance / run.distance_step);
    while (!is_over(walk)) {
        double steps = way * (line - eye[axis]), across = eye[other] + steps * run.drift;
        run.distance = (float)steps * run.distance_step;
        if (run.distance >= end) break;
        int place[2];
        place[axis] = (int)floor((line + way / 2.0) / MIRROR_TILE_CELLS);
        place[other] = (int)floor(across / MIRROR_TILE_CELLS);
        int along = line - place[axis] * MIRROR_TILE_CELLS;
        run.along = along * strides[axis];
        run.across = (float)(across - place[other] * MIRROR_TILE_CELLS);
        run.count = min_int(min_int(steps_within((float)along, (float)way) - 1,
                                    steps_within(run.across, run.drift)),
                            1 + (int)((end - run.distance) / run.distance_step));
        MirrorTile *tile = mirror_tiles_find(tiles, level, place[0], place[1]);
        launch_rays(walk, run.distance);
        if (may_meet(walk, tile, &run) && mirror_tiles_paint(tiles, tile))
            walk_run(walk, tile, run);
        line += way * run.count;
    }
    return max_float(end, distance);
}

void mirror_trace(MirrorTiles *tiles, const MirrorRays *rays, MirrorLine *line) {
    MirrorWalk walk; // its long list need not be cleared
    walk.rays = rays;
    walk.out = line;
    walk.waiting = rays->count;
    walk.in_flight = 0;
    float distance = rays->distances[rays->count - 1];
    for (int level = 0; level < MIRROR_LEVELS && distance < rays->air->fog.end; level++)
        distance = walk_level(&walk, tiles, level, distance);
}
