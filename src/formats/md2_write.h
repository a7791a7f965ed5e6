// Writes a Quake II model, with the packed normals and GL commands that other engines draw from.
#pragma once

#include "core/error.h"
#include "core/maths.h"
#include "core/writer.h"

enum {
    MD2_FRAME_NAME_SIZE = 16,
    MD2_WRITE_MAX_VERTICES = 2048, // Quake II's own limits
    MD2_WRITE_MAX_TRIANGLES = 4096,
    MD2_WRITE_MAX_FRAMES = 512,
};

// Corners that share a vertex are shaded smoothly, even across a seam of the skin.
typedef struct {
    int vertex;
    int s, t; // a pixel of the skin
} Md2Corner;

typedef struct {
    Md2Corner corners[3]; // counter-clockwise
} Md2Triangle;

typedef struct {
    char name[MD2_FRAME_NAME_SIZE];
    const vec3s *positions; // in world axes and the file's units
} Md2Keyframe;

typedef struct {
    const char *skin; // or NULL
    int skin_width, skin_height;
    int vertex_count, triangle_count, frame_count;
    const Md2Triangle *triangles;
    const Md2Keyframe *frames;
} Md2Source;

// Refuses a model that Quake II would not load.
MUST_USE bool md2_write(const Md2Source *source, Writer *out, Error *error);
