// The trees and rocks around the eye, kept in square plots so that the level is asked about each
// only once. A plot is filled when first wanted, in a slot that it shares with plots too far away
// to be seen with it.
#pragma once

#include "game/level.h"
#include "game/scenery.h"

enum { PLOT_CELLS = 16, PLOT_SIZE = PLOT_CELLS * SCENERY_CELL, PLOT_SLOTS = 32 };

typedef struct {
    vec3s foot; // from the plot's corner
    vec2s turn; // the cosine and sine of its yaw
    float scale;
    float clearance; // of the sun over the hills; see relief.h
    float hue;       // from 0 to 1; neighbours are alike
    SceneryKind kind;
} Plant;

typedef struct {
    bool filled;
    int column, row, count;
    Plant *plants; // room for one a cell, once the slot has been used
} Plot;

// Zeroed, it is empty.
typedef struct {
    const Level *level;
    vec3s to_sun;
    Arena arena;
    Plot slots[PLOT_SLOTS][PLOT_SLOTS];
} Plots;

// Forgets every plot, and frees their memory.
void plots_reset(Plots *plots, const Level *level, vec3s to_sun);

// Valid until a plot PLOT_SLOTS further on is asked for. Empty when memory has run out.
const Plot *plots_get(Plots *plots, int column, int row);
