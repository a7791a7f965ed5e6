// Paints a skin by finding what lies under each pixel in three dimensions: its coat of paint,
// then painted light. Hollows are cool and dark, and tops and edges are warm and bright.
#pragma once

#include "asset/image.h"
#include "forge/cast/occlusion.h"
#include "forge/cast/sculpture.h"

// A sculpture as it stands to be painted.
typedef struct {
    const Sculpture *sculpture;
    const vec3s *posed;
    const Occlusion *occlusion;
    float dim_below; // a height, under which the light fails, to draw the eye to the face
} Easel;

// Fills the image that the sculpture was packed for.
void skin_paint(const Easel *easel, const Palette *palette, const Image *skin);
