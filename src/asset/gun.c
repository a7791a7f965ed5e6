#include "asset/gun.h"

#define MUZZLE_SHARE 0.03F // of a gun's length

// From the handle, in lengths of the gun.
static const vec3s MUZZLE_IN_GRIP = {{0, 0.1F, -0.72F}};

// The box around the vertices in front of a plane across the prefab.
static Box box_ahead_of(const Prefab *prefab, float z) {
    const Model *model = &prefab->parts[0].model;
    Box box = BOX_EMPTY;
    for (int i = 0; i < model->surface_count; i++) {
        for (int v = 0; v < model->surfaces[i].vertex_count; v++) {
            vec3s point = glms_mat4_mulv3(prefab->fit, model->surfaces[i].positions[v], 1);
            if (point.z <= z) box_include(&box, point);
        }
    }
    return box;
}

vec3s gun_muzzle(const Prefab *gun) {
    Box whole = box_ahead_of(gun, INFINITY);
    Box front = box_ahead_of(gun, whole.min.z + box_size(whole).z * MUZZLE_SHARE);
    return glms_vec3_center(front.min, front.max);
}

mat4s gun_in_grip(const Prefab *gun, vec3s muzzle, float length) {
    float size = glms_vec3_max(gun->size), scale = size > 0 ? length / size : 1;
    vec3s offset = glms_vec3_muladds(muzzle, -scale, glms_vec3_scale(MUZZLE_IN_GRIP, length));
    return transform_of(offset, 0, 0, 0, scale);
}

AnimSample gun_carried_sample(const Prefab *gun) {
    const Clip *carried = model_find_clip(&gun->parts[0].model, "carried");
    int frame = carried ? carried->first : 0;
    return (AnimSample){.parts[0].now = {frame, frame, 0}};
}
