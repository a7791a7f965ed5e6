// The second loop's data. A tile is stored in blocks four pixels wide, one to a vector.
#pragma once

#include "render/soft/tuned/lanes/lanes.h"
#include "render/soft/tuned/work.h"

enum { BLOCK_WIDTH_BITS = 2, BLOCK_HEIGHT_BITS = (LANES > 4) + (LANES > 8) };
enum { BLOCK_WIDTH = 1 << BLOCK_WIDTH_BITS, BLOCK_HEIGHT = 1 << BLOCK_HEIGHT_BITS };
enum { BLOCK_COLUMNS = TILE_WIDTH / BLOCK_WIDTH, BLOCK_ROWS = TILE_HEIGHT / BLOCK_HEIGHT };
enum { TILE_BLOCKS = BLOCK_COLUMNS * BLOCK_ROWS };

// A word has a bit for each column and each band of rows. A band is one row, or else two.
enum { BAND_BITS = BLOCK_COLUMNS + BLOCK_ROWS > 32 };

enum { MANTISSA_BITS = 23, EXPONENT_OF_ONE = 127 };

// Each lane's pixel within its block.
#define LANE_X (LANE_NUMBERS % BLOCK_WIDTH)
#define LANE_Y (LANE_NUMBERS / BLOCK_WIDTH)

typedef struct {
    Floats depths[TILE_BLOCKS];
    Ints owners[TILE_BLOCKS]; // the triangle that is yet to colour each pixel, or 0
    Ints pixels[TILE_BLOCKS];
    int left, top, width, height; // the part that is within the frame
    int tested, shaded, blended;  // blocks
} RasterTile;

// Each stage of shading runs over this many blocks before the next starts. Short, simple loops let
// the processor overlap the texel loads of many blocks.
enum { BATCH_SIZE = 32 };

// Blocks of one draw, waiting to be shaded together. A block may be there more than once.
enum { QUEUE_SIZE = TILE_BLOCKS + BATCH_SIZE };

typedef struct {
    const Draw *draw;
    const Chunk *chunk;
    int count;
    int32_t blocks[QUEUE_SIZE];
    int32_t masks[QUEUE_SIZE]; // a bit for each pixel to shade
    int32_t triangles[QUEUE_SIZE];
    int32_t own_masks[QUEUE_SIZE]; // for a deferred draw: the pixels that that triangle owns
    Floats depths[QUEUE_SIZE];     // for any other
} BlockQueue;

// A fragment is the part of one triangle in one block. A group has one in each lane.
enum { MOST_GROUPS = BATCH_SIZE + 1, MOST_FRAGMENTS = MOST_GROUPS * LANES };

// A value at each fragment's middle, and how it changes with a pixel.
typedef struct {
    Floats at, per_x, per_y;
} Gradient;

typedef struct {
    Gradient u, v;
} UvGradient;

typedef struct {
    Floats middle_x, middle_y; // in pixels from the block's first
    UvGradient uv, detail_uv;
} FragmentGroup;

typedef struct {
    const int32_t *blocks, *masks;
    const Floats *depths;
    int count;
    // The first `count` are one for each block. The rest share a block with one of those.
    struct {
        int count;
        int32_t blocks[MOST_FRAGMENTS], masks[MOST_FRAGMENTS], triangles[MOST_FRAGMENTS];
        int32_t slots[MOST_FRAGMENTS]; // the one that it shares with
    } fragments;
    FragmentGroup groups[MOST_GROUPS];
    Ints fog[BATCH_SIZE];        // factors
    Colors16 colors[BATCH_SIZE]; // the shades, until the textures have been applied
} BlockBatch;

INLINE int group_count(const BlockBatch *batch) {
    return (batch->fragments.count + LANES - 1) / LANES;
}

// In every lane, the number that is at `index` when an array's lanes are counted through.
INLINE Ints ints_of_one(const Ints *array, int index) {
    return ints_of(((const int32_t *)array)[index]);
}

// Each lane's numbers for its block's first pixel and their steps, to those of every pixel. The
// sums wrap round, so steps may be negative, and pixels outside the fragment may be anything.
INLINE Halves stepped(Halves first, Halves per_x, Halves per_y, Halves x, Halves y) {
    return first + per_y * y + per_x * x;
}

// Whether a draw's pixels can wait to be coloured until the nearest is known.
INLINE bool is_deferred(const Draw *draw) {
    return draw->material.blend == BLEND_NONE && !(draw->material.alpha_cutoff > 0);
}
