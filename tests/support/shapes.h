// Small meshes for tests, in world axes and counter-clockwise; model_files.h stores them in each
// format. Everything made by these two headers lasts until the program ends.
#pragma once

#include "asset/model.h"

typedef struct {
    const char *name, *texture; // of its surface or material; NULL for none
    int vertex_count, triangle_count, frame_count;
    vec3s *positions; // one frame after the other
    vec2s *uvs;       // v = 0 is the top row
    int (*triangles)[3];
    FrameName *frame_names;
} Shape;

enum { BOX_VERTICES = 8, BOX_TRIANGLES = 12, WALKER_BOXES = 4 };

#define WALKER_HEIGHT 48.0F
#define WALKER_FLOOR (-24.0F)
#define WALKER_STRIDE 32.0F // covered in one loop

Arena *test_arena(void);

// `frames` lists names, or runs of them: "pain101 pain102 run:3" ends with run01 run02 run03.
// The vertices and triangles are all zero.
Shape shape_create(const char *frames, int vertex_count, int triangle_count);

static inline vec3s *shape_frame(const Shape *shape, int frame) {
    return shape->positions + (size_t)frame * (size_t)shape->vertex_count;
}

// A closed box, the same in every frame. Bits 0, 1 and 2 of a vertex's number pick the high X, Y,
// Z.
Shape shape_box(const char *frames, Box box);

// A body, a nose and two feet, facing -Z. The feet step in frames whose names start with "run" or
// "walk", and it lies down in those that start with "death".
Shape shape_walker(const char *frames);

// A rolling sheet of `columns` by `rows` unit squares that faces up.
Shape shape_sheet(const char *frames, int columns, int rows);

// Moves every frame.
void shape_transform(const Shape *shape, mat4s transform);

// The frames of a Quake II player, for `frames`.
extern const char PLAYER_FRAME_NAMES[];
