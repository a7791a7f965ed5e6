#include "render/soft/reference/reference.h"

typedef struct {
    vec3s diffuse, specular;
} ReferenceLighting;

static vec3s blend_keyframes(const Draw *draw, const float *keyframes, int index) {
    vec3s blended;
    for (int axis = 0; axis < 3; axis++) {
        const float *values = keyframes + axis * draw->mesh->stride + index;
        blended.raw[axis] = lerp(values[draw->keyframe], values[draw->next_keyframe], draw->morph);
    }
    return blended;
}

// How much of a light reaches a point, and from which way.
static float attenuation_of(const SoftLight *light, vec3s point, vec3s *to_light) {
    *to_light = glms_vec3_negate(light->direction);
    if (light->kind == LIGHT_DIRECTIONAL) return 1;
    float distance = glms_vec3_distance(light->position, point);
    *to_light = glms_vec3_normalize(glms_vec3_sub(light->position, point));
    float attenuation =
        1 / (light->constant + (light->linear + light->quadratic * distance) * distance);
    if (light->kind == LIGHT_POINT) return attenuation;
    float cone =
        (-glms_vec3_dot(*to_light, light->direction) - light->cos_outer) * light->cone_scale;
    return attenuation * powf(clamp_float(cone, 0, 1), light->falloff);
}

static void accumulate_light(ReferenceLighting *sum, const SoftLight *light, vec3s point,
                             vec3s normal, float shininess) {
    vec3s to_light;
    float attenuation = attenuation_of(light, point, &to_light);
    float facing = glms_vec3_dot(normal, to_light);
    if (!(facing > 0)) return;
    vec3s halfway = glms_vec3_normalize(glms_vec3_add(to_light, vec3_of(0, 0, 1)));
    float highlight = powf(max_float(glms_vec3_dot(normal, halfway), 0), shininess);
    sum->diffuse = glms_vec3_muladds(light->color, attenuation * facing, sum->diffuse);
    sum->specular = glms_vec3_muladds(light->color, attenuation * highlight, sum->specular);
}

static vec3s lit_color(const Draw *draw, int index, vec3s position, vec3s color) {
    const Material *material = &draw->material;
    ReferenceLighting sum = {.diffuse = draw->ambient};
    if (draw->mesh->normals) {
        vec3s point = glms_mat4_mulv3(draw->to_camera, position, 1);
        vec3s normal = blend_keyframes(draw, draw->mesh->normals, index);
        normal = glms_vec3_normalize(glms_mat4_mulv3(draw->to_camera, normal, 0));
        for (int i = 0; i < draw->pass->light_count; i++)
            accumulate_light(&sum, &draw->pass->lights[i], point, normal, material->shininess);
    }
    color = glms_vec3_muladd(color, sum.diffuse, material->emissive);
    return glms_vec3_muladd(material->specular, sum.specular, color);
}

ClipVertex reference_vertex(const Draw *draw, int index) {
    const SoftMesh *mesh = draw->mesh;
    vec3s position = blend_keyframes(draw, mesh->positions, index);
    vec4s color = draw->material.color;
    if (mesh->colors) color = glms_vec4_mul(color, color_of_rgba(mesh->colors[index]));
    if (draw->material.lit)
        color = glms_vec4(lit_color(draw, index, position, glms_vec3(color)), color.w);
    color = glms_vec4_clamp(color, 0, 1);
    if (mesh->detail_uvs)
        color = vec4_of(mesh->detail_uvs[index], mesh->detail_uvs[mesh->stride + index], 0, 1);
    return (ClipVertex){.position = glms_mat4_mulv(draw->to_clip, glms_vec4(position, 1)),
                        .color = color,
                        .uv = mesh->uvs ? vec2_of(mesh->uvs[index], mesh->uvs[mesh->stride + index])
                                        : vec2_of(0, 0)};
}
