#include "view/effects/blocks.h"

#include "view/scenery/shade_light.h"

#define FILL_LIGHT 0.35F

Blocks blocks_begin(const DrawContext *context, int quads) {
    Blocks blocks = {context};
    if (quads > 0 && batch_begin(context->builder, 4 * quads, 2 * quads, &blocks.batch))
        blocks.quads_left = quads;
    return blocks;
}

void blocks_add_quad(Blocks *blocks, mat4s transform, const vec3s corners[4], vec3s color,
                     float glow) {
    if (blocks->quads_left == 0) return;
    blocks->quads_left--;
    vec3s at[4];
    for (int i = 0; i < 4; i++) at[i] = glms_mat4_mulv3(transform, corners[i], 1);
    const Atmosphere *air = &blocks->context->atmosphere;
    vec3s normal = glms_vec3_crossn(glms_vec3_sub(at[2], at[0]), glms_vec3_sub(at[3], at[1]));
    ShadeLight fill = shade_light_of(air);
    vec3s light =
        glms_vec3_muladds(air->sun_color, max_float(glms_vec3_dot(normal, air->to_sun), 0),
                          shade_light_on(&fill, normal));
    Rgba shade = rgba_of(glms_vec3_mul(color, glms_vec3_clamp(light, glow, 1)), 1);
    int first = blocks->batch.vertex_count;
    for (int i = 0; i < 4; i++) batch_vertex(&blocks->batch, at[i], glms_vec2_zero(), shade);
    batch_triangle(&blocks->batch, first, first + 1, first + 2);
    batch_triangle(&blocks->batch, first, first + 2, first + 3);
}

void blocks_add(Blocks *blocks, mat4s transform, vec3s low, vec3s high, vec3s color) {
    // A corner's bits choose `high` along X, Y and Z.
    static const int FACES[QUADS_PER_BLOCK][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                                  {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    for (int face = 0; face < QUADS_PER_BLOCK; face++) {
        vec3s corners[4];
        for (int i = 0; i < 4; i++) {
            int bits = FACES[face][i];
            corners[i] = vec3_of(bits & 1 ? high.x : low.x, bits & 2 ? high.y : low.y,
                                 bits & 4 ? high.z : low.z);
        }
        blocks_add_quad(blocks, transform, corners, color, FILL_LIGHT);
    }
}

void blocks_add_rod(Blocks *blocks, mat4s transform, vec3s from, vec3s to, float radius,
                    vec3s color) {
    vec3s span = glms_vec3_sub(to, from);
    mat4s along = transform_of(from, yaw_of(span), atan2f(span.y, hypotf(span.x, span.z)), 0, 1);
    blocks_add(blocks, glms_mat4_mul(transform, along),
               vec3_of(-radius, -radius, -glms_vec3_norm(span)), vec3_of(radius, radius, 0), color);
}

void blocks_end(const Blocks *blocks) {
    batch_draw(blocks->context->builder, &blocks->batch,
               &(Material){.color = MATERIAL_WHITE, .sides = SIDES_BOTH});
}
