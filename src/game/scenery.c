#include "game/scenery.h"

#include "core/noise.h"
#include "game/level.h"
#include "game/plane.h"

typedef enum { HABITAT_OPEN, HABITAT_GROVE, HABITAT_RING, HABITAT_BANK, HABITAT_COUNT } Habitat;

typedef struct {
    float odds[HABITAT_COUNT]; // that a cell there tries this kind, or its region's own for it
    float lowest;              // metres above the sea
    float highest;             // as a share of the land's height
    float min_normal_y;        // the cosine of the steepest slope
    float min_scale, max_scale;
    float radius, height; // at scale 1
} SceneryType;

static const SceneryType SCENERY_TYPES[SCENERY_KIND_COUNT] = {
    [SCENERY_PINE] = {{0.004F, 0.46F, 0}, 7, 0.62F, 0.80F, 0.7F, 1.35F, 0.35F, 11},
    [SCENERY_BIRCH] = {{0.006F, 0.26F, 0}, 2.5F, 0.30F, 0.88F, 0.75F, 1.3F, 0.25F, 7},
    [SCENERY_MAPLE] = {{0}, 2.5F, 0.5F, 0.82F, 0.7F, 1.3F, 0.3F, 8},
    [SCENERY_CHERRY] = {{0}, 2.5F, 0.4F, 0.86F, 0.8F, 1.3F, 0.25F, 5.5F},
    [SCENERY_SNAG] = {{0.004F, 0.01F, 0}, 1.5F, 0.85F, 0.80F, 0.8F, 1.3F, 0.25F, 5},
    [SCENERY_BUSH] = {{0.035F, 0.14F, 0, 0.25F}, 2, 0.65F, 0.78F, 0.7F, 1.5F, 0, 1.2F},
    [SCENERY_HEATHER] = {{0}, 2.5F, 0.7F, 0.78F, 0.6F, 1.4F, 0, 1},
    [SCENERY_BOULDER] = {{0.028F, 0.02F, 0, 0.3F}, -1.5F, 1, 0.80F, 0.5F, 2.3F, 1.1F, 1.3F},
    [SCENERY_STONE] = {{0.0005F, 0, 0.6F}, 0.5F, 1, 0.80F, 0.8F, 1.2F, 0.7F, 3.5F},
};

// The woods belong to the map, so they do not change with the run's seed.
enum { WOODS_SEED = 7, GROVE_OCTAVES = 2 };

#define GROVE_SIZE 130.0F
#define GROVE_THRESHOLD 0.08F
#define GROVE_SPREAD 0.17F // of the threshold, for each unit of density above 1
#define DETOUR_CLEARING 3.0F
#define RING_HALF_WIDTH 2.5F
#define MIN_LAND_HEIGHT 60.0F // so that a low map is wooded to its top
#define OUTLOOK_HALF_WIDTH 11.0F
#define VIEWPOINT_CLEARING 70.0F // on a real place, of trees
#define TREE_HEIGHT 4.0F
#define SUPPLY_CLEARING 1.5F
#define LANDMARK_CLEARING 16.0F // of trees
#define BANK_WIDTH 3.0F

static float distance_to_beacons(const Level *level, Position place) {
    float nearest = INFINITY;
    for (int i = 0; i < BEACON_COUNT; i++)
        nearest = min_float(nearest, glms_vec2_norm2(plane_offset(level->beacons[i], place)));
    return sqrtf(nearest);
}

static float tree_density(const Level *level) {
    return level->plan ? level->plan->tree_density : 1;
}

// Well below the snow, and below the top of a range, which the wind keeps bare.
float scenery_tree_line(const Terrain *terrain) {
    const float per_snow_line = 0.775F, bare_share = 0.3F, least_rise = 700;
    HeightRange heights = terrain->heights;
    float foot = max_float(heights.low, terrain->sea_level);
    float windswept = max_float(lerp(heights.high, foot, bare_share), foot + least_rise);
    return min_float(per_snow_line * terrain->snow_line, windswept - terrain->sea_level);
}

// Forests kilometres wide cover the slopes, leave level ground to meadows, and fray at the tree
// line.
static float forest_bias(const Terrain *terrain, double x, double z) {
    const float size = 1500, weight = 0.9F, on_level = -0.06F, on_slope = 0.3F;
    const float level_normal_y = 0.998F, slope_normal_y = 0.975F, reach = 60;
    const float thinning_height = 220, at_tree_line = 0.75F;
    float slope =
        smoothstep(level_normal_y, slope_normal_y, terrain_slope_at(terrain, x, z, reach).y);
    float above =
        terrain_height_at(terrain, x, z) - terrain->sea_level - scenery_tree_line(terrain);
    float thinning = max_float(1 + above / thinning_height, 0);
    return weight * noise_fractal((float)x / size, (float)z / size, 3, WOODS_SEED + 2) +
           lerp(on_level, on_slope, slope) - at_tree_line * thinning * thinning;
}

float scenery_woods(const Level *level, double x, double z, float spacing) {
    const float real_groves = 0.6F;
    float woods =
        noise_fractal((float)x / GROVE_SIZE, (float)z / GROVE_SIZE, GROVE_OCTAVES, WOODS_SEED);
    if (level->terrain->real)
        woods = real_groves * woods * GROVE_SIZE / max_float(spacing, GROVE_SIZE) +
                forest_bias(level->terrain, x, z);
    if (level->regions) woods += region_woods(region_shares(level->regions, x, z));
    return woods + GROVE_SPREAD * max_float(tree_density(level) - 1, 0) - GROVE_THRESHOLD;
}

static SceneryKind draw_kind(Habitat habitat, float lot) {
    int kind = 0;
    for (; kind < SCENERY_KIND_COUNT; kind++) {
        lot -= SCENERY_TYPES[kind].odds[habitat];
        if (lot < 0) break;
    }
    return (SceneryKind)kind;
}

// A circle of standing stones marks each beacon's ring, and nothing grows inside it.
static SceneryKind kind_for(const Level *level, Position centre, float lot) {
    float outside_ring = distance_to_beacons(level, centre) - BEACON_RING;
    if (outside_ring < -RING_HALF_WIDTH) return SCENERY_KIND_COUNT;
    if (outside_ring < RING_HALF_WIDTH) return draw_kind(HABITAT_RING, lot);
    if (stream_distance(&level->stream, centre, BANK_WIDTH) < BANK_WIDTH)
        return draw_kind(HABITAT_BANK, lot);
    bool wooded = scenery_woods(level, centre.x, centre.z, 0) > 0;
    return draw_kind(wooded ? HABITAT_GROVE : HABITAT_OPEN, lot);
}

// What would stand in the cell if the ground suits it.
static bool pick_for_cell(const Level *level, int column, int row, Scenery *out) {
    Random random = {hash_cell(column, row, WOODS_SEED)};
    Position centre = {(column + 0.5) * SCENERY_CELL, 0, (row + 0.5) * SCENERY_CELL};
    SceneryKind kind = kind_for(level, centre, random_between(&random, 0, 1));
    if (kind == SCENERY_KIND_COUNT) return false;
    if (level->regions) {
        vec4s shares = region_shares(level->regions, centre.x, centre.z);
        float lot = unit_of_bits(hash_cell(column, row, WOODS_SEED + 3));
        kind = region_own_kind(region_pick(shares, lot), kind);
    }
    const SceneryType *type = &SCENERY_TYPES[kind];
    if (type->height > TREE_HEIGHT &&
        unit_of_bits(hash_cell(row, column, WOODS_SEED + 1)) >= tree_density(level))
        return false;
    float size = random_between(&random, 0, 1);
    float scale = lerp(type->min_scale, type->max_scale, size * size);
    float play = SCENERY_CELL / 2.0F - type->radius * scale;
    centre.x += random_between(&random, -play, play);
    centre.z += random_between(&random, -play, play);
    float yaw = random_between(&random, 0, TAU);
    *out = (Scenery){kind, centre, yaw, scale, type->radius * scale, type->height * scale};
    return true;
}

static bool blocks_outlook(const Level *level, Position place) {
    vec2s way = plane_offset(level->start, level->beacons[0]);
    vec2s offset = plane_offset(level->start, place);
    float share = clamp_float(glms_vec2_dot(offset, way) / glms_vec2_norm2(way), 0, 1);
    return glms_vec2_norm(plane_plus(offset, way, -share)) < OUTLOOK_HALF_WIDTH;
}

static bool hinders_detour(const Level *level, const Scenery *thing) {
    Position place = thing->position;
    for (int i = 0; i < level->cache_count; i++)
        if (plane_distance(level->caches[i], place) < thing->radius + DETOUR_CLEARING) return true;
    for (int i = 0; i < level->viewpoint_count; i++)
        if (plane_distance(level->viewpoints[i], place) < thing->height + DETOUR_CLEARING)
            return true;
    for (int i = 0; i < level->updraft_count; i++)
        if (plane_distance(level->updrafts[i].foot, place) < level->updrafts[i].radius) return true;
    return level->flight_count > 0 && level->grid.cells[nav_cell_at(&level->grid, place)].stairs;
}

static bool is_in_the_way(const Level *level, const Scenery *thing) {
    if (hinders_detour(level, thing)) return true;
    if (landmarks_distance(level, thing->position) <
        (thing->height > TREE_HEIGHT ? LANDMARK_CLEARING : 0))
        return true;
    if (stream_distance(&level->stream, thing->position, 0) < 0) return true;
    for (int i = 0; i < level->supply_count; i++)
        if (plane_distance(level->supplies[i].position, thing->position) <
            thing->radius + SUPPLY_CLEARING)
            return true;
    for (int i = 0; i < level->solid_count; i++)
        if (collision_mesh_is_near(&level->solids[i], thing->position, SCENERY_CELL / 2.0F))
            return true;
    float clearing = thing->height > TREE_HEIGHT ? VIEWPOINT_CLEARING : OUTLOOK_HALF_WIDTH;
    if (level->terrain->real && plane_distance(level->viewpoint, thing->position) < clearing)
        return true;
    return blocks_outlook(level, thing->position);
}

// Stands a proposal on the ground, if it may stand there.
static bool place_on_ground(const Level *level, Scenery *thing) {
    const Terrain *terrain = level->terrain;
    const SceneryType *type = &SCENERY_TYPES[thing->kind];
    Position *foot = &thing->position;
    foot->y = terrain_height_at(terrain, foot->x, foot->z);
    float altitude = (float)foot->y - terrain->sea_level;
    float land = max_float(terrain->heights.high - terrain->sea_level, MIN_LAND_HEIGHT);
    if (terrain->real) land = scenery_tree_line(terrain) / SCENERY_TYPES[SCENERY_PINE].highest;
    return altitude >= type->lowest && altitude <= type->highest * land &&
           terrain_normal_at(terrain, foot->x, foot->z).y >= type->min_normal_y &&
           !is_in_the_way(level, thing);
}

bool scenery_in_cell(const Level *level, int column, int row, Scenery *out) {
    if (!pick_for_cell(level, column, row, out)) return false;
    return place_on_ground(level, out);
}

int scenery_touching(const Level *level, Position place, float reach, Scenery *out, int capacity) {
    int count = 0;
    int first_column = scenery_cell_of(place.x - reach),
        last_column = scenery_cell_of(place.x + reach);
    int first_row = scenery_cell_of(place.z - reach), last_row = scenery_cell_of(place.z + reach);
    for (int row = first_row; row <= last_row; row++)
        for (int column = first_column; column <= last_column && count < capacity; column++) {
            Scenery *thing = &out[count];
            if (!pick_for_cell(level, column, row, thing) || thing->radius <= 0) continue;
            bool near = plane_distance(thing->position, place) < thing->radius + reach;
            if (near && place_on_ground(level, thing)) count++;
        }
    return count;
}
