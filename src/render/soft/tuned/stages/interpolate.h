// Stage 6: the varyings, with perspective, at the middle of each fragment, a vector of fragments at
// a time. Within a fragment they are taken as linear, so a pixel costs a few 16-bit sums and no
// division. Small triangles that share a block are merged, so the later stages have full lanes.
#pragma once

#include "render/soft/tuned/stages/blocks.h"
#include "render/soft/tuned/stages/setup.h"

INLINE void put_fragment(BlockBatch *batch, int index, int block, int triangle, unsigned mask) {
    batch->fragments.blocks[index] = block;
    batch->fragments.triangles[index] = triangle;
    batch->fragments.masks[index] = (int32_t)mask;
}

// A fragment for each owner of a block's pixels.
INLINE void split_block(const RasterTile *tile, int first_owner, int slot,
                        BlockBatch *restrict batch) {
    int block = batch->blocks[slot];
    const Ints *owners = &tile->owners[block];
    unsigned left = (unsigned)batch->masks[slot];
    for (int index = slot;; index = batch->fragments.count++) {
        int owner = (*owners)[__builtin_ctz(left)];
        unsigned owned = sign_bits(*owners == owner);
        put_fragment(batch, index, block, owner - first_owner, owned);
        batch->fragments.slots[index] = slot;
        left &= ~owned;
        if (!left) return;
    }
}

INLINE void split_shared_blocks(const RasterTile *tile, const BlockQueue *queue, int first,
                                BlockBatch *restrict batch) {
    uint64_t shared = 0;
#pragma GCC unroll 4
    for (int i = 0; i < BATCH_SIZE; i += LANES)
        shared |= (uint64_t)sign_bits(ints_load(batch->masks + i) !=
                                      ints_load(queue->own_masks + first + i))
                  << i;
    for (shared &= (1ULL << batch->count) - 1; shared; shared &= shared - 1)
        split_block(tile, queue->chunk->first_owner, __builtin_ctzll(shared), batch);
}

INLINE void repeat_first(int32_t *values, int count) {
    Ints first = ints_of(values[0]);
    memcpy(values + count, &first, sizeof first);
}

// Takes the blocks of the queue from `first` on. The last group is filled up with copies.
INLINE void begin_batch(const RasterTile *tile, const BlockQueue *queue, int first,
                        BlockBatch *restrict batch) {
    batch->blocks = queue->blocks + first;
    batch->masks = queue->masks + first;
    batch->depths = queue->depths + first;
    batch->count = batch->fragments.count = min_int(queue->count - first, BATCH_SIZE);
    const size_t size = BATCH_SIZE * sizeof(int32_t);
    memcpy(batch->fragments.blocks, batch->blocks, size);
    memcpy(batch->fragments.masks, batch->masks, size);
    memcpy(batch->fragments.triangles, queue->triangles + first, size);
    if (is_deferred(queue->draw)) split_shared_blocks(tile, queue, first, batch);
    if (batch->fragments.count % LANES == 0) return;
    repeat_first(batch->fragments.blocks, batch->fragments.count);
    repeat_first(batch->fragments.masks, batch->fragments.count);
    repeat_first(batch->fragments.triangles, batch->fragments.count);
}

// A float's exponent is the number of its highest bit.
INLINE Ints highest_bits(Ints masks) {
    return ((Ints)to_floats(masks) >> MANTISSA_BITS) - EXPONENT_OF_ONE;
}

// Half way from its first pixel to its last, which is sure to be within the triangle.
INLINE void find_middles(Ints masks, FragmentGroup *out) {
    Ints first = highest_bits(masks & -masks), last = highest_bits(masks);
    out->middle_x = to_floats((first & (BLOCK_WIDTH - 1)) + (last & (BLOCK_WIDTH - 1))) * 0.5F;
    out->middle_y = to_floats((first >> BLOCK_WIDTH_BITS) + (last >> BLOCK_WIDTH_BITS)) * 0.5F;
}

// Of each lane's triangle. The compiler drops the varyings that a loop does not go on to use.
typedef struct {
    Floats origin[VARYING_COUNT], per_x[VARYING_COUNT], per_y[VARYING_COUNT];
    Floats x, y; // the fragment's middle, in subpixels from the first corner
    Floats w;    // there
} GroupPlanes;

INLINE void gather_or_repeat(const void *rows, const int32_t *indices, bool same, Floats *columns) {
    if (!same) {
        rows_gather(rows, sizeof(Triangle), indices, columns);
        return;
    }
    const float *row = (const float *)((const Triangle *)rows + indices[0]);
#pragma GCC unroll 8
    for (int i = 0; i < ROW_LENGTH; i++) columns[i] = floats_of(row[i]);
}

INLINE Floats plane_at(const GroupPlanes *planes, int varying) {
    return mul_add(planes->per_x[varying], planes->x,
                   mul_add(planes->per_y[varying], planes->y, planes->origin[varying]));
}

// `same` says that all the lanes have one triangle, as under any large one.
INLINE void find_planes(const RasterTile *tile, const Triangle *triangles, const BlockBatch *batch,
                        int group, bool same, GroupPlanes *out) {
    const int32_t *indices = batch->fragments.triangles + group * LANES;
    Floats header[ROW_LENGTH];
    gather_or_repeat(triangles, indices, same, header);
    gather_or_repeat(triangles->origin, indices, same, out->origin);
    gather_or_repeat(triangles->per_x, indices, same, out->per_x);
    gather_or_repeat(triangles->per_y, indices, same, out->per_y);
    Corners corners = corners_of_header(header);
    Ints blocks = ints_load(batch->fragments.blocks + group * LANES);
    Ints x = (blocks & (BLOCK_COLUMNS - 1)) * (BLOCK_WIDTH * SUBPIXELS) - corners.x[0];
    Ints y = (blocks & -BLOCK_COLUMNS) * (BLOCK_HEIGHT * SUBPIXELS / BLOCK_COLUMNS) - corners.y[0];
    out->x = mul_add(batch->groups[group].middle_x, floats_of(SUBPIXELS),
                     to_floats(x + (tile->left * SUBPIXELS + HALF_PIXEL)));
    out->y = mul_add(batch->groups[group].middle_y, floats_of(SUBPIXELS),
                     to_floats(y + (tile->top * SUBPIXELS + HALF_PIXEL)));
    out->w = floats_reciprocal(plane_at(out, VARYING_ONE));
}

// By the quotient rule, and times `scale`.
INLINE Gradient gradient_of(const GroupPlanes *planes, int varying, float scale) {
    Floats at = plane_at(planes, varying) * planes->w, step = planes->w * (scale * SUBPIXELS);
    return (Gradient){at * scale,
                      mul_sub(at, planes->per_x[VARYING_ONE], planes->per_x[varying]) * step,
                      mul_sub(at, planes->per_y[VARYING_ONE], planes->per_y[varying]) * step};
}

INLINE Floats at_first_pixel(Gradient value, const FragmentGroup *group) {
    return mul_sub(value.per_x, group->middle_x, mul_sub(value.per_y, group->middle_y, value.at));
}

// Of each fragment, for its block's first pixel.
typedef struct {
    Pair shades[MOST_FRAGMENTS], shades_per_x[MOST_FRAGMENTS], shades_per_y[MOST_FRAGMENTS];
    Floats fog[MOST_GROUPS], fog_per_x[MOST_GROUPS], fog_per_y[MOST_GROUPS];
} ShadeSteps;

INLINE void store_colors(Pair *to, Floats red, Floats green, Floats blue, Floats alpha) {
    pairs_store(to, ints_paired(to_ints(blue), to_ints(green)),
                ints_paired(to_ints(red), to_ints(alpha)));
}

INLINE void find_shades(const GroupPlanes *planes, const FragmentGroup *group, int index,
                        ShadeSteps *restrict out) {
    Gradient r = gradient_of(planes, VARYING_RED, COLOR_ONE);
    Gradient g = gradient_of(planes, VARYING_GREEN, COLOR_ONE);
    Gradient b = gradient_of(planes, VARYING_BLUE, COLOR_ONE);
    Gradient a = gradient_of(planes, VARYING_ALPHA, COLOR_ONE);
    int first = index * LANES;
    store_colors(out->shades + first, at_first_pixel(r, group), at_first_pixel(g, group),
                 at_first_pixel(b, group), at_first_pixel(a, group));
    store_colors(out->shades_per_x + first, r.per_x, g.per_x, b.per_x, a.per_x);
    store_colors(out->shades_per_y + first, r.per_y, g.per_y, b.per_y, a.per_y);
}

// One of the pass's two rates is zero: see SoftPass.
INLINE void find_fog(const SoftPass *pass, const GroupPlanes *planes, const FragmentGroup *group,
                     int index, ShadeSteps *restrict out) {
    Floats by_w = planes->w * (pass->fog.per_w * FACTOR_ONE);
    Floats by_depth = floats_of(pass->fog.per_depth * FACTOR_ONE);
    Floats per_one = by_w * planes->w * SUBPIXELS, per_depth = by_depth * SUBPIXELS;
    Gradient fog = {
        mul_add(plane_at(planes, VARYING_DEPTH), by_depth, by_w + pass->fog.offset * FACTOR_ONE),
        mul_sub(planes->per_x[VARYING_ONE], per_one, planes->per_x[VARYING_DEPTH] * per_depth),
        mul_sub(planes->per_y[VARYING_ONE], per_one, planes->per_y[VARYING_DEPTH] * per_depth)};
    out->fog[index] = at_first_pixel(fog, group);
    out->fog_per_x[index] = fog.per_x;
    out->fog_per_y[index] = fog.per_y;
}

// What the second half of the varyings holds. A constant at each call, so each gets its own loop.
typedef enum { EXTRA_NOTHING, EXTRA_SHADES, EXTRA_DETAIL_UVS } ExtraVaryings;

INLINE void find_group(const RasterTile *tile, const BlockQueue *queue, BlockBatch *restrict batch,
                       int index, bool same, ExtraVaryings extra, ShadeSteps *restrict steps) {
    FragmentGroup *group = &batch->groups[index];
    GroupPlanes planes;
    find_planes(tile, queue->chunk->triangles, batch, index, same, &planes);
    group->uv =
        (UvGradient){gradient_of(&planes, VARYING_U, 1), gradient_of(&planes, VARYING_V, 1)};
    if (extra == EXTRA_DETAIL_UVS)
        group->detail_uv = (UvGradient){gradient_of(&planes, VARYING_RED, 1),
                                        gradient_of(&planes, VARYING_GREEN, 1)};
    if (extra == EXTRA_SHADES) find_shades(&planes, group, index, steps);
    if (queue->draw->fogged) find_fog(queue->draw->pass, &planes, group, index, steps);
}

INLINE void find_groups(const RasterTile *tile, const BlockQueue *queue, BlockBatch *restrict batch,
                        ExtraVaryings extra, ShadeSteps *restrict steps) {
    for (int i = 0; i < group_count(batch); i++) {
        const int32_t *triangles = batch->fragments.triangles + i * LANES;
        find_middles(ints_load(batch->fragments.masks + i * LANES), &batch->groups[i]);
        if (sign_bits(ints_load(triangles) != triangles[0]))
            find_group(tile, queue, batch, i, false, extra, steps);
        else
            find_group(tile, queue, batch, i, true, extra, steps);
    }
}

// Under perspective the steps may overshoot a little.
INLINE Shorts shades_at(Shorts first, Shorts per_x, Shorts per_y, Shorts x, Shorts y) {
    Shorts shades =
        (Shorts)stepped((Halves)first, (Halves)per_x, (Halves)per_y, (Halves)x, (Halves)y);
    return shorts_min(shorts_max(shades, (Shorts){0}), (Shorts){0} + COLOR_ONE);
}

INLINE Colors16 shades_of(const ShadeSteps *steps, int fragment, Colors16 x, Colors16 y) {
    Colors16 first = colors_of_pair(&steps->shades[fragment]);
    Colors16 per_x = colors_of_pair(&steps->shades_per_x[fragment]);
    Colors16 per_y = colors_of_pair(&steps->shades_per_y[fragment]);
    return (Colors16){shades_at(first.low, per_x.low, per_y.low, x.low, y.low),
                      shades_at(first.high, per_x.high, per_y.high, x.high, y.high)};
}

INLINE void spread_shades(const ShadeSteps *steps, BlockBatch *restrict batch) {
    Colors16 x = colors_of_gray(LANE_X), y = colors_of_gray(LANE_Y);
#pragma GCC unroll 2
    for (int i = 0; i < batch->count; i++) batch->colors[i] = shades_of(steps, i, x, y);
    for (int i = batch->count; i < batch->fragments.count; i++) {
        Colors16 *to = &batch->colors[batch->fragments.slots[i]], own = shades_of(steps, i, x, y);
        Colors16 mask =
            colors_of_gray((Ints)((Words)(signs_of_bits(batch->fragments.masks[i]) >> 31) >> 16));
        to->low ^= (to->low ^ own.low) & mask.low;
        to->high ^= (to->high ^ own.high) & mask.high;
    }
}

INLINE Ints fog_of(const ShadeSteps *steps, int fragment) {
    Floats fog = floats_of(((const float *)steps->fog)[fragment]);
    fog = mul_add(floats_of(((const float *)steps->fog_per_x)[fragment]), to_floats(LANE_X), fog);
    fog = mul_add(floats_of(((const float *)steps->fog_per_y)[fragment]), to_floats(LANE_Y), fog);
    return to_ints(floats_clamp(fog, 0, FACTOR_ONE));
}

INLINE void spread_fog(const ShadeSteps *steps, BlockBatch *restrict batch) {
    for (int i = 0; i < batch->count; i++) batch->fog[i] = fog_of(steps, i);
    for (int i = batch->count; i < batch->fragments.count; i++) {
        Ints *to = &batch->fog[batch->fragments.slots[i]];
        *to = ints_choose(signs_of_bits(batch->fragments.masks[i]), fog_of(steps, i), *to);
    }
}

INLINE bool has_shades(const Draw *draw) {
    return draw->shade_varies && !draw->detail_uvs;
}

OUT_OF_LINE void interpolate(const RasterTile *tile, const BlockQueue *queue, BlockBatch *batch) {
    const Draw *draw = queue->draw;
    ShadeSteps steps;
    if (has_shades(draw)) {
        find_groups(tile, queue, batch, EXTRA_SHADES, &steps);
        spread_shades(&steps, batch);
    } else if (draw->detail_uvs && draw->detail.texture) {
        find_groups(tile, queue, batch, EXTRA_DETAIL_UVS, &steps);
    } else {
        find_groups(tile, queue, batch, EXTRA_NOTHING, &steps);
    }
    if (draw->fogged) spread_fog(&steps, batch);
}
