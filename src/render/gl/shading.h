// The part of fixed-function state that glsl replaces with its programs: lights, materials, fog,
// the alpha test and how textures combine. It remembers what it has set, since a software driver
// looks its generated code up again after every change.
#pragma once

#include "render/gl/device.h"

// Sets GL to match the result.
GlShading gl_shading_start(void);

// Leaves the pass's view in the model-view matrix.
void gl_shading_begin_pass(const Pass *pass);

// Changes only what differs from `current`.
void gl_shading_set(GlShading *current, const GlShading *wanted);
