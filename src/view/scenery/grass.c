#include "view/scenery/grass.h"

#include "core/noise.h"
#include "view/scenery/batch.h"
#include "view/scenery/region_looks.h"
#include "view/scenery/wind.h"

enum { TURF_SIDE = 17, BLADES = 5, PETALS_EACH = 5, FLOWER_VERTICES = PETALS_EACH + 4 };

#define TILE_SIZE 8.0F
#define FULL_SHARE 0.16F // of the reach, within which every tuft stands
#define FULL_GROWTH 1.6F // a tuft is full size once the last rank shown is this many times its own

static const float REACHES[QUALITY_COUNT] = {0, 30, 52};
static const vec3s ROOT = {{0.86F, 0.9F, 0.92F}}, TIP = {{1.42F, 1.3F, 1.22F}};
static const vec3s STEM = {{0.55F, 0.7F, 0.6F}};

void grass_reset(Grass *grass, const Terrain *terrain, const GroundPaint *paint) {
    arena_free(&grass->scratch);
    grass->terrain = terrain;
    grass->paint = paint;
    for (int j = 0; j < GRASS_SLOTS; j++)
        for (int i = 0; i < GRASS_SLOTS; i++)
            if (grass->tiles[j][i].filled)
                grass->tiles[j][i].filled = false; // unused pages stay unused
}

static void fill_tile(Grass *grass, GrassTile *tile, int column, int row) {
    const float clump_size = 5, least_turf = 0.3F, mean_height = 0.3F, clump_height = 0.36F;
    const float shortest = 0.7F, tallest = 1.3F, least_height = 0.1F;
    tile->filled = true;
    tile->column = column;
    tile->row = row;
    tile->count = 0;
    double x = (double)column * TILE_SIZE, z = (double)row * TILE_SIZE;
    Rgba turf[TURF_SIDE][TURF_SIDE];
    arena_reset(&grass->scratch);
    if (!ground_paint_turf(grass->paint, x, z, TILE_SIZE, &grass->scratch,
                           &(Image){TURF_SIDE, TURF_SIDE, turf[0]}))
        return;
    Random random = {hash_cell(column, row, 9)};
    for (int i = 0; i < GRASS_TILE_TUFTS; i++) {
        float u = random_between(&random, 0, 1), v = random_between(&random, 0, 1);
        Rgba ground = turf[(int)(v * (TURF_SIDE - 1) + 0.5F)][(int)(u * (TURF_SIDE - 1) + 0.5F)];
        vec3s foot = vec3_of(u * TILE_SIZE, 0, v * TILE_SIZE);
        float vigour =
            noise_fractal((float)(x + foot.x) / clump_size, (float)(z + foot.z) / clump_size, 2, 4);
        if (random_between(&random, least_turf, 1) * 255 >
            (float)ground.a * min_float(1 + vigour, 1))
            continue;
        foot.y = terrain_height_at(grass->terrain, x + foot.x, z + foot.z);
        float height =
            (mean_height + clump_height * vigour) * random_between(&random, shortest, tallest);
        uint32_t bits = random_next(&random);
        Position place = {x + foot.x, 0, z + foot.z};
        const RegionLook *look = region_look_at(ground_paint_regions(grass->paint), place, bits);
        vec3s petals = glms_vec3_scale(region_petals(look, place, bits), rgba_color(ground).y);
        tile->tufts[tile->count++] = (Tuft){foot,
                                            ground,
                                            (float)i / GRASS_TILE_TUFTS,
                                            max_float(look->grass * height, least_height),
                                            bits,
                                            rgba_of(petals, petals.x > 0)};
    }
}

// Tufts thin out with distance, as they crowd together on the screen.
static float last_rank_at(float distance, float reach) {
    const float nearest = 1e-3F, fade_from = 0.6F;
    float full = FULL_SHARE * reach / max_float(distance, nearest);
    return (FULL_GROWTH * full * sqrtf(full)) * smoothstep(reach, fade_from * reach, distance);
}

static void add_flower(SceneryBatch *batch, const Tuft *tuft, vec3s foot, vec3s top, vec3s right,
                       float size) {
    const float stem_width = 0.22F, heart_shade = 0.6F;
    vec3s color = rgba_color(tuft->petals);
    Rgba green = rgba_of(glms_vec3_mul(rgba_color(tuft->color), STEM), 1);
    int stem = batch_vertex(batch, foot, (vec2s){0}, green);
    batch_vertex(batch, glms_vec3_muladds(right, stem_width * size, top), (vec2s){0}, green);
    batch_vertex(batch, glms_vec3_muladds(right, -stem_width * size, top), (vec2s){0}, green);
    batch_triangle(batch, stem, stem + 1, stem + 2);
    // A cup, seen from the side: a fan that opens upwards from the top of the stem.
    static const vec2s RIM[PETALS_EACH] = {
        {{-1, 0.7F}}, {{-0.7F, 1.3F}}, {{0, 1.5F}}, {{0.7F, 1.3F}}, {{1, 0.7F}}};
    int heart =
        batch_vertex(batch, top, (vec2s){0}, rgba_of(glms_vec3_scale(color, heart_shade), 1));
    for (int i = 0; i < PETALS_EACH; i++) {
        vec3s rim = glms_vec3_muladds(right, RIM[i].x * size, top);
        rim.y += RIM[i].y * size;
        batch_vertex(batch, rim, (vec2s){0}, rgba_of(color, 1));
        if (i > 0) batch_triangle(batch, heart, heart + i, heart + i + 1);
    }
}

// A fan of blades that faces the eye. Far ones are wider, or they would flicker between pixels.
static void add_tuft(SceneryBatch *batch, const DrawContext *context, const Tuft *tuft, vec3s foot,
                     float growth) {
    const float doubling_distance = 50, near_width = 0.013F, width_per_metre = 0.0016F;
    const float shortest = 0.6F, length_jitter = 0.5F, spread = 0.3F, sunk = 0.02F, lean = 0.5F;
    const float tip_light = 0.75F, light_jitter = 0.25F, gust_light = 0.2F, flower_size = 0.03F,
                flower_per_metre = 0.001F;
    Position place = position_moved(context->camera.eye, foot);
    float distance = glms_vec3_norm(foot),
          height = tuft->height * growth * (1 + distance / doubling_distance);
    float half_width = (near_width + width_per_metre * distance) * growth,
          gust = wind_at(place, context->seconds);
    vec3s right = glms_vec3_normalize(vec3_of(-foot.z, 0, foot.x)),
          ground = rgba_color(tuft->color), tip = foot;
    Rgba root_color = rgba_of(glms_vec3_mul(ground, ROOT), 1);
    for (int blade = 0; blade < BLADES; blade++) {
        uint32_t bits = hash_cell(blade, 0, tuft->bits);
        float length = height * (shortest + length_jitter * unit_of_bits(bits));
        float x = (float)(int8_t)bits / 128, z = (float)(int8_t)(bits >> 8) / 128;
        vec3s root = glms_vec3_add(foot, vec3_of(spread * height * x, -sunk, spread * height * z));
        tip = glms_vec3_muladds(vec3_of(lean * (x + gust * WIND_X), 1, lean * (z + gust * WIND_Z)),
                                length, root);
        vec3s color = glms_vec3_mul(
            ground,
            glms_vec3_lerp(ROOT, TIP, growth * (tip_light + light_jitter * x + gust_light * gust)));
        int first = batch_vertex(batch, glms_vec3_muladds(right, -half_width, root), (vec2s){0},
                                 root_color);
        batch_vertex(batch, glms_vec3_muladds(right, half_width, root), (vec2s){0}, root_color);
        batch_vertex(batch, tip, (vec2s){0}, rgba_of(color, 1));
        batch_triangle(batch, first, first + 1, first + 2);
    }
    if (tuft->petals.a)
        add_flower(batch, tuft, foot, tip, right,
                   (flower_size + flower_per_metre * distance) * growth);
}

static void draw_tile(Grass *grass, const DrawContext *context, int column, int row) {
    const float least_rank = 0.01F, tuft_radius = 0.7F;
    Position corner = {(double)column * TILE_SIZE, 0, (double)row * TILE_SIZE};
    HeightRange ground = terrain_range(grass->terrain, corner.x, corner.z, corner.x + TILE_SIZE,
                                       corner.z + TILE_SIZE);
    vec3s offset = from_eye(context, corner),
          low = glms_vec3_add(offset, vec3_of(0, ground.low, 0));
    vec3s high = glms_vec3_add(offset, vec3_of(TILE_SIZE, ground.high + 1, TILE_SIZE));
    float reach = REACHES[context->quality];
    float nearest = glms_vec3_norm(glms_vec3_maxv(low, glms_vec3_minv(glms_vec3_zero(), high)));
    if (nearest >= reach || !box_is_visible(context, low, high)) return;

    GrassTile *tile = &grass->tiles[row & (GRASS_SLOTS - 1)][column & (GRASS_SLOTS - 1)];
    if (!tile->filled || tile->column != column || tile->row != row)
        fill_tile(grass, tile, column, row);
    int count = 0;
    float last_shown = last_rank_at(nearest, reach);
    while (count < tile->count && tile->tufts[count].rank < last_shown) count++;
    SceneryBatch batch;
    if (count == 0) return;
    if (!batch_begin(context->builder, count * (3 * BLADES + FLOWER_VERTICES),
                     count * (BLADES + PETALS_EACH), &batch))
        return;
    for (const Tuft *tuft = tile->tufts; tuft < tile->tufts + count; tuft++) {
        vec3s foot = glms_vec3_add(offset, tuft->foot);
        float last = last_rank_at(glms_vec3_norm(foot), reach), rank = tuft->rank + least_rank;
        if (rank < last && frustum_holds_sphere(&context->frustum, foot, tuft_radius))
            add_tuft(&batch, context, tuft, foot, smoothstep(rank, FULL_GROWTH * rank, last));
    }
    batch_draw(context->builder, &batch,
               &(Material){.color = glms_vec4(context->atmosphere.tint, 1),
                           .sides = SIDES_BOTH,
                           .surface = SURFACE_GROUND});
}

void grass_draw(Grass *grass, const DrawContext *context) {
    if (!grass->paint) return;
    int tiles = (int)ceilf(REACHES[context->quality] / TILE_SIZE);
    int column = (int)floor(context->camera.eye.x / TILE_SIZE),
        row = (int)floor(context->camera.eye.z / TILE_SIZE);
    for (int j = -tiles; j <= tiles; j++)
        for (int i = -tiles; i <= tiles; i++) draw_tile(grass, context, column + i, row + j);
}
