// The landmarks as the sea mirrors them. An arch or a mast is no heightmap, so the upright plane of
// one bearing is cut through the triangles that they collide by. Each has one colour.
#pragma once

#include "view/scenery/mirror_trace.h"

typedef struct {
    const CollisionMesh *mesh; // NULL if the level has no such landmark
    vec3s color;
} MirrorSolid;

MirrorSolid mirror_solid_of(const Assets *assets, const Level *level, LandmarkKind kind);

// Puts it in the line, where it is nearer than what is there.
void mirror_solid_trace(const MirrorSolid *solid, const MirrorRays *rays, MirrorLine *line);
