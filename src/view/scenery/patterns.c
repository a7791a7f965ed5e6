#include "view/scenery/patterns.h"

#include "core/noise.h"
#include "view/scenery/lanes.h"
#include "view/textures.h"

enum { SIDE = 128, RIPPLE_REPEATS = 4 };

#define WRAP 360.0

static float tiled(float u, float v, int across, int octaves, uint32_t seed) {
    return noise_fractal_tiled(u * (float)across, v * (float)across, octaves, across, seed);
}

// Dark troughs between thin, bright crests, from about -1 to 1.
static float chop(float u, float v, int across, uint32_t seed) {
    const float trough_gain = 1.1F, crest_gain = 1.1F, crest_mean = 0.36F;
    float crests = 1 - 2 * fabsf(tiled(u, 2 * v + u, across, 2, seed));
    return trough_gain * tiled(u, 2 * v, 2 * across, 2, seed + 5) +
           crest_gain * (crests * crests * crests - crest_mean);
}

// Crests mirror more of the sky, which adds most to the red that water lacks.
static vec3s watery(float mean, float swing) {
    const vec3s gain = {{1.25F, 0.85F, 0.75F}};
    return vec3_of(mean * (1 + gain.x * swing), mean * (1 + gain.y * swing),
                   mean * (1 + gain.z * swing));
}

static Rgba ripples_at(float u, float v) {
    const float contrast = 0.27F;
    return rgba_of(watery(WAVES_MEAN, contrast * chop(u, v, 7, 1)), 1);
}

static Rgba swell_at(float u, float v) {
    const float contrast = 0.14F;
    return rgba_of(watery(0.5F, contrast * chop(u, v, 3, 11)), 1);
}

static Rgba sparkle_at(float u, float v) {
    const float glint_from = 0.02F, glint_to = 0.45F;
    float glint = smoothstep(glint_from, glint_to, tiled(u, 2 * v, 14, 2, 21));
    return rgba_of(glms_vec3_fill(glint), 1);
}

// A solid front that breaks up into lace behind.
static Rgba breaker_at(float u, float v) {
    const float front_wander = 0.07F, front_at = 0.06F, hole_weight = 0.75F, thread_weight = 0.3F,
                thread_width = 0.25F;
    const float noise_weight = 0.4F, front_width = 0.035F, decay = 3.4F, foam_from = 0.78F,
                foam_to = 1.25F;
    float behind = v + front_wander * tiled(u, 0, 3, 3, 31) - front_at;
    behind -= floorf(behind);
    NoiseCell cell =
        noise_cell(12 * u + tiled(u, v, 8, 1, 5), 12 * v + tiled(u, v, 8, 1, 6), 12, 33);
    float lace = hole_weight * cell.nearest +
                 thread_weight * smoothstep(thread_width, 0, cell.second - cell.nearest) +
                 noise_weight * tiled(u, v, 6, 3, 37);
    float thickness = smoothstep(0, front_width, behind) * expf(-decay * behind);
    return rgba_of(glms_vec3_one(), smoothstep(foam_from, foam_to, lace + thickness));
}

static Rgba caustics_at(float u, float v) {
    const float warp = 0.7F, sharpness = 7, least_line = 0.4F, grey = 0.16F, contrast = 0.84F;
    NoiseCell cell = noise_cell(7 * u + warp * tiled(u, v, 9, 1, 41),
                                7 * v + warp * tiled(u, v, 9, 1, 42), 7, 43);
    float line = expf(-sharpness * (cell.second - cell.nearest)) * (least_line + cell.nearest);
    return rgba_of(glms_vec3_fill(grey + contrast * line), 1);
}

static Rgba current_at(float u, float v) {
    const float contrast = 0.2F;
    return rgba_of(watery(WAVES_MEAN, contrast * chop(v, u, 3, 61)), 1);
}

// Tongues that are drawn out along v.
static Rgba streaks_at(float u, float v) {
    const float fine_weight = 0.55F, foam_from = -0.2F, foam_to = 0.35F;
    float foam = tiled(3 * u, v, 3, 3, 51) + fine_weight * tiled(2 * u, v, 14, 2, 53);
    return rgba_of(glms_vec3_one(), smoothstep(foam_from, foam_to, foam));
}

typedef struct {
    Rgba (*painter)(float u, float v);
    Image image;
} PatternJob;

static void paint_row(void *context, int y, int thread) {
    (void)thread;
    const PatternJob *job = context;
    float side = (float)job->image.width;
    for (int x = 0; x < job->image.width; x++)
        *image_at(&job->image, x, y) = job->painter((float)x / side, (float)y / side);
}

static Image painted(Rgba (*painter)(float u, float v), Pool *pool, Arena *arena) {
    PatternJob job = {painter};
    Error ignored;
    if (!image_create(arena, SIDE, SIDE, &job.image, &ignored)) return (Image){0};
    pool_run(pool, SIDE, paint_row, &job);
    return job.image;
}

static Lanes4 texel_of(const Image *image, int x, int y) {
    return lanes_of_rgba(*image_at(image, x % SIDE, y % SIDE));
}

// One texture holds both, since the sea covers much of the picture.
static Image ripples_on_swell(Image ripples, Image swell, Arena *arena) {
    const int side = RIPPLE_REPEATS * SIDE;
    Image waves;
    Error ignored;
    if (!ripples.pixels || !swell.pixels) return (Image){0};
    if (!image_create(arena, side, side, &waves, &ignored)) return (Image){0};
    for (int y = 0; y < side; y++) {
        Lanes4 broad[SIDE + 1], down = lanes_of((float)(y % RIPPLE_REPEATS) / RIPPLE_REPEATS);
        for (int x = 0; x <= SIDE; x++)
            broad[x] = 2 * lanes_lerp(texel_of(&swell, x, y / RIPPLE_REPEATS),
                                      texel_of(&swell, x, y / RIPPLE_REPEATS + 1), down);
        for (int x = 0; x < side; x++) {
            const Lanes4 *left = &broad[x / RIPPLE_REPEATS];
            Lanes4 across = lanes_of((float)(x % RIPPLE_REPEATS) / RIPPLE_REPEATS);
            *image_at(&waves, x, y) =
                rgba_of_lanes(texel_of(&ripples, x, y) * lanes_lerp(left[0], left[1], across));
        }
    }
    return waves;
}

Texture pattern_create(Renderer *renderer, Pattern pattern, Pool *pool) {
    static Rgba (*const PAINTERS[PATTERN_COUNT])(float u, float v) = {
        [PATTERN_WAVES] = ripples_at,   [PATTERN_SPARKLE] = sparkle_at,
        [PATTERN_BREAKER] = breaker_at, [PATTERN_CAUSTICS] = caustics_at,
        [PATTERN_CURRENT] = current_at, [PATTERN_STREAKS] = streaks_at,
    };
    Arena arena = {0};
    Image image = painted(PAINTERS[pattern], pool, &arena);
    if (pattern == PATTERN_WAVES)
        image = ripples_on_swell(image, painted(swell_at, pool, &arena), &arena);
    Texture texture = texture_from_image(renderer, &image, (TextureStyle){0});
    arena_free(&arena);
    return texture;
}

vec2s pattern_origin(Position place) {
    return vec2_of((float)fmod(place.x, WRAP), (float)fmod(place.z, WRAP));
}

TextureLayer pattern_drifting(Texture texture, PatternDrift drift, double seconds) {
    float repeat = drift.repeat;
    return (TextureLayer){texture, vec2_of(1 / repeat, 1 / repeat),
                          vec2_of((float)fmod(drift.velocity.x * seconds / repeat, 1),
                                  (float)fmod(drift.velocity.y * seconds / repeat, 1))};
}
