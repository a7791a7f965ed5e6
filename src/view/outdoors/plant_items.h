// Plants and rocks as one draw item each, over meshes that the renderer keeps. A back end with
// Outdoors draws them as instances and lights them itself, so no vertex is made or sent in a frame.
#pragma once

#include "view/scenery/foliage.h"

// One surface, at this many levels of detail.
void plant_meshes_create(FoliageModel *model, Renderer *renderer, int surface, int level_count);
void plant_meshes_free(FoliageModel *model, Renderer *renderer);

// Turned, scaled and leaning in the wind, with its foot relative to the eye.
mat4s plant_transform(const FoliageModel *model, const Plant *plant, vec3s foot, float scale,
                      float gust);

// Adds one surface of one plant. `tint` multiplies its colour and its alpha.
void plant_item_add(const DrawContext *context, const FoliageModel *model, int surface, int level,
                    const VisiblePlant *entry, float scale, vec4s tint);
