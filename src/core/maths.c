#include "core/maths.h"

mat4s transform_of(vec3s offset, float yaw, float pitch, float roll, float scale) {
    vec3s back = glms_vec3_negate(direction_of(yaw, pitch));
    vec3s level_right = vec3_of(cosf(yaw), 0, sinf(yaw));
    vec3s level_up = glms_vec3_cross(back, level_right);
    vec3s right = glms_vec3_sub(glms_vec3_scale(level_right, cosf(roll)),
                                glms_vec3_scale(level_up, sinf(roll)));
    vec3s up = glms_vec3_cross(back, right);
    return (mat4s){.col = {glms_vec4(glms_vec3_scale(right, scale), 0),
                           glms_vec4(glms_vec3_scale(up, scale), 0),
                           glms_vec4(glms_vec3_scale(back, scale), 0), glms_vec4(offset, 1)}};
}
