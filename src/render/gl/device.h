// What gl and glsl have in common: textures, meshes, the target, and the state that no shader
// replaces, which is blending, depth, culling and which textures are bound. Each of them embeds a
// GlDevice and adds a way to draw a pass.
#pragma once

#include "render/gl/poses.h"
#include "render/gl/stream.h"
#include "render/gl/target.h"
#include "render/gl/texture.h"
#include "render/handles.h"

enum { LAYER_BASE, LAYER_DETAIL, LAYER_COUNT };

// Texture units. The layers have the first.
enum { MAX_UNITS = 16 };

typedef struct {
    Renderer renderer;
    GlFeatures features;
    GlTarget target;
    HandleTable textures, meshes;
    GlTexture *level_colors;
    GlStream stream;
    RenderStats stats; // since the last frame

    // For this frame.
    Arena scratch;
    GlPoses poses;
    int flushed, unflushed; // triangles
    bool showing_levels;

    // What GL is set to, so that nothing is set twice.
    Blend blend;
    DepthMode depth;
    Sides sides;
    const GlTexture *bound[MAX_UNITS];
    GLuint vertex_buffer, index_buffer;
} GlDevice;

// A layer's uv is multiplied by x and y of `mapping`, then moved by z and w.
typedef struct {
    GlTexture *texture; // NULL if there is no such layer
    GlSampling sampling;
    vec4s mapping;
} GlLayer;

// A material within its pass, with every default resolved.
typedef struct {
    Blend blend;
    DepthMode depth;
    Sides sides;
    bool lit, fogged;
    bool unshaded; // the shade is white all over
    vec3s ambient, specular, emissive, fog_color;
    float shininess, alpha_cutoff;
    GlLayer layers[LAYER_COUNT];
} GlShading;

// Fills in all of the renderer's table but `draw` and `destroy`. Starts from a zeroed device.
MUST_USE bool gl_device_start(GlDevice *device, const GlDesc *desc, Error *error);
void gl_device_stop(GlDevice *device);

// Binds and clears the target. Meshes may have come and gone, so the caller must not trust the
// array pointers that it has set before.
void gl_device_begin_frame(GlDevice *device, const Frame *frame);
RenderStats gl_device_end_frame(GlDevice *device);

void gl_device_begin_pass(GlDevice *device, const Frame *frame, const Pass *pass);
void gl_device_clear(GlDevice *device, GLbitfield buffers);

// Sets nothing. In a shadow map only the outline counts, so it has no light, fog or needless layer.
GlShading gl_device_shading(const GlDevice *device, const Pass *pass, const Material *material,
                            const MeshDesc *arrays);
GlLayer gl_device_layer(const GlDevice *device, const TextureLayer *layer, Filter filter);

// These change only what differs, and leave unit 0 active.
void gl_device_set(GlDevice *device, Blend blend, DepthMode depth, Sides sides);
void gl_device_bind(GlDevice *device, int unit, const GlLayer *layer);

// Both of those, for a shading. The rest of it remains for the caller to set.
void gl_device_apply(GlDevice *device, const GlShading *shading);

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
