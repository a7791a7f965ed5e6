#include "view/scenery/shade_light.h"

#include "view/scenery/relief.h"

// Angles are degrees, and the yaw is from the sun's. A strength is a multiple of the ambient.
static const struct {
    float yaw, pitch, strength;
} FILLS[FILL_COUNT] = {[FILL_SKY] = {115, 24, 0.52F}, [FILL_BOUNCE] = {250, 0, 0.28F}};

#define SHADE_LIFT 0.36F

static const vec3s LAND_COLOR = {{1, 0.9F, 0.66F}};

// What turns the ambient part of the way to another hue, and leaves it as bright.
static vec3s tint_towards(vec3s ambient, vec3s hue, float share) {
    const float floor = 0.1F; // a colour that is nearly black has no hue to speak of
    vec3s from = glms_vec3_adds(ambient, floor), to = glms_vec3_adds(hue, floor);
    vec3s whole = glms_vec3_scale(glms_vec3_div(to, from), luma(from) / luma(to));
    return glms_vec3_lerp(glms_vec3_one(), whole, share);
}

void shade_light_choose(Atmosphere *daylight, const Sky *sky) {
    const float sky_share = 0.45F, bounce_share = 0.9F;
    vec3s low_sky = glms_vec3_center(sky->mean, sky->horizon);
    vec3s sunlit = glms_vec3_mul(LAND_COLOR, atmosphere_open_light(daylight));
    const vec3s tints[FILL_COUNT] = {
        [FILL_SKY] = tint_towards(daylight->ambient, low_sky, sky_share),
        [FILL_BOUNCE] = tint_towards(daylight->ambient, sunlit, bounce_share)};
    for (int i = 0; i < FILL_COUNT; i++)
        daylight->fills[i] = (FillLight){
            direction_of(yaw_of(daylight->to_sun) + glm_rad(FILLS[i].yaw), glm_rad(FILLS[i].pitch)),
            glms_vec3_scale(tints[i], FILLS[i].strength)};
    daylight->shade_lift = SHADE_LIFT;
}

ShadeLight shade_light_of(const Atmosphere *air) {
    ShadeLight light = {air->ambient};
    for (int i = 0; i < FILL_COUNT; i++) {
        const FillLight *fill = &air->fills[i];
        light.fills[i] = (FillLight){fill->to_light, glms_vec3_mul(fill->color, air->ambient)};
        light.even =
            glms_vec3_muladds(air->ambient, -luma(fill->color) * fill->to_light.y, light.even);
    }
    return light;
}

vec3s shade_light_on(const ShadeLight *light, vec3s normal) {
    vec3s sum = light->even;
    for (const FillLight *fill = light->fills; fill < light->fills + FILL_COUNT; fill++)
        sum = glms_vec3_muladds(fill->color, max_float(glms_vec3_dot(normal, fill->to_light), 0),
                                sum);
    return sum;
}

void shade_light_add(const Atmosphere *air, Pass *pass) {
    ShadeLight light = shade_light_of(air);
    // A vertex's light stops at 1, and a model faces the bounce where the ground seldom does.
    pass->ambient = glms_vec3_muladds(light.fills[FILL_BOUNCE].color, -0.5F, light.even);
    for (const FillLight *fill = light.fills; fill < light.fills + FILL_COUNT; fill++)
        if (glms_vec3_max(fill->color) > 0)
            pass->lights[pass->light_count++] =
                (Light){.color = fill->color, .direction = glms_vec3_negate(fill->to_light)};
}

void shade_light_dim_sun(Material *material, float shade) {
    const vec3s in_shade = {{0.42F, 0.56F, 0.8F}};
    if (!material->lit) return;
    vec3s dimming = glms_vec3_lerp(glms_vec3_one(), in_shade, shade);
    material->color = glms_vec4_mul(material->color, glms_vec4(dimming, 1));
    material->specular = glms_vec3_mul(material->specular, dimming);
    material->ambient = glms_vec3_div(glms_vec3_one(), dimming);
}

float plant_sunlight(float clearance) {
    const float crown_depth = 2; // a shadow's edge takes this much longer to cross a crown
    return sunlight_of_clearance(clearance / crown_depth);
}

PlantLight plant_light_of(const Atmosphere *air, vec2s turn, vec3s hue, float clearance) {
    ShadeLight shade = shade_light_of(air);
    vec3s sky = shade.fills[FILL_SKY].to_light, bounce = shade.fills[FILL_BOUNCE].to_light;
    Lanes4 x = {sky.x, bounce.x, air->to_sun.x}, z = {sky.z, bounce.z, air->to_sun.z};
    Lanes4 sunlit = lanes_from(hue, 0) * plant_sunlight(clearance);
    Lanes4 shaded = lanes_from(hue, 0) * (1 + air->shade_lift * shade_depth_of(clearance));
    return (PlantLight){.x = x * turn.x + z * turn.y,
                        .y = {sky.y, bounce.y, air->to_sun.y},
                        .z = z * turn.x - x * turn.y,
                        .even = lanes_from(shade.even, 0) * shaded,
                        .colors = {lanes_from(shade.fills[FILL_SKY].color, 0) * shaded,
                                   lanes_from(shade.fills[FILL_BOUNCE].color, 0) * shaded,
                                   lanes_from(air->sun_color, 0) * sunlit}};
}
