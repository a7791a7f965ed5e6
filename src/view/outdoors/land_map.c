#include "view/outdoors/land_map.h"

#include "view/scenery/relief.h"

// The clearance that alpha's whole range stands for; outdoors.glsl finds the penumbra within it.
#define CLEARANCE_RANGE (12.5F * PENUMBRA)

void land_map_reset(LandMap *map, Renderer *renderer, const Terrain *terrain, vec3s to_sun) {
    renderer->destroy_texture(renderer, map->texture);
    map->texture = (Texture){0};
    map->terrain = terrain;
    map->to_sun = to_sun;
}

static int wrapped(int place) {
    return place & (LAND_MAP_SIDE - 1);
}

// Over the sea it is the water's, on which the sun glints.
static void fill_texel(LandMap *map, int column, int row) {
    const float reach = LAND_MAP_SPACING / 2.0F;
    const Terrain *terrain = map->terrain;
    Position at = {(double)column * LAND_MAP_SPACING, 0, (double)row * LAND_MAP_SPACING};
    at.y = relief_height(terrain, at.x, at.z);
    if (!terrain->dry) at.y = fmax(at.y, terrain->sea_level);
    vec3s normal = terrain_slope_at(terrain, at.x, at.z, reach);
    float clearance = relief_clearance(terrain, at, map->to_sun, reach);
    map->texels[wrapped(row)][wrapped(column)] = rgba_of(
        glms_vec3_scale(glms_vec3_adds(normal, 1), 0.5F), 0.5F + clearance / CLEARANCE_RANGE);
}

static TextureDesc describe(const LandMap *map, TexelRect changed) {
    return (TextureDesc){LAND_MAP_SIDE, LAND_MAP_SIDE, 1, {map->texels[0]}, .changed = changed};
}

static void fill_whole(LandMap *map, Renderer *renderer, int column, int row) {
    map->column = column;
    map->row = row;
    for (int j = 0; j < LAND_MAP_SIDE; j++)
        for (int i = 0; i < LAND_MAP_SIDE; i++) fill_texel(map, column + i, row + j);
    TextureDesc desc = describe(map, (TexelRect){0});
    renderer->destroy_texture(renderer, map->texture);
    map->texture = renderer->create_texture(renderer, &desc);
}

// Moves a window's first line one step towards `wanted`, and gives the line that comes in.
static int step_towards(int *first, int wanted) {
    return wanted > *first ? (*first)++ + LAND_MAP_SIDE : --*first;
}

static void scroll(LandMap *map, Renderer *renderer, int column, int row) {
    while (map->column != column) {
        int fresh = step_towards(&map->column, column);
        for (int j = 0; j < LAND_MAP_SIDE; j++) fill_texel(map, fresh, map->row + j);
        TextureDesc desc = describe(map, (TexelRect){wrapped(fresh), 0, 1, LAND_MAP_SIDE});
        renderer->update_texture(renderer, map->texture, &desc);
    }
    while (map->row != row) {
        int fresh = step_towards(&map->row, row);
        for (int i = 0; i < LAND_MAP_SIDE; i++) fill_texel(map, map->column + i, fresh);
        TextureDesc desc = describe(map, (TexelRect){0, wrapped(fresh), LAND_MAP_SIDE, 1});
        renderer->update_texture(renderer, map->texture, &desc);
    }
}

static float coordinate_of(double metres) {
    double maps = (metres / LAND_MAP_SPACING + 0.5) / LAND_MAP_SIDE;
    return (float)(maps - floor(maps));
}

TextureLayer land_map_around(LandMap *map, Renderer *renderer, Position eye) {
    const float scale = 1.0F / (LAND_MAP_SIDE * LAND_MAP_SPACING);
    int column = (int)round(eye.x / LAND_MAP_SPACING) - LAND_MAP_SIDE / 2;
    int row = (int)round(eye.z / LAND_MAP_SPACING) - LAND_MAP_SIDE / 2;
    if (!map->texture.id || abs(column - map->column) + abs(row - map->row) >= LAND_MAP_SIDE)
        fill_whole(map, renderer, column, row);
    scroll(map, renderer, column, row);
    return (TextureLayer){map->texture, vec2_of(scale, scale),
                          vec2_of(coordinate_of(eye.x), coordinate_of(eye.z))};
}
