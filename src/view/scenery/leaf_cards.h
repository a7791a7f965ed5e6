// A plant's cut-out surface, made cheap to draw from close by, where its cards lie many deep. Their
// clear corners are cut off, and those in front come first, so that the depth test hides the rest.
#pragma once

#include "asset/image.h"
#include "asset/model.h"
#include "view/scenery/batch.h"

enum { CARD_ORDERS = 4 };

// A point within one of the surface's triangles.
typedef struct {
    const uint32_t *corners;
    vec3s shares;
} CardVertex;

typedef struct {
    int vertex_count, index_count; // 0 if nothing was to be gained
    CardVertex *vertices;
    uint32_t *orders[CARD_ORDERS]; // the indices, for each way of looking
} LeafCards;

// Texels with less than `cutoff` of alpha are clear. The surface's indices must outlast the cards.
LeafCards leaf_cards_of(const Surface *surface, const Image *image, float cutoff, Arena *arena);

// Adds them over the surface's own vertices, which are in the batch from `first` on. The eye looks
// along `sight`: an x and a z in the surface's own axes.
void leaf_cards_add(const LeafCards *cards, vec2s sight, int first, SceneryBatch *batch);
