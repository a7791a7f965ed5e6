// The steps of level_create, in order, which are in layout/. Any heightmap is a level: each place
// is the best of many random tries by a score, never the first to pass a test, so flat, flooded,
// tiny and cliff-ridden maps yield the best they have. What the level's plan states is kept.
#pragma once

#include "game/level.h"

// site.c: the middle of the part of the map to play on.
Position layout_choose_site(const Level *level, Random *random);

// What a beacon or the start keeps from a landmark's edge, and from the stream's.
#define LANDMARK_ROOM (BEACON_RING + 4)
#define STREAM_ROOM 8.0F

// landmark_search.c: fills in all of a landmark but its solid, and a waterfall's stream. False if
// no ground near the level's `site` suits it.
MUST_USE bool landmark_find_site(Level *level, LandmarkKind kind, Position site);

// stairs.c: adds stairs to the grid, and finds the summit. False when memory has run out.
MUST_USE bool stairs_build(Level *level);

// route.c: fills in start and beacons, all within reach of each other on the level's grid. A trial
// that the plan does not state is left as TRIAL_COUNT.
void route_place(Level *level, Random *random);

// supplies.c: some in each beacon's ring, and some on the way there.
void supplies_place(Level *level, Random *random);

// detours.c: fills in viewpoints, caches and updrafts.
void detours_place(Level *level, Random *random);

// From -1 in a hollow to 1 on a hill.
float layout_prominence(const Level *level, Position place);

static inline bool plan_states_both(PlannedPlace place) {
    return !isnan(place.x) && !isnan(place.z);
}

static inline bool plan_states_either(PlannedPlace place) {
    return !isnan(place.x) || !isnan(place.z);
}

// Also true of a coordinate that is not stated.
static inline bool plan_is_on_map(const Terrain *terrain, PlannedPlace place) {
    return !(fabsf(place.x) > terrain->half_width) && !(fabsf(place.z) > terrain->half_depth);
}
