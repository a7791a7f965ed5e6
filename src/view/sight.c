#include "view/sight.h"

// Turns heights relative to the eye over, about a level that is `level` above it.
static mat4s reflection(float level) {
    mat4s flip = glms_mat4_identity();
    flip.m11 = -1;
    flip.m31 = 2 * level;
    return flip;
}

void sight_focus(Sight *sight) {
    const Frame *frame = &sight->builder->frame;
    const Camera *camera = &sight->camera;
    float aspect = (float)frame->width / (float)frame->height;
    sight->view = camera_view(camera);
    if (sight->mirrored) {
        float level = (float)(sight->mirror_level - camera->eye.y);
        sight->view = glms_mat4_mul(sight->view, reflection(level));
    }
    sight->projection = camera_projection(camera, aspect, sight->near, sight->far);
    sight->frustum = frustum_of(sight->view, camera->fov, aspect, sight->near, sight->far);
    sight->focal_length = (float)frame->height / 2 / tanf(camera->fov / 2);
}

Pass sight_pass(const Sight *sight) {
    const Atmosphere *air = &sight->atmosphere;
    return (Pass){
        .view = sight->view,
        .projection = sight->projection,
        .fog = air->fog,
        .ambient = air->ambient,
        .light_count = 1,
        .lights = {{.color = air->sun_color, .direction = glms_vec3_negate(air->to_sun)}},
        .mirrored = sight->mirrored,
    };
}

static bool behind_hills(const Sight *sight, vec3s low, vec3s high) {
    return sight->horizon && !sight->mirrored && horizon_hides(sight->horizon, low, high);
}

bool sight_sees_sphere(const Sight *sight, vec3s center, float radius) {
    return frustum_holds_sphere(&sight->frustum, center, radius) &&
           !behind_hills(sight, glms_vec3_subs(center, radius), glms_vec3_adds(center, radius));
}

bool sight_sees_box(const Sight *sight, vec3s low, vec3s high) {
    return frustum_holds_box(&sight->frustum, low, high) && !behind_hills(sight, low, high);
}
