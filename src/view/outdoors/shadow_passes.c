#include "view/outdoors/shadow_passes.h"

#include "view/outdoors/land_map.h"

#define AHEAD_SHARE 0.6F // of a map's radius, from the eye to its middle

typedef struct {
    float radius;
    Casters casters;
} Cascade;

// clang-format off
static const struct {
    int side, count;
    Cascade cascades[RENDER_MAX_SHADOW_MAPS];
} LEVELS[QUALITY_COUNT] = {
    {1024, 3, {{13, CASTERS_ALL}, {52, CASTERS_ALL}, {240, CASTERS_SCENERY}}},
    {2048, 3, {{15, CASTERS_ALL}, {60, CASTERS_ALL}, {330, CASTERS_SCENERY}}},
    {2048, 4, {{12, CASTERS_ALL}, {48, CASTERS_ALL}, {150, CASTERS_LARGE}, {440, CASTERS_SCENERY}}},
};
// clang-format on

void shadow_passes_describe(Outdoors *outdoors) {
    float radius = LEVELS[outdoors->quality].cascades[LEVELS[outdoors->quality].count - 1].radius;
    outdoors->shadow_side = LEVELS[outdoors->quality].side;
    outdoors->shadow_reach = min_float((1 + AHEAD_SHARE) * radius, LAND_MAP_REACH);
}

// From the middle of the map to the eye, along an axis. The middle is a whole number of texels from
// the world's origin.
static float eye_along(vec3s axis, Position eye, vec3s ahead, double texel) {
    double own = axis.x * eye.x + axis.y * eye.y + axis.z * eye.z;
    return (float)(own - texel * round((own + glms_vec3_dot(axis, ahead)) / texel));
}

static void look_along_sunlight(DrawContext *context, float radius, int side) {
    const Camera *camera = &context->camera;
    vec3s to_sun = context->atmosphere.to_sun, right = direction_of(yaw_of(to_sun) - PI / 2, 0);
    vec3s ahead = glms_vec3_scale(direction_of(camera->yaw, camera->pitch), AHEAD_SHARE * radius);
    const vec3s axes[] = {right, glms_vec3_cross(to_sun, right), to_sun};
    mat4s rows = glms_mat4_identity();
    for (int i = 0; i < COUNT_OF(axes); i++) {
        float offset = eye_along(axes[i], camera->eye, ahead, 2.0 * radius / side);
        float beyond = i == COUNT_OF(axes) - 1 ? LONGEST_CAST_SHADOW : 0;
        rows.col[i] = glms_vec4(axes[i], offset);
        context->frustum.planes[2 * i] = glms_vec4(axes[i], radius + offset);
        context->frustum.planes[2 * i + 1] =
            glms_vec4(glms_vec3_negate(axes[i]), radius + beyond - offset);
    }
    context->view = glms_mat4_transpose(rows);
    context->projection = glms_mat4_identity();
    context->projection.m00 = context->projection.m11 = 1 / radius;
    context->projection.m22 = -1 / radius;
    context->horizon = NULL;
}

bool shadow_pass_begin(const DrawContext *context, int index, ShadowPass *out) {
    if (!context->outdoors || index >= LEVELS[context->quality].count) return false;
    Cascade cascade = LEVELS[context->quality].cascades[index];
    *out = (ShadowPass){
        *context, cascade.casters,
        min_float((AHEAD_SHARE + GLM_SQRT2f) * cascade.radius, context->outdoors->shadow_reach) +
            LONGEST_CAST_SHADOW};
    out->context.shadows_seen = &context->frustum;
    look_along_sunlight(&out->context, cascade.radius, context->outdoors->shadow_side);
    Pass pass = draw_context_pass(&out->context);
    pass.shadow_map = true;
    builder_add_pass(context->builder, &pass);
    return true;
}
