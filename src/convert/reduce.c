// Three ways to bring a mesh within Quake II's limits, each tried only if the last is not enough:
// collapse edges; collapse them across the texture's seams too; leave out the smallest pieces.
#include "convert/flat_mesh.h"

#include "asset/prefab_setup.h"
#include "asset/weld.h"

// How far the surface may stray, as shares of the model's longest side.
#define FIRST_ERROR 0.00002F
#define MOST_ERROR_WITH_SEAMS 0.012F
#define MOST_ERROR 0.025F

// How far through the frames the collapses are judged: a player stands, runs, attacks and dies.
static const float POSE_SHARES[COLLAPSE_POSES] = {0, 0.21F, 0.25F, 0.92F};

typedef struct {
    FlatMesh *mesh;
    Arena arena;
    CreasedMesh *trial;
    Surface whole; // the mesh as it came, for the collapser
    PosedSurface poses[COLLAPSE_POSES];
    float size, error;
} Reducer;

static bool fits(const Reducer *reducer) {
    return flat_mesh_crease(reducer->mesh, WIDEST_CREASE, reducer->trial);
}

static bool prepare(Reducer *reducer) {
    const FlatMesh *mesh = reducer->mesh;
    int count = mesh->vertex_count;
    reducer->whole = (Surface){.vertex_count = count,
                               .index_count = 3 * mesh->whole_count,
                               .uvs = ARENA_NEW(&reducer->arena, vec2s, count),
                               .indices = mesh->whole_indices};
    for (int i = 0; i < COLLAPSE_POSES; i++) {
        vec3s *positions = ARENA_NEW(&reducer->arena, vec3s, count);
        int frame = (int)(POSE_SHARES[i] * (float)mesh->plan->count);
        if (!positions || !flat_mesh_pose(mesh, frame, positions, NULL)) return false;
        reducer->poses[i].positions = positions;
    }
    reducer->size = glms_vec3_max(box_size(box_around(reducer->poses[0].positions, count)));
    return reducer->whole.uvs && reducer->whole.indices;
}

// Starts again from the whole mesh. The collapser sees a seam wherever texture coordinates differ.
static bool collapse(Reducer *reducer, bool keep_seams, float most_error) {
    FlatMesh *mesh = reducer->mesh;
    const PosedSurface *poses[COLLAPSE_POSES];
    for (int i = 0; i < COLLAPSE_POSES; i++) poses[i] = &reducer->poses[i];
    for (int v = 0; v < mesh->vertex_count; v++)
        reducer->whole.uvs[v].x = keep_seams ? (float)mesh->vertices[v].wedge : 0;
    Arena scratch = {0};
    Model model = {.surface_count = 1, .surfaces = &reducer->whole};
    Collapser *collapser = collapser_create(&model, poses, &scratch);
    for (reducer->error = FIRST_ERROR; collapser && reducer->error < most_error;) {
        collapser_run(collapser, reducer->error * reducer->size);
        mesh->triangle_count = collapser_indices(collapser, 0, mesh->indices) / 3;
        if (fits(reducer)) break;
        reducer->error *= mesh->triangle_count > 2 * MD2_WRITE_MAX_TRIANGLES ? 1.2F : 1.02F;
    }
    arena_free(&scratch);
    return collapser;
}

// Of the vertices at a point, the one on `beside`'s island and nearest to it there; or -1.
static int vertex_beside(const FlatMesh *mesh, Groups points, int point, const FlatVertex *beside) {
    int best = -1;
    float least = INFINITY;
    for (int i = points.starts[point]; i < points.starts[point + 1]; i++) {
        const FlatVertex *vertex = &mesh->vertices[points.members[i]];
        float distance = glms_vec2_distance2(vertex->uv, beside->uv);
        if (vertex->island != beside->island || distance >= least) continue;
        least = distance;
        best = points.members[i];
    }
    return best;
}

// Moves a triangle's corners to vertices of one island, the closest together that there are.
static bool gather_on_island(FlatMesh *mesh, Groups points, int triangle) {
    int at[3];
    for (int k = 0; k < 3; k++) at[k] = flat_corner(mesh, triangle, k)->point;
    float least = INFINITY;
    for (int i = points.starts[at[0]]; i < points.starts[at[0] + 1]; i++) {
        const FlatVertex *first = &mesh->vertices[points.members[i]];
        int found[3] = {points.members[i], vertex_beside(mesh, points, at[1], first),
                        vertex_beside(mesh, points, at[2], first)};
        if (found[1] < 0 || found[2] < 0) continue;
        float spread = glms_vec2_distance(first->uv, mesh->vertices[found[1]].uv) +
                       glms_vec2_distance(first->uv, mesh->vertices[found[2]].uv);
        if (spread >= least) continue;
        least = spread;
        for (int k = 0; k < 3; k++) mesh->indices[3 * triangle + k] = (uint32_t)found[k];
    }
    return least < INFINITY;
}

// Counts the triangles that still span a seam. All of a point's vertices get one normal, so that
// whichever a corner takes, no more are needed.
static bool mend_seams(Reducer *reducer, int *spanning) {
    FlatMesh *mesh = reducer->mesh;
    int *point_of = ARENA_NEW(&reducer->arena, int, mesh->vertex_count);
    if (!point_of) return false;
    for (int v = 0; v < mesh->vertex_count; v++) point_of[v] = mesh->vertices[v].point;
    Groups points;
    if (!groups_list(point_of, mesh->vertex_count, mesh->point_count, &reducer->arena, &points))
        return false;
    for (int v = 0; v < mesh->vertex_count; v++)
        mesh->vertices[v].normal =
            mesh->vertices[points.members[points.starts[point_of[v]]]].normal;
    for (int t = 0; t < mesh->triangle_count; t++) *spanning += !gather_on_island(mesh, points, t);
    return true;
}

typedef struct {
    float piece_area, area;
    int piece, number; // the number settles ties, which each C library's qsort leaves differently
    uint32_t indices[3];
} RankedTriangle;

static int compare_ranks(const void *left, const void *right) {
    const RankedTriangle *a = left, *b = right;
    if (a->piece_area != b->piece_area) return a->piece_area > b->piece_area ? -1 : 1;
    if (a->piece != b->piece) return a->piece - b->piece;
    if (a->area != b->area) return a->area > b->area ? -1 : 1;
    return a->number - b->number;
}

// Gives the share of the area that goes.
static bool drop_small_pieces(Reducer *reducer, float *share) {
    FlatMesh *mesh = reducer->mesh;
    int count = mesh->triangle_count;
    float *areas = ARENA_NEW(&reducer->arena, float, mesh->point_count), total = 0;
    RankedTriangle *ranked = ARENA_NEW(&reducer->arena, RankedTriangle, count);
    if (!areas || !ranked) return false;
    for (int t = 0; t < count; t++) {
        ranked[t] = (RankedTriangle){
            .area = flat_area(mesh, t), .piece = flat_corner(mesh, t, 0)->piece, .number = t};
        memcpy(ranked[t].indices, &mesh->indices[3 * t], sizeof ranked[t].indices);
        areas[ranked[t].piece] += ranked[t].area;
        total += ranked[t].area;
    }
    for (int t = 0; t < count; t++) ranked[t].piece_area = areas[ranked[t].piece];
    qsort(ranked, (size_t)count, sizeof *ranked, compare_ranks);
    for (int t = 0; t < count; t++)
        memcpy(&mesh->indices[3 * t], ranked[t].indices, sizeof ranked[t].indices);
    mesh->triangle_count = min_int(count, MD2_WRITE_MAX_TRIANGLES);
    while (!fits(reducer)) mesh->triangle_count--;
    for (int t = mesh->triangle_count; t < count && total > 0; t++)
        *share += ranked[t].area / total;
    return true;
}

static bool reduce(Reducer *reducer, Arena *arena, Warnings *losses) {
    FlatMesh *mesh = reducer->mesh;
    mesh->whole_count = mesh->triangle_count;
    mesh->whole_indices =
        arena_copy(arena, mesh->indices, 3 * (size_t)mesh->whole_count * sizeof(uint32_t));
    int spanning = 0;
    float dropped = 0;
    if (!prepare(reducer)) return false;
    if (!collapse(reducer, true, MOST_ERROR_WITH_SEAMS)) return false;
    if (!fits(reducer)) {
        if (!collapse(reducer, false, MOST_ERROR)) return false;
        if (!mend_seams(reducer, &spanning)) return false;
    }
    if (!fits(reducer) && !drop_small_pieces(reducer, &dropped)) return false;
    warnings_add(
        losses,
        "mesh: %d triangles became %d, to fit Quake II's %d vertices and %d triangles; the "
        "surface moves by about %.2g%% of the model's size",
        mesh->whole_count, mesh->triangle_count, MD2_WRITE_MAX_VERTICES, MD2_WRITE_MAX_TRIANGLES,
        100 * reducer->error);
    if (spanning)
        warnings_add(losses,
                     "seams: %d triangles now span one, so each is painted afresh, less sharply",
                     spanning);
    if (dropped > 0)
        warnings_add(losses, "pieces: the smallest are left out, %.2g%% of its area",
                     100 * dropped);
    return true;
}

bool flat_mesh_reduce(FlatMesh *mesh, Arena *arena, Warnings *losses) {
    Reducer reducer = {mesh};
    reducer.trial = ARENA_NEW(&reducer.arena, CreasedMesh, 1);
    bool done = reducer.trial;
    if (done && !fits(&reducer)) done = reduce(&reducer, arena, losses);
    arena_free(&reducer.arena);
    return done;
}
