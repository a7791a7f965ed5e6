// Trees, bushes and rocks, by the thousand. Each frame the visible ones are lit, swayed and copied
// into one batch for each surface, so a forest is a few draw items.
//
// A kind is two models in props/, NAME, and NAME_far for the distance. One of another size or
// origin is fitted. A material called "fringe" is drawn only close by, and dissolves with distance.
#pragma once

#include "view/draw_context.h"
#include "view/scenery/leaf_cards.h"
#include "view/scenery/plots.h"

enum { FOLIAGE_MAX_SURFACES = 8, FOLIAGE_MAX_VISIBLE = 12000 };

typedef enum { RANGE_NEAR, RANGE_FAR, RANGE_COUNT } FoliageRange;

typedef struct {
    const Prefab *prefab;
    int surface_count;
    Surface surfaces[FOLIAGE_MAX_SURFACES]; // in metres, with the foot at the origin
    Material materials[FOLIAGE_MAX_SURFACES];
    LeafCards cards[FOLIAGE_MAX_SURFACES];            // the cut-out surfaces, for close by
    float scale;                                      // from the prefab's own size
    float height, sway;                               // its kind's, in metres
    Mesh meshes[FOLIAGE_MAX_SURFACES][DETAIL_LEVELS]; // only for Outdoors: see plant_items.h
    Arena arena;
} FoliageModel;

// A visible plant.
typedef struct {
    const Plant *plant;
    vec3s offset; // from the eye
    float distance;
    int next; // of the same model, or -1
} VisiblePlant;

// Zeroed, it holds nothing.
typedef struct {
    FoliageModel models[RANGE_COUNT][SCENERY_KIND_COUNT];
    Plots plots;
    VisiblePlant entries[FOLIAGE_MAX_VISIBLE];
} Foliage;

void foliage_load(Foliage *foliage, Renderer *renderer, const Assets *assets, const Level *level,
                  vec3s to_sun);
void foliage_free(Foliage *foliage, Renderer *renderer);

void foliage_draw(Foliage *foliage, const DrawContext *context);
