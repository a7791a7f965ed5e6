#include "view/terrain/patch_layers.h"

#include "view/scenery/ground_layers.h"

_Static_assert((int)SHEET_CELLS == (int)PATCH_CELLS, "a mesh is cut along its paint's cells");

// A bit for each layer that shows, counted in the order of drawing.
static void find_kinds(const PaintSheet *sheets, PatchCells *out) {
    for (int row = 0; row < PATCH_CELLS; row++)
        for (int column = 0; column < PATCH_CELLS; column++) {
            unsigned kind = 0;
            for (int i = 0; i < GROUND_LAYERS; i++)
                kind |= (sheets[LAYER_ORDER[i]].cells[row] >> column & 1U) << i;
            out->kinds[row][column] = (uint8_t)kind;
        }
}

static unsigned kind_of(const MeshDesc *mesh, const uint32_t *corners, const PatchCells *cells) {
    vec2s sum = glms_vec2_add(glms_vec2_add(mesh->uvs[corners[0]], mesh->uvs[corners[1]]),
                              mesh->uvs[corners[2]]);
    vec2s cell = glms_vec2_clamp(glms_vec2_scale(sum, PATCH_CELLS / 3.0F), 0, PATCH_CELLS - 1);
    return cells->kinds[(int)cell.y][(int)cell.x];
}

// The triangles whose kinds have a layer's `bit`, with or without a lower one.
static bool select_triangles(const MeshDesc *whole, const PatchCells *cells, unsigned bit,
                             LayerUse use, Arena *arena, MeshDesc *out) {
    int most = whole->vertex_count;
    uint32_t *numbers = ARENA_NEW(arena, uint32_t, most); // each vertex's in the part, plus 1
    uint32_t *indices = ARENA_UNSET(arena, uint32_t, whole->index_count);
    vec3s *positions = ARENA_UNSET(arena, vec3s, most);
    vec2s *uvs = ARENA_UNSET(arena, vec2s, most), *detail_uvs = ARENA_UNSET(arena, vec2s, most);
    if (!numbers || !indices || !positions || !uvs || !detail_uvs) return false;
    *out = (MeshDesc){.positions = positions,
                      .uvs = uvs,
                      .detail_uvs = whole->detail_uvs ? detail_uvs : NULL,
                      .indices = indices};
    for (int first = 0; first < whole->index_count; first += 3) {
        unsigned kind = kind_of(whole, whole->indices + first, cells);
        bool has_lower = kind & (bit - 1);
        if (!(kind & bit) || has_lower != (use == LAYER_CUT_OUT)) continue;
        for (int i = first; i < first + 3; i++) {
            uint32_t from = whole->indices[i];
            if (!numbers[from]) {
                positions[out->vertex_count] = whole->positions[from];
                uvs[out->vertex_count] = whole->uvs[from];
                if (whole->detail_uvs) detail_uvs[out->vertex_count] = whole->detail_uvs[from];
                numbers[from] = (uint32_t)++out->vertex_count;
            }
            indices[out->index_count++] = numbers[from] - 1;
        }
    }
    return true;
}

bool patch_layers_build(const Terrain *terrain, PatchPlace place, MeshRules rules,
                        const PaintSheet *sheets, Arena *arena, LayerMeshes *out) {
    PatchCells cells;
    find_kinds(sheets, &cells);
    rules.cells = &cells;
    MeshDesc whole;
    PatchShape shape;
    if (!patch_mesh_build(terrain, place, rules, arena, &whole, &shape)) return false;
    out->has_cliffs = shape.has_cliffs;
    for (int i = 0; i < GROUND_LAYERS; i++)
        for (LayerUse use = 0; use < LAYER_USES; use++)
            if (!select_triangles(&whole, &cells, 1U << i, use, arena,
                                  &out->meshes[LAYER_ORDER[i]][use]))
                return false;
    return true;
}
