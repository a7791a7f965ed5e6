// The landmarks as the sea mirrors them. An arch or a mast is no heightmap, so the upright plane of
// each bearing is cut through the triangles that they collide by. Each has one colour.
#pragma once

#include "view/scenery/mirror_trace.h"

typedef struct {
    const CollisionMesh *mesh; // NULL if the level has no such landmark
    vec3s color;
} MirrorSolid;

MirrorSolid mirror_solid_of(const Assets *assets, const Level *level, LandmarkKind kind);

// Bearings at even steps to the right, from one eye. Those with no points are passed over.
typedef struct {
    Position eye;
    float yaw_step;
    int count;
    const MirrorRays *rays;
    MirrorLine *lines;
} MirrorFan;

// Puts it in the lines, where it is nearer than what is there.
void mirror_solid_trace(const MirrorSolid *solid, const MirrorFan *fan);
