// What the first loop of a frame leaves for the second, and the two jobs themselves.
#pragma once

#include <stdalign.h>

#include "render/soft/assemble.h"
#include "render/soft/tuned/buffer.h"

// A tile's colours, depths and owners fit in the first-level cache together.
enum { TILE_WIDTH_BITS = 6, TILE_HEIGHT_BITS = 5 };
enum { TILE_WIDTH = 1 << TILE_WIDTH_BITS, TILE_HEIGHT = 1 << TILE_HEIGHT_BITS };

// Clockwise on the screen. Its first eight words load as one vector, and so does each of the rest.
typedef struct {
    int32_t x[3], y[3];
    int32_t draw;  // in its chunk
    float nearest; // no pixel's depth is more
    // The planes of the varyings: their values at the first corner, and slopes for a subpixel.
    float origin[VARYING_COUNT], per_x[VARYING_COUNT], per_y[VARYING_COUNT];
} Triangle;

// The tiles that a triangle's box touches.
typedef struct {
    uint8_t left, right, top, bottom;
} TileBox;

// Items that follow each other in one pass.
typedef struct {
    alignas(CACHE_LINE) const SoftPass *pass;
    const DrawItem *items;
    int item_count;
    bool clears_depth;

    Arena arena; // for one frame
    Draw *draws;
    Buffer triangles, boxes;
    int triangle_count;
    int first_owner; // the number of its first triangle within the frame, from 1
    // Tile t has the triangles bin_entries[bin_starts[t]] up to bin_entries[bin_starts[t + 1]].
    Buffer bin_starts, bin_entries;
} Chunk;

typedef struct {
    const Resources *resources;
    const Frame *frame;
    FrameBuffer target;
    int tile_columns, tile_count;
    Chunk *chunks;
    int chunk_count;
} Work;

// bins.c: lists the chunk's triangles by tile, from their boxes. Without memory, it lists none.
void bins_fill(Chunk *chunk, const Work *work);

// The stages, as compiled for one instruction set. `scratch` belongs to the calling thread.
typedef struct {
    const char *name;
    void (*build_chunk)(const Work *work, Chunk *chunk, Buffer *scratch);
    void (*draw_tile)(const Work *work, int tile);
} Kernels;

const Kernels *kernels_portable(void);

// NULL on a processor without AVX2 and FMA.
const Kernels *kernels_avx2(void);
