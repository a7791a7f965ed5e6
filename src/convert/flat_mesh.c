#include "convert/flat_mesh.h"

#include "asset/grip.h"
#include "asset/gun.h"
#include "asset/weld.h"
#include "core/random.h"
#include "core/reader.h"

#define GUN_LENGTH 0.8F // metres

// `place` leads from the metres of the mesh's prefab to the file's units.
static bool pose_part(const FlatMesh *mesh, const AnimSample *sample, const Pose *pose, mat4s place,
                      int part, Arena *scratch, vec3s *positions, vec3s *normals) {
    const Model *model = &mesh->prefab->parts[part].model;
    const PosedSurface *posed = pose->parts[part].surfaces;
    mat4s transform = mat4_product(place, pose->parts[part].transform);
    for (const FlatSurface *flat = mesh->surfaces; flat < mesh->surfaces + mesh->surface_count;
         flat++) {
        if (flat->part != part) continue;
        if (!posed) posed = pose_surfaces(model, &sample->parts[part], 0, scratch);
        if (!posed) return false;
        PosedSurface own = posed[flat->surface - model->surfaces];
        for (int v = 0; v < flat->surface->levels[0].vertex_count; v++) {
            positions[flat->first_vertex + v] = mat4_apply(transform, own.positions[v], 1);
            if (normals)
                normals[flat->first_vertex + v] =
                    unit_or(mat4_apply(transform, own.normals[v], 0), NORMAL_UP);
        }
    }
    return true;
}

static bool pose_frame(const FlatMesh *mesh, AnimSample sample, Arena *scratch, vec3s *positions,
                       vec3s *normals) {
    const FramePlan *plan = mesh->plan;
    Pose pose;
    mat4s place = plan->to_units, handle = glms_mat4_identity();
    bool aims = plan->gun && !sample.disarmed;
    if (aims && !grip_pose(plan->prefab, &sample, 0, scratch, &pose, &handle)) return false;
    if (mesh->prefab == plan->gun) {
        place = mat4_product(place, mat4_product(handle, mesh->in_grip));
        sample = gun_carried_sample(plan->gun);
        aims = false;
    }
    if (!aims && !pose_prefab(mesh->prefab, &sample, 0, scratch, &pose)) return false;
    for (int part = 0; part < mesh->prefab->part_count; part++)
        if (!pose_part(mesh, &sample, &pose, place, part, scratch, positions, normals))
            return false;
    return true;
}

bool flat_mesh_pose(const FlatMesh *mesh, int frame, vec3s *positions, vec3s *normals) {
    Arena scratch = {0};
    bool posed = pose_frame(mesh, mesh->plan->frames[frame].sample, &scratch, positions, normals);
    arena_free(&scratch);
    return posed;
}

// Drawn solid, a glow would be a black card, and clear glass would hide what is behind it.
static bool is_faint(const Surface *surface) {
    return surface->material.alpha == ALPHA_GLOW || surface->material.color.w < 0.5F;
}

// Returns how many it left out.
static int list_surfaces(FlatMesh *mesh, bool weapon, bool with_faint) {
    const Prefab *prefab = mesh->prefab;
    int left_out = 0;
    for (int part = 0; part < prefab->part_count; part++) {
        const Model *model = &prefab->parts[part].model;
        if (prefab != mesh->plan->gun && (prefab->parts[part].role == PART_WEAPON) != weapon)
            continue;
        for (const Surface *surface = model->surfaces;
             surface < model->surfaces + model->surface_count; surface++) {
            if (!surface->levels[0].index_count || (surface->in_hand && mesh->plan->gun)) continue;
            if (is_faint(surface) && !with_faint) {
                left_out++;
                continue;
            }
            mesh->surfaces[mesh->surface_count++] =
                (FlatSurface){surface, part, mesh->vertex_count};
            mesh->vertex_count += surface->levels[0].vertex_count;
            mesh->triangle_count += surface->levels[0].index_count / 3;
        }
    }
    return left_out;
}

static void note_blending(const FlatMesh *mesh, int left_out, Warnings *losses) {
    int solid = 0;
    for (int i = 0; i < mesh->surface_count; i++) {
        const Surface *surface = mesh->surfaces[i].surface;
        int texture = surface->texture;
        solid += surface->material.color.w < 1 || is_faint(surface) ||
                 (texture >= 0 && mesh->prefab->textures[texture].translucent);
    }
    if (left_out)
        warnings_add(losses,
                     "blending: an MD2 has none, so glowing and clear surfaces are left out: %d",
                     left_out);
    if (solid)
        warnings_add(
            losses, "blending: an MD2 has none, so see-through surfaces are made solid: %d", solid);
}

static void copy_vertices(FlatMesh *mesh, int index) {
    const FlatSurface *flat = &mesh->surfaces[index];
    const Surface *surface = flat->surface;
    const SurfaceMaterial *material = &surface->material;
    for (int v = 0; v < surface->levels[0].vertex_count; v++) {
        FlatVertex *vertex = &mesh->vertices[flat->first_vertex + v];
        vec3s color = glms_vec3(material->color);
        if (surface->colors) color = glms_vec3_mul(color, rgba_color(surface->colors[v]));
        vertex->surface = index;
        vertex->color = rgba_of(glms_vec3_add(color, material->emissive), 1);
        if (surface->texture >= 0)
            vertex->uv = glms_vec2_add(glms_vec2_mul(surface->uvs[v], material->uv_scale),
                                       material->uv_offset);
    }
}

static bool repeats_earlier_frame(const FramePlan *plan, int frame) {
    Bytes sample = {(const uint8_t *)&plan->frames[frame].sample, sizeof(AnimSample)};
    for (int i = 0; i < frame; i++)
        if (bytes_equal(sample, (Bytes){(const uint8_t *)&plan->frames[i].sample, sample.size}))
            return true;
    return false;
}

// A hash of each vertex's path through the frames stands for the path, which may not fit in memory.
static bool find_points(FlatMesh *mesh, Arena *scratch) {
    int count = mesh->vertex_count;
    vec3s *positions = ARENA_NEW(scratch, vec3s, count),
          *normals = ARENA_NEW(scratch, vec3s, count);
    uint64_t *paths = ARENA_NEW(scratch, uint64_t, count);
    if (!positions || !normals || !paths) return false;
    for (int frame = mesh->plan->count - 1; frame >= 0; frame--) {
        if (repeats_earlier_frame(mesh->plan, frame)) continue;
        if (!flat_mesh_pose(mesh, frame, positions, frame ? NULL : normals)) return false;
        for (int v = 0; v < count; v++)
            paths[v] = hash_bytes(paths[v], &positions[v], sizeof(vec3s));
    }
    Weld points;
    if (!weld_items(paths, count, sizeof *paths, scratch, &points)) return false;
    mesh->point_count = points.count;
    for (int v = 0; v < count; v++) {
        mesh->vertices[v].point = points.group_of[v];
        mesh->vertices[v].position = positions[v];
        mesh->vertices[v].normal = normals[v];
    }
    return true;
}

// One with two corners at one point never shows.
static void copy_triangles(FlatMesh *mesh) {
    mesh->triangle_count = 0;
    for (const FlatSurface *flat = mesh->surfaces; flat < mesh->surfaces + mesh->surface_count;
         flat++) {
        const DetailLevel *whole = &flat->surface->levels[0];
        for (int i = 0; i < whole->index_count; i += 3) {
            int points[3];
            for (int k = 0; k < 3; k++) {
                mesh->indices[3 * mesh->triangle_count + k] =
                    (uint32_t)flat->first_vertex + whole->indices[i + k];
                points[k] = flat_corner(mesh, mesh->triangle_count, k)->point;
            }
            if (points[0] != points[1] && points[1] != points[2] && points[2] != points[0])
                mesh->triangle_count++;
        }
    }
}

bool flat_mesh_create(const FramePlan *plan, bool weapon, Arena *arena, FlatMesh *out,
                      Warnings *losses) {
    *out = (FlatMesh){plan, plan->prefab,
                      .surfaces =
                          ARENA_NEW(arena, FlatSurface, PREFAB_MAX_PARTS * MODEL_MAX_SURFACES)};
    if (!out->surfaces) return false;
    if (weapon && plan->gun) {
        out->prefab = plan->gun;
        out->in_grip = gun_in_grip(plan->gun, gun_muzzle(plan->gun), GUN_LENGTH);
    }
    int left_out = list_surfaces(out, weapon, false);
    if (!out->surface_count) left_out = list_surfaces(out, weapon, true);
    note_blending(out, left_out, losses);
    out->vertices = ARENA_NEW(arena, FlatVertex, out->vertex_count);
    out->indices = ARENA_NEW(arena, uint32_t, 3 * out->triangle_count);
    if (!out->vertices || !out->indices) return false;
    for (int i = 0; i < out->surface_count; i++) copy_vertices(out, i);
    Arena scratch = {0};
    bool made = find_points(out, &scratch);
    if (made) {
        copy_triangles(out);
        made = flat_mesh_connect(out, &scratch);
    }
    if (made) made = flat_mesh_settle_sides(out, &scratch);
    arena_free(&scratch);
    return made;
}
