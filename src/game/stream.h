// The waterfall's stream, seen from above: from a spring, over the fall, and down to the sea or a
// pool. It leaves the ground as it is, and is waded without effect.
#pragma once

#include "terrain/terrain.h"

enum { STREAM_MAX_POINTS = 256, STREAM_REACH_POINTS = 8 };

// About how many metres lie between points.
#define STREAM_STEP 4.0F

// The most that it ever runs above the lowest that it has been, where the ground has a bump.
#define STREAM_RISE 0.4F

// The waterfall's rock reaches this far back from the foot, and is this high there.
#define FALL_DEPTH 48.0F
#define FALL_HEIGHT 32.0F

typedef struct {
    vec2s at; // from the stream's origin
    float half_width;
} StreamPoint;

typedef struct {
    vec2s low, high;
} StreamBounds;

// Zeroed, there is none.
typedef struct {
    Position origin; // the foot of the fall
    int count, foot; // of the points, and the one at the origin
    bool meets_sea;
    StreamPoint points[STREAM_MAX_POINTS];
    // Around the water: all of it, and that from each STREAM_REACH_POINTS points to the next.
    StreamBounds bounds, reaches[STREAM_MAX_POINTS / STREAM_REACH_POINTS];
} Stream;

// The fall faces along `yaw`.
void stream_trace(const Terrain *terrain, Position foot, float yaw, Stream *out);

// Metres from the water's edge: negative in it, and `limit` if it is further than that.
float stream_distance(const Stream *stream, Position place, float limit);

static inline Position stream_place(const Stream *stream, vec2s at) {
    return position_moved(stream->origin, vec3_of(at.x, 0, at.y));
}
