// Stage 5: which pixels of a tile a triangle covers, and where it is the nearest so far.
// Edges are prepared for a vector of triangles at once, and then walked a block at a time.
#pragma once

#include "render/soft/tuned/stages/blocks.h"
#include "render/soft/tuned/stages/setup.h"

// A pixel is inside where start + per_x * x + per_y * y is not negative, counting whole pixels from
// the triangle's first block.
typedef struct {
    Ints start, per_x, per_y;
} Edges;

// In each row of the box, counted from its top, an edge allows no block before or after a column.
typedef struct {
    Floats at, per_row;
} ColumnLimit;

typedef struct {
    Edges edges[3];
    ColumnLimit lefts[3], rights[3];
    Boxes blocks;
    Floats x, y;   // of the first block's first pixel, from the first corner
    Ints touched;  // a bit for each column of blocks, then one for each band
    unsigned wide; // a bit for each triangle whose rows are cut to the limits
} TriangleEdges;

// In a narrower box, finding where each row starts and ends costs more than it saves.
enum { WIDE_COLUMNS = 6 };

// Far enough from an edge that no pixel of the tile is on its other side.
#define FAR_FROM_EDGE 0x1p30F

// The exact value needs 46 bits. Whole pixels step it in multiples of SUBPIXELS, so its low bits
// can go; and the high ones matter only far from the edge, where an estimate tells the side.
INLINE Edges edges_between(const Corners *at, int from, int to, Ints x, Ints y) {
    Ints per_x = at->y[from] - at->y[to], per_y = at->x[to] - at->x[from];
    x -= at->x[from];
    y -= at->y[from];
    Ints top_or_left = (per_x > 0) | ((per_x == 0) & (per_y > 0));
    Ints part = per_x * (x & (SUBPIXELS - 1)) + per_y * (y & (SUBPIXELS - 1)) + ~top_or_left;
    Words exact = (Words)per_x * (Words)(x >> SUBPIXEL_BITS) +
                  (Words)per_y * (Words)(y >> SUBPIXEL_BITS) + (Words)(part >> SUBPIXEL_BITS);
    Floats estimate = mul_add(to_floats(per_x), to_floats(x), to_floats(per_y) * to_floats(y));
    Ints far = floats_abs(estimate) > FAR_FROM_EDGE * SUBPIXELS;
    Ints side = ints_choose((Ints)estimate, ints_of(-(int)FAR_FROM_EDGE), ints_of(FAR_FROM_EDGE));
    return (Edges){ints_choose(far, side, (Ints)exact), per_x, per_y};
}

// The edge's value at the box's most favourable corner: negative when all of the box is outside.
INLINE Ints best_in_box(const Edges *edges, Ints width, Ints height) {
    return edges->start + ints_max(edges->per_x, ints_of(0)) * width +
           ints_max(edges->per_y, ints_of(0)) * height;
}

// An edge that is nearly level sets no limit, as its sums would be too coarse.
INLINE void limit_columns(const Edges *edges, ColumnLimit *left, ColumnLimit *right) {
    const float steepest = 1024, margin = 0.02F;
    Ints best = best_in_box(edges, ints_of(BLOCK_WIDTH - 1), ints_of(BLOCK_HEIGHT - 1));
    Floats per_value = floats_reciprocal(to_floats(edges->per_x * -BLOCK_WIDTH));
    Floats at = to_floats(best) * per_value;
    Floats per_row = to_floats(edges->per_y * BLOCK_HEIGHT) * per_value;
    Ints limits = floats_abs(per_row) < steepest;
    Ints from_left = limits & (edges->per_x > 0), from_right = limits & edges->per_x;
    // Rounded to the nearest, they become the next column inwards.
    *left = (ColumnLimit){floats_choose(from_left, at + (0.5F - margin), floats_of(0)),
                          floats_choose(from_left, per_row, floats_of(0))};
    *right =
        (ColumnLimit){floats_choose(from_right, at - (0.5F - margin), floats_of(BLOCK_COLUMNS)),
                      floats_choose(from_right, per_row, floats_of(0))};
}

INLINE Words bits_between(Ints first, Ints last) {
    return ((Words)ints_of(2) << (Words)last) - ((Words)ints_of(1) << (Words)first);
}

// Gives a bit for each triangle that may cover a pixel of the tile.
INLINE unsigned prepare_edges(const RasterTile *tile, const Corners *at, TriangleEdges *out) {
    Boxes box = boxes_of(at, tile->left, tile->top, tile->width, tile->height);
    Ints left = box.left & -BLOCK_WIDTH, top = box.top & -BLOCK_HEIGHT;
    Ints x = left * SUBPIXELS + HALF_PIXEL, y = top * SUBPIXELS + HALF_PIXEL;
    Ints missed = ints_of(0);
#pragma GCC unroll 3
    for (int k = 0; k < 3; k++) {
        out->edges[k] = edges_between(at, k, (k + 1) % 3, x, y);
        missed |= best_in_box(&out->edges[k], box.right - left, box.bottom - top);
    }
    out->x = to_floats(x - at->x[0]);
    out->y = to_floats(y - at->y[0]);
    out->blocks = (Boxes){
        (left - tile->left) >> BLOCK_WIDTH_BITS, (box.right - tile->left) >> BLOCK_WIDTH_BITS,
        (top - tile->top) >> BLOCK_HEIGHT_BITS, (box.bottom - tile->top) >> BLOCK_HEIGHT_BITS};
    out->touched =
        (Ints)(bits_between(out->blocks.left, out->blocks.right) |
               bits_between(out->blocks.top >> BAND_BITS, out->blocks.bottom >> BAND_BITS)
                   << BLOCK_COLUMNS);
    out->wide = sign_bits(~missed & (out->blocks.right - out->blocks.left >= WIDE_COLUMNS - 1));
#pragma GCC unroll 3
    for (int k = 0; k < 3; k++)
        if (out->wide) limit_columns(&out->edges[k], &out->lefts[k], &out->rights[k]);
    return sign_bits(~missed);
}

// One triangle's edges and depth over a block, or how they change from a block to the next.
typedef struct {
    Ints a, b, c;
    Floats depth;
} Walk;

typedef struct {
    Walk start, right, down;
} Walker;

INLINE Walk walk_on(Walk at, Walk step) {
    return (Walk){at.a + step.a, at.b + step.b, at.c + step.c, at.depth + step.depth};
}

INLINE void start_edge(const Edges *edges, int lane, Ints *start, Ints *right, Ints *down) {
    Ints per_x = ints_of(edges->per_x[lane]), per_y = ints_of(edges->per_y[lane]);
    *start = edges->start[lane] + per_x * LANE_X + per_y * LANE_Y;
    *right = per_x << BLOCK_WIDTH_BITS;
    *down = per_y << BLOCK_HEIGHT_BITS;
}

INLINE Walker walker_of(const TriangleEdges *prepared, int lane, const Triangle *triangle) {
    Walker w;
    start_edge(&prepared->edges[0], lane, &w.start.a, &w.right.a, &w.down.a);
    start_edge(&prepared->edges[1], lane, &w.start.b, &w.right.b, &w.down.b);
    start_edge(&prepared->edges[2], lane, &w.start.c, &w.right.c, &w.down.c);
    Floats per_x = floats_of(triangle->per_x[VARYING_DEPTH]);
    Floats per_y = floats_of(triangle->per_y[VARYING_DEPTH]);
    Floats origin = floats_of(triangle->origin[VARYING_DEPTH]);
    if (triangle->nearest == DEPTH_CLEAR || triangle->nearest == DEPTH_NEAREST) {
        per_x = per_y = floats_of(0);
        origin = floats_of(triangle->nearest);
    }
    w.start.depth =
        mul_add(per_x, prepared->x[lane] + to_floats(LANE_X * SUBPIXELS),
                mul_add(per_y, prepared->y[lane] + to_floats(LANE_Y * SUBPIXELS), origin));
    w.right.depth = per_x * (BLOCK_WIDTH * SUBPIXELS);
    w.down.depth = per_y * (BLOCK_HEIGHT * SUBPIXELS);
    return w;
}

// Negative for the pixels that are inside, and no further than what is there.
INLINE Ints passing(Walk at, Floats stored) {
    return ~(at.a | at.b | at.c) & (at.depth >= stored);
}

// What becomes of the pixels that pass. It is a constant at each call, so each gets its own loop.
typedef enum { CLAIM_WITH_DEPTH, CLAIM, ENQUEUE } BlockAction;

// `queued` stands for the queue's count, in a register.
INLINE void visit_block(RasterTile *tile, BlockQueue *queue, BlockAction action, int block, Walk at,
                        int owner, int *queued) {
    Ints passed = passing(at, tile->depths[block]);
    if (action == ENQUEUE) {
        unsigned mask = sign_bits(passed);
        queue->blocks[*queued] = block;
        queue->masks[*queued] = (int32_t)mask;
        queue->triangles[*queued] = owner;
        queue->depths[*queued] = at.depth;
        *queued += mask != 0; // a branch here would be unpredictable
        return;
    }
    tile->owners[block] = ints_choose(passed, ints_of(owner), tile->owners[block]);
    if (action == CLAIM_WITH_DEPTH)
        tile->depths[block] = floats_choose(passed, at.depth, tile->depths[block]);
}

// The first and last column that a triangle may touch, for each row of its box.
typedef struct {
    int32_t firsts[BLOCK_ROWS + LANES], lasts[BLOCK_ROWS + LANES];
} RowSpans;

INLINE Floats limit_in_rows(const ColumnLimit *limit, int lane, Floats rows) {
    return mul_add(floats_of(limit->per_row[lane]), rows, floats_of(limit->at[lane]));
}

INLINE void find_spans(const TriangleEdges *prepared, int lane, int width, RowSpans *out) {
#pragma GCC unroll 2
    for (int row = 0; row < BLOCK_ROWS; row += LANES) {
        Floats rows = to_floats(row + LANE_NUMBERS);
        Floats first = floats_of(0), last = floats_of((float)width);
#pragma GCC unroll 3
        for (int k = 0; k < 3; k++) {
            first = floats_max(limit_in_rows(&prepared->lefts[k], lane, rows), first);
            last = floats_min(limit_in_rows(&prepared->rights[k], lane, rows), last);
        }
        Ints firsts = to_ints(floats_min(first, floats_of(BLOCK_COLUMNS)));
        Ints lasts = to_ints(floats_max(last, floats_of(-1)));
        memcpy(out->firsts + row, &firsts, sizeof firsts);
        memcpy(out->lasts + row, &lasts, sizeof lasts);
    }
}

INLINE Walk walk_across(Walk at, Walk step, int columns) {
    Words count = (Words)ints_of(columns);
    return (Walk){(Ints)((Words)at.a + (Words)step.a * count),
                  (Ints)((Words)at.b + (Words)step.b * count),
                  (Ints)((Words)at.c + (Words)step.c * count),
                  mul_add(step.depth, to_floats((Ints)count), at.depth)};
}

INLINE int blocks_in(const TriangleEdges *prepared, int lane) {
    const Boxes *box = &prepared->blocks;
    return (box->right[lane] - box->left[lane] + 1) * (box->bottom[lane] - box->top[lane] + 1);
}

// To ENQUEUE, the queue must have room for blocks_in() more.
INLINE void walk_triangle(RasterTile *tile, BlockQueue *queue, BlockAction action,
                          const TriangleEdges *prepared, int lane, const Triangle *triangle,
                          int owner) {
    Walker walker = walker_of(prepared, lane, triangle);
    const Boxes *box = &prepared->blocks;
    int width = box->right[lane] - box->left[lane];
    int first = box->top[lane] * BLOCK_COLUMNS + box->left[lane];
    int last = box->bottom[lane] * BLOCK_COLUMNS + box->left[lane];
    int queued = action == ENQUEUE ? queue->count : 0, tested = 0;
    Walk row = walker.start;
    if (prepared->wide >> lane & 1) {
        RowSpans spans;
        find_spans(prepared, lane, width, &spans);
        for (int i = 0; first <= last; first += BLOCK_COLUMNS, i++) {
            Walk at = walk_across(row, walker.right, spans.firsts[i]);
            tested += max_int(spans.lasts[i] - spans.firsts[i] + 1, 0);
            for (int block = first + spans.firsts[i], end = first + spans.lasts[i]; block <= end;
                 block++) {
                visit_block(tile, queue, action, block, at, owner, &queued);
                at = walk_on(at, walker.right);
            }
            row = walk_on(row, walker.down);
        }
    }
    for (; first <= last; first += BLOCK_COLUMNS) {
        Walk at = row;
        tested += width + 1;
        for (int block = first; block <= first + width; block++) {
            visit_block(tile, queue, action, block, at, owner, &queued);
            at = walk_on(at, walker.right);
        }
        row = walk_on(row, walker.down);
    }
    if (action == ENQUEUE) queue->count = queued;
    tile->tested += tested;
}
