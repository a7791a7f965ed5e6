// Where a draw's vertices and indices come from: its mesh's buffers, the stream, or our memory.
#include "render/gl/draws.h"

static const size_t ELEMENT_SIZES[ARRAY_COUNT] = {[ARRAY_POSITIONS] = sizeof(vec3s),
                                                  [ARRAY_NORMALS] = sizeof(vec3s),
                                                  [ARRAY_UVS] = sizeof(vec2s),
                                                  [ARRAY_COLORS] = sizeof(Rgba),
                                                  [ARRAY_DETAIL_UVS] = sizeof(vec2s)};

// NULL for each that the shading does not read.
typedef struct {
    const void *of[ARRAY_COUNT];
} SourceArrays;

// Fixed function takes the vertices' colours in place of the material's, so the product is made
// here.
static const Rgba *tinted_colors(const MeshDesc *arrays, vec4s tint, Arena *scratch) {
    Rgba *colors = ARENA_UNSET(scratch, Rgba, arrays->vertex_count);
    tint = glms_vec4_scale(tint, 1.0F / UINT8_MAX);
    for (int i = 0; colors && i < arrays->vertex_count; i++) {
        Rgba own = arrays->colors[i];
        vec4s product = glms_vec4_mul(tint, vec4_of(own.r, own.g, own.b, own.a));
        colors[i] = rgba_of(glms_vec3(product), product.w);
    }
    return colors;
}

static SourceArrays sources_of(GlDevice *device, const GlDraw *draw, const MeshDesc *arrays,
                               GlPose pose) {
    const GlLayer *layers = draw->shading.layers;
    vec4s tint = draw->instances[0]->material.color;
    SourceArrays sources = {{[ARRAY_POSITIONS] = pose.positions, [ARRAY_COLORS] = arrays->colors}};
    if (draw->shading.lit) sources.of[ARRAY_NORMALS] = pose.normals;
    if (layers[LAYER_BASE].texture) sources.of[ARRAY_UVS] = arrays->uvs;
    if (layers[LAYER_DETAIL].texture)
        sources.of[ARRAY_DETAIL_UVS] = arrays->detail_uvs ? arrays->detail_uvs : arrays->uvs;
    if (arrays->colors && !device->features.shaders && !glms_vec4_eq(tint, 1))
        sources.of[ARRAY_COLORS] = tinted_colors(arrays, tint, &device->scratch);
    return sources;
}

static GlArray in_memory(GlDevice *device, const void *array, size_t size) {
    device->stats.uploaded += (int64_t)size;
    return (GlArray){.at = array};
}

static GlArray vertex_array(GlDevice *device, const GlMesh *mesh, const void *array, size_t size) {
    if (!array) return (GlArray){0};
    if (!device->features.buffers) return in_memory(device, array, size);
    uintptr_t offset = (uintptr_t)array - (uintptr_t)mesh->block;
    if (offset < mesh->vertex_bytes) return (GlArray){mesh->vertex_buffer, (const void *)offset};
    return gl_stream_share(&device->stream, array, size);
}

static void add_short_indices(uint16_t *out, const uint32_t *indices, int count, int first_vertex) {
    for (int i = 0; i < count; i++) out[i] = (uint16_t)(indices[i] + (uint32_t)first_vertex);
}

static uint16_t *reserve_short_indices(GlDevice *device, GlDraw *draw) {
    draw->index_type = GL_UNSIGNED_SHORT;
    return gl_stream_reserve(&device->stream, (size_t)draw->index_count * sizeof(uint16_t),
                             sizeof(uint32_t), &draw->indices);
}

static void send_indices(GlDevice *device, GlDraw *draw, const uint32_t *indices) {
    size_t size = (size_t)draw->index_count * sizeof *indices;
    if (!size) return;
    if (!device->features.buffers) {
        draw->indices = in_memory(device, indices, size);
    } else if (draw->vertex_count > UINT16_MAX) {
        draw->indices = gl_stream_share(&device->stream, indices, size);
    } else {
        uint16_t *room = reserve_short_indices(device, draw);
        if (room) add_short_indices(room, indices, draw->index_count, 0);
    }
}

// The runs of slices that are shown, as offsets in bytes. Without memory it leaves the draw whole.
static void find_ranges(GlDraw *draw, uint64_t hidden, Arena *scratch) {
    GLsizei *sizes = ARENA_NEW(scratch, GLsizei, RENDER_MAX_SLICES / 2);
    const void **starts = ARENA_UNSET(scratch, const void *, RENDER_MAX_SLICES / 2);
    if (!sizes || !starts) return;
    int total = draw->index_count, length = 3 * triangles_per_slice(total / 3), run_end = -1;
    draw->index_count = 0;
    for (int first = 0; first < total; first += length, hidden >>= 1) {
        if (hidden & 1) continue;
        if (first != run_end)
            starts[draw->range_count++] = (const void *)((size_t)first * sizeof(uint32_t));
        run_end = min_int(first + length, total);
        sizes[draw->range_count - 1] += run_end - first;
        draw->index_count += run_end - first;
    }
    draw->range_sizes = sizes;
    draw->range_starts = starts;
}

// Copies the ranges into one list. NULL when memory has run out.
static const uint32_t *join_ranges(GlDraw *draw, const uint32_t *indices, Arena *scratch) {
    uint32_t *joined = ARENA_UNSET(scratch, uint32_t, draw->index_count), *next = joined;
    for (int i = 0; joined && i < draw->range_count; next += draw->range_sizes[i++])
        memcpy(next, (const uint8_t *)indices + (uintptr_t)draw->range_starts[i],
               (size_t)draw->range_sizes[i] * sizeof *next);
    draw->range_count = 0;
    if (!joined) draw->index_count = 0;
    return joined;
}

static void locate_indices(GlDevice *device, GlDraw *draw, const GlMesh *mesh) {
    const DrawItem *item = draw->instances[0];
    const uint32_t *indices = mesh->arrays.indices;
    draw->index_type = GL_UNSIGNED_INT;
    draw->index_count = mesh->arrays.index_count;
    // A GPU would rather draw them all than start many small ranges.
    if (item->hidden_slices && !mesh->arrays.lines && device->renderer.caps.on_cpu)
        find_ranges(draw, item->hidden_slices, &device->scratch);
    draw->indices.buffer = mesh->index_buffer;
    if (mesh->index_buffer) return;
    if (draw->range_count) indices = join_ranges(draw, indices, &device->scratch);
    send_indices(device, draw, indices);
}

void gl_draw_locate(GlDevice *device, GlDraw *draw, const GlMesh *mesh) {
    GlKeyframes on_cpu =
        mesh->keyframe_texture ? (GlKeyframes){0} : gl_keyframes_of(draw->instances[0], mesh);
    GlPose pose = gl_poses_find(&device->poses, mesh, on_cpu, &device->scratch);
    if (pose.fresh) {
        gl_stream_forget(&device->stream, pose.positions);
        gl_stream_forget(&device->stream, pose.normals);
    }
    SourceArrays sources = sources_of(device, draw, &mesh->arrays, pose);
    draw->vertex_count = mesh->arrays.vertex_count;
    for (int i = 0; i < ARRAY_COUNT; i++)
        draw->arrays[i] = vertex_array(device, mesh, sources.of[i],
                                       (size_t)draw->vertex_count * ELEMENT_SIZES[i]);
    locate_indices(device, draw, mesh);
}

static void merge_array(GlDevice *device, GlDraw *draw, const DrawItem *items,
                        const SourceArrays *sources, int count, int kind) {
    uint8_t *room =
        gl_stream_reserve(&device->stream, (size_t)draw->vertex_count * ELEMENT_SIZES[kind],
                          sizeof(float), &draw->arrays[kind]);
    for (int i = 0; room && i < count; i++) {
        size_t size = (size_t)items[i].geometry->vertex_count * ELEMENT_SIZES[kind];
        if (sources[i].of[kind]) memcpy(room, sources[i].of[kind], size);
        room += size;
    }
}

void gl_draw_merge(GlDevice *device, GlDraw *draw, const DrawItem *items, int count) {
    SourceArrays *sources = ARENA_UNSET(&device->scratch, SourceArrays, count);
    if (!sources) return;
    for (int i = 0; i < count; i++) {
        const MeshDesc *geometry = items[i].geometry;
        sources[i] =
            sources_of(device, draw, geometry, (GlPose){geometry->positions, geometry->normals});
        draw->vertex_count += geometry->vertex_count;
        draw->index_count += geometry->index_count;
    }
    for (int kind = 0; kind < ARRAY_COUNT; kind++) {
        if (kind == ARRAY_DETAIL_UVS && sources->of[kind] == sources->of[ARRAY_UVS])
            draw->arrays[kind] = draw->arrays[ARRAY_UVS];
        else if (sources->of[kind])
            merge_array(device, draw, items, sources, count, kind);
    }
    uint16_t *room = reserve_short_indices(device, draw);
    for (int i = 0, first_vertex = 0; room && i < count; i++) {
        const MeshDesc *geometry = items[i].geometry;
        add_short_indices(room, geometry->indices, geometry->index_count, first_vertex);
        room += geometry->index_count;
        first_vertex += geometry->vertex_count;
    }
}
