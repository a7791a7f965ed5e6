// The light that is not the sun's: an even part, the open sky from one side, and what sunlit land
// throws back from another. So things in the shade keep their form. The three are a pass's ambient
// and two directional lights, and whatever is lit ahead of time uses the same.
#pragma once

#include "view/scenery/atmosphere.h"
#include "view/scenery/lanes.h"

typedef struct {
    vec3s even;
    FillLight fills[FILL_COUNT];
} ShadeLight;

// Gives daylight its fills and its lift, from the sky's colours and its own sun.
void shade_light_choose(Atmosphere *daylight, const Sky *sky);

ShadeLight shade_light_of(const Atmosphere *air);

vec3s shade_light_on(const ShadeLight *light, vec3s normal);

// Sets the ambient, and adds the fills that shine.
void shade_light_add(const Atmosphere *air, Pass *pass);

// A pass's sun reaches everything. This makes it weak and cool on one lit material, by `shade` from
// 0 to 1, so that it stands for the brightest part of the sky.
void shade_light_dim_sun(Material *material, float shade);

// The clearances (see relief.h) over which a hill's shadow comes to have all its lift. It starts
// at the shadow's edge, which so stays the darkest part.
#define LIFT_FROM 0.03F
#define LIFT_TO (-0.14F)

static inline float shade_depth_of(float clearance) {
    return smoothstep(LIFT_FROM, LIFT_TO, clearance);
}

// The sun and the shade's light for the vertices of one plant or rock, in its own axes.
typedef struct {
    Lanes4 x, y, z; // of the way to each light: the fills, and then the sun
    Lanes4 even, colors[FILL_COUNT + 1];
} PlantLight;

// From 0 in a hill's shadow to 1.
float plant_sunlight(float clearance);

// `turn` is the cosine and sine of its yaw, and `hue` multiplies its colour.
PlantLight plant_light_of(const Atmosphere *air, vec2s turn, vec3s hue, float clearance);

// Red, green and blue, and then 0.
static inline Lanes4 plant_light_on(const PlantLight *light, vec3s normal) {
    Lanes4 facing = light->x * normal.x + light->y * normal.y + light->z * normal.z;
    facing = lanes_max(facing, lanes_of(0));
    facing = SUN_SHARE(facing);
    return light->even + light->colors[FILL_SKY] * facing[FILL_SKY] +
           light->colors[FILL_BOUNCE] * facing[FILL_BOUNCE] +
           light->colors[FILL_COUNT] * facing[FILL_COUNT];
}
