#include "view/sight.h"

// Fog that changes a colour by about one step.
#define UNSEEN_FOG 0.008F

void sight_focus(Sight *sight) {
    const Frame *frame = &sight->builder->frame;
    const Camera *camera = &sight->camera;
    float aspect = (float)frame->width / (float)frame->height;
    sight->view = camera_view(camera);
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
    };
}

static bool behind_hills(const Sight *sight, vec3s low, vec3s high) {
    return sight->horizon && horizon_hides(sight->horizon, low, high);
}

bool sight_sees_sphere(const Sight *sight, vec3s center, float radius) {
    return frustum_holds_sphere(&sight->frustum, center, radius) &&
           !behind_hills(sight, glms_vec3_subs(center, radius), glms_vec3_adds(center, radius));
}

bool sight_sees_box(const Sight *sight, vec3s low, vec3s high) {
    return frustum_holds_box(&sight->frustum, low, high) && !behind_hills(sight, low, high);
}

bool sight_is_clear_to(const Sight *sight, vec3s low, vec3s high) {
    float depth = -sight->view.m32;
    for (int axis = 0; axis < 3; axis++) {
        float ahead = -sight->view.raw[axis][2];
        depth += ahead * (ahead > 0 ? high.raw[axis] : low.raw[axis]);
    }
    Fog fog = sight->atmosphere.fog;
    return depth <= lerp(fog.start, fog.end, sight->pixel_error > 0 ? UNSEEN_FOG : 0);
}
