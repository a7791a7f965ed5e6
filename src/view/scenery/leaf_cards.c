#include "view/scenery/leaf_cards.h"

#include "view/scenery/lanes.h"

enum { HULL_SIDES = 8, MOST_CORNERS = 3 + HULL_SIDES, MOST_CARD_TRIANGLES = 400 };

#define FILTER_REACH 0.01F // in uv: how far filtering and the first mip levels spread a texel

static const vec2s OUTWARDS[HULL_SIDES] = {{{1, 0}},  {{1, 1}},   {{0, 1}},  {{-1, 1}},
                                           {{-1, 0}}, {{-1, -1}}, {{0, -1}}, {{1, -1}}};

// A convex piece of one triangle. Each corner is the shares of that triangle's three.
typedef struct {
    int count;
    vec3s corners[MOST_CORNERS];
} CardPolygon;

typedef struct {
    float depth;
    const uint32_t *indices;
} SortedTriangle;

// How far the texels that show reach, in each of OUTWARDS.
static void find_hull(const Image *image, float cutoff, float *reaches) {
    int least = byte_of(cutoff);
    for (int side = 0; side < HULL_SIDES; side++) reaches[side] = -INFINITY;
    for (int y = 0; y < image->height; y++) {
        const Rgba *row = image_at(image, 0, y);
        int ends[] = {0, image->width - 1};
        while (ends[0] < image->width && row[ends[0]].a < least) ends[0]++;
        if (ends[0] == image->width) continue;
        while (row[ends[1]].a < least) ends[1]--;
        for (int i = 0; i < 2 * HULL_SIDES; i++) {
            vec2s uv = vec2_of(((float)ends[i % 2] + 0.5F) / (float)image->width,
                               ((float)y + 0.5F) / (float)image->height);
            reaches[i / 2] = max_float(glms_vec2_dot(uv, OUTWARDS[i / 2]), reaches[i / 2]);
        }
    }
    float texel = 1 / (float)min_int(image->width, image->height);
    for (int side = 0; side < HULL_SIDES; side++) reaches[side] += 2 * texel + FILTER_REACH;
}

// Keeps what is not `beyond`, which is given at the triangle's corners.
static CardPolygon cut_polygon(const CardPolygon *whole, vec3s beyond) {
    CardPolygon kept = {0};
    for (int i = 0; i < whole->count && kept.count < MOST_CORNERS; i++) {
        vec3s from = whole->corners[i], to = whole->corners[(i + 1) % whole->count];
        float here = glms_vec3_dot(from, beyond), next = glms_vec3_dot(to, beyond);
        if (here <= 0) kept.corners[kept.count++] = from;
        if ((here <= 0) != (next <= 0) && kept.count < MOST_CORNERS)
            kept.corners[kept.count++] = glms_vec3_lerp(from, to, here / (here - next));
    }
    return kept;
}

static vec3s place_of(const CardVertex *vertex, const vec3s *positions) {
    vec3s sum = glms_vec3_zero();
    for (int k = 0; k < 3; k++)
        sum = glms_vec3_muladds(positions[vertex->corners[k]], vertex->shares.raw[k], sum);
    return sum;
}

static void add_trimmed(const Surface *from, const uint32_t *indices, const float *reaches,
                        LeafCards *to) {
    CardPolygon polygon = {3, {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}};
    vec3s us, vs;
    for (int k = 0; k < 3; k++) {
        us.raw[k] = from->uvs[indices[k]].x;
        vs.raw[k] = from->uvs[indices[k]].y;
    }
    for (int side = 0; side < HULL_SIDES; side++) {
        vec3s along =
            glms_vec3_muladds(us, OUTWARDS[side].x, glms_vec3_scale(vs, OUTWARDS[side].y));
        polygon = cut_polygon(&polygon, glms_vec3_subs(along, reaches[side]));
    }
    for (int i = 0, first = to->vertex_count; i < polygon.count; i++) {
        int at = to->vertex_count++;
        to->vertices[at] = (CardVertex){indices, polygon.corners[i]};
        const int fan[] = {first, at - 1, at};
        for (int k = 0; i >= 2 && k < 3; k++) to->orders[0][to->index_count++] = (uint32_t)fan[k];
    }
}

static int compare_depths(const void *first, const void *second) {
    const SortedTriangle *a = first, *b = second;
    if (a->depth != b->depth) return a->depth < b->depth ? -1 : 1;
    return (a->indices > b->indices) - (a->indices < b->indices);
}

// The orders look along x, -x, z and -z.
static uint32_t *sort_triangles(const LeafCards *cards, const vec3s *positions, int order,
                                Arena *arena) {
    int count = cards->index_count / 3, axis = order / 2 * 2;
    SortedTriangle *sorted = ARENA_UNSET(arena, SortedTriangle, count);
    uint32_t *indices = ARENA_UNSET(arena, uint32_t, cards->index_count);
    if (!sorted || !indices) return NULL;
    for (int i = 0; i < count; i++) {
        const uint32_t *corners = cards->orders[0] + 3 * i;
        float depth = 0;
        for (int k = 0; k < 3; k++)
            depth += place_of(&cards->vertices[corners[k]], positions).raw[axis];
        sorted[i] = (SortedTriangle){order % 2 ? -depth : depth, corners};
    }
    qsort(sorted, (size_t)count, sizeof *sorted, compare_depths);
    for (int i = 0; i < count; i++) memcpy(indices + 3 * i, sorted[i].indices, 3 * sizeof *indices);
    return indices;
}

// A few cards, whose texture does not repeat.
static bool is_plain_cards(const Surface *surface) {
    vec2s scale = surface->material.uv_scale;
    bool scaled = !glms_vec2_eq(scale, 0) && !glms_vec2_eq(scale, 1);
    if (scaled || !glms_vec2_eq(surface->material.uv_offset, 0)) return false;
    for (int i = 0; i < surface->vertex_count; i++)
        if (!glms_vec2_eqv(glms_vec2_clamp(surface->uvs[i], 0, 1), surface->uvs[i])) return false;
    return surface->index_count <= 3 * MOST_CARD_TRIANGLES;
}

LeafCards leaf_cards_of(const Surface *surface, const Image *image, float cutoff, Arena *arena) {
    if (!is_plain_cards(surface)) return (LeafCards){0};
    int most = surface->index_count / 3 * MOST_CORNERS;
    LeafCards cards = {.vertices = ARENA_UNSET(arena, CardVertex, most),
                       .orders = {ARENA_UNSET(arena, uint32_t, 3 * most)}};
    if (!cards.vertices || !cards.orders[0]) return (LeafCards){0};
    float reaches[HULL_SIDES];
    find_hull(image, cutoff, reaches);
    if (isinf(reaches[0])) return (LeafCards){0};
    for (int first = 0; first < surface->index_count; first += 3)
        add_trimmed(surface, surface->indices + first, reaches, &cards);
    for (int order = 0; order < CARD_ORDERS; order++) {
        cards.orders[order] = sort_triangles(&cards, surface->positions, order, arena);
        if (!cards.orders[order]) return (LeafCards){0};
    }
    return cards;
}

void leaf_cards_add(const LeafCards *cards, vec2s sight, int first, SceneryBatch *batch) {
    int order = fabsf(sight.x) > fabsf(sight.y) ? sight.x < 0 : 2 + (sight.y < 0);
    for (int i = 0; i < cards->index_count; i++)
        batch->indices[batch->index_count++] =
            (uint32_t)batch->vertex_count + cards->orders[order][i];
    for (const CardVertex *vertex = cards->vertices; vertex < cards->vertices + cards->vertex_count;
         vertex++) {
        vec2s uv = glms_vec2_zero();
        Lanes4 color = {0};
        for (int k = 0; k < 3; k++) {
            uint32_t corner = (uint32_t)first + vertex->corners[k];
            uv = glms_vec2_muladds(batch->uvs[corner], vertex->shares.raw[k], uv);
            color += lanes_of_rgba(batch->colors[corner]) * vertex->shares.raw[k];
        }
        batch_vertex(batch, place_of(vertex, batch->positions + first), uv, rgba_of_lanes(color));
    }
}
