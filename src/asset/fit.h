// Models come at any size, on any floor and facing any way. This measures a figure and fits it to
// the world, so that nobody has to say.
#pragma once

#include "asset/figure.h"

// Zero leaves each value to be measured.
typedef struct {
    bool prop;    // keeps its units and its facing, and its origin if that is at its foot
    float scale;  // times the size that it would get
    vec3s up;     // the file's own axis that points up
    bool turned;  // `turn` is given:
    float turn;   // radians to the right, from the way that its format's models usually face
    float lift;   // metres above the ground
    float stride; // metres for one loop of running
} FitRules;

// Fills in the fit, size, sphere, drifts and strides of a figure whose parts and motions are set.
// Fails only when memory has run out.
MUST_USE bool figure_fit(Figure *figure, const FitRules *rules, Arena *arena, Error *error);

// What to scale a prop by for a place that is made for one `height` metres tall. It is exactly 1
// for a prop of about that size, which is taken to be made for it.
float figure_scale_for_height(const Figure *figure, float height);
