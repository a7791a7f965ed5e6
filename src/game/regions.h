// An island is parted into regions a few hundred metres wide, each with its own trees and colours.
// They belong to the map and not to the seed. The pattern repeats, so one small table serves a map
// of any size. view/scenery/region_looks.h has their colours.
#pragma once

#include "game/scenery.h"

// The meadow is whatever the others leave.
typedef enum {
    REGION_AUTUMN,
    REGION_DOWNS,
    REGION_HEATH,
    REGION_PINES,
    REGION_MEADOW,
    REGION_COUNT
} Region;

enum { REGION_MAP_SIDE = 64 };

typedef struct {
    double points_per_metre;
    vec4s shares[REGION_MAP_SIDE][REGION_MAP_SIDE];
} RegionMap;

// NULL when memory has run out.
const RegionMap *region_map_create(const Terrain *terrain, Arena *arena);

// How much of a place belongs to each region before the meadow, from 0 to 1.
vec4s region_shares(const RegionMap *map, double x, double z);

// One of the regions that share a place, chosen by a `lot` from 0 up to 1.
Region region_pick(vec4s shares, float lot);

// What is added to scenery_woods there.
float region_woods(vec4s shares);

// What grows in a region in place of a kind.
SceneryKind region_own_kind(Region region, SceneryKind kind);
