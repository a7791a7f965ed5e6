// The light and the air at one moment: what everything in a frame is lit and fogged by.
#pragma once

#include "asset/assets.h"
#include "render/render.h"
#include "terrain/terrain.h"

typedef struct {
    vec3s to_sun; // of unit length
    vec3s sun_color, ambient;
    vec3s tint; // multiplies what has its daylight painted in, such as the ground
    Fog fog;    // nothing is drawn beyond its end
    bool under_water;
} Atmosphere;

// The full day, from the ground: what world.ini states, and the rest from the sky and the map.
Atmosphere atmosphere_daylight(const Assets *assets, const Terrain *terrain);
