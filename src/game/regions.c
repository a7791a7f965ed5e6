#include "game/regions.h"

#include "core/noise.h"
#include "core/random.h"

_Static_assert(REGION_MEADOW == 4, "a vec4s holds the shares of the others");

// The pattern is this many regions wide, and as many high.
enum { ACROSS = REGION_COUNT, REGIONS_SEED = 1, WARP_FEATURES = 8 };

#define REGIONS_PER_MAP 6.4
#define SMALLEST_REGION 190.0
#define LARGEST_REGION 260.0
// These three are in widths of a region.
#define JITTER 0.5F
#define WARP 0.3F
#define BORDER 0.2F

typedef struct {
    float woods;
    SceneryKind for_pine, for_birch, for_bush;
} RegionType;

// The woods of some make up for the bareness of others, so that a map has as many trees as without.
static const RegionType REGION_TYPES[REGION_COUNT] = {
    [REGION_AUTUMN] = {0.16F, SCENERY_MAPLE, SCENERY_MAPLE, SCENERY_BUSH},
    [REGION_PINES] = {0.22F, SCENERY_PINE, SCENERY_PINE, SCENERY_BUSH},
    [REGION_HEATH] = {-0.05F, SCENERY_HEATHER, SCENERY_HEATHER, SCENERY_HEATHER},
    [REGION_DOWNS] = {-0.36F, SCENERY_BIRCH, SCENERY_BIRCH, SCENERY_BUSH},
    [REGION_MEADOW] = {-0.12F, SCENERY_BIRCH, SCENERY_CHERRY, SCENERY_BUSH},
};

static float warped(float value, vec2s place, uint32_t seed) {
    vec2s at = glms_vec2_scale(place, (float)WARP_FEATURES / ACROSS);
    return value + WARP * noise_fractal_tiled(at.x, at.y, 2, WARP_FEATURES, seed);
}

// Each square of a grid holds one site, and a place goes to the nearest. The squares are coloured
// by knight's moves, so that no two neighbours are of one region.
static vec4s shares_at(vec2s place) {
    vec2s at =
        vec2_of(warped(place.x, place, REGIONS_SEED), warped(place.y, place, REGIONS_SEED + 2));
    float distances[REGION_COUNT], nearest = INFINITY;
    for (int i = 0; i < REGION_COUNT; i++) distances[i] = INFINITY;
    for (int row = (int)floorf(at.y) - 1; row <= (int)floorf(at.y) + 1; row++)
        for (int column = (int)floorf(at.x) - 1; column <= (int)floorf(at.x) + 1; column++) {
            int across = (column + ACROSS) % ACROSS, down = (row + ACROSS) % ACROSS;
            Random random = {hash_cell(across, down, REGIONS_SEED)};
            float x = (float)column + 0.5F + JITTER * random_between(&random, -0.5F, 0.5F);
            float z = (float)row + 0.5F + JITTER * random_between(&random, -0.5F, 0.5F);
            float *distance = &distances[(across + 2 * down) % REGION_COUNT];
            *distance = min_float(*distance, hypotenuse(x - at.x, z - at.y));
            nearest = min_float(nearest, *distance);
        }
    float weights[REGION_COUNT], sum = 0;
    for (int i = 0; i < REGION_COUNT; i++) {
        weights[i] = smoothstep(BORDER, 0, distances[i] - nearest);
        sum += weights[i];
    }
    return vec4_of(weights[0] / sum, weights[1] / sum, weights[2] / sum, weights[3] / sum);
}

const RegionMap *region_map_create(const Terrain *terrain, Arena *arena) {
    RegionMap *map = ARENA_NEW(arena, RegionMap, 1);
    if (!map) return NULL;
    double width = min_double(max_double(terrain_width(terrain) / REGIONS_PER_MAP, SMALLEST_REGION),
                              LARGEST_REGION);
    map->points_per_metre = REGION_MAP_SIDE / (ACROSS * width);
    const float step = (float)ACROSS / REGION_MAP_SIDE;
    for (int row = 0; row < REGION_MAP_SIDE; row++)
        for (int column = 0; column < REGION_MAP_SIDE; column++)
            map->shares[row][column] = shares_at(vec2_of((float)column * step, (float)row * step));
    return map;
}

vec4s region_shares(const RegionMap *map, double x, double z) {
    const double shift = 1 << 24; // whole repeats, so that truncating rounds down
    double across = x * map->points_per_metre + shift, down = z * map->points_per_metre + shift;
    int64_t column = (int64_t)across, row = (int64_t)down;
    float u = (float)(across - (double)column), v = (float)(down - (double)row);
    const int last = REGION_MAP_SIDE - 1;
    const vec4s *upper = map->shares[row & last], *lower = map->shares[(row + 1) & last];
    int64_t left = column & last, right = (column + 1) & last;
    vec4s shares;
    for (int i = 0; i < REGION_MEADOW; i++)
        shares.raw[i] = lerp(lerp(upper[left].raw[i], upper[right].raw[i], u),
                             lerp(lower[left].raw[i], lower[right].raw[i], u), v);
    return shares;
}

Region region_pick(vec4s shares, float lot) {
    Region region = 0;
    for (; region < REGION_MEADOW; region++) {
        lot -= shares.raw[region];
        if (lot < 0) break;
    }
    return region;
}

float region_woods(vec4s shares) {
    float meadow = REGION_TYPES[REGION_MEADOW].woods, woods = meadow;
    for (int i = 0; i < REGION_MEADOW; i++)
        woods += shares.raw[i] * (REGION_TYPES[i].woods - meadow);
    return woods;
}

SceneryKind region_own_kind(Region region, SceneryKind kind) {
    const RegionType *type = &REGION_TYPES[region];
    if (kind == SCENERY_PINE) return type->for_pine;
    if (kind == SCENERY_BIRCH) return type->for_birch;
    return kind == SCENERY_BUSH ? type->for_bush : kind;
}
