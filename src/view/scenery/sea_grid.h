// The sea's mesh: a polar grid of rings and spokes around the eye, spaced about evenly on the
// screen. Spokes keep their bearings and rings their angles as the camera turns, so nothing swims.
#pragma once

#include "view/draw_context.h"

enum { SEA_MOST_RINGS = 80 };

typedef struct {
    vec3s offset;      // from the eye
    float depth;       // known only where it is seen
    bool cell_seen;    // the cell from here to the next spoke and ring
    bool cell_mirrors; // some land, as sea_mirror_paint finds
    bool seen;         // any of the cells that meet here
} SeaVertex;

// The part of the grid that the camera can see.
typedef struct {
    float height; // of the eye above the water: negative below it
    float spoke_angle;
    int first_spoke, spoke_count, ring_count;
    float distances[SEA_MOST_RINGS + 1]; // from the furthest inwards
    SeaVertex *vertices; // spoke by spoke; NULL if none is seen, or memory has run out
} SeaGrid;

SeaGrid sea_grid_of(const DrawContext *context, const Terrain *terrain);

// Of a spoke, or of a place between two.
static inline float sea_grid_yaw(const SeaGrid *grid, float spoke) {
    return ((float)grid->first_spoke + spoke) * grid->spoke_angle;
}

static inline vec2s bearing_of_yaw(float yaw) {
    return vec2_of(sinf(yaw), -cosf(yaw));
}

// From a cell's first vertex to each of its four.
static inline int sea_grid_corner(const SeaGrid *grid, int corner) {
    return corner % 2 + corner / 2 * grid->ring_count;
}
