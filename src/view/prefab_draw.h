// A prefab as the renderer holds it, and the draw items that show it in a pose. Every frame at
// every level of detail would be tens of megabytes, most of them never seen. So the keyframes are
// cut into spans, between clips, and a span's mesh at one level is made when it is first drawn.
// A distant skeleton's clips become keyframes in the same way, so a crowd of them is not skinned.
#pragma once

#include "asset/assets.h"
#include "asset/pose.h"
#include "view/draw_context.h"

typedef struct PartMeshes PartMeshes;

// Zeroed, it holds no prefab and draws nothing.
typedef struct {
    const Prefab *prefab;
    Serial serial;
    Renderer *renderer;
    Arena arena;
    int texture_count;
    Texture *textures; // one for each of the prefab's
    PartMeshes *parts[PREFAB_MAX_PARTS];
} PrefabMeshes;

// Uploads the textures and drops the old meshes, unless they are of this serial. NULL empties it.
MUST_USE bool prefab_meshes_update(PrefabMeshes *meshes, Renderer *renderer, const Prefab *prefab,
                                   Serial serial, Error *error);
void prefab_meshes_free(PrefabMeshes *meshes, Renderer *renderer);

// The coarsest level of detail that the pixel error allows at this distance and scale.
int prefab_level_for(const Prefab *prefab, const DrawContext *context, float distance, float scale);

// One prefab in one place.
typedef struct {
    mat4s transform; // from the prefab's metres to where it is drawn
    Pose pose;
    int level;
    vec3s glow;     // added to its light
    float fade;     // from 0, solid, to 1, unseen
    float shade;    // from 0, in the sun, to 1
    bool holds_gun; // the game's, in place of what it has in that hand
} PrefabLook;

// As pose_prefab, but a skeleton gets keyframes in place of vertices where it can.
MUST_USE bool prefab_pose(const PrefabMeshes *meshes, const AnimSample *sample, int level,
                          Arena *arena, Pose *out);

// The box around the keyframes of a part that prefab_pose gave no vertices.
Box prefab_keyframes_box(const PrefabMeshes *meshes, int part, FrameBlend frames);

// The item for one surface of one part, for callers who change it before they add it. False if
// there is nothing to draw. Posed vertices are described in `arena`.
bool prefab_item(const PrefabMeshes *meshes, const PrefabLook *look, int part, int surface,
                 Arena *arena, DrawItem *out);

// Poses a prefab and adds all of it, in full detail or at one level. Neither culls.
void prefab_draw(FrameBuilder *builder, const PrefabMeshes *meshes, mat4s transform,
                 const AnimSample *sample);
void prefab_draw_level(FrameBuilder *builder, const PrefabMeshes *meshes, mat4s transform,
                       const AnimSample *sample, int level);
