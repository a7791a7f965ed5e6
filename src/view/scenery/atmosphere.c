#include "view/scenery/atmosphere.h"

#include "view/scenery/shade_light.h"

#define LOWEST_MEASURED_SUN 9.0F // degrees; any lower, and all the land is in its own shadow
#define FOG_START 40.0F
#define FOG_END 3400.0F
#define FURTHEST_FOG_END 9000.0F // on the largest maps
// The air is clearer from above, which also keeps the sea out near the horizon.
#define FOG_LIFT 8.0F
#define REAL_FOG_LIFT 0.5F // a real place is seen from afar already
#define SOARING 200.0F     // above this height, it clears faster still
#define UNDER_WATER_FOG_END 55.0F

// The kinds of light between which any sky falls.
typedef struct {
    vec3s sun, ambient;
    float pitch, disc; // of the sun: in degrees, and as Atmosphere.sun_disc
} Weather;

// Each row: sun, ambient, pitch and disc.
static const Weather CLEAR = {{{0.73F, 0.56F, 0.32F}}, {{0.58F, 0.70F, 0.83F}}, 30, 1};
static const Weather OVERCAST = {{{0.34F, 0.31F, 0.25F}}, {{0.67F, 0.71F, 0.75F}}, 42, 0};
static const Weather SUNSET = {{{1.10F, 0.60F, 0.22F}}, {{0.50F, 0.54F, 0.70F}}, 15, 1};
// A measured sun lies lower than SUNSET's, so more of the land has only the shade's light.
static const Weather LOW_SUN = {{{1.20F, 0.74F, 0.33F}}, {{0.55F, 0.58F, 0.67F}}, 15, 0};
static const Weather AFTERGLOW = {{{0.85F, 0.48F, 0.22F}}, {{0.56F, 0.55F, 0.62F}}, 15, 0};
static const Weather NIGHT = {{{0.21F, 0.27F, 0.35F}}, {{0.24F, 0.33F, 0.52F}}, 33, 0.3F};
static const Weather MOONLESS = {{{0.08F, 0.10F, 0.12F}}, {{0.27F, 0.34F, 0.49F}}, 42, 0};

// Night is laid over dusk. It leaves enough light to fight by.
static const vec3s NIGHT_LIGHT = {{0.36F, 0.62F, 0.92F}};
static const vec3s NIGHT_SKY = {{0.16F, 0.26F, 0.42F}};

static const vec3s DUSK_GROUND = {{0.96F, 0.73F, 0.72F}};
static const vec3s DUSK_SUN = {{1.25F, 0.76F, 0.42F}};
static const vec3s DUSK_AMBIENT = {{0.86F, 0.74F, 0.84F}};
static const vec3s DUSK_FOG = {{1.25F, 0.76F, 0.56F}};
static const vec3s DUSK_NEAR_SKY = {{1, 0.72F, 0.5F}}, DUSK_FAR_SKY = {{0.95F, 0.64F, 0.68F}};
static const vec3s DUSK_HIGH_SKY = {{0.74F, 0.48F, 0.6F}};
static const vec3s DEEP_WATER = {{0.035F, 0.26F, 0.34F}};
static const vec3s SUNLIT_WATER = {{0.10F, 0.50F, 0.56F}};
static const vec3s UNDER_WATER_TINT = {{0.8F, 0.95F, 0.95F}};

static Weather weather_towards(Weather from, Weather to, float t) {
    return (Weather){glms_vec3_lerp(from.sun, to.sun, t),
                     glms_vec3_lerp(from.ambient, to.ambient, t), lerp(from.pitch, to.pitch, t),
                     lerp(from.disc, to.disc, t)};
}

static Weather daytime_by_colors(const Sky *sky) {
    const float grey_below = 0.04F, blue_above = 0.2F, sunset_from = 0.08F, sunset_to = 0.35F;
    float blueness = max_float(sky->zenith.z - sky->zenith.x, sky->mean.z - sky->mean.x);
    Weather weather =
        weather_towards(OVERCAST, CLEAR, smoothstep(grey_below, blue_above, blueness));
    return weather_towards(weather, SUNSET,
                           smoothstep(sunset_from, sunset_to, sky->horizon.x - sky->horizon.z));
}

static Weather daytime_by_measure(const Sky *sky) {
    const SkyLight *light = &sky->light;
    const float hue_share = 0.3F;
    Weather weather =
        weather_towards(weather_towards(OVERCAST, CLEAR, light->sunshine),
                        weather_towards(AFTERGLOW, LOW_SUN, light->sunshine), light->twilight);
    vec3s hue = glms_vec3_scale(light->sun_color, luma(weather.sun) / luma(light->sun_color));
    weather.sun = glms_vec3_lerp(weather.sun, hue, hue_share);
    // The eye adapts: a high sun would bleach ground that is painted for the usual one.
    float usual = sun_share(sinf(glm_rad(weather.pitch))), actual = sun_share(sky->sun_direction.y);
    if (sky->has_sun && actual > usual) weather.sun = glms_vec3_scale(weather.sun, usual / actual);
    return weather;
}

static Weather weather_of(const Sky *sky) {
    const float night_from = 0.36F, night_to = 0.16F, hue_floor = 0.1F;
    const float hue_share = 0.16F;
    Weather weather = sky->light.measured ? daytime_by_measure(sky) : daytime_by_colors(sky);
    Weather night = sky->light.measured && !sky->has_sun ? MOONLESS : NIGHT;
    weather = weather_towards(weather, night, smoothstep(night_from, night_to, luma(sky->mean)));

    // Shade takes on a little of the sky's own hue, so that a green sky makes a greenish world.
    vec3s mean = glms_vec3_adds(sky->mean, hue_floor);
    vec3s hue = glms_vec3_scale(mean, luma(weather.ambient) / luma(mean));
    weather.ambient = glms_vec3_lerp(weather.ambient, hue, hue_share);
    return weather;
}

static vec3s stated_color_or(vec3s stated, vec3s chosen) {
    return isnan(stated.x) ? chosen : stated;
}

static vec3s sun_direction(const Sky *sky, const SunConfig *config, float pitch) {
    float yaw =
        sky->has_sun || sky->light.measured ? glm_deg(yaw_of(sky->sun_direction)) : USUAL_SUN_YAW;
    float lowest = sky->light.measured ? LOWEST_MEASURED_SUN : SUNSET.pitch;
    if (sky->has_sun)
        pitch = max_float(glm_deg(asinf(clamp_float(sky->sun_direction.y, 0, 1))), lowest);
    return direction_of(glm_rad(stated_or(config->yaw, yaw)),
                        glm_rad(stated_or(config->pitch, pitch)));
}

// A photograph's horizon is mostly trees and houses. Over a real place, the air between the ranges
// is lighter and bluer than those.
static vec3s haze_color(const Sky *sky, const Terrain *terrain) {
    const vec3s air_hue = {{1.08F, 1.32F, 1.68F}};
    const float by_day = 0.7F, at_twilight = 0.4F;
    if (!terrain->real || !sky->light.measured) return sky->horizon;
    vec3s air = glms_vec3_scale(air_hue, max_float(luma(sky->horizon), luma(sky->mean)));
    return glms_vec3_lerp(sky->horizon, glms_vec3_clamp(air, 0, 1),
                          lerp(by_day, at_twilight, sky->light.twilight));
}

Atmosphere atmosphere_daylight(const Assets *assets, const Terrain *terrain) {
    static const Sky PLAIN = {.horizon = {{0.76F, 0.86F, 0.9F}},
                              .zenith = {{0.13F, 0.38F, 0.7F}},
                              .mean = {{0.45F, 0.6F, 0.8F}}};
    const Sky *sky = assets->sky ? assets->sky : &PLAIN;
    const WorldConfig *config = assets->config;
    Weather weather = weather_of(sky);
    float map_width = 2 * (float)fmax(terrain->half_width, terrain->half_depth);
    float fog_end = clamp_float(map_width, FOG_END, FURTHEST_FOG_END);
    if (terrain->real) fog_end = (float)terrain->apron;
    float fog_lift = terrain->real ? REAL_FOG_LIFT : FOG_LIFT;
    fog_end = stated_or(config->fog.end, max_float(2 * config->fog.start, fog_end));
    Atmosphere air = {
        .to_sun = sun_direction(sky, &config->sun, weather.pitch),
        .sun_color = stated_color_or(config->sun.color, weather.sun),
        .ambient = stated_color_or(config->sun.ambient, weather.ambient),
        .tint = glms_vec3_one(),
        .fog = {stated_color_or(config->fog.color, haze_color(sky, terrain)),
                stated_or(config->fog.start, min_float(FOG_START, fog_end / 4)), fog_end},
        .fog_lift = isnan(config->fog.end) ? fog_lift : 0,
        .sun_disc = sky->has_sun || sky->panorama || sky->light.measured ? 0 : weather.disc,
    };
    // Whoever states both colours gets just those two lights.
    if (isnan(config->sun.color.x) || isnan(config->sun.ambient.x)) shade_light_choose(&air, sky);
    return air;
}

static vec3s dimmed(vec3s color, vec3s by, float amount) {
    return glms_vec3_mul(color, glms_vec3_lerp(glms_vec3_one(), by, amount));
}

static void submerge(Atmosphere *air, float depth) {
    const float light_depth = 14; // metres in which sunlight falls by e
    vec3s sunlit = glms_vec3_mul(SUNLIT_WATER, atmosphere_open_light(air));
    vec3s color = glms_vec3_lerp(atmosphere_deep_water(air), sunlit, expf(-depth / light_depth));
    air->fog = (Fog){color, 0, UNDER_WATER_FOG_END};
    air->tint = glms_vec3_mul(air->tint, UNDER_WATER_TINT);
    air->sun_color = glms_vec3_mul(air->sun_color, UNDER_WATER_TINT);
    air->ambient = glms_vec3_mul(air->ambient, UNDER_WATER_TINT);
    air->under_water = true;
}

Atmosphere atmosphere_now(const Atmosphere *daylight, float dusk, float above_sea) {
    const float no_dusk_below = 0.45F, full_dusk_above = 0.85F, soaring_gain = 3;
    Atmosphere air = *daylight;
    // A night has no dusk left to fall, and a sunset little.
    float day = smoothstep(no_dusk_below, full_dusk_above,
                           air.fog.color.z * 0.5F + luma(air.fog.color) * 0.5F);
    air.dusk = min_float(dusk, 1) * day;
    air.night = max_float(dusk - 1, 0) * day;
    air.tint = dimmed(air.tint, NIGHT_LIGHT, air.night);
    air.sun_color = dimmed(air.sun_color, NIGHT_LIGHT, air.night);
    air.ambient = dimmed(air.ambient, NIGHT_LIGHT, air.night);
    air.fog.color = dimmed(air.fog.color, NIGHT_SKY, air.night);
    air.sun_disc *= 1 - air.night;
    air.tint = dimmed(air.tint, DUSK_GROUND, air.dusk);
    air.sun_color = dimmed(air.sun_color, DUSK_SUN, air.dusk);
    air.ambient = dimmed(air.ambient, DUSK_AMBIENT, air.dusk);
    air.fog.color = glms_vec3_clamp(dimmed(air.fog.color, DUSK_FOG, air.dusk), 0, 1);
    air.fog.end +=
        air.fog_lift * (max_float(above_sea, 0) + soaring_gain * max_float(above_sea - SOARING, 0));
    if (above_sea < 0) submerge(&air, -above_sea);
    return air;
}

vec3s atmosphere_sky_tint(const Atmosphere *air, vec3s ray) {
    const float high_from = 0.1F, high_to = 0.75F; // sines of the pitch
    if (air->dusk == 0) return glms_vec3_one();
    vec3s low = glms_vec3_lerp(DUSK_FAR_SKY, DUSK_NEAR_SKY, atmosphere_sunward(air, ray));
    return dimmed(dimmed(glms_vec3_one(), NIGHT_SKY, air->night),
                  glms_vec3_lerp(low, DUSK_HIGH_SKY, smoothstep(high_from, high_to, ray.y)),
                  air->dusk);
}

vec3s atmosphere_open_light(const Atmosphere *air) {
    return glms_vec3_muladds(air->sun_color, sun_share(air->to_sun.y), air->ambient);
}

vec3s atmosphere_deep_water(const Atmosphere *air) {
    return glms_vec3_mul(DEEP_WATER, atmosphere_open_light(air));
}
