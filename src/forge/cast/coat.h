// The paint at one spot, before it is lit: its part's stuff, with the marks laid over it in order.
#pragma once

#include "forge/cast/spot.h"

typedef struct {
    vec3s color;
    vec3s glow;   // what shines whatever the light
    float gloss;  // from 0 to 1
    float rim;    // how much it lies on a raised edge
    float furrow; // how much it lies in the hollow round a swell
    float height; // above the mesh, in its part's measures
} Coat;

Coat coat_at(const Spot *spot, const Palette *palette);
