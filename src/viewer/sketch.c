#include "viewer/sketch.h"

Sketch sketch_begin(FrameBuilder *builder, int vertex_capacity) {
    Sketch sketch = {.positions = ARENA_NEW(&builder->arena, vec3s, vertex_capacity),
                     .colors = ARENA_NEW(&builder->arena, Rgba, vertex_capacity),
                     .indices = ARENA_NEW(&builder->arena, uint32_t, vertex_capacity)};
    if (sketch.positions && sketch.colors && sketch.indices) sketch.capacity = vertex_capacity;
    return sketch;
}

void sketch_vertex(Sketch *sketch, vec3s position, Rgba color) {
    if (sketch->count == sketch->capacity) return;
    sketch->positions[sketch->count] = position;
    sketch->colors[sketch->count] = color;
    sketch->indices[sketch->count] = (uint32_t)sketch->count;
    sketch->count++;
}

void sketch_line(Sketch *sketch, vec3s from, vec3s to, Rgba color) {
    sketch_vertex(sketch, from, color);
    sketch_vertex(sketch, to, color);
}

// Each bit of `which` picks the far side along one axis.
static vec3s corner_of(Box box, int which, mat4s transform) {
    vec3s corner = box.min;
    for (int axis = 0; axis < 3; axis++)
        if (which >> axis & 1) corner.raw[axis] = box.max.raw[axis];
    return glms_mat4_mulv3(transform, corner, 1);
}

void sketch_box(Sketch *sketch, Box box, mat4s transform, Rgba color) {
    for (int from = 0; from < 8; from++)
        for (int bit = 1; bit < 8; bit *= 2)
            if (!(from & bit))
                sketch_line(sketch, corner_of(box, from, transform),
                            corner_of(box, from | bit, transform), color);
}

void sketch_disc(Sketch *sketch, vec3s middle, vec3s across, vec3s along, Rgba inner, Rgba outer) {
    for (int side = 0; side < DISC_SIDES; side++) {
        sketch_vertex(sketch, middle, inner);
        for (int end = side; end <= side + 1; end++) {
            float angle = TAU * (float)(end % DISC_SIDES) / DISC_SIDES;
            vec3s out = glms_vec3_add(glms_vec3_scale(across, cosf(angle)),
                                      glms_vec3_scale(along, sinf(angle)));
            sketch_vertex(sketch, glms_vec3_add(middle, out), outer);
        }
    }
}

static void add(const Sketch *sketch, FrameBuilder *builder, DepthMode depth, bool lines) {
    DrawItem item = {
        .transform = glms_mat4_identity(),
        .material = {
            .color = MATERIAL_WHITE, .blend = BLEND_ALPHA, .depth = depth, .sides = SIDES_BOTH}};
    builder_add_geometry(builder, &item,
                         &(MeshDesc){.vertex_count = sketch->count,
                                     .index_count = sketch->count,
                                     .positions = sketch->positions,
                                     .colors = sketch->colors,
                                     .indices = sketch->indices,
                                     .lines = lines});
}

void sketch_add_lines(const Sketch *sketch, FrameBuilder *builder, DepthMode depth) {
    add(sketch, builder, depth, true);
}

void sketch_add_triangles(const Sketch *sketch, FrameBuilder *builder, DepthMode depth) {
    add(sketch, builder, depth, false);
}

void sketch_add_edges(FrameBuilder *builder, const Surface *surface, const vec3s *positions,
                      mat4s transform, Rgba color) {
    uint32_t *ends = ARENA_NEW(&builder->arena, uint32_t, 2 * surface->index_count);
    if (!ends) return;
    for (int i = 0; i < surface->index_count; i++) {
        ends[2 * i] = surface->indices[i];
        ends[2 * i + 1] = surface->indices[i % 3 == 2 ? i - 2 : i + 1];
    }
    DrawItem item = {.transform = transform,
                     .material = {.color = glms_vec4(rgba_color(color), (float)color.a / UINT8_MAX),
                                  .blend = BLEND_ALPHA,
                                  .depth = DEPTH_TEST}};
    builder_add_geometry(builder, &item,
                         &(MeshDesc){.vertex_count = surface->vertex_count,
                                     .index_count = 2 * surface->index_count,
                                     .positions = positions,
                                     .indices = ends,
                                     .lines = true});
}
