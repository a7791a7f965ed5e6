#include "view/scenery/stream_water.h"

#include "core/random.h"
#include "view/scenery/batch.h"
#include "view/scenery/patterns.h"

enum { RUN_ROWS = 16, PUFFS = 18, DROPS = 40 };

#define RIPPLE_SECONDS 1.7 // for a copy of each texture to pass
#define STREAK_SECONDS 2.2
#define RIPPLE_WIDTH 2.6F // and metres across it
#define STREAK_WIDTH 6.0F
#define FINEST_ROW_PIXELS 6.0F
// As for the sprites that lie on the ground: it is moved towards the eye, by these metres and this
// share of its distance.
#define PULL 0.15F
#define PULL_SHARE 0.008F
#define LIFT 0.06F

static const vec3s CALM = {{0.1F, 0.5F, 0.62F}}, CHURNED = {{0.72F, 0.92F, 1}};
static const float BANK_OPACITY[WATER_COLUMNS] = {0, 0.8F, 0.9F, 0.8F, 0};

static vec3s light_on(const Atmosphere *air, const WaterRow *row) {
    const float scattered = 0.25F; // of the sun, in foam that is in the shade
    return glms_vec3_muladds(
        air->sun_color, sun_share(air->to_sun.y) * max_float(row->sunlight, scattered * row->foam),
        air->ambient);
}

// The water and its foam, over the same places.
typedef struct {
    SceneryBatch water, foam;
} WaterBatches;

static void add_row(WaterBatches *batches, const DrawContext *context, vec3s origin,
                    const WaterRow *row) {
    const float most_mirrored = 0.5F, edge_foam = 0.25F, foam_gain = 1.12F;
    const Atmosphere *air = &context->atmosphere;
    vec3s middle = glms_vec3_add(origin, row->places[WATER_COLUMNS / 2]),
          light = light_on(air, row);
    float distance = max_float(glms_vec3_norm(middle), 1);
    float grazing = 1 - min_float(fabsf(middle.y) / distance, 1);
    vec3s calm = glms_vec3_lerp(glms_vec3_mul(CALM, light), air->fog.color,
                                most_mirrored * grazing * grazing * grazing);
    vec3s color = glms_vec3_divs(
        glms_vec3_lerp(calm, glms_vec3_mul(CHURNED, light), row->foam * row->foam), WAVES_MEAN);
    // Distant ground is drawn coarsely, and may be this much higher than it really is.
    origin.y += LIFT + distance * context->pixel_error / context->focal_length / 2;
    for (int i = 0; i < WATER_COLUMNS; i++) {
        vec3s at = glms_vec3_add(origin, row->places[i]);
        at = glms_vec3_scale(at, 1 - PULL_SHARE - PULL / max_float(glms_vec3_norm(at), 1));
        vec2s uv =
            vec2_of(row->half_width * (2 * (float)i / (WATER_COLUMNS - 1) - 1), row->seconds);
        float foam = row->foam * max_float(BANK_OPACITY[i], edge_foam);
        batch_vertex(&batches->water, at, uv, rgba_of(color, row->opacity * BANK_OPACITY[i]));
        batch_vertex(&batches->foam, at, uv,
                     rgba_of(glms_vec3_scale(light, foam_gain), row->opacity * foam));
    }
}

// Far runs skip rows, except at the fall.
static void add_run(WaterBatches *batches, const StreamWater *water, const DrawContext *context,
                    int first) {
    int last = min_int(first + RUN_ROWS, water->row_count - 1);
    vec3s origin = from_eye(context, water->origin);
    vec3s from = water->rows[first].places[WATER_COLUMNS / 2],
          to = water->rows[last].places[WATER_COLUMNS / 2];
    vec3s middle = glms_vec3_add(origin, glms_vec3_center(from, to));
    if (!sphere_is_visible(context, middle, glms_vec3_distance(from, to) / 2 + RUN_ROWS)) return;
    bool falls = last >= water->lip && first <= water->landing;
    float coarsest =
        FINEST_ROW_PIXELS * context->pixel_error * glms_vec3_norm(middle) / context->focal_length;
    int stride = falls ? 1 : (int)clamp_float(coarsest, 1, WATER_ROWS_PER_POINT);
    for (int row = first; row < last + stride; row += stride) {
        add_row(batches, context, origin, &water->rows[min_int(row, last)]);
        for (int i = 0; row > first && i + 1 < WATER_COLUMNS; i++) {
            int corner = batches->water.vertex_count - 2 * WATER_COLUMNS + i;
            batch_cell(&batches->water, corner, WATER_COLUMNS);
            batch_cell(&batches->foam, corner, WATER_COLUMNS);
        }
    }
}

static Material flowing(Texture texture, float width, double period, double seconds) {
    return (Material){.color = MATERIAL_WHITE,
                      .base = {texture, vec2_of(1 / width, (float)(1 / period)),
                               vec2_of(0, (float)-fmod(seconds / period, 1))},
                      .blend = BLEND_ALPHA,
                      .depth = DEPTH_TEST,
                      .sides = SIDES_BOTH};
}

void stream_water_draw(const StreamWater *water, Texture ripples, Texture streaks,
                       const DrawContext *context) {
    if (water->row_count == 0) return;
    int vertices = WATER_COLUMNS * (water->row_count + water->row_count / RUN_ROWS + 1);
    WaterBatches batches;
    if (!batch_begin(context->builder, vertices, 2 * vertices, &batches.water)) return;
    if (!batch_begin(context->builder, vertices, 2 * vertices, &batches.foam)) return;
    for (int first = 0; first + 1 < water->row_count; first += RUN_ROWS)
        add_run(&batches, water, context, first);
    Material body = flowing(ripples, RIPPLE_WIDTH, RIPPLE_SECONDS, context->seconds);
    Material foam = flowing(streaks, STREAK_WIDTH, STREAK_SECONDS, context->seconds);
    batch_draw(context->builder, &batches.water, &body);
    batch_draw(context->builder, &batches.foam, &foam);
}

// One of many that are thrown up again and again where the water lands.
typedef struct {
    vec3s from, outwards;
    float age; // from 0 to 1
} Splash;

static Splash splash_of(const WaterRow *landing, int number, double lifetime, double seconds) {
    double life = seconds / lifetime + unit_of_bits(hash_cell(number, 0, 1));
    Random random = {hash_cell(number, (int)life, 2)};
    vec3s from = glms_vec3_lerp(landing->places[0], landing->places[WATER_COLUMNS - 1],
                                random_between(&random, 0, 1));
    return (Splash){from, direction_of(random_between(&random, 0, TAU), 0),
                    (float)(life - floor(life))};
}

void stream_water_add_mist(const StreamWater *water, Sprites *sprites) {
    const float puff_seconds = 3.6F, puff_travel = 4.5F, puff_rise = 7, least_radius = 1.4F,
                most_radius = 4.6F, puff_alpha = 0.5F;
    const float drop_seconds = 1.1F, drop_travel = 4, drop_rise = 14, drop_radius = 0.09F,
                glow = 1.15F;
    const DrawContext *context = sprites->context;
    if (water->landing <= water->lip + 1) return;
    const WaterRow *landing = &water->rows[water->landing];
    vec3s origin = from_eye(context, water->origin),
          color = glms_vec3_scale(light_on(&context->atmosphere, landing), glow);
    if (!sphere_is_visible(context, glms_vec3_add(origin, landing->places[WATER_COLUMNS / 2]),
                           2 * puff_rise))
        return;
    for (int i = 0; i < PUFFS; i++) {
        Splash puff = splash_of(landing, i, puff_seconds, context->seconds);
        vec3s at = glms_vec3_muladds(puff.outwards, puff_travel * sqrtf(puff.age),
                                     glms_vec3_add(origin, puff.from));
        at.y += 1 + puff_rise * puff.age * puff.age;
        float alpha = puff_alpha * smoothstep(0, 0.1F, puff.age) * (1 - puff.age);
        sprites_add(sprites, &(Sprite){SPRITE_PUFF, at, lerp(least_radius, most_radius, puff.age),
                                       color, alpha, .turn = (float)i});
    }
    for (int i = 0; i < DROPS; i++) {
        Splash drop = splash_of(landing, PUFFS + i, drop_seconds, context->seconds);
        vec3s at = glms_vec3_muladds(drop.outwards, drop_travel * drop.age,
                                     glms_vec3_add(origin, drop.from));
        at.y += drop_rise * drop.age * (1 - drop.age);
        sprites_add(sprites, &(Sprite){SPRITE_DOT, at, drop_radius, color, 1 - drop.age});
    }
}
