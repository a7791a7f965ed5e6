// The light and the air now: what everything in a frame is lit and fogged by. All of it
// follows from the sky's own colours, so a user's sky lights the world as a shipped one does.
#pragma once

#include "asset/assets.h"
#include "render/render.h"
#include "terrain/terrain.h"

enum { FILL_SKY, FILL_BOUNCE, FILL_COUNT };

typedef struct {
    vec3s to_light; // of unit length
    vec3s color;
} FillLight;

typedef struct {
    vec3s to_sun; // of unit length
    vec3s sun_color;
    vec3s ambient; // what level ground in the open has besides the sun
    // The sides from which that comes, as multiples of it; see shade_light.h. Zeroed, it is even.
    FillLight fills[FILL_COUNT];
    float shade_lift;  // the share that is added deep in a hill's shadow, to which the eye adapts
    vec3s tint;        // multiplies what has its daylight painted in, such as the ground
    Fog fog;           // nothing is drawn beyond its end
    float fog_lift;    // how much further it ends for each metre that the eye rises
    float dusk, night; // each from 0 to 1
    float sun_disc;    // how clearly a sun shows, from 0 to 1; none where the sky has its own
    bool under_water;
    bool shadow_maps; // the back end casts the shadows of trees and props, so none is painted
} Atmosphere;

static inline float luma(vec3s color) {
    const vec3s rec601_weights = {{0.3F, 0.59F, 0.11F}};
    return glms_vec3_dot(color, rec601_weights);
}

// world.ini leaves as NAN what it does not state.
static inline float stated_or(float stated, float fallback) {
    return isnan(stated) ? fallback : stated;
}

// The light that is painted into the ground: what world.ini states, and the rest from the sky and
// the map.
Atmosphere atmosphere_daylight(const Assets *assets, const Terrain *terrain);

// Daylight moved towards dusk (1) and night (2), for an eye this far above the sea. Below it, the
// air is water. Colours change, but never the direction of the sun.
Atmosphere atmosphere_now(const Atmosphere *daylight, float dusk, float above_sea);

// From 1 where a unit `ray` has the sun's bearing to 0 where it has the opposite one.
static inline float atmosphere_sunward(const Atmosphere *air, vec3s ray) {
    const float away = -0.6F, towards = 0.9F; // cosines
    return smoothstep(away, towards, ray.x * air->to_sun.x + ray.z * air->to_sun.z);
}

// What dusk multiplies the sky by along a unit `ray`: gold towards the sun, and violet away from
// it.
vec3s atmosphere_sky_tint(const Atmosphere *air, vec3s ray);

// The colour of water too deep to see through.
vec3s atmosphere_deep_water(const Atmosphere *air);

// The light on level ground in the open.
vec3s atmosphere_open_light(const Atmosphere *air);

// How much of the sun a surface takes, given the cosine of the angle to it. Colours are multiplied
// as sRGB, in which the cosine itself would look too dark.
#define SUN_SHARE_SLOPE 1.45F
#define SUN_SHARE_BEND 0.45F
#define SUN_SHARE(facing) ((facing) * (SUN_SHARE_SLOPE - SUN_SHARE_BEND * (facing)))

static inline float sun_share(float facing) {
    return SUN_SHARE(max_float(facing, 0));
}
