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
