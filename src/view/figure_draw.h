// A figure as the renderer holds it, and the draw items that show it in a pose. Every frame at
// every level of detail would be tens of megabytes, most of them never seen. So the keyframes are
// cut into reels, between clips, and a reel's mesh at one level is made when it is first drawn.
#pragma once

#include "asset/assets.h"
#include "asset/pose.h"
#include "view/sight.h"

typedef struct PartMeshes PartMeshes;

// Zeroed, it holds no figure and draws nothing.
typedef struct {
    const Figure *figure;
    Serial serial;
    Renderer *renderer;
    Arena arena;
    int texture_count;
    Texture *textures; // one for each of the figure's
    PartMeshes *parts[FIGURE_MAX_PARTS];
} FigureMeshes;

// Makes the meshes anew unless they are of this serial already. A NULL figure empties them.
MUST_USE bool figure_meshes_keep(FigureMeshes *meshes, Renderer *renderer, const Figure *figure,
                                 Serial serial, Error *error);
void figure_meshes_free(FigureMeshes *meshes, Renderer *renderer);

// The coarsest level of detail that the sight allows at this distance and scale.
int figure_level_for(const Figure *figure, const Sight *sight, float distance, float scale);

// One figure in one place.
typedef struct {
    mat4s transform; // from the figure's metres to where it is drawn
    Pose pose;
    int level;
    vec3s glow; // added to its light
} FigureLook;

// The item for one surface of one part, for callers who change it before they add it. False if
// there is nothing to draw. Posed vertices are described in `arena`.
bool figure_item(const FigureMeshes *meshes, const FigureLook *look, int part, int surface,
                 Arena *arena, DrawItem *out);

// Poses a figure in full detail and adds all of it. It culls nothing.
void figure_draw(FrameBuilder *builder, const FigureMeshes *meshes, mat4s transform,
                 const Moment *moment);
