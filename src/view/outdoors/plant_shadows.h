// Trees and rocks as shadow maps take them, from meshes that the renderer keeps. Near the eye each
// is an instance of its whole model, leaves and all. Further off, the far models of a square block
// of plots are joined in one mesh.
#pragma once

#include "view/outdoors/shadow_passes.h"
#include "view/scenery/foliage.h"

enum { SHADOW_BLOCK_SLOTS = 10 };

typedef struct {
    bool filled;
    int column, row;
    Mesh mesh; // none if nothing stands there
} ShadowBlock;

// Zeroed, it holds nothing.
typedef struct {
    ShadowBlock blocks[SHADOW_BLOCK_SLOTS][SHADOW_BLOCK_SLOTS];
} PlantShadows;

// Call it whenever the foliage is loaded, too.
void plant_shadows_free(PlantShadows *shadows, Renderer *renderer);

void plant_shadows_draw(PlantShadows *shadows, Renderer *renderer, Foliage *foliage,
                        const ShadowPass *pass);
