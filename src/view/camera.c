#include "view/camera.h"

#include <cglm/cam.h>

mat4s camera_view(const Camera *camera) {
    mat4s turn = transform_of(vec3_of(0, 0, 0), camera->yaw, camera->pitch, camera->roll, 1);
    return glms_mat4_transpose(turn);
}

mat4s camera_projection(const Camera *camera, float aspect, float near, float far) {
    mat4s projection;
    glm_perspective(camera->fov, aspect, near, far, projection.raw);
    return projection;
}

// Built from the angles, since planes taken from a projection matrix lose a distant far plane.
Frustum frustum_of(mat4s view, float fov, float aspect, float near, float far) {
    float up = fov / 2, across = atanf(tanf(up) * aspect);
    const vec4s in_camera[] = {
        {{cosf(across), 0, -sinf(across), 0}},
        {{-cosf(across), 0, -sinf(across), 0}},
        {{0, cosf(up), -sinf(up), 0}},
        {{0, -cosf(up), -sinf(up), 0}},
        {{0, 0, -1, -near}},
        {{0, 0, 1, far}},
    };
    mat4s to_world = glms_mat4_transpose(view);
    Frustum frustum;
    for (int i = 0; i < COUNT_OF(in_camera); i++)
        frustum.planes[i] = glms_mat4_mulv(to_world, in_camera[i]);
    return frustum;
}

static float height_over(vec4s plane, float x, float y, float z) {
    return plane.x * x + plane.y * y + plane.z * z + plane.w;
}

bool frustum_holds_sphere(const Frustum *frustum, vec3s center, float radius) {
    for (int i = 0; i < COUNT_OF(frustum->planes); i++)
        if (height_over(frustum->planes[i], center.x, center.y, center.z) < -radius) return false;
    return true;
}

bool frustum_holds_box(const Frustum *frustum, vec3s low, vec3s high) {
    for (int i = 0; i < COUNT_OF(frustum->planes); i++) {
        vec4s plane = frustum->planes[i];
        if (height_over(plane, plane.x > 0 ? high.x : low.x, plane.y > 0 ? high.y : low.y,
                        plane.z > 0 ? high.z : low.z) < 0)
            return false;
    }
    return true;
}
