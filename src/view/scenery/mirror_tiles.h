// The land as the sea mirrors it: heights and colours on a grid, with trees and towers as part of
// the ground. It is a clipmap: each level is twice as coarse as the last, and reaches twice as far
// from the eye. A tile is painted when it is first wanted, and only a few are in one frame.
#pragma once

#include "view/scenery/ground_paint.h"

enum { MIRROR_TILE_CELLS = 32, MIRROR_TILE_SIDE = MIRROR_TILE_CELLS + 1 };
enum { MIRROR_LEVELS = 10, MIRROR_REACH = 128 }; // that is, cells each way from the eye
enum { MIRROR_SLOTS = 2 * MIRROR_REACH / MIRROR_TILE_CELLS + 2 };

typedef struct {
    float height; // above the sea
    Rgba color;
} MirrorPoint;

typedef struct {
    bool placed, painted;
    int level, column, row;
    float top;           // no point is higher
    MirrorPoint *points; // row by row; neighbours share their borders
} MirrorTile;

// Zeroed, it is empty.
typedef struct {
    const Level *level;
    const GroundPaint *paint;
    const Image *picture; // the ground's, in place of paint
    float picture_repeat; // NAN stretches it over the map
    Atmosphere daylight;
    int paints_left; // in this frame; the caller's to set
    Arena arena, scratch;
    MirrorTile slots[MIRROR_LEVELS][MIRROR_SLOTS][MIRROR_SLOTS];
} MirrorTiles;

// In metres.
static inline float mirror_cell_size(int level) {
    return (float)(2 << level);
}

// Forgets every tile, and frees their memory. Without paint or a picture the land has one colour.
void mirror_tiles_reset(MirrorTiles *tiles, const Level *level, const GroundPaint *paint,
                        const Atmosphere *daylight);

// Its `top` is known at once. Valid until a tile MIRROR_SLOTS further on is asked for.
MirrorTile *mirror_tiles_find(MirrorTiles *tiles, int level, int column, int row);

// Gives it its points, unless it has them. False when the frame's paints or memory have run out.
bool mirror_tiles_paint(MirrorTiles *tiles, MirrorTile *tile);
