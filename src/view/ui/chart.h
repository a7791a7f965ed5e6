// A sea chart of the part of the map that a level is played on, as one texture with north at the
// top. Its cost does not grow with the map.
#pragma once

#include "game/level.h"
#include "render/render.h"

// Zeroed, it is blank.
typedef struct {
    Texture texture;
    Position middle;
    float span;     // in metres, from side to side
    uint64_t stamp; // of the level that it shows
} Chart;

// Does nothing while the level stays the same; `terrain_key` changes with its ground. Without
// memory the chart stays blank.
void chart_update(Chart *chart, Renderer *renderer, const Level *level, uint64_t terrain_key);
void chart_free(Chart *chart, Renderer *renderer);

// Where a place lies in the texture.
vec2s chart_uv(const Chart *chart, Position place);
