// Stage 4: each survivor becomes a Triangle, whose eight varyings fill one Floats8. The few that
// cross the near plane, the far plane or the guard band go through assemble.c first.
#pragma once

#include "render/soft/tuned/stages/cull.h"

typedef struct {
    Chunk *chunk;
    const Draw *draw;
    int draw_index;
} Setup;

typedef struct {
    int32_t x, y;
    Floats8 varyings;
} SetupVertex;

INLINE void apply_depth_mode(DepthMode mode, Triangle *triangle) {
    if (mode == DEPTH_BACKGROUND) triangle->nearest = DEPTH_CLEAR;
    if (mode == DEPTH_IGNORE) triangle->nearest = DEPTH_NEAREST;
    if (mode != DEPTH_DECAL) return;
    float nudge = decal_nudge(triangle->per_x[VARYING_DEPTH] * SUBPIXELS,
                              triangle->per_y[VARYING_DEPTH] * SUBPIXELS);
    triangle->origin[VARYING_DEPTH] += nudge;
    triangle->nearest += nudge;
}

INLINE Triangle *add_triangle(Chunk *chunk) {
    size_t kept = (chunk->first_triangle + (size_t)chunk->triangle_count) * sizeof(Triangle);
    Triangle *all = buffer_reserve(&chunk->scratch->triangles, kept + sizeof(Triangle), kept);
    return all ? &all[chunk->first_triangle + (size_t)chunk->triangle_count++] : NULL;
}

// The corners run clockwise round `area`, which is doubled.
INLINE void set_up(const Setup *setup, SetupVertex a, SetupVertex b, SetupVertex c, int64_t area) {
    Triangle *out = add_triangle(setup->chunk);
    if (!out) return;
    out->x[0] = a.x;
    out->x[1] = b.x;
    out->x[2] = c.x;
    out->y[0] = a.y;
    out->y[1] = b.y;
    out->y[2] = c.y;
    out->draw = setup->draw_index;
    out->nearest = max_float(a.varyings[VARYING_DEPTH],
                             max_float(b.varyings[VARYING_DEPTH], c.varyings[VARYING_DEPTH]));

    Floats8 rise1 = b.varyings - a.varyings, rise2 = c.varyings - a.varyings;
    float scale = 1 / (float)area;
    Floats8 per_x = (rise1 * (float)(c.y - a.y) - rise2 * (float)(b.y - a.y)) * scale;
    Floats8 per_y = (rise2 * (float)(b.x - a.x) - rise1 * (float)(c.x - a.x)) * scale;
    memcpy(out->origin, &a.varyings, sizeof out->origin);
    memcpy(out->per_x, &per_x, sizeof out->per_x);
    memcpy(out->per_y, &per_y, sizeof out->per_y);
    if (!setup->draw->writes_depth) apply_depth_mode(setup->draw->material.depth, out);
}

INLINE int64_t area_of(SetupVertex a, SetupVertex b, SetupVertex c) {
    return doubled_area(b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y);
}

static void set_up_assembled(void *context, const ScreenVertex *a, const ScreenVertex *b,
                             const ScreenVertex *c) {
    SetupVertex first = {a->x, a->y, row_load(a->varyings)};
    SetupVertex second = {b->x, b->y, row_load(b->varyings)};
    SetupVertex third = {c->x, c->y, row_load(c->varyings)};
    set_up(context, first, second, third, area_of(first, second, third));
}

static void clip_and_set_up(Setup *setup, const Vertices *vertices, int primitive) {
    ClipVertex corners[3];
    for (int k = 0; k < 3; k++) {
        int index = setup->draw->mesh->corners[k][primitive], lane = index % LANES;
        const ClipGroup *at = &vertices->groups[index / LANES];
        Floats8 v = vertices->varyings[index];
        corners[k] = (ClipVertex){
            .position = {{at->x[lane], at->y[lane], at->z[lane], at->w[lane]}},
            .color = {{v[VARYING_RED], v[VARYING_GREEN], v[VARYING_BLUE], v[VARYING_ALPHA]}},
            .uv = {{v[VARYING_U], v[VARYING_V]}}};
    }
    Assembler assembler = {setup->draw, guard_band(setup->draw->pass), set_up_assembled, setup};
    assemble_primitive(&assembler, corners);
}

INLINE SetupVertex corner_at(const Vertices *vertices, int32_t index) {
    Pair xy = vertices->screen_xy[index];
    const ClipGroup *group = &vertices->groups[(unsigned)index / LANES];
    return (SetupVertex){xy.first >> CODE_BITS, xy.second >> CODE_BITS,
                         vertices->varyings[index] * group->one_over_w[(unsigned)index % LANES]};
}

static void set_up_survivors(Setup setup, Vertices vertices) {
    const Draw *draw = setup.draw;
    int32_t *const *corners = draw->mesh->corners;
    const Pair *screen_xy = vertices.screen_xy;
    bool lines = draws_lines(draw);
    for (int i = 0; i < vertices.survivor_count; i++) {
        int primitive = vertices.survivors[i];
        int32_t ia = corners[0][primitive], ib = corners[1][primitive], ic = corners[2][primitive];
        if (lines ||
            ((screen_xy[ia].first | screen_xy[ib].first | screen_xy[ic].first) & MUST_CLIP)) {
            clip_and_set_up(&setup, &vertices, primitive);
            continue;
        }
        SetupVertex a = corner_at(&vertices, ia), b = corner_at(&vertices, ib);
        SetupVertex c = corner_at(&vertices, ic);
        int64_t area = area_of(a, b, c);
        if (area > 0 && draw->keeps_clockwise) set_up(&setup, a, b, c, area);
        if (area < 0 && draw->keeps_anticlockwise) set_up(&setup, a, c, b, -area);
    }
}

// The first words of a Triangle for each lane.
typedef struct {
    Corners corners;
    Floats nearest;
} Headers;

INLINE Corners corners_of_header(const Floats words[ROW_LENGTH]) {
    return (Corners){{(Ints)words[0], (Ints)words[1], (Ints)words[2]},
                     {(Ints)words[3], (Ints)words[4], (Ints)words[5]}};
}

INLINE Headers load_headers(const Triangle *triangles, const int32_t indices[LANES]) {
    Floats words[ROW_LENGTH];
    rows_gather(triangles, sizeof *triangles, indices, words);
    return (Headers){corners_of_header(words), words[7]};
}

// Finds the TileBox of each triangle from `first` on, while it is still in the cache.
static void box_triangles(Chunk *chunk, int first) {
    int count = chunk->triangle_count;
    TileBox *out = buffer_reserve(&chunk->scratch->boxes, (size_t)(count + LANES) * sizeof *out,
                                  (size_t)first * sizeof *out);
    if (!out) chunk->triangle_count = first;
    for (; out && first < count; first += LANES) {
        Ints indices = ints_min(first + LANE_NUMBERS, ints_of(count - 1));
        Headers headers = load_headers(chunk_triangles(chunk), (const int32_t *)&indices);
        Boxes box = boxes_of(&headers.corners, 0, 0, chunk->pass->width, chunk->pass->height);
        Words bytes =
            (Words)box.left >> TILE_WIDTH_BITS | (Words)box.right >> TILE_WIDTH_BITS << 8 |
            (Words)box.top >> TILE_HEIGHT_BITS << 16 | (Words)box.bottom >> TILE_HEIGHT_BITS << 24;
        const int32_t nowhere = 1; // starts right of where it ends
        Ints boxes = ints_choose(boxes_extent(&box), ints_of(nowhere), (Ints)bytes);
        memcpy(out + first, &boxes, sizeof boxes);
    }
}
