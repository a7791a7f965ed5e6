// A frame is a value: a list of passes, each a list of draw items, handed to a back end through
// one table of functions. Textures and meshes cross as descriptors and come back as handles; file
// names, entities and GL types never cross. In every descriptor zero is the usual choice.
//
// Fixed-function OpenGL defines the look: its clip space, its lighting for each vertex, and its
// arithmetic on sRGB values as they are stored. Front faces are counter-clockwise.
#pragma once

#include "core/error.h"
#include "core/maths.h"

enum { RENDER_MAX_LIGHTS = 8, RENDER_MAX_LEVELS = 15 };

// Handles. Id 0 is none; a destroyed handle is recognised and draws as none.
typedef struct {
    uint32_t id;
} Texture;

typedef struct {
    uint32_t id;
} Mesh;

typedef struct {
    int x, y, width, height;
} TexelRect;

// Rows are packed and v = 0 is the first. Each level is half the last, rounded down but at least
// 1. There is either one level or a full chain down to 1x1.
typedef struct {
    int width, height, level_count;
    const Rgba *levels[RENDER_MAX_LEVELS];
    bool clamp;        // to the edge; otherwise it repeats
    TexelRect changed; // for an update of one level: all that differs, unless it is empty
} TextureDesc;

static inline int level_side(int side, int level) {
    return max_int(side >> level, 1);
}

// Positions and normals hold `frame_count` keyframes, one after the other; the rest is shared.
typedef struct {
    int vertex_count, index_count;
    int frame_count; // 0 means 1
    const vec3s *positions;
    const vec3s *normals;    // needed only by lit materials
    const vec2s *uvs;        // needed only by textured materials
    const Rgba *colors;      // optional; multiplies the material's colour
    const vec2s *detail_uvs; // optional, for an unlit mesh without colours: the detail layer's own
    const uint32_t *indices;
    bool lines; // index pairs drawn one pixel wide, in place of triangles
} MeshDesc;

typedef enum {
    FILTER_BILINEAR, // within the nearest mip level
    FILTER_TRILINEAR,
    FILTER_NEAREST, // the nearest texel of the nearest mip level
} Filter;

typedef enum {
    BLEND_NONE,
    BLEND_ALPHA, // source * alpha + target * (1 - alpha)
    BLEND_ADD,   // source * alpha + target; fog fades it to black
} Blend;

// The test passes what is nearer or equally near.
typedef enum {
    DEPTH_TEST_AND_WRITE,
    DEPTH_TEST,
    DEPTH_DECAL,      // DEPTH_TEST, nudged towards the eye to lie on a surface without flicker
    DEPTH_BACKGROUND, // only where no depth has been written: the sky, drawn last
    DEPTH_IGNORE,
} DepthMode;

typedef enum { SIDES_FRONT, SIDES_BOTH, SIDES_BACK } Sides;

// Sampled at uv * scale + offset. A scale of (0, 0) means (1, 1).
typedef struct {
    Texture texture;
    vec2s scale, offset;
    bool finest_only; // reads level 0 at any size, which spares choosing a level for each pixel
    bool off_edges;   // a promise that no sample reaches past an edge, so none need be clamped
} TextureLayer;

// What a surface is. Only a pass with Outdoors asks.
typedef enum {
    SURFACE_OBJECT,
    SURFACE_GROUND, // or what grows low on it: its daylight is painted in, by the land's slope
    SURFACE_PLANT,  // lit, but rounder than its angle to a light says, as leaves are
    SURFACE_WATER,  // the sea from above: `base` is the sky all round, `detail` the caustics' net
    SURFACE_HAZE,   // the band of it along the horizon
} SurfaceKind;

// shade = color * vertex colour, and if lit, for each vertex and clamped to 0..1:
//     shade * (ambient * pass ambient + diffuse light) + specular * specular light + emissive
// pixel = shade * base * 2 * detail, then the alpha test, fog and blending.
// Alpha is the product of all the alphas. Both sides of a triangle are lit as its front.
typedef struct {
    vec4s color; // the one field that has no default: zero is clear black
    TextureLayer base, detail;
    vec3s ambient; // zero means white
    vec3s specular, emissive;
    float shininess;    // Blinn's exponent, up to 128, for a viewer infinitely far away
    float alpha_cutoff; // pixels with less alpha are dropped
    Filter filter;
    Blend blend;
    DepthMode depth;
    Sides sides;
    bool lit, no_fog;
    // These too are only for Outdoors.
    SurfaceKind surface;
    Texture normal_map;   // for ground or water: red and green are the slopes along u and v
    float normal_repeats; // within one of the detail layer
} Material;

#define MATERIAL_WHITE ((vec4s){{1, 1, 1, 1}})

typedef struct {
    mat4s transform; // to the world: turns, moves and one scale for all axes when lit
    Material material;
    Mesh mesh;
    const MeshDesc *geometry; // in place of `mesh`: vertices that last for this frame only
    int frame, next_frame;    // keyframes, blended linearly
    float morph;              // 0 is `frame` and 1 is `next_frame`
    float shade;              // only for Outdoors: the share of the sun that a hill hides from it
    uint64_t hidden_slices;   // a bit for each that cannot be seen, which a back end may leave out
} DrawItem;

// A mesh's triangles, taken in order, make up to this many slices.
enum { RENDER_MAX_SLICES = 64, RENDER_SLICE_STEP = 16 };

static inline int triangles_per_slice(int triangle_count) {
    return (1 + (triangle_count - 1) / (RENDER_MAX_SLICES * RENDER_SLICE_STEP)) * RENDER_SLICE_STEP;
}

typedef enum { LIGHT_DIRECTIONAL, LIGHT_POINT, LIGHT_SPOT } LightKind;

// At distance d a point or spot light is divided by constant + linear d + quadratic d^2. A spot is
// full inside the inner cone and dark outside the outer; between them it is
// ((cos angle - cos outer) / (cos inner - cos outer)) ^ falloff.
typedef struct {
    LightKind kind;
    vec3s color;
    vec3s position;
    vec3s direction;                   // the way the light travels, of unit length
    float constant, linear, quadratic; // all zero means no fading
    float inner_angle, outer_angle;    // from the axis, up to a right angle
    float falloff;                     // 0 means 1
} Light;

// Linear in depth along the view. There is none unless `end` is past `start`.
typedef struct {
    vec3s color;
    float start, end;
} Fog;

enum { RENDER_MAX_SHADOW_MAPS = 4 };

// The open air, for a back end whose caps offer it: shadows from light 0, which is the sun, normal
// maps, water, haze and bloom. Places are relative to the eye.
typedef struct {
    Quality quality;
    int shadow_side;    // of each shadow map, in texels
    float shadow_reach; // over the ground
    // Laid on x and z, out to that reach: the ground's normal, and in alpha how far the sun clears
    // the hills, with their shadow's edge at a half.
    TextureLayer land;
    vec3s painted_sun, painted_sky; // the daylight that unlit surfaces were painted with
    float sea_height;
    vec3s deep_water;
    float haze_density; // at the sea's height, for a metre
    float haze_height;  // in which it thins by e
    vec3s haze_glow;    // added to the fog's colour towards the sun
    bool sun_blooms;    // where the sky's own picture has one
    double seconds;
} Outdoors;

// The picture is as if the items were drawn in order. A 2D pass is one whose projection is
// orthographic.
typedef struct {
    mat4s view, projection;
    Fog fog;
    vec3s ambient;
    int light_count;
    Light lights[RENDER_MAX_LIGHTS];
    bool clear_depth; // before this pass; every frame starts clear
    // Optional. Such passes come first, and what follows them does not bloom.
    const Outdoors *outdoors;
    // With `outdoors`: the pass is not seen. It looks along the sunlight, and its opaque items cast
    // shadows in the passes after it. The smallest such map comes first.
    bool shadow_map;
    int item_count;
    const DrawItem *items;
} Pass;

typedef enum {
    INSPECT_NOTHING,
    INSPECT_WIREFRAME,  // triangles' edges only, in passes with perspective
    INSPECT_MIP_LEVELS, // each level of a base texture in a colour of its own, likewise
} Inspect;

typedef struct {
    int width, height;
    vec3s clear_color;
    bool covered; // the passes draw every pixel, so the colour need not be cleared
    Inspect inspect;
    int pass_count;
    const Pass *passes;
} Frame;

// Where a back end that runs on the CPU draws: 0xXXRRGGBB, row 0 at the top.
typedef struct {
    uint32_t *pixels;
    int stride; // in pixels
} FrameBuffer;

typedef struct {
    int max_texture_side;
    bool power_of_two_only;
    bool outdoors;  // it draws passes with Outdoors; no other back end may be given one
    bool on_cpu;    // our own rasteriser, or a GL driver that is itself software
    char name[128]; // for people
} RenderCaps;

// How often each pixel was tested against a triangle, shaded, and blended over. Work is done in
// blocks, and all of a block's pixels count.
typedef struct {
    float tested, shaded, blended;
} Overdraw;

typedef struct {
    int draws, triangles; // as handed over, before any culling by the back end
    int draw_calls;       // made to a GL driver
    int64_t uploaded;     // bytes handed to it since the last frame, arrays in our memory included
    Overdraw overdraw;    // of soft's frame before this one
} RenderStats;

// A back end embeds this as its first member. Call it from one thread. It copies what descriptors
// point at, and keeps nothing of a frame.
typedef struct Renderer Renderer;
struct Renderer {
    RenderCaps caps;
    // Also frees every texture and mesh that is left.
    void (*destroy)(Renderer *self);
    // Both give id 0 when memory has run out.
    Texture (*create_texture)(Renderer *self, const TextureDesc *desc);
    Mesh (*create_mesh)(Renderer *self, const MeshDesc *desc);
    // New pixels of the same size and level count.
    void (*update_texture)(Renderer *self, Texture texture, const TextureDesc *desc);
    void (*destroy_texture)(Renderer *self, Texture texture);
    void (*destroy_mesh)(Renderer *self, Mesh mesh);
    // It may return before the frame is drawn. `target` is for soft, which uses memory of its own
    // when it is NULL; its pixels must last until `finish` or the next `draw`. GL ignores it.
    RenderStats (*draw)(Renderer *self, const Frame *frame, const FrameBuffer *target);
    // Waits until the last frame is drawn.
    void (*finish)(Renderer *self);
    // The last frame, opaque, row 0 at the top. `out` holds its width * height pixels. False if
    // there was no room to draw it.
    bool (*read_pixels)(Renderer *self, Rgba *out);
};
