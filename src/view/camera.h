// A point of view, and the part of space that it takes in. Everything is drawn relative to the
// eye, so that floats stay exact however far from the origin it is: a view matrix only turns.
#pragma once

#include "core/maths.h"

typedef struct {
    Position eye;
    float yaw, pitch, roll;
    float fov; // vertical
} Camera;

// Planes that face inwards, relative to the eye.
typedef struct {
    vec4s planes[6];
} Frustum;

mat4s camera_view(const Camera *camera);
mat4s camera_projection(const Camera *camera, float aspect, float near, float far);

Frustum frustum_of(mat4s view, float fov, float aspect, float near, float far);

// Both may say true of something just outside a corner, but never false of something inside.
bool frustum_holds_sphere(const Frustum *frustum, vec3s center, float radius);
bool frustum_holds_box(const Frustum *frustum, vec3s low, vec3s high);
