#include "view/scenery/landmark_shadows.h"

enum { MARGIN = 2 }; // texels that stay empty all round

#define NOTHING (-1e9F)

static vec3s project(const LandmarkShadow *shadow, vec3s point) {
    return vec3_of(glms_vec3_dot(point, shadow->axes[0]) + shadow->offset.x,
                   glms_vec3_dot(point, shadow->axes[1]) + shadow->offset.y,
                   glms_vec3_dot(point, shadow->axes[2]));
}

static void fit_axes(LandmarkShadow *shadow, const CollisionMesh *solid, vec3s to_sun) {
    const float least_side = 0.01F;
    shadow->axes[0] = direction_of(yaw_of(to_sun) + PI / 2, 0);
    shadow->axes[1] = glms_vec3_cross(shadow->axes[0], to_sun);
    shadow->axes[2] = to_sun;
    Box seen = BOX_EMPTY;
    for (int i = 0; i < 3 * solid->count; i++)
        box_include(&seen, project(shadow, solid->triangles[i / 3].corners[i % 3]));
    for (int axis = 0; axis < 2; axis++) {
        float scale =
            (SHADOW_MAP_SIDE - 1 - 2 * MARGIN) / max_float(box_size(seen).raw[axis], least_side);
        shadow->axes[axis] = glms_vec3_scale(shadow->axes[axis], scale);
        shadow->offset.raw[axis] = MARGIN - seen.min.raw[axis] * scale;
    }
}

static float twice_area(vec3s a, vec3s b, vec3s c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static void draw_triangle(LandmarkShadow *shadow, const CollisionTriangle *triangle) {
    vec3s a = project(shadow, triangle->corners[0]), b = project(shadow, triangle->corners[1]),
          c = project(shadow, triangle->corners[2]);
    float per_area = 1 / twice_area(a, b, c);
    if (!isfinite(per_area)) return;
    vec3s low = glms_vec3_clamp(glms_vec3_minv(a, glms_vec3_minv(b, c)), 0, SHADOW_MAP_SIDE - 1);
    vec3s high = glms_vec3_clamp(glms_vec3_maxv(a, glms_vec3_maxv(b, c)), 0, SHADOW_MAP_SIDE - 1);
    for (int y = (int)low.y + 1; y <= (int)high.y; y++)
        for (int x = (int)low.x + 1; x <= (int)high.x; x++) {
            vec3s at = vec3_of((float)x, (float)y, 0);
            float u = twice_area(at, b, c) * per_area, v = twice_area(a, at, c) * per_area;
            if (u < 0 || v < 0 || u + v > 1) continue;
            shadow->depths[y][x] =
                max_float(u * a.z + v * b.z + (1 - u - v) * c.z, shadow->depths[y][x]);
        }
}

const LandmarkShadow *landmark_shadow_create(const CollisionMesh *solid, vec3s to_sun,
                                             Arena *arena) {
    const float least_sine = 0.1F;
    LandmarkShadow *shadow = ARENA_NEW(arena, LandmarkShadow, 1);
    if (!shadow) return NULL;
    shadow->origin = solid->origin;
    vec3s size = box_size(solid->boxes[0].bounds);
    shadow->reach = max_float(size.x, size.z) + size.y / max_float(to_sun.y, least_sine);
    fit_axes(shadow, solid, to_sun);
    for (int y = 0; y < SHADOW_MAP_SIDE; y++)
        for (int x = 0; x < SHADOW_MAP_SIDE; x++) shadow->depths[y][x] = NOTHING;
    for (int i = 0; i < solid->count; i++) draw_triangle(shadow, &solid->triangles[i]);
    return shadow;
}

float landmark_shadow_at(const LandmarkShadow *shadow, vec3s offset) {
    const float fade_from = 0.7F;
    vec3s at = project(shadow, offset);
    if (!(at.x >= 0 && at.y >= 0 && at.x < SHADOW_MAP_SIDE - 1 && at.y < SHADOW_MAP_SIDE - 1))
        return 0;
    int x = (int)at.x, y = (int)at.y;
    const float *upper = &shadow->depths[y][x], *lower = &shadow->depths[y + 1][x];
    float u = at.x - (float)x;
    float hidden = lerp(lerp(upper[0] > at.z, upper[1] > at.z, u),
                        lerp(lower[0] > at.z, lower[1] > at.z, u), at.y - (float)y);
    return hidden * smoothstep(shadow->reach, fade_from * shadow->reach, glms_vec3_norm(offset));
}
