// The light and the air at one moment: what everything in a frame is lit and fogged by.
#pragma once

#include "render/render.h"

typedef struct {
    vec3s to_sun; // of unit length
    vec3s sun_color, ambient;
    vec3s tint; // multiplies what has its daylight painted in, such as the ground
    Fog fog;    // nothing is drawn beyond its end
    bool under_water;
} Atmosphere;
