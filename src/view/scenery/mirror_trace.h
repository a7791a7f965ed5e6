// What the water on one bearing from the eye mirrors. All its rays lie in one upright plane, so one
// walk outwards over the land answers for all of them. The walk stops only on the lines of the
// tiles' grid, which stay where they are as the eye moves, so nothing shimmers.
#pragma once

#include "view/scenery/mirror_tiles.h"

enum { MIRROR_MOST_ROWS = 1024 };

typedef struct {
    const Atmosphere *air;
    Position eye;
    float height; // of that above the sea; more than 0
    vec2s bearing;
    int count;              // up to MIRROR_MOST_ROWS
    const float *distances; // of points on the water, from the furthest inwards
} MirrorRays;

// What each of those points mirrors. Start it clear; a depth counts only beside an opaque colour.
typedef struct {
    Rgba *colors;
    float *depths; // from the eye, seen from above
    int end;       // no point from this one on mirrors anything
} MirrorLine;

// There must be at least one point.
void mirror_trace(MirrorTiles *tiles, const MirrorRays *rays, MirrorLine *line);
