#include "view/ground/patch_mesh.h"

#include "view/ground/patch_grid.h"

// Both sides of a crack may be wrong by their whole error, and those errors are estimates.
#define SKIRT_ERRORS 3.0F
// Even exact neighbours leave pinholes where a vertex of one meets an edge of the other.
#define LEAST_SKIRT_SHARE 0.002F

typedef struct {
    int x, z;
} GridPoint;

typedef struct {
    PatchGrid *grid;
    const MeshRules *rules;
    float dropped; // the greatest error left in the mesh
    int vertex_count, index_count, border_count;
    GridPoint *points; // one for each vertex
    uint32_t *indices;
    uint32_t (*border)[2];   // edges along the patch's border
    uint32_t *vertex_number; // for each grid point: its vertex + 1, or 0
} Mesher;

PatchArea patch_area(const Terrain *terrain, PatchPlace place) {
    double size = ldexp(terrain->cell_size, place.level);
    return (PatchArea){place.column * size - terrain->half_width,
                       place.row * size - terrain->half_depth, (float)size};
}

static uint32_t add_vertex(Mesher *mesher, GridPoint point) {
    mesher->points[mesher->vertex_count] = point;
    return (uint32_t)mesher->vertex_count++;
}

static uint32_t vertex_at(Mesher *mesher, GridPoint point) {
    uint32_t *number = &mesher->vertex_number[point.z * (mesher->grid->side + 1) + point.x];
    if (!*number) *number = add_vertex(mesher, point) + 1;
    return *number - 1;
}

static void add_indices(Mesher *mesher, uint32_t a, uint32_t b, uint32_t c) {
    uint32_t *indices = &mesher->indices[mesher->index_count];
    indices[0] = a, indices[1] = b, indices[2] = c;
    mesher->index_count += 3;
}

static bool along_border(GridPoint a, GridPoint b, int side) {
    return (a.x == b.x && (a.x == 0 || a.x == side)) || (a.z == b.z && (a.z == 0 || a.z == side));
}

static void add_triangle(Mesher *mesher, const GridPoint corners[3]) {
    uint32_t vertices[3];
    for (int i = 0; i < 3; i++) vertices[i] = vertex_at(mesher, corners[i]);
    add_indices(mesher, vertices[0], vertices[1], vertices[2]);
    for (int from = 2, to = 0; to < 3; from = to++) {
        if (!along_border(corners[from], corners[to], mesher->grid->side)) continue;
        uint32_t *edge = mesher->border[mesher->border_count++];
        edge[0] = vertices[from], edge[1] = vertices[to];
    }
}

// Counter-clockwise from above, with the long edge from `a` to `b`.
static void cover_triangle(Mesher *mesher, GridPoint a, GridPoint b, GridPoint corner) {
    GridPoint middle = {(a.x + b.x) / 2, (a.z + b.z) / 2};
    bool smallest = (a.x + b.x) & 1;
    float error = smallest ? 0 : mesher->grid->errors[grid_index(middle.x, middle.z)];
    if (error > mesher->rules->tolerance || (!smallest && mesher->rules->tolerance == 0)) {
        cover_triangle(mesher, corner, a, middle);
        cover_triangle(mesher, b, corner, middle);
        return;
    }
    mesher->dropped = max_float(error, mesher->dropped);
    add_triangle(mesher, (GridPoint[]){a, b, corner});
}

static void cover_square(Mesher *mesher) {
    int side = mesher->grid->side, first = mesher->grid->parity;
    const GridPoint round[] = {{0, 0}, {0, side}, {side, side}, {side, 0}, {0, 0}};
    cover_triangle(mesher, round[first + 2], round[first], round[first + 1]);
    cover_triangle(mesher, round[first], round[first + 2], round[first + 3]);
}

// Every border vertex starts one edge, so its hanging copy can be numbered by that edge.
static void hang_skirt(Mesher *mesher) {
    uint32_t *hanging = mesher->vertex_number;
    for (int i = 0; i < mesher->border_count; i++)
        hanging[mesher->border[i][0]] = add_vertex(mesher, mesher->points[mesher->border[i][0]]);
    for (int i = 0; i < mesher->border_count; i++) {
        uint32_t from = mesher->border[i][0], to = mesher->border[i][1];
        add_indices(mesher, to, from, hanging[from]);
        add_indices(mesher, to, hanging[from], hanging[to]);
    }
}

static Rgba color_at(const Mesher *mesher, GridPoint point) {
    const MeshRules *rules = mesher->rules;
    float sunlight = mesher->grid->sunlight[grid_index(point.x, point.z)];
    vec3s color = glms_vec3_clamp(
        glms_vec3_muladds(rules->light->sun_color, sunlight, rules->light->ambient), 0, 1);
    if (rules->dye)
        color = glms_vec3_mul(color, rules->dye[point.z * (mesher->grid->side + 1) + point.x]);
    return rgba_of(color, 1);
}

static bool describe(const Mesher *mesher, float skirt, Arena *arena, MeshDesc *out) {
    const PatchGrid *grid = mesher->grid;
    const Atmosphere *light = mesher->rules->light;
    int count = mesher->vertex_count, first_hanging = count - mesher->border_count;
    vec3s *positions = ARENA_NEW(arena, vec3s, count);
    vec2s *uvs = ARENA_NEW(arena, vec2s, count);
    Rgba *colors = ARENA_NEW(arena, Rgba, count);
    if (!positions || !uvs || !colors) return false;
    for (int i = 0; i < count; i++) {
        float x = (float)mesher->points[i].x, z = (float)mesher->points[i].z;
        int at = grid_index(mesher->points[i].x, mesher->points[i].z);
        float height = grid->heights[at] - (i < first_hanging ? 0 : skirt);
        positions[i] = vec3_of(x * grid->spacing, height, z * grid->spacing);
        uvs[i] = vec2_of(x / (float)grid->side, z / (float)grid->side);
        if (light) colors[i] = color_at(mesher, mesher->points[i]);
    }
    *out = (MeshDesc){.vertex_count = count,
                      .index_count = mesher->index_count,
                      .positions = positions,
                      .uvs = uvs,
                      .colors = light ? colors : NULL,
                      .indices = mesher->indices};
    return true;
}

static bool make_room(Mesher *mesher, Arena *arena) {
    int side = mesher->grid->side, points = (side + 1) * (side + 1), edges = 4 * side;
    mesher->points = ARENA_NEW(arena, GridPoint, points + edges);
    mesher->indices = ARENA_NEW(arena, uint32_t, 6 * (side * side + edges));
    mesher->border = arena_alloc(arena, (size_t)edges, sizeof *mesher->border);
    mesher->vertex_number = ARENA_NEW(arena, uint32_t, points);
    return mesher->points && mesher->indices && mesher->border && mesher->vertex_number;
}

bool patch_mesh_build(const Terrain *terrain, PatchPlace place, MeshRules rules, Arena *arena,
                      MeshDesc *mesh, PatchShape *shape) {
    Mesher mesher = {.grid = ARENA_NEW(arena, PatchGrid, 1), .rules = &rules};
    if (!mesher.grid) return false;
    patch_grid_sample(mesher.grid, terrain, place, &rules, shape);
    if (!make_room(&mesher, arena)) return false;
    cover_square(&mesher);
    hang_skirt(&mesher);
    shape->error = max_float(shape->error, mesher.dropped);
    float skirt = max_float(SKIRT_ERRORS * max_float(shape->error, rules.neighbour_error),
                            LEAST_SKIRT_SHARE * patch_area(terrain, place).size);
    return describe(&mesher, skirt, arena, mesh);
}
