#include "game/layout/landmark_sites.h"

#include "game/plane.h"

enum { RING_POINTS = 8 };

#define DRY_HEIGHT 2.5F // above the sea

static const LandmarkSite UNSUITED = {-INFINITY};

// The ground as a landmark that stood there would have it.
typedef struct {
    const Terrain *terrain;
    Position place;
    vec2s ahead;
} SiteGround;

// Above the site's own place, at a point of the landmark's model: X to the right and Z behind.
static float rise_at(const SiteGround *site, float x, float z) {
    vec2s offset = plane_plus(glms_vec2_scale(plane_right(site->ahead), x), site->ahead, -z);
    return terrain_height_at(site->terrain, site->place.x + offset.x, site->place.z + offset.y) -
           (float)site->place.y;
}

// It stops looking once the range is wider than `most`.
static HeightRange rises_under(const SiteGround *site, const vec2s *points, int count, float most) {
    HeightRange range = {0, 0};
    for (int i = 0; i < count && range.high - range.low <= most; i++) {
        float rise = rise_at(site, points[i].x, points[i].y);
        range = (HeightRange){min_float(range.low, rise), max_float(range.high, rise)};
    }
    return range;
}

static float altitude_of(const SiteGround *site) {
    return (float)site->place.y - site->terrain->sea_level;
}

static vec2s downhill_at(const Terrain *terrain, Position place, double reach) {
    return vec2_unit(plane_of(terrain_slope_at(terrain, place.x, place.z, reach)));
}

typedef struct {
    int open, wet; // points that are dry and an easy walk from the middle, and points in the sea
    float rise;    // the mean
} Surround;

static Surround surround_of(const SiteGround *site, float radius) {
    static const vec2s RING[RING_POINTS] = {{{1, 0}},        {{0.7F, 0.7F}}, {{0, 1}},
                                            {{-0.7F, 0.7F}}, {{-1, 0}},      {{-0.7F, -0.7F}},
                                            {{0, -1}},       {{0.7F, -0.7F}}};
    const float easy_gradient = 0.45F;
    Surround surround = {0};
    for (int i = 0; i < RING_POINTS; i++) {
        float rise = rise_at(site, radius * RING[i].x, radius * RING[i].y);
        bool wet = rise < -altitude_of(site);
        surround.wet += wet;
        surround.open += !wet && fabsf(rise) < easy_gradient * radius;
        surround.rise += max_float(rise, -altitude_of(site)) / RING_POINTS;
    }
    return surround;
}

// Where a steep hill meets gentle ground, which leaves room for the pool.
static LandmarkSite waterfall_site(SiteGround site, vec2s inland) {
    static const vec2s POOL[] = {{{-7, -4}}, {{7, -4}}, {{0, -11}}};
    const float least_altitude = 5, least_rise = 0.6F, pool_range = 3.2F, highest_wall_foot = 5;
    const float hill_reach = 20, wall = 7, flank = 16, hollow_depth = 15;
    (void)inland;
    if (altitude_of(&site) < least_altitude) return UNSUITED;
    site.ahead = downhill_at(site.terrain, site.place, hill_reach);
    float burial = rise_at(&site, 0, FALL_DEPTH) / FALL_HEIGHT;
    if (burial < least_rise || rise_at(&site, 0, wall) > highest_wall_foot ||
        rise_at(&site, 0, -wall) > 0)
        return UNSUITED;
    HeightRange pool = rises_under(&site, POOL, COUNT_OF(POOL), pool_range);
    float lower_flank = min_float(rise_at(&site, -flank, flank), rise_at(&site, flank, flank));
    if (pool.high - pool.low > pool_range || lower_flank < 0) return UNSUITED;
    return (LandmarkSite){(burial > 1 ? 3 : burial) + min_float(lower_flank / hollow_depth, 1) / 2 -
                              (pool.high - pool.low) / pool_range / 2,
                          site.place, plane_yaw(site.ahead)};
}

// On a level hilltop, side on to the land.
static LandmarkSite ruin_site(SiteGround site, vec2s inland) {
    static const vec2s WALLS[] = {{{-9, -20}}, {{9, -20}}, {{-9, 0}},  {{9, 0}},
                                  {{-9, 11}},  {{9, 11}},  {{-6, 23}}, {{6, 23}}};
    const float most_range = 5, outlook = 75, full_prominence = 14, room = 34;
    site.ahead = plane_right(inland);
    if (altitude_of(&site) < 2 * DRY_HEIGHT) return UNSUITED;
    HeightRange ground = rises_under(&site, WALLS, COUNT_OF(WALLS), most_range);
    if (ground.high - ground.low > most_range || surround_of(&site, room).open < RING_POINTS - 1)
        return UNSUITED;
    float prominence = -surround_of(&site, outlook).rise / full_prominence;
    site.place.y += (ground.low + 2 * ground.high) / 3;
    return (LandmarkSite){2 * min_float(prominence, 1) -
                              (ground.high - ground.low) / most_range / 2,
                          site.place, plane_yaw(site.ahead)};
}

// In the shallows of a wide beach, with her bow slanting up it.
static LandmarkSite wreck_site(SiteGround site, vec2s inland) {
    static const vec2s HULL[] = {{{0, -20}}, {{0, 22}}, {{-8, 0}}, {{8, 0}}};
    const float deepest = 0.9F, shore_reach = 25, slant = 2.05F, most_range = 3.4F;
    const float beach = 45, offing = 110, least_offing_depth = 1.5F;
    (void)inland;
    float altitude = altitude_of(&site);
    if (altitude > 0 || altitude < -deepest) return UNSUITED;
    site.ahead = downhill_at(site.terrain, site.place, shore_reach);
    float shore = altitude + rise_at(&site, 0, beach);
    if (shore <= 0 || altitude + rise_at(&site, 0, -offing) > -least_offing_depth ||
        altitude + rise_at(&site, 0, -offing / 2) > 0)
        return UNSUITED;
    float yaw = plane_yaw(site.ahead) + slant;
    site.ahead = plane_heading(yaw);
    HeightRange ground = rises_under(&site, HULL, COUNT_OF(HULL), most_range);
    if (ground.high - ground.low > most_range) return UNSUITED;
    return (LandmarkSite){1 - (ground.high - ground.low) / most_range, site.place, yaw};
}

// On open ground with the sea behind it, and its opening towards the land.
static LandmarkSite arch_site(SiteGround site, vec2s inland) {
    static const vec2s FEET[] = {{{-40, 0}}, {{-28, -11}}, {{-28, 11}}, {{0, -12}},
                                 {{0, 12}},  {{23, -9}},   {{23, 9}},   {{44, 5}}};
    const float most_range = 10, room = 54, outlook = 110, most_sea = 3, full_prominence = 20;
    site.ahead = inland;
    if (altitude_of(&site) < DRY_HEIGHT) return UNSUITED;
    HeightRange ground = rises_under(&site, FEET, COUNT_OF(FEET), most_range);
    if (ground.high - ground.low > most_range || surround_of(&site, room).open < RING_POINTS - 1)
        return UNSUITED;
    Surround far = surround_of(&site, outlook);
    site.place.y += (ground.low + ground.high) / 2;
    return (LandmarkSite){min_float((float)far.wet, most_sea) +
                              clamp_float(-far.rise / full_prominence, -1, 1),
                          site.place, plane_yaw(inland)};
}

LandmarkSite landmark_site_at(const Terrain *terrain, LandmarkKind kind, Position place,
                              Position inland) {
    static LandmarkSite (*const JUDGES[LANDMARK_COUNT])(SiteGround site, vec2s inland) = {
        [LANDMARK_WATERFALL] = waterfall_site,
        [LANDMARK_RUIN] = ruin_site,
        [LANDMARK_WRECK] = wreck_site,
        [LANDMARK_ARCH] = arch_site};
    vec2s towards =
        plane_distance(place, inland) > 1 ? plane_towards(place, inland) : vec2_of(1, 0);
    return JUDGES[kind]((SiteGround){terrain, place}, towards);
}
