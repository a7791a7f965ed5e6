#include "view/draw_context.h"

#include "view/scenery/shade_light.h"

// Fog that changes a colour by about one step.
#define UNSEEN_FOG 0.008F

void draw_context_update(DrawContext *context) {
    const Frame *frame = &context->builder->frame;
    const Camera *camera = &context->camera;
    float aspect = (float)frame->width / (float)frame->height;
    context->view = camera_view(camera);
    context->projection = camera_projection(camera, aspect, context->near, context->far);
    context->frustum = frustum_of(context->view, camera->fov, aspect, context->near, context->far);
    context->focal_length = (float)frame->height / 2 / tanf(camera->fov / 2);
}

Pass draw_context_pass(const DrawContext *context) {
    const Atmosphere *air = &context->atmosphere;
    Pass pass = {
        .view = context->view,
        .projection = context->projection,
        .fog = air->fog,
        .ambient = air->ambient,
        .outdoors = context->outdoors,
        .light_count = 1,
        .lights = {{.color = air->sun_color, .direction = glms_vec3_negate(air->to_sun)}},
    };
    shade_light_add(air, &pass);
    return pass;
}

static bool shadow_is_seen(const DrawContext *context, vec3s low, vec3s high) {
    const float downhill_room = 1.5F, lowest_sun = 0.1F, fewest_pixels = 5;
    vec3s to_sun = context->atmosphere.to_sun, center = glms_vec3_center(low, high);
    float radius = glms_vec3_distance(low, high) / 2;
    float half = min_float(downhill_room * (high.y - low.y) / max_float(to_sun.y, lowest_sun),
                           LONGEST_CAST_SHADOW) /
                 2;
    return radius * context->focal_length >
               fewest_pixels * context->pixel_error * glms_vec3_norm(center) &&
           frustum_holds_sphere(context->shadows_seen, glms_vec3_muladds(to_sun, -half, center),
                                radius + half);
}

static bool is_hidden(const DrawContext *context, vec3s low, vec3s high) {
    if (context->shadows_seen) return !shadow_is_seen(context, low, high);
    return context->horizon && horizon_hides(context->horizon, low, high);
}

bool sphere_is_visible(const DrawContext *context, vec3s center, float radius) {
    return frustum_holds_sphere(&context->frustum, center, radius) &&
           !is_hidden(context, glms_vec3_subs(center, radius), glms_vec3_adds(center, radius));
}

bool box_is_visible(const DrawContext *context, vec3s low, vec3s high) {
    return frustum_holds_box(&context->frustum, low, high) && !is_hidden(context, low, high);
}

bool box_is_unfogged(const DrawContext *context, vec3s low, vec3s high) {
    float depth = -context->view.m32;
    for (int axis = 0; axis < 3; axis++) {
        float ahead = -context->view.raw[axis][2];
        depth += ahead * (ahead > 0 ? high.raw[axis] : low.raw[axis]);
    }
    Fog fog = context->atmosphere.fog;
    return depth <= lerp(fog.start, fog.end, context->pixel_error > 0 ? UNSEEN_FOG : 0);
}
