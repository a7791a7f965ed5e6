// What the first loop of a frame leaves for the second, and the two jobs themselves.
#pragma once

#include <stdalign.h>

#include "render/soft/clip.h"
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

// Pixels, in whole blocks: see Overdraw.
typedef struct {
    int64_t tested, shaded, blended;
} PixelCounts;

// One thread's memory. Chunks borrow it, since the largest item falls to a different chunk from
// frame to frame, and each would otherwise come to keep room for it.
typedef struct {
    alignas(CACHE_LINE) Arena mesh; // for one item
    Buffer vertices;                // likewise
    Buffer boxes;                   // for one chunk
    Buffer triangles;               // for one frame
    size_t triangle_count;          // of the chunks that are finished
    PixelCounts counts;             // for one frame
} ThreadScratch;

// Items that follow each other in one pass.
typedef struct {
    alignas(CACHE_LINE) const SoftPass *pass;
    const DrawItem *items;
    int item_count;
    bool clears_depth;

    Draw *draws; // one for each item; their meshes last only through the first loop
    ThreadScratch *scratch;
    size_t first_triangle; // in the scratch's triangles
    int triangle_count;
    // Known once the first loop has ended.
    const Triangle *triangles;
    int first_owner; // the number of its first triangle within the frame, from 1
    // Tile t has the triangles bin_entries[bin_starts[t]] up to bin_entries[bin_starts[t + 1]].
    Buffer bin_starts, bin_entries;
} Chunk;

// Of a chunk that has some. They move whenever their scratch buffer grows.
static inline const Triangle *chunk_triangles(const Chunk *chunk) {
    return (const Triangle *)chunk->scratch->triangles.data + chunk->first_triangle;
}

typedef struct {
    const Resources *resources;
    Frame frame; // its passes last only through the first loop
    FrameBuffer target;
    int tile_columns, tile_count;
    Chunk *chunks;
    int chunk_count;
} Work;

// bins.c: lists the chunk's triangles by tile, from their boxes. Without memory, it lists none.
void bins_fill(Chunk *chunk, const Work *work);

// The stages, as compiled for one instruction set.
typedef struct {
    const char *name;
    void (*build_chunk)(const Work *work, Chunk *chunk);
    void (*draw_tiles)(const Work *work, int first, int end, PixelCounts *counts);
} Kernels;

const Kernels *kernels_portable(void);

// NULL on a processor that cannot run them.
const Kernels *kernels_avx2(void);
const Kernels *kernels_avx512(void);
const Kernels *kernels_neon(void);
