// Paints the ground: the layers by height and slope, with the daylight and its shadows in them.
// The sea bed is painted as it looks through the water above it, and the shore with its foam.
// A GroundPaint never changes once made, and any thread may paint with it.
#pragma once

#include "asset/assets.h"
#include "game/level.h"
#include "view/scenery/atmosphere.h"

// At this depth the bed has all but the colour of deep water, so the sea can hide it unnoticed.
#define CLEAR_WATER_DEPTH 9.0F
#define MURKY_DEPTH (0.3F * CLEAR_WATER_DEPTH) // where it starts to fade
#define FOAM_GLOW 0.05F                        // added to the light on foam

typedef struct GroundPaint GroundPaint;

// Points into the assets and the level. NULL when memory has run out.
const GroundPaint *ground_paint_create(const Assets *assets, const Level *level,
                                       const Atmosphere *daylight, Arena *arena);

// The regions that colour its grass, or NULL.
const RegionMap *ground_paint_regions(const GroundPaint *paint);

// Fills a square image. Its first texel's centre is at (x, z) and its last at `size` metres
// further along both axes, so neighbours share their border texels.
MUST_USE bool ground_paint_patch(const GroundPaint *paint, double x, double z, double size,
                                 Arena *scratch, const Image *out);

// The same, but its alpha says how well grass grows.
MUST_USE bool ground_paint_turf(const GroundPaint *paint, double x, double z, double size,
                                Arena *scratch, const Image *out);

enum { SHEET_CELLS = 16 };

// A picture for part of a patch.
typedef struct {
    Image image;
    uint16_t cells[SHEET_CELLS]; // for each row, a bit for each column in which it shows
} PaintSheet;

// The same ground as one sheet for each layer, to be drawn in LAYER_ORDER with its grain; see
// ground_grain.h for the alpha. Their images must be made, and their cells zeroed.
MUST_USE bool ground_paint_layers(const GroundPaint *paint, double x, double z, double size,
                                  Arena *scratch, PaintSheet *out);
// Only the shadows of what stands on it, as black with alpha: for ground that has a picture.
MUST_USE bool ground_paint_shadows(const GroundPaint *paint, double x, double z, double size,
                                   Arena *scratch, PaintSheet *out);
