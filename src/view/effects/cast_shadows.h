// The shadows that the nearest characters cast in their own shape. Each is a silhouette in one
// shared texture, on a grid whose points are where the sun's rays through it meet the ground. The
// rest keep the blobs of character_marks.c, into which these fade with distance and in shade.
#pragma once

#include "view/effects/effect_context.h"
#include "view/effects/silhouette.h"

enum { SHADOW_ATLAS_CELLS = 4, SHADOW_ATLAS_SIDE = SHADOW_ATLAS_CELLS * SILHOUETTE_SIDE };

// Zeroed, it holds nothing.
typedef struct {
    Texture texture; // made when first wanted
    Rgba texels[SHADOW_ATLAS_SIDE][SHADOW_ATLAS_SIDE];
} ShadowAtlas;

// What a character's shadow is made of now; each is from 0 to 1.
typedef struct {
    float sunlight; // on the ground beneath it
    float shaped;   // how far its own shape has taken the blob's place
} ShadowMix;

// Whether it stands on a prop, which takes only a blob.
bool stands_on_prop(const Terrain *terrain, const Body *body);

// Draws them, and gives each character's mix.
void cast_shadows_draw(ShadowAtlas *atlas, Renderer *renderer, const Assets *assets,
                       const EffectContext *fx, ShadowMix mixes[MAX_CHARACTERS]);
