// The land in the sea, without drawing it twice. Each frame a small picture is made of the cells
// that mirror some, with a few texels to a cell: the water's own colour, and over it the land that
// mirror_trace.h finds, shifted by waves. Those cells take their colour from it, in place of their
// vertices, so the mirror is no layer of its own.
#pragma once

#include "view/scenery/batch.h"
#include "view/scenery/mirror_solids.h"
#include "view/scenery/sea_grid.h"

enum { MIRROR_SIZES = 12, MIRROR_WAVE_LINES = 256, MIRROR_WAVE_ROWS = 64 };

// Zeroed, it holds nothing.
typedef struct {
    Renderer *renderer;
    MirrorTiles tiles;
    MirrorSolid solids[LANDMARK_COUNT];
    vec2s waves[MIRROR_WAVE_LINES][MIRROR_WAVE_ROWS]; // two patterns, a quarter of a swing apart
    // By the powers of two of their sides, made when first wanted. The two sets take turns, since a
    // frame may draw the sea in two ranges.
    Texture textures[2][MIRROR_SIZES][MIRROR_SIZES];
    int turn;
} SeaMirror;

void sea_mirror_load(SeaMirror *mirror, Renderer *renderer, const Assets *assets,
                     const Level *level, const GroundPaint *paint, const Atmosphere *daylight);
void sea_mirror_free(SeaMirror *mirror);

typedef struct {
    Texture texture; // a detail layer, in place of the vertices' colours
    vec2s *uvs;      // for each vertex
} MirrorPicture;

// `colors` are the vertices'. Marks the grid's cells that mirror land, and fades `glitter` there.
MirrorPicture sea_mirror_paint(SeaMirror *mirror, const DrawContext *context, const SeaGrid *grid,
                               const Rgba *colors, Rgba *glitter);
