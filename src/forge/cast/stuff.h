// The painter's materials: for each stuff a colour, a grain and a way of taking the light.
#pragma once

#include "forge/cast/spot.h"

typedef struct {
    uint32_t color, worn;             // `worn` shows in patches: rust, moss, salt
    float (*grain)(const Spot *spot); // lighter and darker about 0
    float relief;                     // the height of a grain of 1
    float gloss;                      // from 0 to 1
    float crease;                     // the degrees at which its faces stop looking rounded
    bool glows;
} StuffKind;

const StuffKind *stuff_kind(Stuff stuff);

// Without grain or light.
vec3s stuff_plain_color(Stuff stuff, const Palette *palette);

// The same with its patches of wear.
vec3s stuff_worn_color(Stuff stuff, const Palette *palette, const Spot *spot);
