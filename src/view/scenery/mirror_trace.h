// What the water on one bearing from the eye mirrors. All its rays lie in one upright plane, so one
// walk outwards over the land answers for all of them. The walk stops only on the lines of the
// tiles' grid, which stay where they are as the eye moves, so nothing shimmers.
#pragma once

#include "view/scenery/mirror_tiles.h"

enum { MIRROR_MOST_ROWS = 1024 };

typedef struct {
    const Atmosphere *air;
    Position eye; // above the sea
    vec2s bearing;
    int count;              // up to MIRROR_MOST_ROWS
    const float *distances; // of points on the water, from the furthest inwards
} MirrorRays;

// Writes the opaque colour of the land for each point that mirrors some, and leaves the others.
// Returns the number of points up to the nearest that does.
int mirror_trace(MirrorTiles *tiles, const MirrorRays *rays, Rgba *out);
