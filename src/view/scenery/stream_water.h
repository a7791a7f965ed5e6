// The water of the stream and its fall: a ribbon that lies on the ground, runs over the waterfall's
// rock whatever its model, and leaves its edge along a parabola. Its textures slide along it at one
// pace, and are stretched where it runs fast. All that moves is a function of the time.
#pragma once

#include "game/level.h"
#include "view/effects/sprites.h"

enum { WATER_COLUMNS = 5, WATER_ROWS_PER_POINT = 4 };

typedef struct {
    vec3s places[WATER_COLUMNS]; // from the stream's origin
    float half_width;
    float seconds;  // that the water takes to get here
    float foam;     // from 0 to 1
    float opacity;  // likewise
    float sunlight; // likewise
} WaterRow;

// Zeroed, it is dry.
typedef struct {
    Position origin;
    int row_count;
    int lip, landing; // the rows between which it is in the air
    WaterRow rows[STREAM_MAX_POINTS * WATER_ROWS_PER_POINT];
} StreamWater;

void stream_water_load(StreamWater *water, const Level *level, vec3s to_sun);

// Blended, so after all that is opaque. The textures are PATTERN_CURRENT and PATTERN_STREAKS.
void stream_water_draw(const StreamWater *water, Texture ripples, Texture streaks,
                       const DrawContext *context);

void stream_water_add_mist(const StreamWater *water, Sprites *sprites);
