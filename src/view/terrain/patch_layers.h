// A near patch's mesh, dealt out among the layers of its paint, so that no layer is drawn where it
// does not show. Any thread may do it.
#pragma once

#include "view/scenery/ground_paint.h"
#include "view/terrain/patch_mesh.h"

// A triangle is covered by its lowest layer, and the others are cut out over that.
typedef enum { LAYER_COVERS, LAYER_CUT_OUT, LAYER_USES } LayerUse;

typedef struct {
    MeshDesc meshes[GROUND_LAYERS][LAYER_USES]; // some have no triangles
    bool has_cliffs;
} LayerMeshes;

// `sheets` has one for each layer.
MUST_USE bool patch_layers_build(const Terrain *terrain, PatchPlace place, MeshRules rules,
                                 const PaintSheet *sheets, Arena *arena, LayerMeshes *out);
