// Trees, bushes and rocks, by the thousand. Each frame those in sight are lit, swayed and copied
// into one batch for each surface, so a forest is a few draw items.
//
// A kind is two models in props/, NAME, and NAME_far for the distance. One of another size or
// origin is fitted. A material called "fringe" is drawn only close by, and dissolves with distance.
#pragma once

#include "view/scenery/plots.h"
#include "view/sight.h"

enum { FLORA_MAX_SURFACES = 8, FLORA_MAX_PICKS = 12000 };

typedef enum { RANGE_NEAR, RANGE_FAR, RANGE_COUNT } FloraRange;

typedef struct {
    const Figure *figure;
    int surface_count;
    Surface surfaces[FLORA_MAX_SURFACES]; // in metres, with the foot at the origin
    Material materials[FLORA_MAX_SURFACES];
    float scale; // from the figure's own size
    Arena arena;
} FloraModel;

// A plant in sight.
typedef struct {
    const Plant *plant;
    vec3s offset; // from the eye
    float distance;
    int next; // of the same model, or -1
} Pick;

// Zeroed, it holds nothing.
typedef struct {
    FloraModel models[RANGE_COUNT][SCENERY_KIND_COUNT];
    Plots plots;
    Pick picks[FLORA_MAX_PICKS];
} Flora;

void flora_load(Flora *flora, Renderer *renderer, const Assets *assets, const Level *level,
                vec3s to_sun);
void flora_free(Flora *flora, Renderer *renderer);

void flora_draw(Flora *flora, const Sight *sight);
