// The awkward maps, each of which must make a level that can be won.
#pragma once

#include "support/landscape.h"

typedef struct {
    const char *name;
    int side; // in samples
    float (*height)(int column, int row);
    TerrainScale scale;
} AwkwardMap;

enum { AWKWARD_MAP_COUNT = 8 };

extern const AwkwardMap AWKWARD_MAPS[AWKWARD_MAP_COUNT];

static inline const Terrain *awkward_terrain(const AwkwardMap *map) {
    return landscape_of(map->side, map->side, map->height, map->scale);
}
