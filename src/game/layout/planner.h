// What route.c knows while it lays out a level, and the scores in scores.c that it chooses by.
#pragma once

#include "game/layout.h"

enum { START = BEACON_COUNT }; // its index among the stops

#define FIRST_LEG 125.0F  // from the start to the first beacon, in metres of walking
#define SUMMIT_RISE 60.0F // above the sea, to be worth a climb

// What no other merit makes up for.
#define VETO 20.0F

// A beacon or the start.
typedef struct {
    bool placed;
    Position place;
    Position footing;       // on the mainland, which a huddled beacon's place may not be
    float sunlight;         // see sunlight_around
    float walks[START + 1]; // in metres, to each other stop
} RouteStop;

typedef struct {
    Level *level;
    Random *random;
    RouteStop stops[START + 1];
    int beacon_count;          // placed so far
    PlannedPlace wanted;       // what is stated of the place being chosen
    Position aim;              // that the first link is drawn to; then the end of the chain
    uint32_t taste;            // the seed of a smooth field of merit, so that no spot always wins
    float leg;                 // the walk that is wished for; 0 for any
    float climb;               // the merit of height
    uint16_t costs[NAV_CELLS]; // of the way from the place before
} Planner;

typedef float Score(const Planner *planner, int cell);

static inline Position place_of(const Planner *planner, int cell) {
    Position centre = nav_cell_centre(&planner->level->grid, cell);
    return level_surface(planner->level, centre.x, centre.z);
}

static inline float walk_length(const Planner *planner, int cell) {
    return (float)planner->costs[cell] * NAV_CELL_SIZE / NAV_STEP_COST;
}

Score beacon_score, start_score;

// From 0 to 1: how well the usual sun lights the ground within `reach` of a place.
float sunlight_around(const Level *level, Position place, float reach);

// 0 when clear of props and of the places so far, and down to -2 VETO on top of one.
float crowding(const Planner *planner, Position place, float *nearest);
