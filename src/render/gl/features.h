// What the driver offers beyond OpenGL 1.3, and which of it is worth using.
#pragma once

#include <GL/glew.h>

#include "render/gl/gl.h"

typedef struct {
    bool buffers;      // meshes live in buffer objects
    bool shaders;      // glsl's: there are instances, and colours are multiplied for us
    bool framebuffers; // frames can be drawn away from the window
    bool float_grays;  // gray textures are kept as one float for each texel
    int samples;       // for each pixel; 0 is no multisampling
    float anisotropy;  // 0 is none
} GlFeatures;

// Loads GL's functions for the current context. Fails if it is older than 1.3.
MUST_USE bool gl_features_detect(const GlDesc *desc, GlFeatures *features, RenderCaps *caps,
                                 Error *error);
