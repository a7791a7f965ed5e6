#include "view/scenery/ground_paint.h"

#include "view/scenery/ground_layers.h"
#include "view/scenery/ground_shade.h"
#include "view/scenery/relief.h"
#include "view/scenery/shade_light.h"

#define DAPPLE_REPEAT 9.0F
#define WET_HEIGHT 0.3F
#define HIGHEST_SPRAY 3.0F
#define FOAM_WIDTH 1.1F

// The depths in which water takes half of each colour from the bed's light.
static const vec3s HALF_DEPTHS = {{0.55F, 3.9F, 5.4F}};
static const vec3s SHALLOW_GLOW = {{0, 0.13F, 0.24F}};
static const vec3s SHEEN_COLOR = {{0.36F, 0.72F, 0.42F}};
static const vec3s FOREST_FLOOR = {{0.94F, 0.87F, 0.92F}};

struct GroundPaint {
    Assets assets; // a copy, since a reload changes the original while painters are at work
    const Level *level;
    Atmosphere daylight;
    ShadeLight shade_light;
    vec3s open_light, deep_water;
    GroundLayers layers;
    const LandmarkShadow *landmarks[LANDMARK_COUNT];
};

const GroundPaint *ground_paint_create(const Assets *assets, const Level *level,
                                       const Atmosphere *daylight, Arena *arena) {
    GroundPaint *paint = ARENA_NEW(arena, GroundPaint, 1);
    if (!paint) return NULL;
    *paint = (GroundPaint){*assets,
                           level,
                           *daylight,
                           shade_light_of(daylight),
                           atmosphere_open_light(daylight),
                           .deep_water = atmosphere_deep_water(daylight)};
    if (!ground_layers_create(assets, level, arena, &paint->layers)) return NULL;
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        if (!level->landmarks[i].solid) continue;
        paint->landmarks[i] =
            landmark_shadow_create(level->landmarks[i].solid, daylight->to_sun, arena);
        if (!paint->landmarks[i]) return NULL;
    }
    return paint;
}

const RegionMap *ground_paint_regions(const GroundPaint *paint) {
    return paint->layers.regions;
}

static Lanes4 facing_of(const LatticeValues *shape, vec3s to_light, float steepening) {
    return shape->normal_y * to_light.y +
           (shape->normal_x * to_light.x + shape->normal_z * to_light.z) * steepening;
}

// Most ground is nearly level, so its slopes are taken for steeper than they are.
static RgbLanes4 shade_light_at(const ShadeLight *light, const Site *site, const Soil *soil) {
    const float steepening = 1.8F;
    RgbLanes4 sum = colors_of(light->even);
    for (const FillLight *fill = light->fills; fill < light->fills + FILL_COUNT; fill++) {
        Lanes4 facing = facing_of(&site->shape, fill->to_light, steepening) * (1 + soil->roughness);
        facing = lanes_clamp(facing, 0, 1);
        sum = (RgbLanes4){sum.r + fill->color.x * facing, sum.g + fill->color.y * facing,
                          sum.b + fill->color.z * facing};
    }
    return sum;
}

// `leafy` is the share of grass, which is dark and takes little from a blue sky.
static RgbLanes4 lit(const GroundPaint *paint, const Site *site, const Soil *soil, Lanes4 leafy,
                     Shade shade) {
    const float hollow_bump = 1.3F, hollow_swell = 0.45F, deepest_hollow = -0.27F,
                highest_ridge = 0.16F;
    const float shadow_depth = 0.9F, sun_hollow = 0.4F, cover_depth = 0.16F, lift_in_woods = 0.6F;
    const float sheen = 0.09F, sheen_below = 0.5F;
    const float even_in_sun = 0.9F;
    const float bare_lift = 0.35F, leafy_lift = 1.5F;
    const Atmosphere *air = &paint->daylight;
    const LatticeValues *light = &site->light;
    Lanes4 facing =
        lanes_clamp(facing_of(&site->shape, air->to_sun, 1) * (1 + soil->roughness), 0, 1);
    Lanes4 hollow = lanes_clamp(hollow_bump * light->bump + hollow_swell * light->swell,
                                deepest_hollow, highest_ridge);
    Lanes4 sunlit =
        lanes_step(-PENUMBRA, PENUMBRA, light->clearance) * (1 - shadow_depth * shade.shadow);
    Lanes4 sun = SUN_SHARE(facing) * sunlit * (1 + sun_hollow * hollow);
    Lanes4 depth =
        lanes_max(lanes_step(LIFT_FROM, LIFT_TO, light->clearance), lift_in_woods * shade.shadow);
    depth *= bare_lift + (leafy_lift - bare_lift) * leafy;
    // In the sun the sides' lights would only blur the sun's own modelling, and bleach.
    RgbLanes4 sky = colors_lerp(shade_light_at(&paint->shade_light, site, soil),
                                colors_of(air->ambient), even_in_sun * sun);
    sky = colors_scaled(sky, (1 + hollow) * (1 + air->shade_lift * depth) *
                                 (1 - cover_depth * shade.cover));
    RgbLanes4 color = colors_tinted(soil->color, FOREST_FLOOR, shade.cover);
    // Out of the sun, leaves show the sky's gloss. Without it, blue light on green ground is mud.
    RgbLanes4 glossy =
        colors_lerp(color, colors_of(SHEEN_COLOR), sheen * leafy * lanes_step(sheen_below, 0, sun));
    return (RgbLanes4){color.r * air->sun_color.x * sun + glossy.r * sky.r,
                       color.g * air->sun_color.y * sun + glossy.g * sky.g,
                       color.b * air->sun_color.z * sun + glossy.b * sky.b};
}

// One channel of the bed as seen through water. Red goes first, which turns sand to turquoise and
// then to the teal of the deep.
static Lanes4 through_water(const GroundPaint *paint, int channel, Lanes4 bed, Lanes4 depth) {
    const float half_ln2 = 0.3466F, curvature = 0.085F, murk = 0.6F, glow_per_metre = 2.5F,
                least_bed = 0.06F;
    Lanes4 halvings = depth / HALF_DEPTHS.raw[channel];
    Lanes4 root =
        1 / (1 + halvings * (half_ln2 + curvature * halvings)); // nearly 2^(-halvings / 2)
    Lanes4 left = root * root * (1 - murk * lanes_step(MURKY_DEPTH, CLEAR_WATER_DEPTH, depth));
    Lanes4 glow = SHALLOW_GLOW.raw[channel] * paint->open_light.raw[channel] *
                  lanes_clamp(glow_per_metre * depth, 0, 1);
    return lanes_lerp(lanes_of(paint->deep_water.raw[channel]), bed + glow,
                      lanes_max(left, lanes_of(least_bed)));
}

// Wet ground above the waterline, water below it, and a line of foam that shows from afar.
static RgbLanes4 at_the_shore(const GroundPaint *paint, RgbLanes4 color, const Site *site,
                              Lanes4 fray, float texel) {
    const float least_rise = 0.04F, steepest = 1.5F, spray_per_slope = 4, soaked_below = 0.6F,
                wet_depth = 0.4F;
    const float wet_shade = 0.13F, cliff_shade = 0.2F, least_texels = 0.9F, foam_offshore = 0.9F;
    const float foam_gone = -3, foam_full = -1, foam_top = 0.1F; // altitudes
    const float near_foam = 0.1F, far_foam = 0.8F, near_texel = 0.1F, far_texel = 0.7F;
    Lanes4 altitude = site->shape.height - paint->layers.sea_level, up = site->shape.normal_y;
    if (!lanes_any(altitude < HIGHEST_SPRAY)) return color;
    Lanes4 slope = lanes_clamp(lanes_sqrt(lanes_abs(1 - up * up)) / up,
                               least_rise / max_float(texel, 1), steepest);
    Lanes4 wet_height = WET_HEIGHT * (1 + fray + spray_per_slope * slope),
           depth = lanes_max(-altitude, lanes_of(0));
    Lanes4 wetness =
        lanes_step(1, soaked_below, altitude / wet_height) * lanes_step(wet_depth, 0, depth);
    color = colors_scaled(color, 1 - (wet_shade + cliff_shade * slope) * wetness);
    color = (RgbLanes4){through_water(paint, 0, color.r, depth),
                        through_water(paint, 1, color.g, depth),
                        through_water(paint, 2, color.b, depth)};

    Lanes4 width = lanes_max(FOAM_WIDTH * (1 + 2 * fray), lanes_of(least_texels * texel));
    Lanes4 foam = lanes_step(1, 0, lanes_abs(altitude / (slope * width) + foam_offshore)) *
                  lanes_step(foam_gone, foam_full, altitude) * lanes_step(foam_top, 0, altitude);
    return colors_lerp(color, colors_of(glms_vec3_adds(paint->open_light, FOAM_GLOW)),
                       foam * lerp(near_foam, far_foam, smoothstep(near_texel, far_texel, texel)));
}

// A group of texels, on its way into a picture.
typedef struct {
    const GroundPaint *paint;
    float texel, cells_per_texel;
    int group, row;
    Site site;
    Shade shade;
} TexelGroup;

static void store(const Image *out, const TexelGroup *at, RgbLanes4 color, Lanes4 alpha) {
    colors_store(image_at(out, at->group * LANES, at->row), out->width - at->group * LANES, color,
                 alpha);
}

static int cell_of(const TexelGroup *at, int texel) {
    return clamp_int((int)((float)texel * at->cells_per_texel), 0, SHEET_CELLS - 1);
}

// Filtering carries a texel into the cell beside it, if it is on the border. False if none shows.
static bool mark_cells(PaintSheet *sheet, const TexelGroup *at, IntLanes4 shows) {
    if (!lanes_any(shows)) return false;
    int first = 0, last = LANES - 1, column = at->group * LANES;
    while (!shows[first]) first++;
    while (!shows[last]) last--;
    unsigned columns =
        (2U << cell_of(at, column + last + 1)) - (1U << cell_of(at, column + first - 1));
    sheet->cells[cell_of(at, at->row - 1)] |= (uint16_t)columns;
    sheet->cells[cell_of(at, at->row + 1)] |= (uint16_t)columns;
    return true;
}

static RgbLanes4 color_of(const TexelGroup *at, const Soil *soil, Lanes4 leafy, Lanes4 fray) {
    return at_the_shore(at->paint, lit(at->paint, &at->site, soil, leafy, at->shade), &at->site,
                        fray, at->texel);
}

static void paint_blended(const TexelGroup *at, const LayerMix *mix, bool marks_turf,
                          const Image *out) {
    const float cover_thinning = 0.4F;
    Soil soil = mix->soils[LAYER_ORDER[0]];
    for (int i = 1; i < GROUND_LAYERS; i++) {
        const Soil *over = &mix->soils[LAYER_ORDER[i]];
        soil = (Soil){colors_lerp(soil.color, over->color, over->share),
                      lanes_lerp(soil.roughness, over->roughness, over->share),
                      soil.share * (1 - over->share)};
    }
    Lanes4 turf = soil.share * (1 - cover_thinning * at->shade.cover);
    store(out, at, color_of(at, &soil, soil.share, mix->fray), marks_turf ? turf : lanes_of(1));
}

// Where a layer does not show, it takes the colour of one that does, which filtering may reach.
static void paint_layers(const TexelGroup *at, const LayerMix *mix, PaintSheet *sheets) {
    const float least_share = 0.05F; // less than this shows hardly a speck
    RgbLanes4 colors[GROUND_LAYERS], shown = {0};
    bool shows[GROUND_LAYERS];
    Lanes4 bare = lanes_of(1);
    for (int i = GROUND_LAYERS - 1; i >= 0; i--) {
        GroundImage layer = LAYER_ORDER[i];
        const Soil *soil = &mix->soils[layer];
        shows[layer] = mark_cells(&sheets[layer], at, soil->share * bare > least_share);
        bare *= 1 - soil->share;
        if (!shows[layer]) continue;
        shown = colors[layer] =
            color_of(at, soil, lanes_of(layer == GROUND_GRASS ? 1 : 0), mix->fray);
    }
    for (int layer = 0; layer < GROUND_LAYERS; layer++)
        store(&sheets[layer].image, at, shows[layer] ? colors[layer] : shown,
              GRAIN_NEVER + (GRAIN_ALWAYS - GRAIN_NEVER) * mix->soils[layer].share);
}

// By as much as the shade takes of the light that a lit picture has there.
static void paint_shadows(const TexelGroup *at, PaintSheet *out) {
    const float faintest = 0.01F;
    const Soil white = {colors_of(glms_vec3_one())};
    Site site = at->site;
    site.light.clearance = lanes_of(PENUMBRA);
    Lanes4 darkness = 1 - lit(at->paint, &site, &white, lanes_of(0), at->shade).g /
                              lanes_max(lit(at->paint, &site, &white, lanes_of(0), (Shade){0}).g,
                                        lanes_of(faintest));
    mark_cells(out, at, darkness > faintest);
    store(&out->image, at, (RgbLanes4){0}, darkness);
}

typedef enum { PAINT_BLENDED, PAINT_TURF, PAINT_LAYERS, PAINT_SHADOWS } PaintKind;

static bool paint_area(const GroundPaint *paint, PaintArea area, PaintKind kind, Arena *scratch,
                       PaintSheet *out) {
    TexelGroup at = {paint, (float)area.texel, SHEET_CELLS / (float)(area.side - 1)};
    GroundSamples samples;
    if (!ground_samples_take(paint->level, paint->daylight.to_sun, &area, scratch, &samples))
        return false;
    ShadeJob job = {
        paint->level,    &paint->assets, paint->daylight.to_sun,
        &area,           &samples.shape, sampler_of(&paint->layers.noise, DAPPLE_REPEAT, at.texel),
        paint->landmarks};
    const Shade *shade = ground_shade(&job, scratch);
    Lanes4 *places = ARENA_NEW(scratch, Lanes4, area.groups);
    if (!shade || !places) return false;
    for (int i = 0; i < area.groups * LANES; i++)
        places[i / LANES][i % LANES] = (float)(area.x + i * area.texel);
    LayerMixer mixer = layer_mixer(&paint->layers, at.texel);
    for (at.row = 0; at.row < area.side; at.row++)
        for (at.group = 0; at.group < area.groups; at.group++) {
            at.site = (Site){places[at.group], lanes_of((float)(area.z + at.row * area.texel)),
                             lattice_at(&samples.shape, at.group, at.row),
                             lattice_at(&samples.light, at.group, at.row)};
            at.shade = *shade++;
            if (paint->daylight.shadow_maps) at.shade.shadow = lanes_of(0);
            if (kind == PAINT_SHADOWS) {
                paint_shadows(&at, out);
                continue;
            }
            LayerMix mix;
            layer_mix(&mixer, &at.site, &mix);
            if (kind == PAINT_LAYERS)
                paint_layers(&at, &mix, out);
            else
                paint_blended(&at, &mix, kind == PAINT_TURF, &out->image);
        }
    return true;
}

bool ground_paint_patch(const GroundPaint *paint, double x, double z, double size, Arena *scratch,
                        const Image *out) {
    return paint_area(paint, paint_area_of(x, z, size, out->width), PAINT_BLENDED, scratch,
                      &(PaintSheet){*out});
}

bool ground_paint_turf(const GroundPaint *paint, double x, double z, double size, Arena *scratch,
                       const Image *out) {
    return paint_area(paint, paint_area_of(x, z, size, out->width), PAINT_TURF, scratch,
                      &(PaintSheet){*out});
}

bool ground_paint_layers(const GroundPaint *paint, double x, double z, double size, Arena *scratch,
                         PaintSheet *out) {
    return paint_area(paint, paint_area_of(x, z, size, out->image.width), PAINT_LAYERS, scratch,
                      out);
}

bool ground_paint_shadows(const GroundPaint *paint, double x, double z, double size, Arena *scratch,
                          PaintSheet *out) {
    return paint_area(paint, paint_area_of(x, z, size, out->image.width), PAINT_SHADOWS, scratch,
                      out);
}
