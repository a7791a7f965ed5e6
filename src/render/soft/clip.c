#include "render/soft/clip.h"

// Negative outside. In doubles, so that a cut through a huge triangle still lands on the edge.
static double distance_inside(vec4s at, unsigned edge, vec2s guard) {
    double w = at.w;
    switch (edge) {
    case EDGE_LEFT:
        return guard.x * w + at.x;
    case EDGE_RIGHT:
        return guard.x * w - at.x;
    case EDGE_BOTTOM:
        return guard.y * w + at.y;
    case EDGE_TOP:
        return guard.y * w - at.y;
    case EDGE_NEAR:
        return w - at.z;
    default:
        return at.z;
    }
}

unsigned clip_code(vec4s position, vec2s guard) {
    unsigned code = 0;
    for (unsigned edge = 1; edge < EDGE_ALL; edge *= 2)
        if (distance_inside(position, edge, guard) < 0) code += edge;
    return code;
}

// Always from the inside outwards, whichever way the polygon runs.
static ClipVertex crossing(const ClipVertex *inside, const ClipVertex *outside, unsigned edge,
                           vec2s guard) {
    double from = distance_inside(inside->position, edge, guard);
    double t = from / (from - distance_inside(outside->position, edge, guard));
    ClipVertex cut = {.color = glms_vec4_lerp(inside->color, outside->color, (float)t),
                      .uv = glms_vec2_lerp(inside->uv, outside->uv, (float)t)};
    for (int i = 0; i < 4; i++)
        cut.position.raw[i] =
            (float)(inside->position.raw[i] * (1 - t) + outside->position.raw[i] * t);
    return cut;
}

static void append(Polygon *polygon, ClipVertex vertex) {
    if (polygon->count < POLYGON_MAX_VERTICES) polygon->vertices[polygon->count++] = vertex;
}

static void cut_by_edge(Polygon *polygon, unsigned edge, vec2s guard) {
    Polygon whole = *polygon;
    polygon->count = 0;
    for (int i = 0; i < whole.count; i++) {
        const ClipVertex *from = &whole.vertices[i], *to = &whole.vertices[(i + 1) % whole.count];
        bool from_inside = distance_inside(from->position, edge, guard) >= 0;
        bool to_inside = distance_inside(to->position, edge, guard) >= 0;
        if (from_inside) append(polygon, *from);
        if (from_inside && !to_inside) append(polygon, crossing(from, to, edge, guard));
        if (to_inside && !from_inside) append(polygon, crossing(to, from, edge, guard));
    }
}

void clip_polygon(Polygon *polygon, unsigned mask, vec2s guard) {
    for (unsigned edge = EDGE_FAR; edge; edge /= 2)
        if (mask & edge) cut_by_edge(polygon, edge, guard);
}

bool clip_line(ClipVertex ends[2], vec2s guard) {
    for (unsigned edge = EDGE_FAR; edge; edge /= 2) {
        bool first_inside = distance_inside(ends[0].position, edge, guard) >= 0;
        bool second_inside = distance_inside(ends[1].position, edge, guard) >= 0;
        if (!first_inside && !second_inside) return false;
        if (!second_inside) ends[1] = crossing(&ends[0], &ends[1], edge, guard);
        if (!first_inside) ends[0] = crossing(&ends[1], &ends[0], edge, guard);
    }
    return true;
}
