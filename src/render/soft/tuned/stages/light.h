// Stage 3: colours, lighting and texture coordinates, only for the groups of vertices that a
// surviving triangle uses. reference/vertex.c has the same sums for one vertex.
#pragma once

#include "render/soft/tuned/stages/transform.h"

typedef struct {
    Vectors diffuse, specular;
} Lighting;

INLINE Vectors vectors_of(vec3s v) {
    return (Vectors){floats_of(v.x), floats_of(v.y), floats_of(v.z)};
}

INLINE Floats dot(Vectors a, Vectors b) {
    return mul_add(a.x, b.x, mul_add(a.y, b.y, a.z * b.z));
}

INLINE Vectors scaled(Vectors v, Floats by) {
    return (Vectors){v.x * by, v.y * by, v.z * by};
}

// a * b + c
INLINE Vectors vectors_mul_add(Vectors a, Vectors b, Vectors c) {
    return (Vectors){mul_add(a.x, b.x, c.x), mul_add(a.y, b.y, c.y), mul_add(a.z, b.z, c.z)};
}

INLINE Vectors add_light(Vectors sum, vec3s color, Floats share) {
    return vectors_mul_add(vectors_of(color), (Vectors){share, share, share}, sum);
}

// Never zero, so that a vector of no length normalises to itself.
INLINE Floats length_of(Vectors v) {
    return floats_sqrt(floats_max(dot(v, v), floats_of(1e-30F)));
}

INLINE Vectors to_camera(const Draw *draw, const float *keyframes, float w) {
    Vectors v = blend_keyframes(draw, keyframes);
    const mat4s *matrix = &draw->to_camera;
    return (Vectors){times_row(matrix, 0, v, w), times_row(matrix, 1, v, w),
                     times_row(matrix, 2, v, w)};
}

static void raise_to_power(Floats *x, float power) {
    for (int lane = 0; lane < LANES && power != 1; lane++) (*x)[lane] = powf((*x)[lane], power);
}

// How much of a point or spot lamp reaches the vertices, and from which way.
INLINE Floats reach_of(const Lamp *lamp, Vectors points, Vectors *to_lamp) {
    vec3s from = lamp->position;
    Vectors offset = {from.x - points.x, from.y - points.y, from.z - points.z};
    Floats distance = length_of(offset);
    *to_lamp = scaled(offset, 1 / distance);
    Floats reach = 1 / (lamp->constant + (lamp->linear + lamp->quadratic * distance) * distance);
    if (lamp->kind == LIGHT_POINT) return reach;
    Floats cos_angle = -dot(*to_lamp, vectors_of(lamp->direction));
    Floats cone = floats_clamp((cos_angle - lamp->cos_outer) * lamp->cone_scale, 0, 1);
    raise_to_power(&cone, lamp->falloff);
    return reach * cone;
}

INLINE Floats gleam_of(Vectors normals, Vectors to_lamp, float shininess) {
    Vectors halfway = {to_lamp.x, to_lamp.y, to_lamp.z + 1};
    Floats gleam = floats_max(dot(normals, halfway) / length_of(halfway), floats_of(0));
    raise_to_power(&gleam, shininess);
    return gleam;
}

INLINE void add_lamps(const Draw *draw, int first, Lighting *sum) {
    const SoftPass *pass = draw->pass;
    Vectors points = to_camera(draw, draw->mesh->positions + first, 1);
    Vectors normals = to_camera(draw, draw->mesh->normals + first, 0);
    normals = scaled(normals, 1 / length_of(normals));
    for (const Lamp *lamp = pass->lamps; lamp < pass->lamps + pass->lamp_count; lamp++) {
        Vectors to_lamp = scaled(vectors_of(lamp->direction), floats_of(-1));
        Floats reach = floats_of(1);
        if (lamp->kind != LIGHT_DIRECTIONAL) reach = reach_of(lamp, points, &to_lamp);
        Floats facing = dot(normals, to_lamp);
        reach = (Floats)((Ints)reach & (facing > 0));
        sum->diffuse = add_light(sum->diffuse, lamp->color, reach * facing);
        if (!draw->gleams) continue;
        Floats gleam = gleam_of(normals, to_lamp, draw->material->shininess);
        sum->specular = add_light(sum->specular, lamp->color, reach * gleam);
    }
}

INLINE Vectors lit_colors(const Draw *draw, int first, Vectors colors) {
    Lighting sum = {.diffuse = vectors_of(draw->ambient)};
    if (draw->mesh->normals) add_lamps(draw, first, &sum);
    colors = vectors_mul_add(colors, sum.diffuse, vectors_of(draw->material->emissive));
    return vectors_mul_add(vectors_of(draw->material->specular), sum.specular, colors);
}

INLINE Floats channel_of(Ints rgba, int channel, float factor) {
    return to_floats(rgba >> 8 * channel & 255) * (factor * (1.0F / 255));
}

INLINE void color_group(const Draw *draw, int first, Floats varyings[VARYING_COUNT]) {
    vec4s color = draw->material->color;
    Ints rgba = draw->mesh->colors ? ints_load(draw->mesh->colors + first) : ints_of(-1);
    Vectors colors = {channel_of(rgba, 0, color.x), channel_of(rgba, 1, color.y),
                      channel_of(rgba, 2, color.z)};
    if (draw->material->lit) colors = lit_colors(draw, first, colors);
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
        rows_store(vertices->varyings + first, varyings);
    }
}
