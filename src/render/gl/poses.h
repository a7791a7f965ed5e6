// Keyframes blended on the CPU. Recent results are remembered until the frame ends, so characters
// in the same pose share one blend.
#pragma once

#include "render/gl/mesh.h"

enum { POSE_SLOTS = 128 };

// An item's keyframes, within the mesh's range. Unless `morph` is above 0, only `frame` counts.
typedef struct {
    int frame, next_frame;
    float morph;
} GlKeyframes;

typedef struct {
    const vec3s *positions, *normals;
    bool fresh; // just blended, perhaps in memory that held another pose
} GlPose;

typedef struct {
    const vec3s *source; // the positions of the mesh that was blended
    GlKeyframes keyframes;
    vec3s *vertices; // positions, then normals
    int capacity;
} GlPoseSlot;

// Zeroed, it is empty. Zero it again when the arena that it was given is reset.
typedef struct {
    GlPoseSlot slots[POSE_SLOTS];
} GlPoses;

GlKeyframes gl_keyframes_of(const DrawItem *item, const GlMesh *mesh);

// Lasts until the next call. Without memory to blend in, it gives the first of the two keyframes.
GlPose gl_poses_find(GlPoses *poses, const GlMesh *mesh, GlKeyframes keyframes, Arena *arena);
