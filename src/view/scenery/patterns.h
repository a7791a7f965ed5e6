// The small tiling textures of the sea and the stream. They are made at the start.
#pragma once

#include "platform/pool.h"
#include "render/render.h"

#define WAVES_MEAN 0.72F

typedef enum {
    PATTERN_WAVES,    // ripples on a swell, about WAVES_MEAN
    PATTERN_SPARKLE,  // points of light on black
    PATTERN_BREAKER,  // one wave's foam, in alpha: its front is at v = 0 and it trails along +v
    PATTERN_CAUSTICS, // a net of light on grey
    PATTERN_CURRENT,  // small ripples, about WAVES_MEAN
    PATTERN_STREAKS,  // running foam, in alpha
    PATTERN_COUNT
} Pattern;

// Id 0 when memory has run out.
Texture pattern_create(Renderer *renderer, Pattern pattern, Pool *pool);

// A place in metres, less whole repeats of every drifting pattern, so that coordinates stay small.
vec2s pattern_origin(Position place);

typedef struct {
    float repeat;   // in metres; it must divide 360
    vec2s velocity; // in metres a second
} PatternDrift;

// For coordinates in metres.
TextureLayer pattern_drifting(Texture texture, PatternDrift drift, double seconds);
