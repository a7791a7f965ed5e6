// A mesh's keyframes as a buffer texture. Attributes would give every instance the same two
// keyframes; from a texture, each fetches its own.
#pragma once

#include "render/gl/mesh.h"

// A position and then a normal for each vertex of each keyframe.
enum { TEXELS_PER_VERTEX = 2 };

// Leaves `keyframe_texture` 0 for a mesh with one keyframe, or too many for the driver or for
// memory. Those that need it are then blended on the CPU.
void keyframes_upload(GlMesh *mesh);
