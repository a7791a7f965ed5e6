#include "view/scenery/ground_layers.h"

#include "core/noise.h"

enum { NOISE_SIDE = 128, NOISE_FEATURES = 8 };

#define LAYER_REPEAT 13.0F
#define ROCK_ENLARGEMENT 1.4F
#define CRAG_ENLARGEMENT 7.3F
#define BROAD_REPEAT 610.0F
#define FINE_REPEAT 47.0F
#define SAND_BELOW 2.3F
#define ROCK_SLOPE 41.0F // degrees
#define SNOW_SHARE 0.76F // of the way from the sea to the summit
#define LOWEST_SNOW 105.0F

// What grass is multiplied by, so that a user's own takes the same turns.
static const vec3s DRY_GRASS = {{1.52F, 1.17F, 1.12F}};
static const vec3s LUSH_GRASS = {{0.66F, 0.82F, 0.92F}};
static const vec3s HEATHER = {{1.10F, 0.70F, 1.32F}};
static const vec3s WARM_ROCK = {{1.16F, 1.03F, 0.86F}};
static const vec3s COLD_ROCK = {{0.80F, 0.84F, 0.92F}};

static bool make_noise(Arena *arena, MipChain *out) {
    Image image;
    Error ignored;
    if (!image_create(arena, NOISE_SIDE, NOISE_SIDE, &image, &ignored)) return false;
    const float step = (float)NOISE_FEATURES / NOISE_SIDE;
    for (int y = 0; y < NOISE_SIDE; y++)
        for (int x = 0; x < NOISE_SIDE; x++) {
            vec3s noise;
            for (uint32_t i = 0; i < 3; i++)
                noise.raw[i] = 0.5F + 0.7F * noise_fractal_tiled((float)x * step, (float)y * step,
                                                                 4, NOISE_FEATURES, 10 * i + 3);
            *image_at(&image, x, y) = rgba_of(noise, 1);
        }
    return swatch_chain(&image, arena, out);
}

static float stated_or(float stated, float chosen) {
    return isnan(stated) ? chosen : stated;
}

bool ground_layers_create(const Assets *assets, const Terrain *terrain, Arena *arena,
                          GroundLayers *out) {
    static const Rgba PLAIN[GROUND_LAYERS] = {
        {210, 192, 150, 255}, {104, 132, 58, 255}, {116, 119, 124, 255}, {235, 240, 246, 255}};
    const GroundConfig *config = &assets->config->ground;
    float summit = terrain->heights.high - terrain->sea_level;
    *out = (GroundLayers){
        .repeat = stated_or(config->layer_repeat, LAYER_REPEAT),
        .sea_level = terrain->sea_level,
        .sand_below = stated_or(config->sand_below, SAND_BELOW),
        .snow_above = stated_or(config->snow_above, max_float(SNOW_SHARE * summit, LOWEST_SNOW)),
        .rock_below = cosf(glm_rad(stated_or(config->rock_slope, ROCK_SLOPE))),
    };
    for (int i = 0; i < GROUND_LAYERS; i++) {
        Image plain = {1, 1, arena_copy(arena, &PLAIN[i], sizeof(Rgba))};
        const Image *image = assets->ground[i].image ? assets->ground[i].image : &plain;
        if (!plain.pixels || !swatch_chain(image, arena, &out->images[i])) return false;
    }
    const MipChain *rock = &out->images[GROUND_ROCK];
    out->rock_mean = rgba_color(rock->levels[rock->count - 1].pixels[0]);
    return make_noise(arena, &out->noise);
}

LayerMixer layer_mixer(const GroundLayers *layers, float texel) {
    LayerMixer mixer = {.layers = layers,
                        .broad = swatch_of(&layers->noise, BROAD_REPEAT, texel),
                        .fine = swatch_of(&layers->noise, FINE_REPEAT, texel)};
    for (int i = 0; i < GROUND_LAYERS; i++)
        mixer.images[i] = swatch_of(&layers->images[i], layers->repeat, texel);
    const MipChain *rock = &layers->images[GROUND_ROCK];
    const float cliff_stretch = 1.4F;
    mixer.images[GROUND_ROCK] =
        swatch_of(rock, layers->repeat * ROCK_ENLARGEMENT, texel * cliff_stretch);
    mixer.crags = swatch_of(rock, layers->repeat * CRAG_ENLARGEMENT, texel * cliff_stretch);
    return mixer;
}

static vec3s tinted(vec3s color, vec3s by, float amount) {
    return glms_vec3_mul(color, glms_vec3_lerp(glms_vec3_one(), by, amount));
}

// The place of one texel, and the noise there.
typedef struct {
    double x, z;
    float altitude;
    vec3s broad, fine; // about 0
    const Reading *shape, *light;
} Spot;

// Ridges and heights dry to ochre and heather; hollows stay green.
static vec3s grass_at(const LayerMixer *mixer, const Spot *spot) {
    vec3s color = swatch_at(&mixer->images[GROUND_GRASS], spot->x + 9 * spot->broad.y,
                            spot->z + 9 * spot->broad.z);
    float height = spot->altitude / mixer->layers->snow_above;
    float dryness = 1.5F * spot->broad.x + 0.55F * spot->fine.y + 2.6F * spot->light->bump +
                    1.2F * spot->light->swell + 0.5F * min_float(height, 1) - 0.04F;
    color = dryness > 0 ? tinted(color, DRY_GRASS, smoothstep(0, 0.62F, dryness))
                        : tinted(color, LUSH_GRASS, smoothstep(0, -0.6F, dryness));
    float heath = spot->broad.y + 0.5F * spot->fine.z + 0.25F * min_float(height, 0.6F);
    return heath > 0.24F ? tinted(color, HEATHER, 0.62F * smoothstep(0.24F, 0.42F, heath)) : color;
}

// Steep faces read the image from the side that they face, so that it is not drawn out down them.
static vec3s facing_sample(const Swatch *swatch, const Spot *spot) {
    float across = fabsf(spot->shape->normal_x), along = fabsf(spot->shape->normal_z);
    float sideways = smoothstep(-0.12F, 0.12F, across - along);
    // The drift with distance keeps gentle slopes, where height hardly changes, from streaking.
    double down = -spot->altitude + 0.11 * (spot->x + spot->z) + 14 * spot->broad.z;
    if (sideways == 0) return swatch_at(swatch, spot->x, down);
    if (sideways == 1) return swatch_at(swatch, spot->z, down);
    return glms_vec3_lerp(swatch_at(swatch, spot->x, down), swatch_at(swatch, spot->z, down),
                          sideways);
}

// How much lighter than usual the enlarged rock is here: the relief of whole crags.
static float crag_at(const LayerMixer *mixer, const Spot *spot) {
    return facing_sample(&mixer->crags, spot).y - mixer->layers->rock_mean.y;
}

static vec3s rock_at(const LayerMixer *mixer, const Spot *spot, float crag) {
    vec3s color = facing_sample(&mixer->images[GROUND_ROCK], spot);
    float warmth = clamp_float(0.5F + 1.6F * spot->broad.y + 2 * spot->light->bump, 0, 1);
    color = glms_vec3_mul(color, glms_vec3_lerp(COLD_ROCK, WARM_ROCK, warmth));
    return glms_vec3_scale(color, 1 + 1.5F * crag);
}

static vec3s sand_at(const LayerMixer *mixer, const Spot *spot) {
    vec3s color = swatch_at(&mixer->images[GROUND_SAND], spot->x + 9 * spot->broad.y, spot->z);
    return glms_vec3_scale(color, 1 + 0.12F * spot->fine.y);
}

Soil layer_mix(const LayerMixer *mixer, double x, double z, const Reading *shape,
               const Reading *light) {
    const GroundLayers *layers = mixer->layers;
    Spot spot = {x, z, shape->height - layers->sea_level, .shape = shape, .light = light};
    spot.broad = glms_vec3_subs(swatch_at(&mixer->broad, x, z), 0.5F);
    spot.fine = glms_vec3_subs(swatch_at(&mixer->fine, x + 30 * spot.broad.x, z), 0.5F);

    float beach = layers->sand_below * (1 + 0.9F * spot.broad.z + 0.55F * spot.fine.x);
    float sand = smoothstep(beach + 0.09F, beach - 0.09F, spot.altitude);
    Soil soil = {.color = sand < 1 ? grass_at(mixer, &spot) : sand_at(mixer, &spot),
                 .roughness = 0.3F * spot.fine.z * (1 - sand),
                 .fray = spot.fine.x};
    if (sand > 0 && sand < 1) soil.color = glms_vec3_lerp(soil.color, sand_at(mixer, &spot), sand);

    // Rock breaks through sooner on ridges, high up and where the waves reach.
    float bareness = layers->rock_below - shape->normal_y + 0.15F * spot.fine.x +
                     0.3F * light->bump +
                     0.17F * smoothstep(0.5F, 1, spot.altitude / layers->snow_above) +
                     0.16F * smoothstep(6, 2, spot.altitude);
    float crag = bareness > -0.09F ? crag_at(mixer, &spot) : 0;
    float rock = smoothstep(-0.014F, 0.014F, bareness + clamp_float(0.45F * crag, -0.07F, 0.07F));
    if (rock > 0) {
        soil.color = glms_vec3_lerp(soil.color, rock_at(mixer, &spot, crag), rock);
        soil.roughness = lerp(soil.roughness, 2.2F * crag, rock);
    }

    float cold = spot.altitude - layers->snow_above + 30 * spot.broad.z + 16 * spot.fine.y -
                 130 * light->bump - 110 * (crag + max_float(0.66F - shape->normal_y, 0));
    float snow = spot.altitude > 0.7F * layers->snow_above ? smoothstep(-1.5F, 1.5F, cold) : 0;
    if (snow > 0)
        soil.color = glms_vec3_lerp(soil.color, swatch_at(&mixer->images[GROUND_SNOW], x, z), snow);
    soil.turf = (1 - sand) * (1 - rock) * (1 - snow);
    return soil;
}
