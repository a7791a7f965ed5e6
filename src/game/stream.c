#include "game/stream.h"

#include "core/noise.h"
#include "game/plane.h"

enum { SPRING_POINTS = 14, TURNS = 3, MOST_IDLE_STEPS = 10 };

#define TURN 0.26F // radians, of which it may take up to TURNS each step
#define HALF_WIDTH 2.3F
#define FALL_HALF_WIDTH 3.6F
#define MOUTH_HALF_WIDTH 4.5F
#define POOL_RADIUS 9.0F

static float ground_at(const Terrain *terrain, const Stream *stream, vec2s at) {
    return terrain_height_at(terrain, stream->origin.x + at.x, stream->origin.z + at.y);
}

// A point that follows the bottom of a valley, down it or up it.
typedef struct {
    vec2s at;
    float yaw;
    float meander; // how far it would wander, in turns
} Tracer;

// It looks a little ahead, and wanders where the ground does not mind.
static void step_down(const Terrain *terrain, const Stream *stream, Tracer *tracer) {
    const float look_ahead = 3.5F * STREAM_STEP, ahead_weight = 0.35F, stiffness = 0.04F;
    const float meander_size = 20;
    float wish =
        tracer->meander * noise_at(tracer->at.x / meander_size, tracer->at.y / meander_size, 1);
    float least = INFINITY;
    Tracer best = *tracer;
    for (int turn = -TURNS; turn <= TURNS; turn++) {
        float yaw = tracer->yaw + TURN * (float)turn, off_wish = (float)turn - wish;
        vec2s heading = plane_heading(yaw), next = plane_plus(tracer->at, heading, STREAM_STEP);
        float cost =
            ground_at(terrain, stream, next) + stiffness * off_wish * off_wish +
            ahead_weight * ground_at(terrain, stream, plane_plus(tracer->at, heading, look_ahead));
        if (cost >= least) continue;
        least = cost;
        best = (Tracer){next, yaw, tracer->meander};
    }
    *tracer = best;
}

static bool is_on_ridge(const Terrain *terrain, const Stream *stream, Tracer tracer) {
    vec2s aside = glms_vec2_scale(plane_right(plane_heading(tracer.yaw)), STREAM_STEP);
    return ground_at(terrain, stream, glms_vec2_add(tracer.at, aside)) +
               ground_at(terrain, stream, glms_vec2_sub(tracer.at, aside)) <
           2 * (ground_at(terrain, stream, tracer.at) - STREAM_RISE);
}

// Up the gully behind the rock, if there is one, by the lowest ground that still rises. Returns how
// many points.
static int trace_spring(const Terrain *terrain, const Stream *stream, Tracer tracer,
                        vec2s out[SPRING_POINTS]) {
    const float least_rise = 0.3F, stiffness = 0.5F;
    int count = 0;
    for (; count < SPRING_POINTS; count++) {
        float here = ground_at(terrain, stream, tracer.at), least = INFINITY;
        Tracer best = tracer;
        for (int turn = -1; turn <= 1; turn++) {
            float yaw = tracer.yaw + TURN * (float)turn;
            vec2s next = plane_plus(tracer.at, plane_heading(yaw), STREAM_STEP);
            float rise = ground_at(terrain, stream, next) - here;
            float cost = rise + stiffness * (float)abs(turn);
            if (rise < least_rise || cost >= least) continue;
            least = cost;
            best = (Tracer){next, yaw};
        }
        if (least == INFINITY || is_on_ridge(terrain, stream, best)) break;
        tracer = best;
        out[count] = tracer.at;
    }
    return count;
}

static void add_point(Stream *stream, vec2s at, float half_width) {
    stream->points[stream->count++] = (StreamPoint){at, half_width};
}

// From the spring to the foot. Where the hill is lower than the rock, it rises on the rock.
static void trace_head(const Terrain *terrain, float yaw, Stream *stream) {
    vec2s back = plane_heading(yaw + PI), spring[SPRING_POINTS];
    Tracer top = {glms_vec2_scale(back, FALL_DEPTH), yaw + PI};
    bool buried = ground_at(terrain, stream, top.at) > stream->origin.y + FALL_HEIGHT;
    for (int i = buried ? trace_spring(terrain, stream, top, spring) : 0; i-- > 0;)
        add_point(stream, spring[i], HALF_WIDTH);
    for (int i = (int)(FALL_DEPTH / STREAM_STEP) - !buried; i >= 0; i--)
        add_point(stream, glms_vec2_scale(back, STREAM_STEP * (float)i),
                  lerp(FALL_HALF_WIDTH, HALF_WIDTH, STREAM_STEP * (float)i / FALL_DEPTH));
    stream->foot = stream->count - 1;
}

// It ends in the sea, or at the lowest point that it has found.
static void trace_tail(const Terrain *terrain, float yaw, float meander, Stream *stream) {
    Tracer tracer = {glms_vec2_scale(plane_heading(yaw), STREAM_STEP), yaw, meander};
    float lowest = INFINITY;
    int kept = stream->foot + 1;
    stream->count = kept;
    while (stream->count < STREAM_MAX_POINTS && stream->count - kept < MOST_IDLE_STEPS &&
           !stream->meets_sea) {
        float height = ground_at(terrain, stream, tracer.at);
        if (height > lowest + STREAM_RISE) break;
        add_point(stream, tracer.at, HALF_WIDTH);
        if (height < lowest) kept = stream->count;
        lowest = min_float(lowest, height);
        stream->meets_sea = height < terrain->sea_level;
        step_down(terrain, stream, &tracer);
    }
    stream->count = kept;
}

// Small bends, as far as the ground beside it is no higher.
static void add_bends(const Terrain *terrain, Stream *stream) {
    const float bend_size = 5.5F, bend = 7, easy_rise = 0.1F; // the size is in points
    vec2s before = stream->points[stream->foot].at;
    for (int i = stream->foot + 1; i + 1 < stream->count; i++) {
        vec2s at = stream->points[i].at;
        vec2s aside = plane_right(vec2_unit(glms_vec2_sub(stream->points[i + 1].at, before)));
        float shift = bend * noise_at((float)(i - stream->foot) / bend_size, 0, 3);
        float rise = ground_at(terrain, stream, plane_plus(at, aside, shift)) -
                     ground_at(terrain, stream, at);
        stream->points[i].at =
            plane_plus(at, aside, shift * easy_rise / max_float(fabsf(rise) / 2, easy_rise));
        before = at;
    }
}

static float pool_half_width(float from_middle) {
    return sqrtf(max_float(POOL_RADIUS * POOL_RADIUS - from_middle * from_middle, 0));
}

// It swells from nothing at the spring, into a pool under the fall, and at its end.
static void shape_banks(Stream *stream) {
    const float spring_length = 14, mouth_length = 30, swell_size = 21, swell = 0.9F;
    for (int i = 0; i < stream->count; i++) {
        float *width = &stream->points[i].half_width;
        float from_spring = STREAM_STEP * (float)i,
              past_foot = STREAM_STEP * (float)(i - stream->foot);
        float to_end = STREAM_STEP * (float)(stream->count - 1 - i);
        *width *= min_float((from_spring + STREAM_STEP) / spring_length, 1);
        if (past_foot <= 0) continue;
        *width *= 1 + swell * noise_fractal(past_foot / swell_size, 0.37F, 2, 5);
        *width = max_float(*width, pool_half_width(past_foot - STREAM_STEP));
        if (stream->meets_sea)
            *width = lerp(*width, MOUTH_HALF_WIDTH, smoothstep(mouth_length, 0, to_end));
        else
            *width = max_float(*width, pool_half_width(to_end - 2 * STREAM_STEP));
    }
}

static void bounds_include(StreamBounds *bounds, StreamPoint point) {
    for (int axis = 0; axis < 2; axis++) {
        bounds->low.raw[axis] =
            min_float(bounds->low.raw[axis], point.at.raw[axis] - point.half_width);
        bounds->high.raw[axis] =
            max_float(bounds->high.raw[axis], point.at.raw[axis] + point.half_width);
    }
}

static void measure_bounds(Stream *stream) {
    const StreamBounds empty = {{{INFINITY, INFINITY}}, {{-INFINITY, -INFINITY}}};
    stream->bounds = empty;
    for (int i = 0; i < COUNT_OF(stream->reaches); i++) stream->reaches[i] = empty;
    for (int i = 0; i < stream->count; i++) {
        bounds_include(&stream->bounds, stream->points[i]);
        bounds_include(&stream->reaches[i / STREAM_REACH_POINTS], stream->points[i]);
        bounds_include(&stream->reaches[max_int(i - 1, 0) / STREAM_REACH_POINTS],
                       stream->points[i]);
    }
}

void stream_trace(const Terrain *terrain, Position foot, float yaw, Stream *out) {
    *out = (Stream){.origin = foot};
    trace_head(terrain, yaw, out);
    // A winding stream is the prettier, but may stray into a hollow that a straighter one passes.
    const float meanders[] = {4.5F, 3.5F, 2.5F, 0};
    for (int i = 0; i < COUNT_OF(meanders) && !out->meets_sea; i++)
        trace_tail(terrain, yaw, meanders[i], out);
    add_bends(terrain, out);
    shape_banks(out);
    measure_bounds(out);
}

static bool is_within(const StreamBounds *bounds, vec2s at, float margin) {
    return at.x > bounds->low.x - margin && at.x < bounds->high.x + margin &&
           at.y > bounds->low.y - margin && at.y < bounds->high.y + margin;
}

static float distance_to_segment(const StreamPoint *from, vec2s at) {
    vec2s along = glms_vec2_sub(from[1].at, from->at), offset = glms_vec2_sub(at, from->at);
    float share = clamp_float(glms_vec2_dot(offset, along) / glms_vec2_norm2(along), 0, 1);
    return glms_vec2_norm(plane_plus(offset, along, -share)) -
           lerp(from->half_width, from[1].half_width, share);
}

float stream_distance(const Stream *stream, Position place, float limit) {
    vec2s at = plane_offset(stream->origin, place);
    if (!is_within(&stream->bounds, at, limit)) return limit;
    float nearest = limit;
    for (int first = 0; first < stream->count; first += STREAM_REACH_POINTS) {
        if (!is_within(&stream->reaches[first / STREAM_REACH_POINTS], at, limit)) continue;
        for (int i = first; i < min_int(first + STREAM_REACH_POINTS, stream->count - 1); i++)
            nearest = min_float(nearest, distance_to_segment(&stream->points[i], at));
    }
    return nearest;
}
