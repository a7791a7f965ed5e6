// The second loop's job: one tile from clear to finished, without leaving the cache.
//
// An opaque triangle only claims pixels: it writes its depth and its number. Claims are resolved
// to colours at the end, or before something is blended over them, so each pixel is textured once
// however many triangles were drawn there. Blended and alpha-tested triangles are shaded in order.
#pragma once

#include "render/soft/tuned/stages/raster.h"
#include "render/soft/tuned/stages/shade.h"

enum { MAX_CLAIMS = 128 };

// Looking for the tile's farthest depth pays only after this many blocks have been walked.
enum { BLOCKS_BETWEEN_SCANS = TILE_BLOCKS / 2 };

// One opaque draw's pixels: those whose owners are its chunk's triangles `first` to `last`.
typedef struct {
    const Draw *draw;
    const Chunk *chunk;
    int first, last;
    uint32_t touched; // as in TriangleEdges
} Claim;

typedef struct {
    RasterTile tile;
    BlockQueue resolving, in_order;
    Claim claims[MAX_CLAIMS];
    int claim_count;
    const Draw *draw; // the current one
    bool deferred;
    float farthest;        // no pixel's depth is less, so anything behind it is dropped whole
    int blocks_since_scan; // blocks
} TileState;

INLINE uint32_t rows_of_bands(uint32_t bands) {
    if (!BAND_BITS) return bands;
    uint32_t rows = 0;
    for (; bands; bands &= bands - 1) rows |= 3U << 2 * __builtin_ctz(bands);
    return rows;
}

// Each block is queued with the owner of its first pixel, which mostly owns all of it.
static void resolve_claim(RasterTile *restrict tile, const Claim *claim,
                          BlockQueue *restrict queue) {
    uint32_t columns = claim->touched & ((1 << BLOCK_COLUMNS) - 1);
    size_t left = (size_t)__builtin_ctz(columns), right = 31 - (size_t)__builtin_clz(columns),
           count = 0;
    int first_owner = claim->chunk->first_owner, first = claim->first, last = claim->last;
    for (uint32_t rows = rows_of_bands(claim->touched >> BLOCK_COLUMNS); rows; rows &= rows - 1) {
        size_t row_start = (size_t)__builtin_ctz(rows) * BLOCK_COLUMNS;
        for (size_t block = row_start + left; block <= row_start + right; block++) {
            Ints owners = tile->owners[block] - first_owner;
            unsigned mask = sign_bits((first - 1 - owners) & (owners - (last + 1)));
            queue->blocks[count] = (int32_t)block;
            queue->masks[count] = (int32_t)mask;
            queue->triangles[count] = owners[0];
            queue->own_masks[count] = (int32_t)sign_bits(owners == owners[0]);
            count += mask != 0; // a branch here would be unpredictable
        }
    }
    queue->draw = claim->draw;
    queue->chunk = claim->chunk;
    queue->count = (int)count;
    if (count) shade_queue(tile, queue);
}

static void resolve_claims(TileState *state) {
    for (int i = 0; i < state->claim_count; i++)
        resolve_claim(&state->tile, &state->claims[i], &state->resolving);
    state->claim_count = 0;
}

static void flush_in_order(TileState *state) {
    if (!state->in_order.count) return;
    if (state->draw->material.blend != BLEND_NONE) resolve_claims(state);
    shade_queue(&state->tile, &state->in_order);
}

static void begin_draw(TileState *state, const Chunk *chunk, const Draw *draw, int first) {
    flush_in_order(state);
    state->draw = state->in_order.draw = draw;
    state->in_order.chunk = chunk;
    state->deferred = is_deferred(draw);
    if (!state->deferred) return;
    if (state->claim_count == MAX_CLAIMS) resolve_claims(state);
    state->claims[state->claim_count++] = (Claim){draw, chunk, .first = first};
}

INLINE void draw_triangle(TileState *state, const Chunk *chunk, int index,
                          const TriangleEdges *prepared, int lane) {
    const Triangle *triangle = chunk->triangles + index;
    const Draw *draw = &chunk->draws[triangle->draw];
    if (draw != state->draw) begin_draw(state, chunk, draw, index);
    RasterTile *tile = &state->tile;
    if (!state->deferred) {
        BlockQueue *queue = &state->in_order;
        if (queue->count + blocks_in(prepared, lane) > QUEUE_SIZE) flush_in_order(state);
        walk_triangle(tile, queue, ENQUEUE, prepared, lane, triangle, index);
        return;
    }
    Claim *claim = &state->claims[state->claim_count - 1];
    claim->last = index;
    claim->touched |= (uint32_t)prepared->touched[lane];
    int owner = chunk->first_owner + index;
    if (draw->writes_depth) {
        state->blocks_since_scan += blocks_in(prepared, lane);
        walk_triangle(tile, NULL, CLAIM_WITH_DEPTH, prepared, lane, triangle, owner);
    } else {
        walk_triangle(tile, NULL, CLAIM, prepared, lane, triangle, owner);
    }
}

static void find_farthest_depth(TileState *state) {
    const RasterTile *tile = &state->tile;
    Floats farthest = floats_of(DEPTH_NEAREST);
    state->blocks_since_scan = 0;
    for (int y = 0; y < tile->height; y += BLOCK_HEIGHT) {
        const Floats *row = &tile->depths[y / BLOCK_HEIGHT * BLOCK_COLUMNS];
#pragma GCC unroll 8
        for (int i = 0; i < BLOCK_COLUMNS; i += 2)
            farthest = floats_min(farthest, floats_min(row[i], row[i + 1]));
        if (sign_bits((Ints)farthest)) return; // part of it is still clear
    }
    state->farthest = farthest[0];
    for (int i = 1; i < LANES; i++) state->farthest = min_float(farthest[i], state->farthest);
}

INLINE void prefetch_triangles(const Triangle *triangles, const int *entries, int first,
                               int count) {
    for (int i = first; i < min_int(first + LANES, count); i++) {
        __builtin_prefetch(&triangles[entries[i]]);
        __builtin_prefetch(triangles[entries[i]].per_x);
    }
}

OUT_OF_LINE void draw_bin(TileState *state, const Chunk *chunk, const int *entries, int count) {
    const Triangle *triangles = chunk->triangles;
    prefetch_triangles(triangles, entries, 0, count);
    for (int first = 0; first < count; first += LANES) {
        if (state->blocks_since_scan >= BLOCKS_BETWEEN_SCANS) find_farthest_depth(state);
        int32_t indices[LANES];
        for (int lane = 0; lane < LANES; lane++)
            indices[lane] = entries[min_int(first + lane, count - 1)];
        Headers headers = load_headers(triangles, indices);
        prefetch_triangles(triangles, entries, first + LANES, count);
        unsigned seen =
            sign_bits((headers.nearest >= state->farthest) & (LANE_NUMBERS < count - first));
        if (!seen) continue;
        TriangleEdges prepared;
        seen &= prepare_edges(&state->tile, &headers.corners, &prepared);
        for (; seen; seen &= seen - 1) {
            int lane = __builtin_ctz(seen);
            draw_triangle(state, chunk, indices[lane], &prepared, lane);
        }
    }
}

static void clear_depths(TileState *state) {
    flush_in_order(state);
#pragma GCC unroll 8
    for (int i = 0; i < TILE_BLOCKS; i++) state->tile.depths[i] = floats_of(DEPTH_CLEAR);
    state->farthest = DEPTH_CLEAR;
    state->blocks_since_scan = 0;
}

static void begin_tile(TileState *state, const Work *work, int index) {
    RasterTile *tile = &state->tile;
    tile->left = index % work->tile_columns * TILE_WIDTH;
    tile->top = index / work->tile_columns * TILE_HEIGHT;
    tile->width = min_int(work->frame.width - tile->left, TILE_WIDTH);
    tile->height = min_int(work->frame.height - tile->top, TILE_HEIGHT);
    Ints clear = ints_of((int32_t)pixel_of_color(work->frame.clear_color));
#pragma GCC unroll 8
    for (int i = 0; i < TILE_BLOCKS; i++) {
        tile->pixels[i] = clear;
        tile->owners[i] = ints_of(0);
    }
    tile->tested = tile->shaded = tile->blended = 0;
    state->draw = NULL;
    state->claim_count = state->in_order.count = 0;
    clear_depths(state);
}

INLINE void store_row(uint32_t *to, const uint32_t *from, int width) {
    if (width == TILE_WIDTH && (uintptr_t)to % (BLOCK_WIDTH * sizeof *to) == 0) {
#pragma GCC unroll 16
        for (int i = 0; i < BLOCK_COLUMNS; i++)
            stream_pixels(to + i * BLOCK_WIDTH, from + i * LANES);
        return;
    }
    int x = 0;
    for (; x + BLOCK_WIDTH <= width; x += BLOCK_WIDTH, from += LANES)
        memcpy(to + x, from, BLOCK_WIDTH * sizeof *to);
    while (x < width) to[x++] = *from++;
}

// The frame's only write: there is no clear before it and no copy after it.
static void store_tile(const RasterTile *tile, FrameBuffer target) {
    for (int y = 0; y < tile->height; y++) {
        const uint32_t *blocks = (const uint32_t *)&tile->pixels[y / BLOCK_HEIGHT * BLOCK_COLUMNS];
        store_row(target.pixels + (ptrdiff_t)(tile->top + y) * target.stride + tile->left,
                  blocks + y % BLOCK_HEIGHT * BLOCK_WIDTH, tile->width);
    }
}

static void draw_tile(const Work *work, int index, PixelCounts *counts) {
    TileState state;
    begin_tile(&state, work, index);
    for (const Chunk *chunk = work->chunks; chunk < work->chunks + work->chunk_count; chunk++) {
        if (chunk->clears_depth) clear_depths(&state);
        if (!chunk->triangle_count) continue;
        const int *starts = (const int *)chunk->bin_starts.data + index;
        draw_bin(&state, chunk, (const int *)chunk->bin_entries.data + starts[0],
                 starts[1] - starts[0]);
    }
    flush_in_order(&state);
    resolve_claims(&state);
    store_tile(&state.tile, work->target);
    counts->tested += state.tile.tested * LANES;
    counts->shaded += state.tile.shaded * LANES;
    counts->blended += state.tile.blended * LANES;
}

static void draw_tiles(const Work *work, int first, int end, PixelCounts *counts) {
    for (int index = first; index < end; index++) draw_tile(work, index, counts);
    stream_fence();
}
