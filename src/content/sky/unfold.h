// Skies that come as one image: crosses, strips and panoramas, told apart by their shape.
#pragma once

#include "asset/sky.h"

typedef enum {
    LAYOUT_FACES, // not a whole sky
    LAYOUT_CROSS,
    LAYOUT_TALL_CROSS,
    LAYOUT_STRIP,
    LAYOUT_TALL_STRIP,
    LAYOUT_PANORAMA,
    LAYOUT_DOME, // a panorama of the upper half alone
    SKY_LAYOUTS
} SkyLayout;

SkyLayout sky_layout_of(int width, int height);
const char *sky_layout_name(SkyLayout layout);

// Whether an image in the shape of a cross has the blank corners of one.
bool sky_looks_like_cross(const Image *whole);

// Cuts a cross or a strip into its faces.
MUST_USE bool sky_cut(const Image *whole, Arena *arena, Image faces[SKY_FACES], Error *error);

// Projects a panorama onto the faces, its middle to the front. `horizon` is how far down the image
// that lies, up to 1; what the image does not reach is black.
MUST_USE bool sky_project(const Image *whole, float horizon, Arena *arena, Image faces[SKY_FACES],
                          Error *error);
