// The level's landmarks, ready to draw. Their daylight is painted into their vertices, as the
// ground's is into its pictures, with the shadows of the hills and of their own walls. A back end
// that has shadow maps lights them itself.
#pragma once

#include "game/level.h"
#include "view/prefab_draw.h"

// Zeroed, it holds nothing.
typedef struct {
    PrefabMeshes prefab;
    Mesh painted[MODEL_MAX_SURFACES]; // of its first part; any may be absent
} LandmarkMeshes;

MUST_USE bool landmark_meshes_load(LandmarkMeshes *meshes, Renderer *renderer, const Assets *assets,
                                   const Level *level, LandmarkKind kind,
                                   const Atmosphere *daylight, Error *error);
void landmark_meshes_free(LandmarkMeshes *meshes, Renderer *renderer);

void landmark_meshes_draw(const LandmarkMeshes *meshes, const Level *level, LandmarkKind kind,
                          const DrawContext *context);
