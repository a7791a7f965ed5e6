// Many skies stop at or near the horizon. This finds where it lies in their images, and paints in
// what they leave out, so that nothing below it is black.
#pragma once

#include "asset/sky.h"

// How far down half-height sides the horizon lies, up to 1.
float horizon_in_sides(const Image sides[SKY_SIDES]);

// The same for a panorama: the middle, unless the image is plainly a dome over that.
float horizon_in_panorama(const Image *whole);

// Fills the square `out` from a half-height side, with its horizon half way down; black below it.
void horizon_level_side(const Image *side, float horizon, const Image *out);

// Where the sides end in black and the bottom is black or has no pixels, fades them into the
// colour of their last light. A bottom that is needed is made to meet the sides.
MUST_USE bool horizon_fill_below(Image faces[SKY_FACES], Arena *arena, Error *error);
