// What gl and glsl have in common: textures, meshes, the target, and the state that no shader
// replaces, which is blending, depth, culling and which textures are bound. Each of them embeds a
// GlDevice and adds a way to draw a pass.
#pragma once

#include "render/gl/poses.h"
#include "render/gl/target.h"
#include "render/gl/texture.h"
#include "render/handles.h"

enum { LAYER_BASE, LAYER_DETAIL, LAYER_COUNT };

typedef struct GlDevice GlDevice;

// Draws the items, counting each with gl_device_count.
typedef void GlPassDrawer(GlDevice *device, const Pass *pass);

struct GlDevice {
    Renderer renderer;
    GlFeatures features;
    GlTarget target;
    HandleTable textures, meshes;
    GlTexture *level_colors;

    // For this frame.
    Arena scratch;
    GlPoses poses;
    RenderStats stats;
    int sent, next_flush; // in triangles
    bool showing_levels;

    // What GL is set to, so that nothing is set twice.
    Blend blend;
    DepthMode depth;
    Sides sides;
    const GlTexture *bound[LAYER_COUNT];
};

// A bound layer: its uv is multiplied by x and y of `mapping`, then moved by z and w.
typedef struct {
    bool present;
    vec4s mapping;
} GlLayer;

// A material within its pass, with every default resolved.
typedef struct {
    bool lit, fogged;
    bool unshaded; // the shade is white all over
    vec3s ambient, specular, emissive, fog_color;
    float shininess, alpha_cutoff;
    GlLayer layers[LAYER_COUNT];
} GlShading;

// Fills in all of the renderer's table but `draw` and `destroy`. Starts from a zeroed device.
MUST_USE bool gl_device_start(GlDevice *device, const GlDesc *desc, Error *error);
void gl_device_stop(GlDevice *device);

RenderStats gl_device_draw(GlDevice *device, const Frame *frame, GlPassDrawer *draw_pass);

// The item's mesh, or else its geometry or its visible slices wrapped in `borrowed`. NULL when
// there is nothing to draw.
const GlMesh *gl_device_mesh_of(GlDevice *device, const DrawItem *item, GlMesh *borrowed);

// Call before drawing each mesh.
void gl_device_count(GlDevice *device, const GlMesh *mesh);

// These count what the driver has to copy out of our memory.
void gl_device_count_array(GlDevice *device, const GlMesh *mesh, const void *array,
                           size_t element_size);
void gl_device_count_call(GlDevice *device, const GlMesh *mesh);

// Sets blending, depth and culling, and binds the textures, leaving unit 0 active. The result is
// what remains for the caller to set.
GlShading gl_device_apply(GlDevice *device, const Pass *pass, const Material *material,
                          const GlMesh *mesh);

static inline void gl_enable_if(GLenum capability, bool on) {
    if (on)
        glEnable(capability);
    else
        glDisable(capability);
}

// shading.c: the fixed-function state that glsl replaces with its programs: lights, materials, fog,
// the alpha test and how textures combine. The caller keeps what has been set, starting with this
// result, since a software driver looks its generated code up again after every change.
GlShading gl_shading_start(void);

// Leaves the pass's view in the model-view matrix.
void gl_shading_begin_pass(const Pass *pass);

// Changes only what differs from `current`.
void gl_shading_set(GlShading *current, const GlShading *wanted);
