// The slope of the land round the eye, and where hills hide the sun: see Outdoors.land. It is a
// texture that wraps, so as the eye moves only the rows and columns that come in are filled.
#pragma once

#include "render/render.h"
#include "terrain/terrain.h"

enum { LAND_MAP_SIDE = 256, LAND_MAP_SPACING = 5 };

// It is right out to here, in metres.
#define LAND_MAP_REACH ((LAND_MAP_SIDE / 2.0F - 2) * LAND_MAP_SPACING)

// Zeroed, it is empty.
typedef struct {
    const Terrain *terrain;
    vec3s to_sun;
    Texture texture;
    int column, row; // the first that it holds, counted from the origin
    Rgba texels[LAND_MAP_SIDE][LAND_MAP_SIDE];
} LandMap;

// Forgets what it holds, and frees its texture.
void land_map_reset(LandMap *map, Renderer *renderer, const Terrain *terrain, vec3s to_sun);

// For x and z relative to the eye.
TextureLayer land_map_around(LandMap *map, Renderer *renderer, Position eye);
