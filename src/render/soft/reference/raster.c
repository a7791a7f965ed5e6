#include "render/soft/reference/reference.h"

// Each varying is a plane over the screen: its value at the first corner, and its two slopes.
typedef struct {
    const ScreenVertex *origin;
    double per_x[VARYING_COUNT], per_y[VARYING_COUNT]; // for one pixel
} Planes;

static Planes planes_of(const ScreenVertex *a, const ScreenVertex *b, const ScreenVertex *c) {
    Planes planes = {.origin = a};
    int32_t x1 = b->x - a->x, y1 = b->y - a->y, x2 = c->x - a->x, y2 = c->y - a->y;
    double scale = SUBPIXELS / (double)doubled_area(x1, y1, x2, y2);
    for (int i = 0; i < VARYING_COUNT; i++) {
        double rise1 = b->varyings[i] - a->varyings[i], rise2 = c->varyings[i] - a->varyings[i];
        planes.per_x[i] = (rise1 * y2 - rise2 * y1) * scale;
        planes.per_y[i] = (rise2 * x1 - rise1 * x2) * scale;
    }
    return planes;
}

// For an edge that runs clockwise round its triangle: top edges run right, and left edges up.
static bool inside_edge(const ScreenVertex *from, const ScreenVertex *to, int32_t x, int32_t y) {
    int64_t side = doubled_area(to->x - from->x, to->y - from->y, x - from->x, y - from->y);
    bool top_or_left = to->y < from->y || (to->y == from->y && to->x > from->x);
    return side > 0 || (side == 0 && top_or_left);
}

// The quotient rule, for uv = (uv / w) / (1 / w).
static FragmentUv uv_at(const Planes *planes, const float *at, int u, int v) {
    float w = 1 / at[VARYING_ONE];
    vec2s uv = vec2_of(at[u] * w, at[v] * w);
    const double *x = planes->per_x, *y = planes->per_y;
    return (FragmentUv){uv,
                        vec2_of((float)(x[u] - uv.x * x[VARYING_ONE]) * w,
                                (float)(x[v] - uv.y * x[VARYING_ONE]) * w),
                        vec2_of((float)(y[u] - uv.x * y[VARYING_ONE]) * w,
                                (float)(y[v] - uv.y * y[VARYING_ONE]) * w)};
}

static Fragment fragment_at(const Draw *draw, const Planes *planes, int32_t x, int32_t y) {
    float at[VARYING_COUNT];
    for (int i = 0; i < VARYING_COUNT; i++) {
        double rise =
            planes->per_x[i] * (x - planes->origin->x) + planes->per_y[i] * (y - planes->origin->y);
        at[i] = (float)(planes->origin->varyings[i] + rise / SUBPIXELS);
    }
    float w = 1 / at[VARYING_ONE];
    Fragment fragment = {.depth = at[VARYING_DEPTH],
                         .w = w,
                         .color = vec4_of(at[VARYING_RED] * w, at[VARYING_GREEN] * w,
                                          at[VARYING_BLUE] * w, at[VARYING_ALPHA] * w),
                         .base = uv_at(planes, at, VARYING_U, VARYING_V)};
    fragment.detail = fragment.base;
    if (draw->detail_uvs) {
        fragment.detail = uv_at(planes, at, VARYING_RED, VARYING_GREEN);
        fragment.color = glms_vec4_clamp(draw->material.color, 0, 1);
    }
    return fragment;
}

static float depth_to_test(DepthMode mode, const Planes *planes, float depth) {
    switch (mode) {
    case DEPTH_DECAL:
        return depth + decal_nudge((float)planes->per_x[VARYING_DEPTH],
                                   (float)planes->per_y[VARYING_DEPTH]);
    case DEPTH_BACKGROUND:
        return DEPTH_CLEAR;
    case DEPTH_IGNORE:
        return DEPTH_NEAREST;
    default:
        return depth;
    }
}

static void draw_pixel(const ReferenceTarget *out, const Planes *planes, int x, int y) {
    const Draw *draw = out->draw;
    Fragment fragment =
        fragment_at(draw, planes, x * SUBPIXELS + HALF_PIXEL, y * SUBPIXELS + HALF_PIXEL);
    float depth = depth_to_test(draw->material.depth, planes, fragment.depth);
    float *stored = &out->depths[y * draw->pass->width + x];
    if (!(depth >= *stored)) return;
    uint32_t *pixel = &out->target.pixels[y * out->target.stride + x];
    if (reference_shade(draw, &fragment, pixel) && draw->writes_depth) *stored = depth;
}

void reference_rasterise(void *context, const ScreenVertex *a, const ScreenVertex *b,
                         const ScreenVertex *c) {
    const ReferenceTarget *out = context;
    const SoftPass *pass = out->draw->pass;
    int left = max_int(first_pixel_from(min_int(a->x, min_int(b->x, c->x))), 0);
    int top = max_int(first_pixel_from(min_int(a->y, min_int(b->y, c->y))), 0);
    int right = min_int(last_pixel_to(max_int(a->x, max_int(b->x, c->x))), pass->width - 1);
    int bottom = min_int(last_pixel_to(max_int(a->y, max_int(b->y, c->y))), pass->height - 1);
    Planes planes = planes_of(a, b, c);
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++) {
            int32_t x = column * SUBPIXELS + HALF_PIXEL, y = row * SUBPIXELS + HALF_PIXEL;
            if (inside_edge(a, b, x, y) && inside_edge(b, c, x, y) && inside_edge(c, a, x, y))
                draw_pixel(out, &planes, column, row);
        }
}
