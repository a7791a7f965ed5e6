// Draw items to draw calls. With buffers, a whole pass is prepared before any of it is drawn, so
// that what it streams is one upload, and items that differ only in their vertices are one call.
// With shaders, so are those that differ only in place, colour and pose, and cut-outs laid over the
// same mesh. Without buffers, each item is drawn as soon as it is ready, straight from our memory.
#pragma once

#include "render/gl/device.h"

// glsl's attributes have these numbers too.
enum { ARRAY_POSITIONS, ARRAY_NORMALS, ARRAY_UVS, ARRAY_COLORS, ARRAY_DETAIL_UVS, ARRAY_COUNT };

enum { MAX_OVERLAYS = 3 };

typedef struct {
    const DrawItem **instances;
    int instance_count;
    int overlay_count;  // of the items after its one instance, which are cut out over that
    const GlMesh *mesh; // NULL for a frame's own geometry
    GlShading shading;
    GlArray arrays[ARRAY_COUNT]; // without shaders, the colours have the material's in them
    GlArray indices;
    GLenum primitive, index_type;
    int vertex_count, index_count;
    int range_count; // of the indices, where slices are left out; otherwise 0
    const GLsizei *range_sizes;
    const void **range_starts;
    GlArray instance_data, material_block; // for glsl to fill in
} GlDraw;

typedef struct {
    int count;
    GlDraw *list;
} GlDraws;

// Takes one or more items, from `*next` on, and moves that past them.
GlDraws gl_draws_prepare(GlDevice *device, const Pass *pass, int *next);

// Call before drawing them. False if memory ran out, and they must be skipped.
MUST_USE bool gl_draws_upload(GlDevice *device);

// Whether `wanted` differs from `current`, which becomes it. If so, its buffer is bound for a
// gl...Pointer call.
bool gl_array_changes(GlDevice *device, GlArray *current, GlArray wanted);

// Makes the call, once its arrays and its shading are set.
void gl_draw_call(GlDevice *device, const GlDraw *draw);

static inline bool gl_array_is_present(GlArray array) {
    return array.buffer || array.at;
}

// draw_arrays.c: fills in a draw's arrays and indices from its first instance's mesh, or from the
// geometry of `count` items in a row.
void gl_draw_locate(GlDevice *device, GlDraw *draw, const GlMesh *mesh);
void gl_draw_merge(GlDevice *device, GlDraw *draw, const DrawItem *items, int count);
