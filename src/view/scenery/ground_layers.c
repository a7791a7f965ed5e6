#include "view/scenery/ground_layers.h"

#include "core/noise.h"
#include "game/level.h"
#include "view/scenery/atmosphere.h"

enum { NOISE_SIDE = 128, NOISE_FEATURES = 8, LARGEST_IMAGE = 512 };

#define LEAST_BROAD_REPEAT 15.0F // of the enlarged images
#define ENLARGEMENT 3.7F
#define OWN_VARIETY 0.45F
#define FINEST_ENLARGED 64 // texels across, for the user's: finer would show as a blurred copy
#define ROCK_ENLARGEMENT 2.6F
#define CRAG_ENLARGEMENT 9.3F
#define VAST_REPEAT 13700.0F
#define BROAD_REPEAT 610.0F
#define FINE_REPEAT 47.0F
#define TINY_REPEAT 7.0F
#define SPECK_REPEAT 1.7F
#define STRATA_REPEAT 42.0F
#define SAND_BELOW 2.3F
#define ROCK_SLOPE 41.0F      // degrees
#define REAL_ROCK_SLOPE 36.0F // a survey's wide cells flatten every cliff
#define SNOW_SHARE 0.68F      // of the way from the sea to the summit
#define LOWEST_SNOW 105.0F

// The most that an enlarged copy of the user's image may vary, as a share of its mean. Enlarged,
// rock still looks like rock; grass and pebbles do not.
static const float OWN_BLOTCHES[GROUND_LAYERS] = {0.05F, 0.05F, [GROUND_ROCK] = 0.15F, 0.05F};

static bool make_noise(Arena *arena, MipChain *out) {
    const float contrast = 0.7F;
    Image image;
    Error ignored;
    if (!image_create(arena, NOISE_SIDE, NOISE_SIDE, &image, &ignored)) return false;
    const float step = (float)NOISE_FEATURES / NOISE_SIDE;
    for (int y = 0; y < NOISE_SIDE; y++)
        for (int x = 0; x < NOISE_SIDE; x++) {
            vec3s noise;
            for (uint32_t i = 0; i < 3; i++)
                noise.raw[i] =
                    0.5F + contrast * noise_fractal_tiled((float)x * step, (float)y * step, 4,
                                                          NOISE_FEATURES, 10 * i + 3);
            *image_at(&image, x, y) = rgba_of(noise, 1);
        }
    return sampler_chain(&image, NOISE_SIDE, arena, out);
}

static float own_blotches(const MipChain *chain, int layer) {
    const Image *level = chain->levels;
    while (level->width > FINEST_ENLARGED) level++;
    vec3s mean = chain_mean(chain);
    float spread = max_float(grain_spread(level, rgba_of(mean, 1)), 1) / UINT8_MAX;
    return min_float(OWN_BLOTCHES[layer] * glms_vec3_max(mean) / spread, 1);
}

bool ground_layers_create(const Assets *assets, const Level *level, Arena *arena,
                          GroundLayers *out) {
    static const Rgba PLAIN[GROUND_LAYERS] = {
        {210, 192, 150, 255}, {104, 132, 58, 255}, {116, 119, 124, 255}, {235, 240, 246, 255}};
    const Terrain *terrain = level->terrain;
    const GroundConfig *config = &assets->config->ground;
    float summit = terrain->heights.high - terrain->sea_level;
    float snow_line =
        terrain->real ? terrain->snow_line : max_float(SNOW_SHARE * summit, LOWEST_SNOW);
    *out = (GroundLayers){
        .tiling = ground_tiling(config),
        .corner = vec2_of((float)terrain->half_width, (float)terrain->half_depth),
        .splat = assets->ground[GROUND_SPLAT].image,
        .sea_level = terrain->sea_level,
        .sand_below = stated_or(config->sand_below, SAND_BELOW),
        .snow_above = stated_or(config->snow_above, snow_line),
        .rock_below = cosf(
            glm_rad(stated_or(config->rock_slope, terrain->real ? REAL_ROCK_SLOPE : ROCK_SLOPE))),
        .real = terrain->real,
        .tree_line = scenery_tree_line(terrain),
        .tree_cover = level->plan ? min_float(level->plan->tree_density, 1) : 1,
        .regions = assets->ground[GROUND_GRASS].shipped ? level->regions : NULL,
        .stream = &level->stream,
    };
    ImageAsset detail = assets->ground[GROUND_DETAIL];
    MipChain grit;
    if (detail.image && !sampler_chain(detail.image, 1, arena, &grit)) return false;
    for (int i = 0; i < GROUND_LAYERS; i++) {
        Image plain = {1, 1, arena_copy(arena, &PLAIN[i], sizeof(Rgba))};
        const Image *image = assets->ground[i].image ? assets->ground[i].image : &plain;
        if (!plain.pixels || !sampler_chain(image, LARGEST_IMAGE, arena, &out->images[i]))
            return false;
        out->means[i] = glms_vec3_adds(chain_mean(&out->images[i]), 1.0F / UINT8_MAX);
        out->variety[i] = assets->ground[i].shipped ? 1 : OWN_VARIETY;
        out->blotches[i] = assets->ground[i].shipped ? 1 : own_blotches(&out->images[i], i);
        out->tints[i] = grain_takes_detail(assets->ground[i], detail)
                            ? glms_vec3_scale(chain_mean(&grit), 2)
                            : glms_vec3_one();
    }
    // A map of three layers has no alpha, which reads as all opaque.
    for (int i = 0;
         out->splat && !out->splat_has_snow && i < out->splat->width * out->splat->height; i++)
        out->splat_has_snow = out->splat->pixels[i].a < UINT8_MAX;
    return make_noise(arena, &out->noise);
}

LayerMixer layer_mixer(const GroundLayers *layers, float texel) {
    const float cliff_stretch = 1.1F;
    GroundTiling tiling = layers->tiling;
    float broad = max_float(ENLARGEMENT * tiling.repeat, LEAST_BROAD_REPEAT);
    LayerMixer mixer = {.layers = layers,
                        .texel = texel,
                        .vast = sampler_of(&layers->noise, VAST_REPEAT, texel),
                        .broad = sampler_of(&layers->noise, BROAD_REPEAT, texel),
                        .fine = sampler_of(&layers->noise, FINE_REPEAT, texel),
                        .tiny = sampler_of(&layers->noise, TINY_REPEAT, texel),
                        .specks = sampler_of(&layers->noise, SPECK_REPEAT, texel),
                        .strata = sampler_of(&layers->noise, STRATA_REPEAT, texel)};
    for (int i = 0; i < GROUND_LAYERS; i++) {
        float repeat = i == GROUND_ROCK ? broad * ROCK_ENLARGEMENT : broad;
        float spacing = i == GROUND_ROCK ? texel * cliff_stretch : texel;
        bool blurred = layers->variety[i] < 1 && spacing < repeat / FINEST_ENLARGED;
        mixer.images[i] =
            sampler_of(&layers->images[i], repeat, blurred ? repeat / FINEST_ENLARGED : spacing);
        mixer.images[i].enlarged |= blurred;
        mixer.tones[i] = sampler_of(&layers->images[i], tiling.repeat, tiling.tone_spacing);
        mixer.tones[i].enlarged = true;
    }
    mixer.crags =
        sampler_of(&layers->images[GROUND_ROCK], broad * CRAG_ENLARGEMENT, texel * cliff_stretch);
    // In equal steps from one size of patch to the next, so that none is large.
    const float tones_gone = 0.165F, steps = 3; // a texel's size in repeats
    mixer.tone_strength = log2f(tones_gone * tiling.repeat / texel) / steps;
    const float near_texel = 0.12F, remote_steps = 5, remote_blotches = 0.12F;
    if (layers->real)
        mixer.remoteness = clamp_float(log2f(texel / near_texel) / remote_steps, 0, 1);
    mixer.pattern_strength = lerp(1, remote_blotches, mixer.remoteness);
    return mixer;
}
