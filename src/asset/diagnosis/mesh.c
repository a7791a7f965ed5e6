// Checks of a part's triangles. Corners count as one point when they are together in the first,
// the middle and the last keyframe, whatever seams part them.
#include "asset/diagnosis/inspection.h"
#include "asset/keyframes.h"
#include "asset/weld.h"

enum { SAMPLES = 3 };

// Exporters round texture coordinates a little past the edge.
#define UV_SLACK 0.02F
// Real models hide a few bad triangles inside their joints; past this share of them, they show.
#define SHOWING_SHARE 0.05F

// How many triangles have some fault, and the first of them.
typedef struct {
    int count;
    Place first;
} Tally;

typedef struct {
    Tally degenerate, doubled, flipped, off_skin, inside_out;
} Tallies;

// One surface, by points.
typedef struct {
    const Surface *surface;
    int number, triangle_count;
    int frames[SAMPLES];
    int (*triangles)[3];
    bool *skipped; // degenerate or doubled
} Shape;

static void tally(Tally *tally, const Shape *shape, int triangle) {
    if (!tally->count++) tally->first = (Place){-1, shape->number, triangle};
}

static vec3s corner_position(const Shape *shape, int frame, int triangle, int corner) {
    return keyframe_position(shape->surface, frame,
                             (int)shape->surface->indices[triangle * 3 + corner]);
}

static vec3s normal_in(const Shape *shape, int frame, int triangle) {
    return area_normal(corner_position(shape, frame, triangle, 0),
                       corner_position(shape, frame, triangle, 1),
                       corner_position(shape, frame, triangle, 2));
}

// Each triangle starts at its lowest point, so that equal triangles are equal as bytes.
static bool find_points(Shape *shape, Arena *scratch) {
    const Surface *surface = shape->surface;
    vec3s(*places)[SAMPLES] = arena_alloc(scratch, (size_t)surface->vertex_count, sizeof *places);
    shape->triangles =
        arena_alloc(scratch, (size_t)shape->triangle_count, sizeof *shape->triangles);
    shape->skipped = ARENA_NEW(scratch, bool, shape->triangle_count);
    if (!places || !shape->triangles || !shape->skipped) return false;
    for (int v = 0; v < surface->vertex_count; v++)
        for (int i = 0; i < SAMPLES; i++)
            places[v][i] = keyframe_position(surface, shape->frames[i], v);
    Weld points;
    if (!weld_items(places, surface->vertex_count, sizeof *places, scratch, &points)) return false;
    for (int t = 0; t < shape->triangle_count; t++) {
        int at[3], lowest = 0;
        for (int k = 0; k < 3; k++) {
            at[k] = points.group_of[surface->indices[t * 3 + k]];
            if (at[k] < at[lowest]) lowest = k;
        }
        for (int k = 0; k < 3; k++) shape->triangles[t][k] = at[(lowest + k) % 3];
    }
    return true;
}

static bool has_area(const Shape *shape, int keyframe_count, int triangle) {
    for (int frame = 0; frame < keyframe_count; frame++)
        if (glms_vec3_norm2(normal_in(shape, frame, triangle)) > 0) return true;
    return false;
}

// The same points wound the other way are not a copy, but the back of a sheet.
static bool find_useless(Shape *shape, int keyframe_count, Arena *scratch, Tallies *tallies) {
    Weld same;
    if (!weld_items(shape->triangles, shape->triangle_count, sizeof *shape->triangles, scratch,
                    &same))
        return false;
    for (int t = 0; t < shape->triangle_count; t++) {
        bool flat = !has_area(shape, keyframe_count, t),
             copy = same.first_of[same.group_of[t]] != t;
        shape->skipped[t] = flat || copy;
        if (shape->skipped[t]) tally(flat ? &tallies->degenerate : &tallies->doubled, shape, t);
    }
    return true;
}

// How often an edge is walked from its lower point to its higher, and back.
typedef struct {
    int up, down;
} Walks;

static bool walk_edges(const Shape *shape, Arena *scratch, Weld *edges, Walks **walks) {
    int count = shape->triangle_count * 3;
    int(*ends)[2] = arena_alloc(scratch, (size_t)count, sizeof *ends);
    if (!ends) return false;
    for (int i = 0; i < count; i++) {
        int from = shape->triangles[i / 3][i % 3], to = shape->triangles[i / 3][(i + 1) % 3];
        ends[i][0] = min_int(from, to);
        ends[i][1] = max_int(from, to);
    }
    if (!weld_items(ends, count, sizeof *ends, scratch, edges)) return false;
    *walks = ARENA_NEW(scratch, Walks, edges->count);
    for (int i = 0; *walks && i < count; i++) {
        Walks *edge = &(*walks)[edges->group_of[i]];
        if (!shape->skipped[i / 3])
            ++*(shape->triangles[i / 3][i % 3] == ends[i][0] ? &edge->up : &edge->down);
    }
    return *walks;
}

// Negative where a closed surface faces inwards.
static double enclosed_volume(const Shape *shape) {
    vec3s centre = box_centre(box_around(shape->surface->positions, shape->surface->vertex_count));
    double volume = 0;
    for (int t = 0; t < shape->triangle_count; t++)
        volume += glms_vec3_dot(glms_vec3_sub(corner_position(shape, 0, t, 0), centre),
                                normal_in(shape, 0, t));
    return volume;
}

// Neighbours that face the same way walk their shared edge in opposite directions. A triangle at
// odds with most of its neighbours is the one that is wrong.
static bool find_flipped(const Shape *shape, Arena *scratch, Tallies *tallies) {
    Weld edges;
    Walks *walks;
    if (!walk_edges(shape, scratch, &edges, &walks)) return false;
    int open_edges = 0;
    for (int t = 0; t < shape->triangle_count; t++) {
        int at_odds = 0;
        for (int k = 0; k < 3 && !shape->skipped[t]; k++) {
            Walks edge = walks[edges.group_of[t * 3 + k]];
            at_odds += edge.up + edge.down == 2 && edge.up != 1;
            open_edges += edge.up + edge.down == 1;
        }
        if (at_odds >= 2) tally(&tallies->flipped, shape, t);
    }
    bool nearly_closed = open_edges * 10 < shape->triangle_count;
    Box box = box_around(shape->surface->positions, shape->surface->vertex_count);
    double noise = 1e-4 * pow(glms_vec3_max(box_size(box)), 3);
    if (nearly_closed && enclosed_volume(shape) < -noise) tally(&tallies->inside_out, shape, -1);
    return true;
}

static void find_off_skin(const Shape *shape, Tally *off_skin) {
    for (int t = 0; t < shape->triangle_count; t++) {
        bool off = false;
        for (int k = 0; k < 3; k++) {
            vec2s uv = shape->surface->uvs[shape->surface->indices[t * 3 + k]];
            off |= max_float(fabsf(uv.x - 0.5F), fabsf(uv.y - 0.5F)) > 0.5F + UV_SLACK;
        }
        if (off) tally(off_skin, shape, t);
    }
}

static bool is_one_sided(const Inspection *inspection, Place place) {
    const Surface *surface = &inspection->model->surfaces[place.surface];
    return !surface->finish.two_sided &&
           (surface->texture < 0 || !inspection->figure->textures[surface->texture].cut_out);
}

static void report(Inspection *inspection, const Tallies *tallies) {
    const Model *model = inspection->model;
    int all = model->stored.triangles, showing = (int)((float)all * SHOWING_SHARE);
    Tally t = tallies->degenerate;
    if (t.count)
        inspection_report(inspection, FINDING_DEGENERATE, AS_REMARK, t.first,
                          "no area in %d of the %d triangles", t.count, all);
    t = tallies->doubled;
    if (t.count)
        inspection_report(inspection, FINDING_DOUBLED, t.count > showing, t.first,
                          "copies of others make up %d of the %d triangles", t.count, all);
    t = tallies->flipped;
    if (t.count)
        inspection_report(inspection, FINDING_WINDING_MIXED,
                          t.count > showing && is_one_sided(inspection, t.first), t.first,
                          "the winding is against the neighbours' in %d of the %d triangles",
                          t.count, all);
    t = tallies->inside_out;
    if (t.count)
        inspection_report(inspection, FINDING_INSIDE_OUT, is_one_sided(inspection, t.first),
                          t.first, "the triangles face inwards in %d of the %d surfaces", t.count,
                          model->surface_count);
    // Only an MD2 has a skin of a stated size; elsewhere, a texture is often meant to repeat.
    t = tallies->off_skin;
    if (t.count && model->axes == AXES_QUAKE)
        inspection_report(
            inspection, FINDING_UV_OUTSIDE, t.count > showing && model->stored.skin_width, t.first,
            "the texture coordinates leave the skin in %d of the %d triangles", t.count, all);
}

bool inspect_mesh(Inspection *inspection) {
    const Model *model = inspection->model;
    Tallies tallies = {0};
    for (int i = 0; i < model->surface_count; i++) {
        const Surface *surface = &model->surfaces[i];
        Shape shape = {surface, i, surface->index_count / 3,
                       .frames = {0, model->keyframe_count / 2, model->keyframe_count - 1}};
        arena_reset(&inspection->scratch);
        if (!find_points(&shape, &inspection->scratch) ||
            !find_useless(&shape, model->keyframe_count, &inspection->scratch, &tallies) ||
            !find_flipped(&shape, &inspection->scratch, &tallies))
            return false;
        find_off_skin(&shape, &tallies.off_skin);
    }
    report(inspection, &tallies);
    return true;
}
