#include "view/scenery/ground_paint.h"

#include "view/scenery/ground_layers.h"
#include "view/scenery/ground_shade.h"
#include "view/scenery/relief.h"

#define DAPPLE_REPEAT 9.0F
#define WET_HEIGHT 0.55F
#define FOAM_WIDTH 1.1F

// The depths in which water takes half of each colour from the bed's light.
static const vec3s HALF_DEPTHS = {{0.85F, 3.9F, 5.6F}};
static const vec3s SHALLOW_GLOW = {{0.02F, 0.15F, 0.19F}};
static const vec3s FOREST_FLOOR = {{0.80F, 0.70F, 0.72F}};

struct GroundPaint {
    const Assets *assets;
    const Level *level;
    Atmosphere daylight;
    vec3s open_light, deep_water;
    GroundLayers layers;
};

const GroundPaint *ground_paint_create(const Assets *assets, const Level *level,
                                       const Atmosphere *daylight, Arena *arena) {
    GroundPaint *paint = ARENA_NEW(arena, GroundPaint, 1);
    if (!paint) return NULL;
    *paint = (GroundPaint){assets, level, *daylight, atmosphere_open_light(daylight),
                           .deep_water = atmosphere_deep_water(daylight)};
    return ground_layers_create(assets, level->terrain, arena, &paint->layers) ? paint : NULL;
}

static vec3s light_on(const Atmosphere *air, const Reading *shape, const Reading *light,
                      Shade shade, float roughness) {
    vec3s normal = vec3_of(shape->normal_x, shape->normal_y, shape->normal_z);
    float facing = min_float(glms_vec3_dot(normal, air->to_sun) * (1 + roughness), 1);
    float sun =
        sun_share(facing) * sunlight_of_clearance(light->clearance) * (1 - 0.9F * shade.shadow);
    float hollow = clamp_float(1.1F * light->bump + 0.75F * light->swell, -0.38F, 0.1F);
    float sky =
        (0.84F + 0.16F * normal.y) * (1 + hollow + 0.2F * roughness) * (1 - 0.3F * shade.cover);
    return glms_vec3_muladds(air->sun_color, sun * (1 + 0.4F * hollow),
                             glms_vec3_scale(air->ambient, sky));
}

// Near enough to 2 to the power of -x, and several times quicker.
static float halved(float x) {
    float root = 1 / (1 + x * (0.3466F + 0.085F * x));
    return root * root;
}

// Red goes first, which turns sand to turquoise and then to the teal of the deep.
static vec3s through_water(const GroundPaint *paint, vec3s bed, float depth) {
    float fade = lerp(1, 0.35F, smoothstep(0.3F * CLEAR_WATER_DEPTH, CLEAR_WATER_DEPTH, depth));
    for (int i = 0; i < 3; i++) {
        float left = max_float(halved(depth / HALF_DEPTHS.raw[i]) * fade, 0.05F);
        float glow = SHALLOW_GLOW.raw[i] * paint->open_light.raw[i] * min_float(depth * 0.7F, 1);
        bed.raw[i] = lerp(paint->deep_water.raw[i], bed.raw[i] + glow, left);
    }
    return bed;
}

// Wet ground above the waterline, water below it, and a line of foam that shows from afar.
static vec3s at_the_shore(const GroundPaint *paint, vec3s color, const Reading *shape, float fray,
                          float texel) {
    float altitude = shape->height - paint->layers.sea_level;
    float slope = sqrtf(max_float(1 - shape->normal_y * shape->normal_y, 0.002F)) / shape->normal_y;
    float wet_height = WET_HEIGHT * (1 + fray + 1.5F * min_float(slope, 1.5F));
    float wetness =
        smoothstep(wet_height, 0.55F * wet_height, altitude) * smoothstep(-1.5F, 0, altitude);
    color = glms_vec3_scale(color, 1 - 0.24F * wetness);
    if (altitude < 0) color = through_water(paint, color, -altitude);

    float width = max_float(FOAM_WIDTH * (1 + 2 * fray), 0.9F * texel);
    float foam =
        smoothstep(width, 0, fabsf(altitude / slope + 0.6F * width)) * smoothstep(-3, -1, altitude);
    return glms_vec3_lerp(color, paint->open_light,
                          foam * lerp(0.15F, 0.7F, smoothstep(0.1F, 0.7F, texel)));
}

static bool paint_area(const GroundPaint *paint, PatchArea area, bool marks_turf, Arena *scratch,
                       const Image *out) {
    const float highest_spray = 3;
    area.side = out->width;
    area.texel = (float)(area.size / (area.side - 1));
    GroundSurvey survey;
    if (!ground_survey(paint->level->terrain, paint->daylight.to_sun, &area, scratch, &survey))
        return false;
    const Reading *shapes = lattice_spread(&survey.shape, &area, scratch);
    const Reading *lights = lattice_spread(&survey.light, &area, scratch);
    if (!shapes || !lights) return false;
    ShadeJob job = {
        paint->level, paint->assets, paint->daylight.to_sun,
        &area,        shapes,        swatch_of(&paint->layers.noise, DAPPLE_REPEAT, area.texel)};
    const Shade *shades = ground_shade(&job, scratch);
    if (!shades) return false;

    LayerMixer mixer = layer_mixer(&paint->layers, area.texel);
    double step = area.size / (area.side - 1);
    for (int j = 0, at = 0; j < area.side; j++)
        for (int i = 0; i < area.side; i++, at++) {
            Soil soil =
                layer_mix(&mixer, area.x + i * step, area.z + j * step, &shapes[at], &lights[at]);
            vec3s litter = glms_vec3_lerp(glms_vec3_one(), FOREST_FLOOR, shades[at].cover);
            vec3s light =
                light_on(&paint->daylight, &shapes[at], &lights[at], shades[at], soil.roughness);
            vec3s color = glms_vec3_mul(glms_vec3_mul(soil.color, litter), light);
            if (shapes[at].height < paint->layers.sea_level + highest_spray)
                color = at_the_shore(paint, color, &shapes[at], soil.fray, area.texel);
            out->pixels[at] =
                rgba_of(color, marks_turf ? soil.turf * (1 - 0.6F * shades[at].cover) : 1);
        }
    return true;
}

bool ground_paint_patch(const GroundPaint *paint, double x, double z, double size, Arena *scratch,
                        const Image *out) {
    return paint_area(paint, (PatchArea){.x = x, .z = z, .size = size}, false, scratch, out);
}

bool ground_paint_turf(const GroundPaint *paint, double x, double z, double size, Arena *scratch,
                       const Image *out) {
    return paint_area(paint, (PatchArea){.x = x, .z = z, .size = size}, true, scratch, out);
}
