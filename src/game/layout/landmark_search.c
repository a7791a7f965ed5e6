// Where the landmarks stand. A large map is cut into districts, each about the size of the part
// that is played on, and each with landmarks of its own. A district is probed in blocks. The best
// ground of each block is then judged by how much of the land would see it, and by what else is
// near.
#include "game/layout.h"

#include "game/layout/landmark_sites.h"
#include "game/plane.h"

enum { BLOCKS = 12, BLOCK_PROBES = 10, LAND_PROBES = 16, SIGHT_STEPS = 12 };

#define DISTRICT_WIDTH 1100.0
#define LAND_FOR_EACH 40000.0 // square metres, so that a small map keeps its room to fight in
#define LEAST_GAP 60.0F       // between two landmarks
#define AMPLE_GAP 300.0F
#define LONG_STREAM 400.0F
#define GENTLE_NORMAL_Y 0.93F
#define GENTLE_REACH 15.0
#define OUTSKIRTS 500.0F // from the middle of the gentle land

typedef struct {
    Level *level;
    Position corner;
    double width, depth;
    double land; // in square metres
    int lookout_count;
    Position
        lookouts[LAND_PROBES * LAND_PROBES]; // evenly spread over the land that is easy to walk
    Position inland;                         // their mean
} District;

static Position district_place(const District *district, double across, double down) {
    double x = district->corner.x + across * district->width;
    double z = district->corner.z + down * district->depth;
    return (Position){x, terrain_height_at(district->level->terrain, x, z), z};
}

// Along one axis: gives the width of the district that holds a coordinate, and returns its start.
static double district_along(double half_map, double at, double *width) {
    double count = max_double(round(2 * half_map / DISTRICT_WIDTH), 1);
    *width = 2 * half_map / count;
    return *width * min_double(max_double(floor((at + half_map) / *width), 0), count - 1) -
           half_map;
}

static District district_around(Level *level, Position site) {
    const Terrain *terrain = level->terrain;
    District district = {level};
    district.corner.x = district_along(terrain->half_width, site.x, &district.width);
    district.corner.z = district_along(terrain->half_depth, site.z, &district.depth);
    for (int row = 0; row < LAND_PROBES; row++)
        for (int column = 0; column < LAND_PROBES; column++) {
            Position place =
                district_place(&district, (column + 0.5) / LAND_PROBES, (row + 0.5) / LAND_PROBES);
            if (place.y <= terrain->sea_level) continue;
            district.land += district.width * district.depth / (LAND_PROBES * LAND_PROBES);
            if (terrain_slope_at(terrain, place.x, place.z, GENTLE_REACH).y < GENTLE_NORMAL_Y)
                continue;
            district.lookouts[district.lookout_count++] = place;
            district.inland = position_lerp(district.inland, place, 1.0 / district.lookout_count);
        }
    return district;
}

static bool is_in_sight(const Terrain *terrain, Position from, Position to) {
    for (int step = 1; step < SIGHT_STEPS; step++) {
        Position at = position_lerp(from, to, (double)step / SIGHT_STEPS);
        if (terrain_height_at(terrain, at.x, at.z) > at.y) return false;
    }
    return true;
}

static float share_seeing(const District *district, Position origin) {
    const vec3s eye = {{0, 2, 0}}, target = {{0, 15, 0}};
    int seeing = 0;
    for (int i = 0; i < district->lookout_count; i++)
        seeing += is_in_sight(district->level->terrain, position_moved(district->lookouts[i], eye),
                              position_moved(origin, target));
    return (float)seeing / (float)district->lookout_count;
}

static Position middle_of(LandmarkKind kind, const LandmarkSite *site) {
    return plane_moved(site->origin, plane_heading(site->yaw), -LANDMARK_SIZES[kind].behind);
}

// Whether a place that world.ini states, or one of its props, is in the way of a landmark or of the
// level's stream.
static bool hinders_plan(const Level *level, LandmarkKind kind, Position middle) {
    float radius = LANDMARK_SIZES[kind].radius;
    for (int i = -1; level->plan && i < BEACON_COUNT; i++) {
        PlannedPlace stated = i < 0 ? level->plan->start : level->plan->beacons[i].place;
        if (!plan_states_both(stated)) continue;
        Position place = {stated.x, 0, stated.z};
        if (plane_distance(place, middle) < radius + LANDMARK_ROOM ||
            stream_distance(&level->stream, place, STREAM_ROOM) < STREAM_ROOM)
            return true;
    }
    for (int i = 0; i < level->solid_count; i++) {
        const CollisionMesh *solid = &level->solids[i];
        if (collision_mesh_is_near(solid, middle, radius) ||
            (kind == LANDMARK_WATERFALL &&
             stream_distance(&level->stream, solid->origin, STREAM_ROOM) < STREAM_ROOM))
            return true;
    }
    return false;
}

// Leaves the level with the stream of a waterfall that it judges.
static float full_merit(const District *district, LandmarkKind kind, const LandmarkSite *site) {
    const float sight_weight = 5, gap_weight = 4.5F, sea_merit = 1.5F, outskirts_weight = 5;
    Level *level = district->level;
    Position middle = middle_of(kind, site);
    float merit = site->merit, radius = LANDMARK_SIZES[kind].radius;
    if (kind == LANDMARK_WATERFALL) {
        stream_trace(level->terrain, site->origin, site->yaw, &level->stream);
        merit += (level->stream.meets_sea ? sea_merit : 0) +
                 min_float(STREAM_STEP * (float)level->stream.count / LONG_STREAM, 1);
    } else if (stream_distance(&level->stream, middle, radius) < radius) {
        return -INFINITY;
    }
    float gap = landmarks_distance(level, middle) - radius;
    if (gap < LEAST_GAP || hinders_plan(level, kind, middle)) return -INFINITY;
    merit -= outskirts_weight * plane_distance(district->inland, middle) / OUTSKIRTS;
    return merit + gap_weight * min_float(gap / AMPLE_GAP, 1) +
           sight_weight * share_seeing(district, site->origin);
}

static bool is_on_map(const Terrain *terrain, Position place, float margin) {
    return fabs(place.x) + margin < terrain->half_width &&
           fabs(place.z) + margin < terrain->half_depth;
}

static LandmarkSite best_in_block(const District *district, LandmarkKind kind, int column,
                                  int row) {
    const Terrain *terrain = district->level->terrain;
    LandmarkSite best = {-INFINITY};
    for (int down = 0; down < BLOCK_PROBES; down++)
        for (int across = 0; across < BLOCK_PROBES; across++) {
            Position place =
                district_place(district, (column + (across + 0.5) / BLOCK_PROBES) / BLOCKS,
                               (row + (down + 0.5) / BLOCK_PROBES) / BLOCKS);
            if (!is_on_map(terrain, place, 2 * LANDMARK_SIZES[kind].radius)) continue;
            LandmarkSite site = landmark_site_at(terrain, kind, place, district->inland);
            if (site.merit > best.merit) best = site;
        }
    return best;
}

bool landmark_find_site(Level *level, LandmarkKind kind, Position site) {
    District district = district_around(level, site);
    for (int i = 0; i < LANDMARK_COUNT; i++)
        if (level->landmarks[i].solid) district.land -= LAND_FOR_EACH;
    if (district.land < LAND_FOR_EACH || district.lookout_count == 0) return false;
    LandmarkSite best = {-INFINITY};
    for (int block = 0; block < BLOCKS * BLOCKS; block++) {
        LandmarkSite found = best_in_block(&district, kind, block % BLOCKS, block / BLOCKS);
        if (found.merit > -INFINITY) found.merit = full_merit(&district, kind, &found);
        if (found.merit > best.merit) best = found;
    }
    if (kind == LANDMARK_WATERFALL) level->stream = (Stream){0};
    if (best.merit == -INFINITY) return false;
    level->landmarks[kind] = (Landmark){NULL, best.origin, middle_of(kind, &best), best.yaw};
    if (kind == LANDMARK_WATERFALL)
        stream_trace(level->terrain, best.origin, best.yaw, &level->stream);
    return true;
}
