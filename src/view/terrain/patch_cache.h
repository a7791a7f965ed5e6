// The patches that exist, and the making of more. Patches come in fours, from a pool of fixed
// size. Their meshes and paint are built on other threads and handed to the renderer on this one.
#pragma once

#include "platform/pool.h"
#include "view/terrain/ground.h"
#include "view/terrain/patch_layers.h"

enum { PATCH_TEXELS = 128, MAX_QUADS = 768, MAX_JOBS = 24, MAX_PATCH_THREADS = 9 };

typedef struct Quad Quad;

// The two are made apart, since paint costs ten times as much and most patches need none: they
// are drawn with a part of an ancestor's.
typedef enum { PATCH_MESH, PATCH_PAINT, PATCH_PARTS } PatchPart;

typedef struct {
    Texture texture;             // none if it shows nowhere
    uint16_t cells[SHEET_CELLS]; // see PaintSheet
    Mesh meshes[LAYER_USES];     // for a layer's sheet: the parts of its own patch where it shows
} PatchSheet;

typedef struct {
    PatchPlace place;
    PatchArea area;
    PatchShape shape; // comes with the mesh
    Mesh mesh;
    bool baked; // the picture is in its vertex colours
    bool painted;
    bool layered; // it has a sheet for each layer; otherwise only the first
    PatchSheet sheets[GROUND_LAYERS];
    bool layers_have_cliffs;   // their meshes do
    int versions[PATCH_PARTS]; // of the parameters that each was made by; 0 for none
    float parent_error;        // how far its coarser neighbours may stray
    bool pending;              // a part is being made
    bool unseen;               // when the tree was last refined
    bool shape_open;           // its mesh is too coarse, so its children are wanted
    bool paint_open;           // likewise for its paint
    Quad *children;
} TerrainPatch;

struct Quad {
    TerrainPatch patches[4]; // by column, then row
    Quad **owner;            // the pointer to it; NULL while it is free
    int wanted_frame;
};

// How patches are built. When it changes, the old ones go on serving until they are replaced.
typedef struct {
    int versions[PATCH_PARTS];
    GroundSource source;
    int finest_level;
    bool deals_layers; // a patch's triangles among them, which spares pixels but takes more draws
    float tolerance;   // of a mesh, as a share of its patch's size
    float shade_tolerance; // see MeshRules
} PatchParams;

typedef struct PatchJob PatchJob;

typedef struct {
    Renderer *renderer;
    Pool *workers;
    Arena scratches[MAX_PATCH_THREADS];
    PatchJob *jobs;
    int jobs_out;
    double rested_at; // when the workers will have had their rest after the paint asked of them
    Quad quads[MAX_QUADS];
} PatchCache;

MUST_USE bool patch_cache_open(PatchCache *cache, Renderer *renderer, int threads);
void patch_cache_close(PatchCache *cache);

// Hangs four unbuilt patches on `owner`, from `first` to the next column and row. If the pool is
// empty it leaves it NULL.
void patch_cache_add(PatchCache *cache, const Terrain *terrain, PatchPlace first, Quad **owner);

// Frees the quads last wanted before this frame, unless they are being built.
void patch_cache_evict(PatchCache *cache, int frame);

// Whether painting another patch now would leave enough of the processor for drawing frames.
bool patch_cache_has_time(const PatchCache *cache);

// There must be fewer than MAX_JOBS out.
void patch_cache_request(PatchCache *cache, TerrainPatch *patch, PatchPart part,
                         const PatchParams *params);

// Uploads the patches that are built; with `wait`, all that were requested. False if memory ran
// out for one.
bool patch_cache_receive(PatchCache *cache, bool wait);

// Where a texture lies on a patch: in copies side by side from the map's first sample, or as the
// source's picture does. Neither sets the layer's texture.
TextureLayer layer_repeated(const Terrain *terrain, PatchPlace place, float repeat);
TextureLayer layer_of_picture(const GroundSource *source, PatchPlace place);

// Bakes the picture into vertex colours, row by row, so that the ground underfoot, which fills much
// of the screen, takes one texture instead of two. NULL where that would show, or without memory.
const vec3s *patch_bake_colors(const GroundSource *source, PatchPlace place, Arena *arena);
