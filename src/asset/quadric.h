// Garland and Heckbert's measure of error: the weighted sum of squared distances from a point to
// any number of planes, in eleven numbers.
#pragma once

#include "core/maths.h"

typedef struct {
    double xx, yy, zz, xy, xz, yz, x, y, z, constant, weight;
} Quadric;

// `normal` is of unit length.
static inline Quadric quadric_of_plane(vec3s normal, vec3s on_plane, double weight) {
    double x = normal.x, y = normal.y, z = normal.z,
           d = -(x * on_plane.x + y * on_plane.y + z * on_plane.z), w = weight;
    return (Quadric){w * x * x, w * y * y, w * z * z, w * x * y, w * x * z, w * y * z,
                     w * x * d, w * y * d, w * z * d, w * d * d, w};
}

static inline void quadric_add(Quadric *sum, const Quadric *more) {
    *sum = (Quadric){sum->xx + more->xx,        sum->yy + more->yy,
                     sum->zz + more->zz,        sum->xy + more->xy,
                     sum->xz + more->xz,        sum->yz + more->yz,
                     sum->x + more->x,          sum->y + more->y,
                     sum->z + more->z,          sum->constant + more->constant,
                     sum->weight + more->weight};
}

// The mean squared distance to the planes.
static inline float quadric_error(const Quadric *q, vec3s point) {
    double x = point.x, y = point.y, z = point.z;
    double sum = x * (q->xx * x + 2 * (q->xy * y + q->xz * z + q->x)) +
                 y * (q->yy * y + 2 * (q->yz * z + q->y)) + z * (q->zz * z + 2 * q->z) +
                 q->constant;
    return q->weight > 0 ? (float)(sum / q->weight) : 0;
}
