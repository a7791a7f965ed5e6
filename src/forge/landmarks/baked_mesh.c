#include "forge/landmarks/baked_mesh.h"

static const vec3s UP = {{0, 1, 0}};

static vec3s area_normal(vec3s a, vec3s b, vec3s c, vec3s d) {
    return glms_vec3_cross(glms_vec3_sub(c, a), glms_vec3_sub(d, b));
}

void baked_quad(BakedMesh *mesh, const BakedCorner corners[4]) {
    const float least_area = 1e-3F;
    vec3s flat = area_normal(corners[0].position, corners[1].position, corners[2].position,
                             corners[3].position);
    if (glms_vec3_norm(flat) < least_area || mesh->count == BAKED_MAX_QUADS) return;
    BakedQuad *quad = &mesh->quads[mesh->count++];
    *quad = (BakedQuad){.color = mesh->color, .material = mesh->material};
    for (int i = 0; i < 4; i++) {
        vec3s normal = glms_vec3_norm2(corners[i].normal) > 0 ? corners[i].normal : flat;
        quad->corners[i] = (BakedCorner){mat4_apply(mesh->transform, corners[i].position, 1),
                                         vec3_unit(mat4_apply(mesh->transform, normal, 0)),
                                         glms_vec2_add(corners[i].uv, mesh->uv_shift)};
    }
}

void baked_face(BakedMesh *mesh, vec3s a, vec3s b, vec3s c, vec3s d) {
    const float lying = 0.75F;
    vec3s normal = glms_vec3_abs(vec3_unit(area_normal(a, b, c, d)));
    BakedCorner corners[] = {{a}, {b}, {c}, {d}};
    for (int i = 0; i < 4; i++) {
        vec3s at = corners[i].position;
        corners[i].uv = normal.y > lying ? vec2_of(at.x, at.z)
                                         : vec2_of(normal.x > normal.z ? at.z : at.x, -at.y);
    }
    baked_quad(mesh, corners);
}

static vec3s at_height(vec3s bottom, vec3s top, float height) {
    return glms_vec3_lerp(bottom, top, clamp_float((height - bottom.y) / (top.y - bottom.y), 0, 1));
}

static void add_side(BakedMesh *mesh, const vec3s bottom[2], const vec3s top[2], float storey) {
    const float least_storey = 0.8F;
    float cut =
        storey * ceilf(max_float(max_float(bottom[0].y, bottom[1].y) + least_storey, 0) / storey);
    vec3s left = bottom[0], right = bottom[1];
    while (cut < min_float(top[0].y, top[1].y) - least_storey) {
        vec3s upper_left = at_height(bottom[0], top[0], cut);
        vec3s upper_right = at_height(bottom[1], top[1], cut);
        baked_face(mesh, left, right, upper_right, upper_left);
        left = upper_left;
        right = upper_right;
        cut += storey;
    }
    baked_face(mesh, left, right, top[1], top[0]);
}

void baked_prism(BakedMesh *mesh, const vec3s *bottom, const vec3s *top, int sides, float storey) {
    for (int i = 0; i < sides; i++) {
        int next = (i + 1) % sides;
        add_side(mesh, (vec3s[]){bottom[i], bottom[next]}, (vec3s[]){top[i], top[next]}, storey);
    }
    for (int i = 1; i + 1 < sides; i += 2) {
        int last = min_int(i + 2, sides - 1);
        baked_face(mesh, top[0], top[i], top[i + 1], top[last]);
        baked_face(mesh, bottom[0], bottom[last], bottom[i + 1], bottom[i]);
    }
}

void baked_spar(BakedMesh *mesh, vec4s from, vec4s to, int sides) {
    const vec4s ends[] = {from, to};
    vec3s span = glms_vec3_sub(glms_vec3(to), glms_vec3(from)), axis = vec3_unit(span);
    vec3s right = vec3_unit(glms_vec3_cross(axis, fabsf(axis.y) > 0.9F ? vec3_of(0, 0, 1) : UP));
    vec3s back = glms_vec3_cross(axis, right);
    for (int side = 0; side < sides; side++) {
        BakedCorner corners[4];
        for (int i = 0; i < 4; i++) {
            float angle = TAU * (float)(side + (i == 1 || i == 2)) / (float)sides;
            vec3s out = glms_vec3_muladds(right, cosf(angle), glms_vec3_scale(back, sinf(angle)));
            vec4s end = ends[i / 2];
            corners[i] =
                (BakedCorner){glms_vec3_muladds(out, end.w, glms_vec3(end)), out,
                              vec2_of(i < 2 ? 0 : glms_vec3_norm(span), angle * from.w / 4)};
        }
        baked_quad(mesh, corners);
    }
}
