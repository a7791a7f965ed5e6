#include "view/scenery/mirror_tiles.h"

#include "game/scenery.h"
#include "view/scenery/relief.h"

enum { TILE_POINTS = MIRROR_TILE_SIDE * MIRROR_TILE_SIDE };
enum { WOODED_LEVELS = 3 }; // further off a tree is a speck, and a tile holds thousands

#define TALLEST_THING 16.0F
#define WIDEST_THING 4.0F

static const vec3s PLAIN_LAND = {{0.31F, 0.38F, 0.26F}};

// What stands on the ground, at scale 1.
typedef struct {
    float height, radius;
    float taper; // the share of its height that it has lost at its rim
    vec3s color;
} MirrorShape;

static const MirrorShape SHAPES[SCENERY_KIND_COUNT] = {
    [SCENERY_PINE] = {11, 2.6F, 0.75F, {{0.11F, 0.25F, 0.13F}}},
    [SCENERY_BIRCH] = {7, 2.5F, 0.3F, {{0.4F, 0.44F, 0.14F}}},
    [SCENERY_MAPLE] = {8, 2.9F, 0.3F, {{0.82F, 0.36F, 0.09F}}},
    [SCENERY_CHERRY] = {5.5F, 2.6F, 0.3F, {{0.86F, 0.62F, 0.7F}}},
    [SCENERY_BOULDER] = {1.5F, 1.25F, 0.3F, {{0.45F, 0.44F, 0.42F}}},
    [SCENERY_STONE] = {3.5F, 0.7F, 0, {{0.45F, 0.44F, 0.42F}}},
};
static const MirrorShape TOWER = {BEACON_HEIGHT, BEACON_RADIUS, 0, {{0.6F, 0.57F, 0.52F}}};

void mirror_tiles_reset(MirrorTiles *tiles, const Level *level, const GroundPaint *paint,
                        const Atmosphere *daylight) {
    arena_free(&tiles->arena);
    arena_free(&tiles->scratch);
    memset(tiles, 0, sizeof *tiles);
    tiles->level = level;
    tiles->paint = paint;
    if (daylight) tiles->daylight = *daylight;
}

static double size_of(const MirrorTile *tile) {
    return (double)mirror_cell_size(tile->level) * MIRROR_TILE_CELLS;
}

static Position corner_of(const MirrorTile *tile) {
    return (Position){tile->column * size_of(tile), 0, tile->row * size_of(tile)};
}

static int slot_of(int index) {
    return (index % MIRROR_SLOTS + MIRROR_SLOTS) % MIRROR_SLOTS;
}

MirrorTile *mirror_tiles_find(MirrorTiles *tiles, int level, int column, int row) {
    MirrorTile *tile = &tiles->slots[level][slot_of(row)][slot_of(column)];
    if (tile->placed && tile->column == column && tile->row == row) return tile;
    *tile = (MirrorTile){true, false, level, column, row, .points = tile->points};
    const Terrain *terrain = tiles->level->terrain;
    Position corner = corner_of(tile);
    HeightRange ground = terrain_range(terrain, corner.x, corner.z, corner.x + size_of(tile),
                                       corner.z + size_of(tile));
    float top = ground.high - terrain->sea_level;
    tile->top = top > 0 ? top + TALLEST_THING : top;
    return tile;
}

// However thin it is, it takes the nearest point.
static void stand(const MirrorTiles *tiles, MirrorTile *tile, const MirrorShape *shape,
                  Position foot, float scale) {
    const float half_diagonal = 0.71F, sun_on_sides = 0.55F;
    const Terrain *terrain = tiles->level->terrain;
    const Atmosphere *air = &tiles->daylight;
    float cell = mirror_cell_size(tile->level), height = shape->height * scale;
    float radius = max_float(shape->radius * scale / cell, half_diagonal);
    vec3s at = glms_vec3_divs(position_offset(corner_of(tile), foot), cell);
    int left = max_int((int)ceilf(at.x - radius), 0), top = max_int((int)ceilf(at.z - radius), 0);
    int right = min_int((int)floorf(at.x + radius), MIRROR_TILE_CELLS);
    int bottom = min_int((int)floorf(at.z + radius), MIRROR_TILE_CELLS);
    if (height == 0 || left > right || top > bottom) return;

    float sunlight =
        relief_sunlight(terrain, position_moved(foot, vec3_of(0, height / 2, 0)), air->to_sun);
    vec3s light = glms_vec3_muladds(air->sun_color, sun_on_sides * sunlight, air->ambient);
    Rgba color = rgba_of(glms_vec3_mul(shape->color, light), 1);
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++) {
            MirrorPoint *point = &tile->points[row * MIRROR_TILE_SIDE + column];
            float out = hypotenuse((float)column - at.x, (float)row - at.z) / radius;
            float peak = (float)foot.y - terrain->sea_level + height * (1 - shape->taper * out);
            if (out <= 1 && peak > point->height) *point = (MirrorPoint){peak, color};
        }
}

static void stand_things(const MirrorTiles *tiles, MirrorTile *tile) {
    Position corner = corner_of(tile);
    double margin = WIDEST_THING + mirror_cell_size(tile->level), far = size_of(tile) + margin;
    int left = scenery_cell_of(corner.x - margin), right = scenery_cell_of(corner.x + far);
    int top = scenery_cell_of(corner.z - margin), bottom = scenery_cell_of(corner.z + far);
    Scenery thing;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            if (scenery_in_cell(tiles->level, column, row, &thing))
                stand(tiles, tile, &SHAPES[thing.kind], thing.position, thing.scale);
    for (int i = 0; i < BEACON_COUNT; i++) stand(tiles, tile, &TOWER, tiles->level->beacons[i], 1);
}

// `place` is in repeats of the picture.
static int texel_at(double place, int side, bool repeats) {
    return (int)clamp_float((float)(repeats ? place - floor(place) : place) * (float)side, 0,
                            (float)side - 1);
}

static Rgba unpainted_at(const MirrorTiles *tiles, double x, double z, double cell) {
    const Terrain *terrain = tiles->level->terrain;
    const Image *picture = tiles->picture;
    const Atmosphere *air = &tiles->daylight;
    vec3s color = PLAIN_LAND;
    if (picture) {
        bool repeats = !isnan(tiles->picture_repeat);
        double u =
            (x + terrain->half_width) / (repeats ? tiles->picture_repeat : 2 * terrain->half_width);
        double v =
            (z + terrain->half_depth) / (repeats ? tiles->picture_repeat : 2 * terrain->half_depth);
        color = rgba_color(*image_at(picture, texel_at(u, picture->width, repeats),
                                     texel_at(v, picture->height, repeats)));
    }
    float sun = max_float(glms_vec3_dot(terrain_slope_at(terrain, x, z, cell), air->to_sun), 0);
    return rgba_of(glms_vec3_mul(color, glms_vec3_muladds(air->sun_color, sun, air->ambient)), 1);
}

static bool paint_ground(MirrorTiles *tiles, MirrorTile *tile) {
    const Terrain *terrain = tiles->level->terrain;
    Position corner = corner_of(tile);
    double cell = mirror_cell_size(tile->level);
    Rgba colors[TILE_POINTS];
    arena_reset(&tiles->scratch);
    if (tiles->paint &&
        !ground_paint_patch(tiles->paint, corner.x, corner.z, size_of(tile), &tiles->scratch,
                            &(Image){MIRROR_TILE_SIDE, MIRROR_TILE_SIDE, colors}))
        return false;
    for (int row = 0, i = 0; row < MIRROR_TILE_SIDE; row++)
        for (int column = 0; column < MIRROR_TILE_SIDE; column++, i++) {
            double x = corner.x + column * cell, z = corner.z + row * cell;
            tile->points[i] =
                (MirrorPoint){relief_height(terrain, x, z) - terrain->sea_level,
                              tiles->paint ? colors[i] : unpainted_at(tiles, x, z, cell)};
        }
    return true;
}

bool mirror_tiles_paint(MirrorTiles *tiles, MirrorTile *tile) {
    if (tile->painted) return true;
    if (tiles->paints_left == 0) return false;
    tiles->paints_left--;
    if (!tile->points) tile->points = ARENA_UNSET(&tiles->arena, MirrorPoint, TILE_POINTS);
    if (!tile->points || !paint_ground(tiles, tile)) return false;
    if (tile->level < WOODED_LEVELS) stand_things(tiles, tile);
    tile->top = -INFINITY;
    for (int i = 0; i < TILE_POINTS; i++) tile->top = max_float(tile->points[i].height, tile->top);
    tile->painted = true;
    return true;
}
