// Tufts of grass and flowers around the eye. Blades are plain triangles in the painted ground's own
// colours, shadows included, so they need no texture and sink into it unnoticed with distance.
#pragma once

#include "view/draw_context.h"
#include "view/scenery/ground_paint.h"

enum { GRASS_TILE_TUFTS = 300, GRASS_SLOTS = 16 };

typedef struct {
    vec3s foot; // from the tile's corner
    Rgba color; // of the ground there
    float rank; // from 0 to 1: the higher, the sooner it goes
    float height;
    uint32_t bits;
    Rgba petals; // clear if it bears no flower
} Tuft;

// A square of grass, in order of rank.
typedef struct {
    bool filled;
    int column, row, count;
    Tuft tufts[GRASS_TILE_TUFTS];
} GrassTile;

// Zeroed, nothing grows.
typedef struct {
    const Terrain *terrain;
    const GroundPaint *paint;
    Arena scratch;
    GrassTile tiles[GRASS_SLOTS][GRASS_SLOTS];
} Grass;

// Forgets every tile. Without paint, nothing grows and no memory is held.
void grass_reset(Grass *grass, const Terrain *terrain, const GroundPaint *paint);

void grass_draw(Grass *grass, const DrawContext *context);
