// How one surface's triangles join up. Corners count as one point when they are together in the
// first, the middle and the last keyframe, whatever seams in the skin or the shading part them.
#pragma once

#include "asset/model.h"

typedef enum {
    TRIANGLE_SOUND,
    TRIANGLE_DEGENERATE, // has no area in any keyframe
    TRIANGLE_DOUBLED,    // repeats an earlier one; wound the other way, it would be its back
    TRIANGLE_FLIPPED,    // faces the other way from those that it is joined to
    TRIANGLE_INSIDE_OUT, // belongs to a closed piece that faces wholly inwards
    TRIANGLE_STATES,
} TriangleState;

// One state for each of the surface's triangles. NULL when memory has run out.
const TriangleState *topology_judge(const Surface *surface, int keyframe_count, Arena *arena);
