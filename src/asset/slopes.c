#include "asset/slopes.h"

#define LEVEL_BYTE 128.0F
#define BYTES_PER_SLOPE 127.0F

static int index_at(int side, int x, int y) {
    return (y & (side - 1)) * side + (x & (side - 1));
}

static SlopeMap empty_map(int side, Arena *arena) {
    return (SlopeMap){side, ARENA_NEW(arena, vec2s, side * side)};
}

// A true surface's slope along u changes with v just as its slope along v changes with u.
static bool is_mirrored(SlopeMap map) {
    const double clear_share = 0.05; // of the evidence there could be
    double agreement = 0, most = 0;
    const vec2s *at = map.values;
    for (int y = 0, side = map.side; y < side; y++)
        for (int x = 0; x < side; x++) {
            float down = at[index_at(side, x, y + 1)].x - at[index_at(side, x, y - 1)].x;
            float across = at[index_at(side, x + 1, y)].y - at[index_at(side, x - 1, y)].y;
            agreement += down * across;
            most += fabsf(down * across);
        }
    return agreement < -clear_share * most;
}

// Blue is left unread, since a compressed map may have none.
static vec2s slope_of_normal(Rgba pixel) {
    const float least_upright = 0.1F;
    float x = ((float)pixel.r - LEVEL_BYTE) / BYTES_PER_SLOPE,
          y = ((float)pixel.g - LEVEL_BYTE) / BYTES_PER_SLOPE;
    float upright = sqrtf(max_float(1 - x * x - y * y, least_upright));
    return vec2_of(-x / upright, y / upright);
}

SlopeMap slopes_of_normals(const Image *normals, Arena *arena) {
    SlopeMap map = empty_map(normals->width, arena);
    if (!map.values) return map;
    int count = map.side * map.side;
    double along_u = 0, along_v = 0;
    for (int i = 0; i < count; i++) {
        map.values[i] = slope_of_normal(normals->pixels[i]);
        along_u += map.values[i].x;
        along_v += map.values[i].y;
    }
    vec2s lean = vec2_of((float)(along_u / count), (float)(along_v / count));
    vec2s sign = vec2_of(1, is_mirrored(map) ? -1 : 1);
    for (int i = 0; i < count; i++)
        map.values[i] = glms_vec2_mul(glms_vec2_sub(map.values[i], lean), sign);
    return map;
}

static float *brightness_of(const Image *image, Arena *arena) {
    int count = image->width * image->width;
    float *values = ARENA_UNSET(arena, float, count);
    for (int i = 0; values && i < count; i++)
        values[i] = (float)(image->pixels[i].r + 2 * image->pixels[i].g + image->pixels[i].b);
    return values;
}

static void add_gradient(SlopeMap map, const float *heights, float weight) {
    for (int y = 0, side = map.side; y < side; y++)
        for (int x = 0; x < side; x++) {
            vec2s *slope = &map.values[y * side + x];
            slope->x +=
                weight * (heights[index_at(side, x + 1, y)] - heights[index_at(side, x - 1, y)]);
            slope->y +=
                weight * (heights[index_at(side, x, y + 1)] - heights[index_at(side, x, y - 1)]);
        }
}

static void set_steepness(SlopeMap map, float steepness) {
    const float faintest = 4; // a plain image stays flat, and its noise is not made much of
    int count = map.side * map.side;
    double squares = 0;
    for (int i = 0; i < count; i++) squares += glms_vec2_norm2(map.values[i]);
    float gain = steepness / max_float(sqrtf((float)(squares / count)), faintest);
    for (int i = 0; i < count; i++) map.values[i] = glms_vec2_scale(map.values[i], gain);
}

SlopeMap slopes_of_heights(const Image *heights, float steepness, Arena *arena) {
    SlopeMap map = empty_map(heights->width, arena);
    const float *values = brightness_of(heights, arena);
    if (!map.values || !values) return (SlopeMap){0};
    add_gradient(map, values, 1);
    set_steepness(map, steepness);
    return map;
}

static void blur(const float *from, float *to, int side, int across, int down) {
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            to[y * side + x] =
                (2 * from[y * side + x] + from[index_at(side, x - across, y - down)] +
                 from[index_at(side, x + across, y + down)]) /
                4;
}

SlopeMap slopes_of_colors(const Image *colors, float steepness, Arena *arena) {
    enum { BROADEST_SHARE = 64 }; // of the side
    SlopeMap map = empty_map(colors->width, arena);
    float *values = brightness_of(colors, arena),
          *spare = ARENA_UNSET(arena, float, map.side *map.side);
    if (!map.values || !values || !spare) return (SlopeMap){0};
    for (int reach = 1; reach <= max_int(map.side / BROADEST_SHARE, 1); reach *= 2) {
        blur(values, spare, map.side, reach, 0);
        blur(spare, values, map.side, 0, reach);
        add_gradient(map, values, (float)reach);
    }
    set_steepness(map, steepness);
    return map;
}

static uint8_t byte_of_slope(float slope) {
    return (uint8_t)(LEVEL_BYTE + BYTES_PER_SLOPE * clamp_float(slope, -1, 1) + 0.5F);
}

static void halve(SlopeMap *map) {
    int side = map->side, half = side / 2;
    for (int y = 0; y < half; y++)
        for (int x = 0; x < half; x++) {
            const vec2s *upper = &map->values[2 * (y * side + x)], *lower = upper + side;
            vec2s sum =
                glms_vec2_add(glms_vec2_add(upper[0], upper[1]), glms_vec2_add(lower[0], lower[1]));
            map->values[y * half + x] = glms_vec2_divs(sum, 4);
        }
    map->side = half;
}

bool slopes_chain(SlopeMap map, Arena *arena, MipChain *out) {
    Error ignored;
    if (!map.values) return false;
    for (out->count = 0; map.side > 0; halve(&map)) {
        Image *level = &out->levels[out->count++];
        if (!image_create(arena, map.side, map.side, level, &ignored)) return false;
        for (int i = 0; i < map.side * map.side; i++)
            level->pixels[i] = (Rgba){byte_of_slope(map.values[i].x),
                                      byte_of_slope(map.values[i].y), UINT8_MAX, UINT8_MAX};
    }
    return true;
}
