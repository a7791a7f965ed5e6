// A large prop, built of quads in metres with its foot at the origin. Saving it bakes the shade of
// its hollows into vertex colours, and leaves out the faces that nothing can see, so solids may
// simply overlap.
#pragma once

#include "core/arena.h"
#include "core/writer.h"
#include "forge/world/canvas.h"

enum { BAKED_MAX_QUADS = 12000 };

typedef struct {
    const char *name; // of its image in props/, with the extension
    vec2s repeat;     // metres across and down
} BakedMaterial;

typedef struct {
    vec3s position, normal;
    vec2s uv; // in metres
} BakedCorner;

// Counter-clockwise. A triangle repeats its last corner.
typedef struct {
    BakedCorner corners[4];
    vec3s color;
    const BakedMaterial *material;
} BakedQuad;

// The first four fields apply to whatever is added next.
typedef struct {
    mat4s transform;
    const BakedMaterial *material;
    vec3s color;
    vec2s uv_shift;                                    // in metres
    vec3s (*weathering)(vec3s position, vec3s normal); // multiplies every colour
    int count;
    BakedQuad quads[BAKED_MAX_QUADS];
} BakedMesh;

// Corners without a normal take the quad's own.
void baked_quad(BakedMesh *mesh, const BakedCorner corners[4]);

// Flat, with its image upright as on a wall, or lying as on a floor.
void baked_face(BakedMesh *mesh, vec3s a, vec3s b, vec3s c, vec3s d);

// An upright solid between two convex outlines, counter-clockwise from above. Its sides are cut at
// every multiple of `storey` metres, for the shade's sake.
void baked_prism(BakedMesh *mesh, const vec3s *bottom, const vec3s *top, int sides, float storey);

// A mast, a beam or a rope. In each end, w is the radius. The image's rows run along it.
void baked_spar(BakedMesh *mesh, vec4s from, vec4s to, int sides);

// Writes props/NAME.obj and its MTL file.
MUST_USE bool baked_save(const BakedMesh *mesh, const char *folder, const char *name, Error *error);
