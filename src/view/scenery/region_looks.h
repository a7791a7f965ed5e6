// What each region of game/regions.h does to the colours of the ground, the trees, the undergrowth
// and the map. Wherever a RegionMap is taken it may be NULL, for a level without regions.
#pragma once

#include "game/regions.h"

typedef struct {
    vec3s turf[2];   // what the grass is multiplied by, and in patches
    vec3s petals[3]; // of its flowers, as multiples of the green of the ground beneath them
    float drifts;    // the radius of the drifts that they grow in, from 0 to about 1
    float grass;     // multiplies the height of the tufts
    vec2s hues;      // the part of each kind's range of colours that its plants keep to
    vec3s map;       // what the map's land is multiplied by
} RegionLook;

extern const RegionLook REGION_LOOKS[REGION_COUNT];

// Of one plant or tuft. Along a border, its random `bits` choose.
const RegionLook *region_look_at(const RegionMap *map, Position place, uint32_t bits);

// The colour of the flower that a tuft bears, as a multiple as above; or zero for none.
vec3s region_petals(const RegionLook *look, Position place, uint32_t bits);

vec3s region_map_tint(const RegionMap *map, double x, double z);
