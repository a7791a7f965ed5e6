// A mesh's arrays, copied into one block of memory and, where the driver has buffer objects, into
// one of those too. The copy in memory is what the CPU blends and culls.
#pragma once

#include "core/arena.h"
#include "render/gl/features.h"

typedef struct {
    MeshDesc arrays; // frame_count is at least 1
    vec3s center;    // of a sphere around every keyframe
    float radius;    // infinite where it is not known
    uint8_t *block;  // NULL if the arrays are borrowed
    size_t vertex_bytes;
    GLuint vertex_buffer, index_buffer;
    GLuint keyframe_texture; // glsl's: see glsl/keyframes.c
} GlMesh;

// NULL when memory has run out.
GlMesh *gl_mesh_create(const MeshDesc *desc, const GlFeatures *features);
void gl_mesh_destroy(void *object);

// Wraps arrays that last for one frame, and copies nothing.
GlMesh gl_mesh_borrow(const MeshDesc *desc);
