// A pass, its open air, a material and a draw's instances, as the shaders read them. All go into
// the stream, so that they reach the driver with the pass's vertices, and changing programs costs
// no upload.
#pragma once

#include "render/glsl/programs.h"

// Everything is a vec4, so that C and GLSL's std140 agree on the layout.
typedef struct {
    vec4s base_mapping, detail_mapping;
    vec4s ambient;   // w: the normal map's repeats
    vec4s specular;  // w: shininess
    vec4s emissive;  // w: the texel at which the keyframes' normals start
    vec4s fog_color; // w: alpha cutoff
    vec4s roles;     // 1 or 0: it adds light, it is the sky, the horizon's haze, a plant
    vec4s overlays[MAX_OVERLAYS]; // their colours, and in w the least alpha that shows
} MaterialBlock;

// All that may differ between items drawn in one call.
typedef struct {
    vec4s model_view_rows[3];
    vec4s color;
    vec4s pose; // the first texels of the two keyframes, the blend, and the shade
} Instance;

// The shadow maps drawn so far in this frame.
typedef struct {
    int count;
    const Pass *passes[RENDER_MAX_SHADOW_MAPS];
} ShadowPasses;

typedef struct {
    size_t alignment; // of a block in a buffer
    GlArray pass, outdoors;
    MaterialBlock material; // the last that was added
    GlArray added_material, bound_material;
} Uniforms;

void uniforms_start(Uniforms *uniforms);

// First the pass, then each of its draws, whose `instance_data` and `material_block` are filled in.
void uniforms_add_pass(Uniforms *uniforms, GlDevice *device, const Pass *pass,
                       const ShadowPasses *shadows);
void uniforms_add_draw(Uniforms *uniforms, GlDevice *device, const Pass *pass, GlDraw *draw);

// Likewise, once the stream is uploaded.
void uniforms_bind_pass(Uniforms *uniforms);
void uniforms_bind_draw(Uniforms *uniforms, GlDevice *device, const GlDraw *draw);
