// A draw item made ready for either path: its handles looked up, its defaults filled in, and the
// matrices that lead from model space through the world to camera space and clip space.
#pragma once

#include "core/arena.h"
#include "render/handles.h"
#include "render/soft/mesh.h"
#include "render/soft/texture.h"

typedef struct {
    HandleTable textures, meshes;
    SoftTexture *level_colors;
} Resources;

// A light in camera space.
typedef struct {
    LightKind kind;
    vec3s color, position, direction;
    float constant, linear, quadratic;
    float cos_outer, cone_scale, falloff; // (cos angle - cos_outer) * cone_scale runs from 0 to 1
} SoftLight;

// What the items of a pass share.
typedef struct {
    const Pass *pass;
    int width, height;
    Inspect inspect;
    mat4s projection; // to our clip space
    int light_count;
    SoftLight lights[RENDER_MAX_LIGHTS];
    // Fog's share of a pixel is per_w * w + per_depth * depth + offset, clamped to 0..1.
    struct {
        float per_w, per_depth, offset;
    } fog;
} SoftPass;

typedef struct {
    const SoftTexture *texture; // NULL when there is none
    vec2s scale, offset;
    vec2s density; // texels of level 0 in one unit of the mesh's uv
    int last_level;
} SoftLayer;

typedef struct {
    mat4s to_camera, to_clip;
    const SoftPass *pass;
    const SoftMesh *mesh;
    Material material;              // a copy, since tiles are still drawn once the frame is gone
    size_t keyframe, next_keyframe; // offsets into the mesh's positions and normals
    float morph;
    uint64_t hidden_slices;
    bool detail_uvs;
    SoftLayer base, detail;
    vec3s ambient; // the material's times the pass's
    vec3s fog_color;
    bool shade_varies; // from vertex to vertex
    bool has_specular, fogged, writes_depth;
    bool keeps_clockwise, keeps_anticlockwise; // on the screen
} Draw;

SoftPass soft_pass_prepare(const Frame *frame, const Pass *pass);

// The item's mesh, or its geometry built in `scratch`. NULL when it has neither.
const SoftMesh *draw_mesh_of(const Resources *resources, const DrawItem *item, Arena *scratch);

// False when there is nothing to draw, as when the mesh's bounding sphere is outside the frustum.
bool draw_prepare(const Resources *resources, const SoftPass *pass, const DrawItem *item,
                  const SoftMesh *mesh, Draw *out);
