// The normal maps of the ground's layers and of the sea.
#pragma once

#include "view/textures.h"

// A layer's own normal map; or else one made from its heights, or from its colours. It is made
// again only when the serials change. An absent layer empties it.
void layer_normals_update(CachedTexture *kept, Renderer *renderer, GroundImage which,
                          ImageAsset layer, ImageAsset normals);

// Id 0 when memory has run out.
Texture wave_normals_create(Renderer *renderer);
