// A tiling surface's slopes along u and v, which is how a renderer takes a normal map. Unlike
// normals, they can be averaged into smaller levels.
#pragma once

#include "asset/mipmap.h"
#include "core/maths.h"

// Square, and a power of two a side. Without memory, `values` is NULL.
typedef struct {
    int side;
    vec2s *values;
} SlopeMap;

// Green may point up, as OpenGL has it, or down, as DirectX has: only one of the two readings is
// the slope of a surface. Any lean of the whole is taken out.
SlopeMap slopes_of_normals(const Image *normals, Arena *arena);

// Takes brightness for height, and makes the root mean square of the slopes `steepness`.
SlopeMap slopes_of_heights(const Image *heights, float steepness, Arena *arena);

// The same for a colour map, whose brightness shows fine relief far more than broad.
SlopeMap slopes_of_colors(const Image *colors, float steepness, Arena *arena);

// Red and green run from -1 at 1 to 1 at 255. It uses the map up.
MUST_USE bool slopes_chain(SlopeMap map, Arena *arena, MipChain *out);
