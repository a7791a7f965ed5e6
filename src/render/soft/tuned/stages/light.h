// Stage 3: colours, lighting and texture coordinates, only for the groups of vertices that a
// surviving triangle uses. reference/vertex.c has the same sums for one vertex.
#pragma once

#include "render/soft/tuned/stages/transform.h"

typedef struct {
    SoaVec3 diffuse, specular;
} SoaLighting;

INLINE SoaVec3 vectors_of(vec3s v) {
    return (SoaVec3){floats_of(v.x), floats_of(v.y), floats_of(v.z)};
}

INLINE Floats dot(SoaVec3 a, SoaVec3 b) {
    return mul_add(a.x, b.x, mul_add(a.y, b.y, a.z * b.z));
}

INLINE SoaVec3 scaled(SoaVec3 v, Floats by) {
    return (SoaVec3){v.x * by, v.y * by, v.z * by};
}

// a * b + c
INLINE SoaVec3 vectors_mul_add(SoaVec3 a, SoaVec3 b, SoaVec3 c) {
    return (SoaVec3){mul_add(a.x, b.x, c.x), mul_add(a.y, b.y, c.y), mul_add(a.z, b.z, c.z)};
}

INLINE SoaVec3 add_light(SoaVec3 sum, vec3s color, Floats share) {
    return vectors_mul_add(vectors_of(color), (SoaVec3){share, share, share}, sum);
}

// Never zero, so that a vector of no length normalises to itself.
INLINE Floats length_of(SoaVec3 v) {
    return floats_sqrt(floats_max(dot(v, v), floats_of(1e-30F)));
}

INLINE SoaVec3 to_camera(const Draw *draw, const float *keyframes, float w) {
    SoaVec3 v = blend_keyframes(draw, keyframes);
    const mat4s *matrix = &draw->to_camera;
    return (SoaVec3){times_row(matrix, 0, v, w), times_row(matrix, 1, v, w),
                     times_row(matrix, 2, v, w)};
}

static void raise_to_power(Floats *x, float power) {
    for (int lane = 0; lane < LANES && power != 1; lane++) (*x)[lane] = powf((*x)[lane], power);
}

// How much of a point or spot light reaches the vertices, and from which way.
INLINE Floats attenuation_of(const SoftLight *light, SoaVec3 points, SoaVec3 *to_light) {
    vec3s from = light->position;
    SoaVec3 offset = {from.x - points.x, from.y - points.y, from.z - points.z};
    Floats distance = length_of(offset);
    *to_light = scaled(offset, 1 / distance);
    Floats attenuation =
        1 / (light->constant + (light->linear + light->quadratic * distance) * distance);
    if (light->kind == LIGHT_POINT) return attenuation;
    Floats cos_angle = -dot(*to_light, vectors_of(light->direction));
    Floats cone = floats_clamp((cos_angle - light->cos_outer) * light->cone_scale, 0, 1);
    raise_to_power(&cone, light->falloff);
    return attenuation * cone;
}

INLINE Floats highlight_of(SoaVec3 normals, SoaVec3 to_light, float shininess) {
    SoaVec3 halfway = {to_light.x, to_light.y, to_light.z + 1};
    Floats highlight = floats_max(dot(normals, halfway) / length_of(halfway), floats_of(0));
    raise_to_power(&highlight, shininess);
    return highlight;
}

INLINE void accumulate_lights(const Draw *draw, int first, SoaLighting *sum) {
    const SoftPass *pass = draw->pass;
    SoaVec3 points = to_camera(draw, draw->mesh->positions + first, 1);
    SoaVec3 normals = to_camera(draw, draw->mesh->normals + first, 0);
    normals = scaled(normals, 1 / length_of(normals));
    for (const SoftLight *light = pass->lights; light < pass->lights + pass->light_count; light++) {
        SoaVec3 to_light = scaled(vectors_of(light->direction), floats_of(-1));
        Floats attenuation = floats_of(1);
        if (light->kind != LIGHT_DIRECTIONAL)
            attenuation = attenuation_of(light, points, &to_light);
        Floats facing = dot(normals, to_light);
        attenuation = (Floats)((Ints)attenuation & (facing > 0));
        sum->diffuse = add_light(sum->diffuse, light->color, attenuation * facing);
        if (!draw->has_specular) continue;
        Floats highlight = highlight_of(normals, to_light, draw->material.shininess);
        sum->specular = add_light(sum->specular, light->color, attenuation * highlight);
    }
}

INLINE SoaVec3 lit_colors(const Draw *draw, int first, SoaVec3 colors) {
    SoaLighting sum = {.diffuse = vectors_of(draw->ambient)};
    if (draw->mesh->normals) accumulate_lights(draw, first, &sum);
    colors = vectors_mul_add(colors, sum.diffuse, vectors_of(draw->material.emissive));
    return vectors_mul_add(vectors_of(draw->material.specular), sum.specular, colors);
}

INLINE Floats channel_of(Ints rgba, int channel, float factor) {
    return to_floats(rgba >> 8 * channel & 255) * (factor * (1.0F / 255));
}

INLINE void color_group(const Draw *draw, int first, Floats varyings[VARYING_COUNT]) {
    vec4s color = draw->material.color;
    Ints rgba = draw->mesh->colors ? ints_load(draw->mesh->colors + first) : ints_of(-1);
    SoaVec3 colors = {channel_of(rgba, 0, color.x), channel_of(rgba, 1, color.y),
                      channel_of(rgba, 2, color.z)};
    if (draw->material.lit) colors = lit_colors(draw, first, colors);
    varyings[VARYING_RED] = floats_clamp(colors.x, 0, 1);
    varyings[VARYING_GREEN] = floats_clamp(colors.y, 0, 1);
    varyings[VARYING_BLUE] = floats_clamp(colors.z, 0, 1);
    varyings[VARYING_ALPHA] = floats_clamp(channel_of(rgba, 3, color.w), 0, 1);
}

INLINE void mark_used_groups(const SoftMesh *mesh, const Vertices *vertices) {
    bool *used = vertices->groups_used;
    const int32_t *a = mesh->corners[0], *b = mesh->corners[1], *c = mesh->corners[2];
    memset(used, 0, (size_t)mesh->stride / LANES);
    for (int i = 0, count = vertices->survivor_count; i < count; i++) {
        int survivor = vertices->survivors[i];
        used[(unsigned)a[survivor] / LANES] = true;
        used[(unsigned)b[survivor] / LANES] = true;
        used[(unsigned)c[survivor] / LANES] = true;
    }
}

static void light_vertices(const Draw *draw, const Vertices *vertices) {
    const SoftMesh *mesh = draw->mesh;
    mark_used_groups(mesh, vertices);
    for (int first = 0, group = 0; first < mesh->stride; first += LANES, group++) {
        if (!vertices->groups_used[group]) continue;
        Floats varyings[VARYING_COUNT];
        varyings[VARYING_DEPTH] = vertices->groups[group].z;
        varyings[VARYING_ONE] = floats_of(1);
        varyings[VARYING_U] = mesh->uvs ? floats_load(mesh->uvs + first) : floats_of(0);
        varyings[VARYING_V] =
            mesh->uvs ? floats_load(mesh->uvs + mesh->stride + first) : floats_of(0);
        color_group(draw, first, varyings);
        if (mesh->detail_uvs) {
            varyings[VARYING_RED] = floats_load(mesh->detail_uvs + first);
            varyings[VARYING_GREEN] = floats_load(mesh->detail_uvs + mesh->stride + first);
        }
        rows_store(vertices->varyings + first, varyings);
    }
}
