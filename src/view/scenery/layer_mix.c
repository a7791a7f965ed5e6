// The rules for where each layer of the ground lies, and for its colour there.
#include "view/scenery/ground_layers.h"

#include "core/random.h"
#include "view/scenery/region_looks.h"

#define REGION_VARIETY 0.4F // of the grass within one
#define HEATH_HEIGHT 420.0F // from the tree line to bare scree
#define DUNE_HEIGHT 0.7F    // above the beach

// What grass is multiplied by, so that a user's own takes the same turns.
static const vec3s DRY_GRASS = {{1.42F, 1.12F, 1.34F}};
static const vec3s LUSH_GRASS = {{0.66F, 0.82F, 0.92F}};
static const vec3s HEATHER = {{1.0F, 0.78F, 1.22F}};
static const vec3s CANOPY = {{0.13F, 0.24F, 0.16F}}, BROADLEAF_CANOPY = {{0.23F, 0.32F, 0.15F}};
// As multiples of the grass's brightness.
static const vec3s PASTURE = {{1.12F, 1.06F, 0.6F}}, HEATH = {{0.98F, 0.9F, 0.66F}};
static const vec3s WEED = {{0.3F, 0.42F, 0.3F}};
static const vec3s WRACK = {{0.42F, 0.42F, 0.34F}};
static const vec3s GRAVEL = {{0.62F, 0.64F, 0.7F}};
static const vec3s WARM_ROCK = {{1.06F, 1.0F, 0.9F}};
static const vec3s COLD_ROCK = {{0.78F, 0.83F, 0.9F}};

// A site with the noise there, which is about 0.
typedef struct {
    const Site *site;
    Lanes4 altitude;
    Lanes4 cold; // from 0 at the sea to 1 at the snow line
    RgbLanes4 broad, fine;
    RgbLanes4 vast;              // this and the next two are 0, except on a real place
    Lanes4 alpine;               // 0 at the tree line, and 1 where heath has given way to scree
    Lanes4 forest;               // from 0 to 1
    Lanes4 splatted;             // how far the splat map decides
    Lanes4 splat[GROUND_LAYERS]; // the shares that it gives
} LayerPoint;

static RgbLanes4 noise_of(const MipSampler *sampler, Lanes4 x, Lanes4 z) {
    RgbLanes4 noise = sampler_at(sampler, x, z);
    return (RgbLanes4){noise.r - 0.5F, noise.g - 0.5F, noise.b - 0.5F};
}

// Noise shifts the image about, so that its repeats never line up.
static RgbLanes4 level_sample(const MipSampler *sampler, const LayerPoint *point) {
    const float warp = 9; // metres
    return sampler_at(sampler, point->site->x + warp * point->broad.g,
                      point->site->z + warp * point->broad.b);
}

// Steep faces read the image from the side that they face, so that it is not drawn out down them.
static RgbLanes4 facing_sample(const MipSampler *sampler, const LayerPoint *point) {
    const float blend_width = 0.05F, drift = 0.11F, warp = 14;
    const Site *site = point->site;
    Lanes4 sideways = lanes_step(-blend_width, blend_width,
                                 lanes_abs(site->shape.normal_x) - lanes_abs(site->shape.normal_z));
    // The drift with distance keeps gentle slopes, where height hardly changes, from streaking.
    Lanes4 down = drift * (site->x + site->z) + warp * point->broad.b - point->altitude;
    if (!lanes_any(sideways > 0)) return sampler_at(sampler, site->x, down);
    if (!lanes_any(sideways < 1)) return sampler_at(sampler, site->z, down);
    return colors_lerp(sampler_at(sampler, site->x, down), sampler_at(sampler, site->z, down),
                       sideways);
}

// Paint has too few texels down a sheer face to show anything but streaks.
static Lanes4 blotches_at(const LayerMixer *mixer, const Site *site, GroundImage layer) {
    const float sheer = 0.1F, steep = 0.3F;
    return mixer->pattern_strength * mixer->layers->blotches[layer] *
           lanes_step(sheer, steep, site->shape.normal_y);
}

// A layer's colour from the enlarged copy of its image, with its own tones where they show.
static RgbLanes4 layer_color(const LayerMixer *mixer, const LayerPoint *point, GroundImage layer,
                             RgbLanes4 enlarged) {
    const GroundLayers *layers = mixer->layers;
    const Site *site = point->site;
    vec3s mean = layers->means[layer];
    RgbLanes4 color =
        colors_times(colors_lerp(colors_of(mean), enlarged, blotches_at(mixer, site, layer)),
                     colors_of(layers->tints[layer]));
    if (mixer->tone_strength <= 0) return color;
    // Slopes are painted more finely than level ground that is as far away.
    const float slope_loss = 0.75F, steepest = 0.4F;
    Lanes4 strength =
        lanes_clamp(mixer->tone_strength -
                        slope_loss * (1 - lanes_max(site->shape.normal_y, lanes_of(steepest))),
                    0, 1);
    IntLanes4 cliff = site->shape.normal_y < CLIFF_NORMAL_Y;
    IntLanes4 faces_x = cliff & (lanes_abs(site->shape.normal_x) > lanes_abs(site->shape.normal_z));
    Lanes4 x = site->x + layers->corner.x, z = site->z + layers->corner.y;
    RgbLanes4 tone = sampler_at(&mixer->tones[layer], lanes_choose(faces_x, z, x),
                                lanes_choose(cliff, -site->shape.height, z));
    tone = colors_times(tone, colors_of(glms_vec3_div(glms_vec3_one(), mean)));
    return colors_times(color, colors_lerp(colors_of(glms_vec3_one()), tone, strength));
}

static RgbLanes4 level_color(const LayerMixer *mixer, const LayerPoint *point, GroundImage layer) {
    return layer_color(mixer, point, layer, level_sample(&mixer->images[layer], point));
}

static Lanes4 splat_texel(const GroundLayers *layers, int x, int y) {
    Rgba texel = *image_at(layers->splat, clamp_int(x, 0, layers->splat->width - 1),
                           clamp_int(y, 0, layers->splat->height - 1));
    return (Lanes4){texel.r, texel.g, texel.b, layers->splat_has_snow ? texel.a : 0} / UINT8_MAX;
}

// Where the map is black, and beyond its edge, height and slope still decide.
static void read_splat(const GroundLayers *layers, LayerPoint *point) {
    const float faintest = 0.1F, fray = 1.6F;
    Lanes4 weights[GROUND_LAYERS] = {0};
    for (int lane = 0; lane < LANES; lane++) {
        float u = (point->site->x[lane] / layers->corner.x + 1) / 2,
              v = (point->site->z[lane] / layers->corner.y + 1) / 2;
        if (u < 0 || v < 0 || u > 1 || v > 1) continue;
        u = u * (float)layers->splat->width - 0.5F;
        v = v * (float)layers->splat->height - 0.5F;
        int x = (int)floorf(u), y = (int)floorf(v);
        Lanes4 across = lanes_of(u - (float)x);
        Lanes4 texel = lanes_lerp(
            lanes_lerp(splat_texel(layers, x, y), splat_texel(layers, x + 1, y), across),
            lanes_lerp(splat_texel(layers, x, y + 1), splat_texel(layers, x + 1, y + 1), across),
            lanes_of(v - (float)y));
        for (int i = 0; i < GROUND_LAYERS; i++) weights[i][lane] = texel[i];
    }
    Lanes4 below = lanes_of(1e-6F);
    for (int i = 0; i < GROUND_LAYERS; i++) {
        below += weights[LAYER_ORDER[i]];
        Lanes4 share = weights[LAYER_ORDER[i]] / below;
        point->splat[LAYER_ORDER[i]] =
            lanes_step(0.02F, 0.98F, share + fray * share * (1 - share) * point->fine.r);
    }
    point->splatted = lanes_step(0, faintest, below - 1e-6F);
}

static bool splat_has(const LayerPoint *point, GroundImage layer) {
    return lanes_any(point->splatted * point->splat[layer] > 0);
}

static Lanes4 share_of(const LayerPoint *point, GroundImage layer, Lanes4 natural) {
    return lanes_lerp(natural, point->splat[layer], point->splatted);
}

// Here and below, a number called a_b is the weight of b in a.

// What the regions multiply the grass by. Their borders are frayed, and each has patches of a
// second colour.
static RgbLanes4 region_tint(const LayerMixer *mixer, const LayerPoint *point) {
    const float fray = 34; // metres
    const float patch_broad = 0.55F, patch_tiny = 0.8F, patch_specks = 0.6F, patch_from = -0.16F,
                patch_to = 0.16F;
    const Site *site = point->site;
    Lanes4 x = site->x + fray * point->fine.g, z = site->z + fray * point->fine.b;
    Lanes4 shares[REGION_COUNT] = {[REGION_MEADOW] = lanes_of(1)};
    for (int lane = 0; lane < LANES; lane++) {
        vec4s own = region_shares(mixer->layers->regions, x[lane], z[lane]);
        for (int i = 0; i < REGION_MEADOW; i++) shares[i][lane] = own.raw[i];
    }
    for (int i = 0; i < REGION_MEADOW; i++) shares[REGION_MEADOW] -= shares[i];
    Lanes4 patch = lanes_step(patch_from, patch_to,
                              point->fine.r + patch_broad * point->broad.g +
                                  patch_tiny * noise_of(&mixer->tiny, site->x, site->z).g +
                                  patch_specks * noise_of(&mixer->specks, site->x, site->z).g);
    RgbLanes4 tint = {0};
    for (int i = 0; i < REGION_COUNT; i++) {
        if (!lanes_any(shares[i] > 0)) continue;
        const vec3s *turf = REGION_LOOKS[i].turf;
        RgbLanes4 own =
            colors_scaled(colors_lerp(colors_of(turf[0]), colors_of(turf[1]), patch), shares[i]);
        tint = (RgbLanes4){tint.r + own.r, tint.g + own.g, tint.b + own.b};
    }
    return tint;
}

// Ridges and heights dry to ochre and heather; hollows stay green.
static Soil grass_at(const LayerMixer *mixer, const LayerPoint *point) {
    const float dry_broad = 1.4F, dry_fine = 0.6F, dry_bump = 2, dry_swell = 0.9F, dry_cold = 0.5F,
                dry_bias = 0.04F;
    const float heath_fine = 0.6F, heath_cold = 0.2F, fully_dry = 0.7F, fully_lush = -0.6F;
    const float heather_from = 0.24F, heather_to = 0.42F, roughness = 0.45F;
    const LatticeValues *light = &point->site->light;
    Lanes4 dryness = dry_broad * point->broad.r + dry_fine * point->fine.g +
                     dry_bump * light->bump + dry_swell * light->swell + dry_cold * point->cold -
                     dry_bias;
    Lanes4 heath = point->broad.g + heath_fine * point->fine.b + heath_cold * point->cold;
    float variety = mixer->layers->variety[GROUND_GRASS];
    RgbLanes4 color = level_color(mixer, point, GROUND_GRASS);
    if (mixer->layers->regions) {
        color = colors_times(color, region_tint(mixer, point));
        variety = REGION_VARIETY;
    }
    color = colors_tinted(color, DRY_GRASS, variety * lanes_step(0, fully_dry, dryness));
    color = colors_tinted(color, LUSH_GRASS, variety * lanes_step(0, fully_lush, dryness));
    color = colors_tinted(color, HEATHER, variety * lanes_step(heather_from, heather_to, heath));
    return (Soil){color, roughness * point->fine.b, lanes_of(1)};
}

// About 0, and unrelated from one texel to the next: crowns and stones too small to draw.
static Lanes4 speckle_at(const LayerMixer *mixer, const Site *site) {
    IntLanes4 column = lanes_floor(site->x / mixer->texel + 0.25F),
              row = lanes_floor(site->z / mixer->texel + 0.25F);
    Lanes4 speckle = {0};
    for (int lane = 0; lane < LANES; lane++)
        speckle[lane] = unit_of_bits(hash_cell(column[lane], row[lane], 1)) - 0.5F;
    return speckle;
}

// Meadows, forest and heath. From afar the grass loses some of its own hue, and a wood is painted
// as its crowns.
static void add_belts(Soil *grass, const LayerMixer *mixer, const LayerPoint *point) {
    const float pasture_mean = 0.55F, pasture_vast = 1.3F, pasture_broad = 0.7F,
                near_pasture = 0.3F;
    const float heath_from = -0.45F, heath_to = 0.15F, most_heath = 0.8F, heath_broad = 0.6F;
    const float broadleaf_to = -0.9F, broadleaf_from = -2.2F, broadleaf_vast = 3,
                broadleaf_broad = 2;
    const float near_canopy = 0.3F, open_speckle = 0.1F, crown_speckle = 0.36F, crown_broad = 0.35F,
                crown_roughness = 0.6F;
    float remote = mixer->remoteness;
    Lanes4 brightness = (grass->color.r + 2 * grass->color.g + grass->color.b) / 4;
    Lanes4 pasture = lanes_clamp(
        pasture_mean + pasture_vast * point->vast.r + pasture_broad * point->broad.r, 0, 1);
    RgbLanes4 color = colors_lerp(grass->color, colors_scaled(colors_of(PASTURE), brightness),
                                  pasture * lerp(near_pasture, 1, remote));
    color = colors_lerp(color, colors_scaled(colors_of(HEATH), brightness),
                        most_heath * lanes_step(heath_from, heath_to,
                                                point->alpine + heath_broad * point->broad.g));
    Lanes4 broadleaf = lanes_step(broadleaf_to, broadleaf_from,
                                  point->alpine + broadleaf_vast * point->vast.b +
                                      broadleaf_broad * point->broad.b);
    Lanes4 speckle = remote * remote * speckle_at(mixer, point->site);
    RgbLanes4 canopy =
        colors_scaled(colors_lerp(colors_of(CANOPY), colors_of(BROADLEAF_CANOPY), broadleaf),
                      1 + crown_speckle * speckle + crown_broad * point->broad.g);
    grass->color = colors_lerp(color, canopy, point->forest * lerp(near_canopy, 1, remote));
    grass->color = colors_scaled(grass->color, 1 + open_speckle * speckle);
    grass->roughness += crown_roughness * point->forest * speckle;
}

// How far loose stones cover the heath: first on slopes and ridges, and at last everywhere.
static Lanes4 scree_at(const LayerMixer *mixer, const LayerPoint *point) {
    const float steep = 3.2F, broad = 1.1F, fine = 0.9F, swell = 1.5F, speckle = 0.3F, from = 0.72F,
                to = 1.02F;
    const Site *site = point->site;
    if (!mixer->layers->real || !lanes_any(point->alpine > 0)) return lanes_of(0);
    Lanes4 stony = lanes_min(point->alpine, lanes_of(1)) + steep * (1 - site->shape.normal_y) +
                   broad * point->broad.r + fine * point->fine.r + swell * site->light.swell +
                   speckle * mixer->remoteness * speckle_at(mixer, site);
    return lanes_step(from, to, stony) * lanes_step(0, 0.2F, point->alpine);
}

// The tide leaves a line of wrack along it, and beds of weed grow on it under the sea. Grass dries
// and thins out into it, tuft by tuft.
static void add_sand(Soil *soils, const LayerMixer *mixer, const LayerPoint *point) {
    const float beach_broad = 0.9F, beach_fine = 0.55F, dune_dryness = 0.8F, driest_at = -0.2F;
    const float edge_width = 0.13F, edge_fray = 1.1F, mottle = 0.12F;
    const float weed_from = 0.1F, weed_to = 0.22F, weed_fine = 0.7F, weed_top = -0.8F,
                weed_full = -2.5F;
    const float least_beach = 0.1F, tide_line = 0.36F, tide_wander = 0.22F, tide_width = 0.08F;
    const float wrack_stain = 0.15F, wrack_specks = 0.85F, specks_from = 0.06F, specks_to = 0.2F,
                specks_tiny = 0.5F;
    const float rough_tiny = 0.4F, rough_fine = 0.3F;
    Lanes4 beach =
        mixer->layers->sand_below * (1 + beach_broad * point->broad.b + beach_fine * point->fine.r);
    Lanes4 inland = point->altitude - beach;
    if (!lanes_any(inland < DUNE_HEIGHT) && !splat_has(point, GROUND_SAND)) return;
    RgbLanes4 tiny = noise_of(&mixer->tiny, point->site->x, point->site->z);
    soils[GROUND_GRASS].color = colors_tinted(soils[GROUND_GRASS].color, DRY_GRASS,
                                              dune_dryness * mixer->layers->variety[GROUND_GRASS] *
                                                  lanes_step(DUNE_HEIGHT, driest_at, inland));
    Lanes4 share = lanes_step(edge_width, -edge_width, inland + edge_fray * tiny.r);
    RgbLanes4 color =
        colors_scaled(level_color(mixer, point, GROUND_SAND), 1 + mottle * point->fine.g);
    Lanes4 weed = lanes_step(weed_from, weed_to, point->broad.r + weed_fine * point->fine.b) *
                  lanes_step(weed_top, weed_full, point->altitude);
    Lanes4 off_tide_line = lanes_abs(point->altitude / lanes_max(beach, lanes_of(least_beach)) -
                                     tide_line + tide_wander * point->fine.g);
    Lanes4 on_line = lanes_step(tide_width, 0, off_tide_line), wrack = lanes_of(0);
    if (lanes_any(on_line > 0)) {
        Lanes4 specks = noise_of(&mixer->specks, point->site->x, point->site->z).r;
        wrack = on_line * (wrack_stain + wrack_specks * lanes_step(specks_from, specks_to,
                                                                   specks + specks_tiny * tiny.g));
    }
    color = colors_tinted(colors_tinted(color, WEED, weed), WRACK, wrack);
    soils[GROUND_SAND] = (Soil){color, rough_tiny * tiny.b + rough_fine * point->fine.r,
                                share_of(point, GROUND_SAND, share)};
}

// The stream runs over wet gravel, between lush banks.
static void add_stream_bed(Soil *soils, const LayerMixer *mixer, const LayerPoint *point) {
    const float bank_width = 7, gravel_width = 0.7F, edge_width = 0.3F, edge_fray = 2.4F, deep = -2;
    const Site *site = point->site;
    const Stream *stream = mixer->layers->stream;
    float reach = bank_width + LANES * mixer->texel;
    if (stream_distance(stream, (Position){site->x[0], 0, site->z[0]}, reach) >= reach) return;
    Lanes4 away = {0};
    for (int lane = 0; lane < LANES; lane++)
        away[lane] =
            stream_distance(stream, (Position){site->x[lane], 0, site->z[lane]}, bank_width);
    Soil *grass = &soils[GROUND_GRASS], *sand = &soils[GROUND_SAND];
    grass->color = colors_lerp(grass->color, level_color(mixer, point, GROUND_GRASS),
                               lanes_step(bank_width, 0, away));
    Lanes4 gravel = lanes_step(gravel_width + edge_width, gravel_width - edge_width,
                               away + edge_fray * noise_of(&mixer->tiny, site->x, site->z).r);
    if (!lanes_any(gravel > 0)) return;
    RgbLanes4 dry =
        lanes_any(sand->share > 0) ? sand->color : level_color(mixer, point, GROUND_SAND);
    Lanes4 wet = lanes_lerp(lanes_of(1), gravel, sand->share) * lanes_step(-1, 1, point->altitude);
    sand->color =
        colors_tinted(colors_tinted(dry, GRAVEL, wet), WEED, wet * lanes_step(0, deep, away) / 2);
    sand->share = lanes_max(sand->share, gravel);
}

// Rock breaks through sooner on ridges, high up and where the waves reach. Returns the relief of
// whole crags: how much lighter than usual the enlarged rock is here.
static Lanes4 add_rock(Soil *soils, const LayerMixer *mixer, const LayerPoint *point) {
    const float bare_fine = 0.15F, bare_bump = 0.3F, bare_cold = 0.17F, cold_from = 0.55F;
    const float shore_bias = 1.1F, shore_top = 7, shore_full = 2;
    const float bed_dip = 0.04F, bed_warp = 2, bed_stretch = 0.07F, bed_relief = 0.2F;
    const float mean_warmth = 0.45F, warm_broad = 1.4F, warm_bump = 1.2F, crag_light = 1.2F,
                crag_roughness = 1.6F;
    const float edge_width = 0.018F, edge_crag = -0.6F, edge_retreat = -0.9F;
    const float crag_play = 0.08F, crag_broad = 0.22F, crag_speckle = 0.1F;
    const Site *site = point->site;
    Lanes4 bareness =
        mixer->layers->rock_below - site->shape.normal_y + bare_fine * point->fine.r +
        bare_bump * site->light.bump + bare_cold * lanes_step(cold_from, 1, point->cold) +
        (shore_bias - site->shape.normal_y) * lanes_step(shore_top, shore_full, point->altitude);
    Lanes4 scree = scree_at(mixer, point);
    Lanes4 rocky = lanes_max(lanes_step(-2 * crag_play, -crag_play, bareness), scree);
    rocky = lanes_max(rocky, point->splatted * lanes_step(0, 0.1F, point->splat[GROUND_ROCK]));
    if (!lanes_any(rocky > 0)) return lanes_of(0);

    Lanes4 bed_height = point->altitude + bed_dip * site->x + bed_warp * point->fine.g;
    Lanes4 beds = mixer->pattern_strength *
                  noise_of(&mixer->strata, bed_stretch * (site->x - site->z), bed_height).r;
    Lanes4 crag = facing_sample(&mixer->crags, point).g - mixer->layers->means[GROUND_ROCK].y;
    crag = rocky * (crag * blotches_at(mixer, site, GROUND_ROCK) + bed_relief * beds);
    if (mixer->layers->real)
        crag += rocky * mixer->remoteness *
                (crag_broad * point->broad.b + crag_speckle * speckle_at(mixer, site));
    RgbLanes4 color =
        layer_color(mixer, point, GROUND_ROCK, facing_sample(&mixer->images[GROUND_ROCK], point));
    Lanes4 warmth = lanes_clamp(
        mean_warmth + warm_broad * point->broad.g + warm_bump * site->light.bump + beds, 0, 1);
    color = colors_tinted(colors_tinted(color, COLD_ROCK, 1 - warmth), WARM_ROCK, warmth);
    Lanes4 share =
        lanes_step(-edge_width, edge_width,
                   bareness + lanes_clamp(edge_crag * crag, edge_retreat * crag_play, crag_play));
    soils[GROUND_ROCK] = (Soil){colors_scaled(color, 1 + crag_light * crag), crag_roughness * crag,
                                share_of(point, GROUND_ROCK, lanes_max(share, scree))};
    return crag;
}

// It lies longest in gullies and on ledges.
static void add_snow(Soil *soils, const LayerMixer *mixer, const LayerPoint *point, Lanes4 crag) {
    // Each line_ number is the metres by which one thing moves the snow line.
    const float coldest_bare = 0.6F, line_broad = 26, line_fine = 16, line_bump = 95,
                line_crag = 50;
    const float line_steep = 260, slides_below = 0.62F, roughness = 0.3F, edge_width = 1.2F,
                cold_enough = 0.7F;
    const Site *site = point->site;
    if (!lanes_any(point->cold > coldest_bare) && !splat_has(point, GROUND_SNOW)) return;
    Lanes4 depth = point->altitude - mixer->layers->snow_above + line_broad * point->broad.b +
                   line_fine * point->fine.g - line_bump * site->light.bump + line_crag * crag -
                   line_steep * lanes_max(slides_below - site->shape.normal_y, lanes_of(0));
    Lanes4 share = share_of(point, GROUND_SNOW,
                            lanes_step(-edge_width, edge_width, depth) *
                                lanes_step(coldest_bare, cold_enough, point->cold));
    if (lanes_any(share > 0))
        soils[GROUND_SNOW] =
            (Soil){level_color(mixer, point, GROUND_SNOW), roughness + crag, share};
}

// A real place is many repeats of the broad noise wide, so a far broader one shifts it about.
static void read_real_place(const LayerMixer *mixer, LayerPoint *point) {
    const float warp = 700, line_vast = 200; // metres
    const float edge_width = 0.035F, edge_broad = 0.22F, edge_speckle = 0.09F;
    const GroundLayers *layers = mixer->layers;
    const Site *site = point->site;
    point->vast = noise_of(&mixer->vast, site->x, site->z);
    point->broad =
        noise_of(&mixer->broad, site->x + warp * point->vast.g, site->z + warp * point->vast.b);
    point->alpine =
        (point->altitude - layers->tree_line + line_vast * point->vast.g) / HEATH_HEIGHT;
    Lanes4 fray = edge_broad * point->broad.b + edge_speckle * speckle_at(mixer, site);
    point->forest =
        layers->tree_cover *
        lanes_step(-edge_width, edge_width, site->light.woods + mixer->remoteness * fray) *
        lanes_step(layers->sand_below, 3 * layers->sand_below + 1, point->altitude);
}

void layer_mix(const LayerMixer *mixer, const Site *site, LayerMix *out) {
    const float warp = 30; // metres
    LayerPoint point = {site, .altitude = site->shape.height - mixer->layers->sea_level};
    point.cold = lanes_clamp(point.altitude / max_float(mixer->layers->snow_above, 1), 0, 1);
    if (mixer->layers->real)
        read_real_place(mixer, &point);
    else
        point.broad = noise_of(&mixer->broad, site->x, site->z);
    point.fine =
        noise_of(&mixer->fine, site->x + warp * point.broad.r, site->z + warp * point.broad.g);
    if (mixer->layers->splat) read_splat(mixer->layers, &point);
    *out = (LayerMix){.fray = point.fine.r};
    out->soils[GROUND_GRASS] = grass_at(mixer, &point);
    if (mixer->layers->real) add_belts(&out->soils[GROUND_GRASS], mixer, &point);
    add_sand(out->soils, mixer, &point);
    add_stream_bed(out->soils, mixer, &point);
    add_snow(out->soils, mixer, &point, add_rock(out->soils, mixer, &point));
}
