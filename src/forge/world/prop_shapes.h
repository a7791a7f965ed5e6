// The shapes of the props. Normals are bent outwards from the whole crown, not taken from each
// triangle, so that a tree is lit as one soft mass.
#pragma once

#include "forge/world/prop_mesh.h"

void shape_pine(PropMesh *mesh);
void shape_birch(PropMesh *mesh);
void shape_bush(PropMesh *mesh);
void shape_snag(PropMesh *mesh);

void shape_boulder(PropMesh *mesh);
void shape_stone(PropMesh *mesh);
void shape_beacon(PropMesh *mesh);
