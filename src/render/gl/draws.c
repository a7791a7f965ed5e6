#include "render/gl/draws.h"

enum { FIRST_FLUSH = 1000, MOST_UNFLUSHED = 6000 }; // in triangles

// The items that are left of a pass.
typedef struct {
    const DrawItem *items;
    int count;
    bool *taken;                // by an earlier draw
    const DrawItem **instances; // room for the next draw's
} PendingItems;

static bool same_layer(const TextureLayer *a, const TextureLayer *b) {
    return a->texture.id == b->texture.id && a->finest_only == b->finest_only &&
           a->off_edges == b->off_edges && glms_vec2_eqv(a->scale, b->scale) &&
           glms_vec2_eqv(a->offset, b->offset);
}

static bool same_but_for_color(const Material *a, const Material *b) {
    return same_layer(&a->base, &b->base) && same_layer(&a->detail, &b->detail) &&
           glms_vec3_eqv(a->ambient, b->ambient) && glms_vec3_eqv(a->specular, b->specular) &&
           glms_vec3_eqv(a->emissive, b->emissive) && a->shininess == b->shininess &&
           a->alpha_cutoff == b->alpha_cutoff && a->filter == b->filter && a->blend == b->blend &&
           a->depth == b->depth && a->sides == b->sides && a->lit == b->lit &&
           a->no_fog == b->no_fog && a->surface == b->surface &&
           a->normal_map.id == b->normal_map.id && a->normal_repeats == b->normal_repeats;
}

static bool same_transform(const mat4s *a, const mat4s *b) {
    for (int i = 0; i < COUNT_OF(a->col); i++)
        if (!glms_vec4_eqv(a->col[i], b->col[i])) return false;
    return true;
}

static bool same_arrays(const MeshDesc *a, const MeshDesc *b) {
    return a->lines == b->lines && !a->normals == !b->normals && !a->uvs == !b->uvs &&
           !a->colors == !b->colors && !a->detail_uvs == !b->detail_uvs;
}

static bool is_plain_geometry(const DrawItem *item) {
    return item->geometry && item->geometry->frame_count <= 1 && !item->hidden_slices;
}

// How many items, from the first, can have their vertices joined.
static int merged_length(const DrawItem *items, int count) {
    if (!is_plain_geometry(items)) return 1;
    int length = 1, vertices = items->geometry->vertex_count;
    for (const DrawItem *next = items + 1; length < count; next++, length++) {
        // A second use of the same vertices is cheaper as it is.
        if (!is_plain_geometry(next) || next->geometry->positions == next[-1].geometry->positions)
            break;
        vertices += next->geometry->vertex_count;
        if (vertices > UINT16_MAX || !same_arrays(items->geometry, next->geometry) ||
            !same_but_for_color(&items->material, &next->material) ||
            !glms_vec4_eqv(items->material.color, next->material.color) ||
            !same_transform(&items->transform, &next->transform))
            break;
    }
    return length;
}

static bool is_solid(const Material *material) {
    return material->blend == BLEND_NONE && material->depth == DEPTH_TEST_AND_WRITE;
}

static bool is_instance_of(const Pass *pass, const DrawItem *item, const DrawItem *other) {
    if (other->geometry || other->hidden_slices || other->mesh.id != item->mesh.id) return false;
    const Material *a = &item->material, *b = &other->material;
    if (!pass->shadow_map) return same_but_for_color(a, b);
    return is_solid(b) && a->alpha_cutoff == b->alpha_cutoff && same_layer(&a->base, &b->base);
}

// Solid models may be drawn in any order, so it looks past others: a crowd comes with its clips,
// and so its meshes, mixed, and a prop with its surfaces.
static void gather_instances(const Pass *pass, PendingItems *pending, int first, GlDraw *draw) {
    enum { MOST_PASSED_OVER = 256 };
    const DrawItem *item = &pending->items[first];
    bool posed_on_cpu = draw->mesh->arrays.frame_count > 1 && !draw->mesh->keyframe_texture;
    if (item->hidden_slices || posed_on_cpu) return;
    bool is_model = is_solid(&item->material) && item->material.lit;
    for (int i = first + 1, passed = 0; i < pending->count && passed < MOST_PASSED_OVER; i++) {
        const DrawItem *other = &pending->items[i];
        if (pending->taken[i]) continue;
        pending->taken[i] = is_instance_of(pass, item, other);
        if (pending->taken[i]) {
            draw->instances[draw->instance_count++] = other;
            continue;
        }
        if (!is_model || !is_solid(&other->material)) return;
        passed++;
    }
}

// Whether an item only cuts another texture out over one that is solid.
static bool is_overlay_of(const DrawItem *item, const DrawItem *other) {
    Material alike = other->material;
    alike.base.texture = item->material.base.texture;
    alike.normal_map = item->material.normal_map;
    alike.alpha_cutoff = 0;
    alike.depth = DEPTH_TEST_AND_WRITE;
    return !other->geometry && other->mesh.id == item->mesh.id &&
           other->material.alpha_cutoff > 0 && other->material.depth == DEPTH_TEST &&
           same_but_for_color(&item->material, &alike) &&
           same_transform(&item->transform, &other->transform);
}

static void gather_overlays(GlDevice *device, PendingItems *pending, int first, GlDraw *draw) {
    const DrawItem *item = &pending->items[first];
    const MeshDesc *arrays = &draw->mesh->arrays;
    if (!is_solid(&item->material) || draw->shading.lit || arrays->colors ||
        arrays->frame_count > 1 || !draw->shading.layers[LAYER_BASE].texture ||
        draw->shading.layers[LAYER_DETAIL].texture || device->showing_levels)
        return;
    for (int i = first + 1; i < pending->count && draw->overlay_count < MAX_OVERLAYS; i++) {
        const DrawItem *other = &pending->items[i];
        if (!is_overlay_of(item, other) ||
            !handles_find(&device->textures, other->material.base.texture.id))
            return;
        pending->taken[i] = true;
        draw->overlay_count++;
    }
}

static void count_items(GlDevice *device, const MeshDesc *arrays, int count) {
    device->stats.draws += count;
    if (!arrays->lines) device->stats.triangles += count * (arrays->index_count / 3);
}

// False if there is nothing to draw.
static bool prepare(GlDevice *device, const Pass *pass, PendingItems *pending, int first,
                    GlDraw *draw) {
    const DrawItem *item = &pending->items[first];
    if (pending->taken[first] || (pass->shadow_map && !is_solid(&item->material))) return false;
    GlMesh borrowed = item->geometry ? gl_mesh_borrow(item->geometry) : (GlMesh){0};
    const GlMesh *mesh = item->geometry ? &borrowed : handles_find(&device->meshes, item->mesh.id);
    if (!mesh || !mesh->arrays.vertex_count || !mesh->arrays.index_count) return false;

    pending->instances[0] = item;
    *draw = (GlDraw){pending->instances, 1, .mesh = item->geometry ? NULL : mesh,
                     .shading = gl_device_shading(device, pass, &item->material, &mesh->arrays),
                     .primitive = mesh->arrays.lines ? GL_LINES : GL_TRIANGLES};
    if (draw->mesh && device->features.shaders) {
        if (!pass->shadow_map) gather_overlays(device, pending, first, draw);
        if (!draw->overlay_count) gather_instances(pass, pending, first, draw);
    }
    pending->instances += draw->instance_count;
    count_items(device, &mesh->arrays, draw->instance_count + draw->overlay_count);

    int merged = merged_length(item, pending->count - first);
    for (int i = 1; i < merged; i++) {
        pending->taken[first + i] = true;
        count_items(device, item[i].geometry, 1);
    }
    if (merged > 1)
        gl_draw_merge(device, draw, item, merged);
    else
        gl_draw_locate(device, draw, mesh);
    return draw->index_count > 0;
}

GlDraws gl_draws_prepare(GlDevice *device, const Pass *pass, int *next) {
    Arena *scratch = &device->scratch;
    int count = device->features.buffers ? pass->item_count - *next : 1;
    PendingItems pending = {&pass->items[*next], count, ARENA_NEW(scratch, bool, count),
                            ARENA_UNSET(scratch, const DrawItem *, count)};
    GlDraws draws = {.list = ARENA_UNSET(scratch, GlDraw, count)};
    *next += count;
    if (!pending.taken || !pending.instances || !draws.list) return (GlDraws){0};
    for (int i = 0; i < count; i++)
        if (prepare(device, pass, &pending, i, &draws.list[draws.count])) draws.count++;
    return draws;
}

static void bind_buffer(GLenum target, GLuint *bound, GLuint buffer) {
    if (*bound != buffer) glBindBuffer(target, buffer);
    *bound = buffer;
}

bool gl_draws_upload(GlDevice *device) {
    if (!device->features.buffers) return true;
    bind_buffer(GL_ARRAY_BUFFER, &device->vertex_buffer, device->stream.buffer);
    device->stats.uploaded += (int64_t)device->stream.size;
    return gl_stream_upload(&device->stream);
}

bool gl_array_changes(GlDevice *device, GlArray *current, GlArray wanted) {
    if (current->buffer == wanted.buffer && current->at == wanted.at) return false;
    *current = wanted;
    bind_buffer(GL_ARRAY_BUFFER, &device->vertex_buffer, wanted.buffer);
    return true;
}

// A software driver fills pixels on threads of its own, but starts only when it is flushed. Until
// then they would idle while this thread transforms vertices. The first flush comes early, since
// a frame opens with few triangles that cover much.
static void keep_driver_busy(GlDevice *device, int triangles) {
    device->unflushed += triangles;
    if (device->unflushed < clamp_int(2 * device->flushed, FIRST_FLUSH, MOST_UNFLUSHED)) return;
    glFlush();
    device->flushed += device->unflushed;
    device->unflushed = 0;
}

void gl_draw_call(GlDevice *device, const GlDraw *draw) {
    bind_buffer(GL_ELEMENT_ARRAY_BUFFER, &device->index_buffer, draw->indices.buffer);
    if (draw->range_count)
        glMultiDrawElements(draw->primitive, draw->range_sizes, draw->index_type,
                            draw->range_starts, draw->range_count);
    else if (draw->instance_count > 1)
        glDrawElementsInstanced(draw->primitive, draw->index_count, draw->index_type,
                                draw->indices.at, draw->instance_count);
    else
        glDrawRangeElements(draw->primitive, 0, (GLuint)draw->vertex_count - 1, draw->index_count,
                            draw->index_type, draw->indices.at);
    device->stats.draw_calls++;
    if (device->renderer.caps.on_cpu)
        keep_driver_busy(device, draw->instance_count * (draw->index_count / 3));
}
