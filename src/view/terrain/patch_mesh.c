#include "view/terrain/patch_mesh.h"

#include "view/scenery/ground_grain.h"
#include "view/scenery/shade_light.h"
#include "view/terrain/patch_grid.h"

// Both sides of a crack may be wrong by their whole error, and those errors are estimates.
#define SKIRT_ERRORS 3.0F
// Even exact neighbours leave pinholes where a vertex of one meets an edge of the other.
#define LEAST_SKIRT_SHARE 0.002F

// From where a triangle takes its grain.
typedef enum { FROM_ABOVE, FROM_X, FROM_Z, PROJECTIONS } GrainProjection;

typedef struct {
    int x, z;
    bool hangs; // it is the foot of the skirt, below that point of the border
    GrainProjection projection;
} GridPoint;

typedef struct {
    const Terrain *terrain;
    PatchArea area;
    GrainProjection projection; // of the triangle in hand
    bool has_cliffs;
    PatchGrid *grid;
    const MeshRules *rules;
    float dropped; // the greatest error left in the mesh
    int vertex_count, index_count;
    GridPoint *points; // one for each vertex
    uint32_t *indices;
    // For each grid point and what hangs from it, in each projection: its vertex + 1, or 0.
    uint16_t (*vertex_numbers)[2][PROJECTIONS];
} Mesher;

PatchArea patch_area(const Terrain *terrain, PatchPlace place) {
    double size = ldexp(terrain->cell_size, place.level);
    return (PatchArea){place.column * size - terrain->half_width,
                       place.row * size - terrain->half_depth, (float)size};
}

static uint32_t vertex_at(Mesher *mesher, GridPoint point) {
    int at = point.z * (mesher->grid->side + 1) + point.x;
    point.projection = mesher->projection;
    uint16_t *number = &mesher->vertex_numbers[at][point.hangs][point.projection];
    if (!*number) {
        mesher->points[mesher->vertex_count++] = point;
        *number = (uint16_t)mesher->vertex_count;
    }
    return *number - 1U;
}

static void add_triangle(Mesher *mesher, GridPoint a, GridPoint b, GridPoint c) {
    mesher->indices[mesher->index_count++] = vertex_at(mesher, a);
    mesher->indices[mesher->index_count++] = vertex_at(mesher, b);
    mesher->indices[mesher->index_count++] = vertex_at(mesher, c);
}

static bool along_border(GridPoint a, GridPoint b, int side) {
    return (a.x == b.x && (a.x == 0 || a.x == side)) || (a.z == b.z && (a.z == 0 || a.z == side));
}

// Each piece of the skirt follows its triangle, so that a slice lies in one place.
static void hang_skirt(Mesher *mesher, GridPoint from, GridPoint to) {
    if (!along_border(from, to, mesher->grid->side)) return;
    GridPoint below_from = {from.x, from.z, true}, below_to = {to.x, to.z, true};
    add_triangle(mesher, to, from, below_from);
    add_triangle(mesher, to, below_from, below_to);
}

static double cell_middle(double along, double cell_size) {
    return (floor(along / cell_size) + 0.5) * cell_size;
}

// By the slope round the cell under its middle, so that neighbours and finer meshes agree.
static GrainProjection projection_of(const Mesher *mesher, GridPoint a, GridPoint b, GridPoint c) {
    if (mesher->rules->grain_period == 0) return FROM_ABOVE;
    const Terrain *terrain = mesher->terrain;
    double third = mesher->grid->spacing / 3, cell = terrain->cell_size;
    double x = cell_middle(mesher->area.x + terrain->half_width + (a.x + b.x + c.x) * third, cell);
    double z = cell_middle(mesher->area.z + terrain->half_depth + (a.z + b.z + c.z) * third, cell);
    vec3s normal =
        terrain_slope_at(terrain, x - terrain->half_width, z - terrain->half_depth, cell / 2);
    if (normal.y >= CLIFF_NORMAL_Y) return FROM_ABOVE;
    return fabsf(normal.x) > fabsf(normal.z) ? FROM_X : FROM_Z;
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
    mesher->projection = projection_of(mesher, a, b, corner);
    if (mesher->projection != FROM_ABOVE) mesher->has_cliffs = true;
    add_triangle(mesher, a, b, corner);
    hang_skirt(mesher, a, b);
    hang_skirt(mesher, b, corner);
    hang_skirt(mesher, corner, a);
}

static void cover_square(Mesher *mesher) {
    int side = mesher->grid->side, first = mesher->grid->parity;
    const GridPoint round[] = {{0, 0}, {0, side}, {side, side}, {side, 0}, {0, 0}};
    cover_triangle(mesher, round[first + 2], round[first], round[first + 1]);
    cover_triangle(mesher, round[first], round[first + 2], round[first + 3]);
}

static Rgba color_at(const Mesher *mesher, const ShadeLight *shade, GridPoint point) {
    const MeshRules *rules = mesher->rules;
    int at = grid_index(point.x, point.z);
    vec3s color = glms_vec3_muladds(rules->light->sun_color, mesher->grid->sunlight[at],
                                    shade_light_on(shade, mesher->grid->normals[at]));
    color = glms_vec3_clamp(color, 0, 1);
    if (rules->baked)
        color = glms_vec3_mul(color, rules->baked[point.z * (mesher->grid->side + 1) + point.x]);
    return rgba_of(color, 1);
}

static bool describe(const Mesher *mesher, float skirt, Arena *arena, MeshDesc *out) {
    const PatchGrid *grid = mesher->grid;
    const Atmosphere *light = mesher->rules->light;
    ShadeLight shade = light ? shade_light_of(light) : (ShadeLight){0};
    int count = mesher->vertex_count;
    vec3s *positions = ARENA_NEW(arena, vec3s, count);
    vec2s *uvs = ARENA_NEW(arena, vec2s, count);
    Rgba *colors = ARENA_NEW(arena, Rgba, count);
    if (!positions || !uvs || !colors) return false;
    for (int i = 0; i < count; i++) {
        float x = (float)mesher->points[i].x, z = (float)mesher->points[i].z;
        int at = grid_index(mesher->points[i].x, mesher->points[i].z);
        float height = grid->heights[at] - (mesher->points[i].hangs ? skirt : 0);
        positions[i] = vec3_of(x * grid->spacing, height, z * grid->spacing);
        uvs[i] = vec2_of(x / (float)grid->side, z / (float)grid->side);
        if (light) colors[i] = color_at(mesher, &shade, mesher->points[i]);
    }
    *out = (MeshDesc){.vertex_count = count,
                      .index_count = mesher->index_count,
                      .positions = positions,
                      .uvs = uvs,
                      .colors = light ? colors : NULL,
                      .indices = mesher->indices};
    return true;
}

// Whole periods are left out, to keep the numbers small.
static bool add_detail_uvs(const Mesher *mesher, Arena *arena, MeshDesc *mesh) {
    vec2s *uvs = ARENA_NEW(arena, vec2s, mesh->vertex_count);
    if (!uvs) return false;
    double period = mesher->rules->grain_period;
    vec3s corner = vec3_of((float)fmod(mesher->area.x + mesher->terrain->half_width, period),
                           (float)(-floor(mesh->positions->y / period) * period),
                           (float)fmod(mesher->area.z + mesher->terrain->half_depth, period));
    for (int i = 0; i < mesh->vertex_count; i++) {
        vec3s at = glms_vec3_divs(glms_vec3_add(mesh->positions[i], corner), (float)period);
        GrainProjection projection = mesher->points[i].projection;
        uvs[i] =
            vec2_of(projection == FROM_X ? at.z : at.x, projection == FROM_ABOVE ? at.z : -at.y);
    }
    mesh->detail_uvs = uvs;
    return true;
}

static PatchSlice slice_of(const Mesher *mesher, const MeshDesc *mesh, int first, int end) {
    GridPoint least = {PATCH_GRID, PATCH_GRID}, most = {0, 0};
    HeightRange heights = {INFINITY, -INFINITY};
    for (int i = first; i < end; i++) {
        GridPoint point = mesher->points[mesh->indices[i]];
        float height = mesh->positions[mesh->indices[i]].y;
        least = (GridPoint){min_int(point.x, least.x), min_int(point.z, least.z)};
        most = (GridPoint){max_int(point.x, most.x), max_int(point.z, most.z)};
        heights = (HeightRange){min_float(height, heights.low), max_float(height, heights.high)};
    }
    return (PatchSlice){(uint8_t)least.x, (uint8_t)least.z, (uint8_t)most.x, (uint8_t)most.z,
                        heights};
}

static void measure_slices(const Mesher *mesher, const MeshDesc *mesh, PatchShape *shape) {
    int length = 3 * triangles_per_slice(mesh->index_count / 3);
    shape->slice_count = 0;
    for (int first = 0; first < mesh->index_count; first += length)
        shape->slices[shape->slice_count++] =
            slice_of(mesher, mesh, first, min_int(first + length, mesh->index_count));
}

static bool make_room(Mesher *mesher, Arena *arena) {
    int side = mesher->grid->side, points = (side + 1) * (side + 1), edges = 4 * side;
    mesher->points = ARENA_UNSET(arena, GridPoint, PROJECTIONS * (points + edges));
    mesher->indices = ARENA_UNSET(arena, uint32_t, 6 * (side * side + edges));
    mesher->vertex_numbers = arena_alloc(arena, (size_t)points, sizeof *mesher->vertex_numbers);
    return mesher->points && mesher->indices && mesher->vertex_numbers;
}

bool patch_mesh_build(const Terrain *terrain, PatchPlace place, MeshRules rules, Arena *arena,
                      MeshDesc *mesh, PatchShape *shape) {
    Mesher mesher = {terrain, patch_area(terrain, place), .grid = ARENA_UNSET(arena, PatchGrid, 1),
                     .rules = &rules};
    if (!mesher.grid) return false;
    patch_grid_sample(mesher.grid, terrain, place, &rules, shape);
    if (!make_room(&mesher, arena)) return false;
    cover_square(&mesher);
    shape->error = max_float(shape->error, mesher.dropped);
    float skirt = max_float(SKIRT_ERRORS * max_float(shape->error, rules.neighbour_error),
                            LEAST_SKIRT_SHARE * patch_area(terrain, place).size);
    if (!describe(&mesher, skirt, arena, mesh)) return false;
    shape->has_cliffs = mesher.has_cliffs;
    if (mesher.has_cliffs && !add_detail_uvs(&mesher, arena, mesh)) return false;
    measure_slices(&mesher, mesh, shape);
    return true;
}
