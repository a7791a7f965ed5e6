// A pass and a material as the shaders' two uniform blocks. Every program reads the same blocks,
// so changing programs costs no uploads.
#pragma once

#include "render/glsl/programs.h"

// Everything is a vec4, so that C and GLSL's std140 agree on the layout.
typedef struct {
    vec4s base_mapping, detail_mapping;
    vec4s ambient;
    vec4s specular; // w: shininess
    vec4s emissive;
    vec4s fog_color; // w: alpha cutoff
} MaterialBlock;

typedef struct {
    GLuint buffers[BLOCK_COUNT];
    MaterialBlock material; // as last uploaded
} Uniforms;

void uniforms_start(Uniforms *uniforms);
void uniforms_stop(Uniforms *uniforms);

// Gives the features that the pass's lights need of a lit material.
unsigned uniforms_set_pass(const Uniforms *uniforms, const Pass *pass);

// Gives the bytes uploaded.
int uniforms_set_material(Uniforms *uniforms, const GlShading *shading);
