// The fixed-function OpenGL back end. It needs only OpenGL 1.3, and uses more where the driver has
// it: docs/opengl.md lists what.
#pragma once

#include "render/render.h"

typedef enum {
    DRIVER_DETECT,
    DRIVER_GPU, // take the paths meant for a GPU whatever the driver is, so that tests reach them
} DriverKind;

typedef struct {
    bool offscreen; // the context's window is hidden
    bool plain;     // no multisampling or anisotropy, even on a GPU
    DriverKind driver;
} GlDesc;

// The context must be current, and stay so until the renderer is destroyed.
MUST_USE bool gl_create(const GlDesc *desc, Renderer **out, Error *error);

// Changes GlDesc.offscreen, for either back end. Returns the longest side that a frame may have
// off the screen, which is 0 if the driver can draw only in its window.
int gl_set_offscreen(Renderer *renderer, bool offscreen);

// The OpenGL 3.3 back end: the rich version of the same frame. Keyframes blend on the GPU, items
// that share a mesh and a material are drawn as instances, and lights are worked out for each
// pixel, with true inner and outer cones. Unless the driver lacks something, it offers Outdoors.
// It shares gl's textures, meshes and target.
// Reads its programs from `shader_folder`, and again whenever one is saved. The context must be
// current, and stay so until the renderer is destroyed.
MUST_USE bool glsl_create(const GlDesc *desc, const char *shader_folder, Renderer **out,
                          Error *error);

// The compiler's log while the saved files do not compile and the last good ones are still in
// use; otherwise NULL.
const char *glsl_log(const Renderer *renderer);
