// Lays the stream's ribbon out, once for each level.
#include "view/scenery/stream_water.h"

#include "game/plane.h"
#include "view/scenery/relief.h"

#define ROW_STEP (STREAM_STEP / WATER_ROWS_PER_POINT)
#define FALL_BEND 1.7F  // what each row in the air adds to its drop
#define ROCK_WATER 0.3F // its depth there
#define ABOVE_ROCK 120.0F

static const StreamPoint *point_at(const Stream *stream, int index) {
    return &stream->points[clamp_int(index, 0, stream->count - 1)];
}

// On a quadratic B-spline through the stream's points, so that its bends are round.
static StreamPoint point_of_row(const Stream *stream, int row) {
    float place = (float)row / WATER_ROWS_PER_POINT + 0.5F;
    int index = (int)floorf(place);
    float t = place - (float)index;
    const float weights[] = {(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2};
    StreamPoint blend = {0};
    for (int i = 0; i < COUNT_OF(weights); i++) {
        const StreamPoint *point = point_at(stream, index + i - 1);
        blend.at = plane_plus(blend.at, point->at, weights[i]);
        blend.half_width += weights[i] * point->half_width;
    }
    return blend;
}

static float ground_under(const Level *level, vec2s at) {
    Position place = stream_place(&level->stream, at);
    return (float)(level_surface(level, place.x, place.z).y - place.y);
}

static float rock_under(const Level *level, vec2s at) {
    Position from = position_moved(level->stream.origin, plane_lifted(at, ABOVE_ROCK));
    float drop = 2 * ABOVE_ROCK;
    vec3s normal;
    collision_mesh_raycast(level->landmarks[LANDMARK_WATERFALL].solid, from, vec3_of(0, -1, 0),
                           &drop, &normal);
    return ABOVE_ROCK - drop + ROCK_WATER;
}

static void lay_rows(StreamWater *water, const Level *level) {
    const Stream *stream = &level->stream;
    float height = -INFINITY, drop = 0; // of the water, where it is off the ground
    for (int i = 0; i < water->row_count; i++) {
        StreamPoint point = point_of_row(stream, i);
        vec2s along = glms_vec2_sub(point_of_row(stream, i + 2).at, point_of_row(stream, i - 2).at);
        vec2s aside = plane_right(vec2_unit(along));
        float rock =
            i < stream->foot * WATER_ROWS_PER_POINT ? rock_under(level, point.at) : -INFINITY;
        drop += FALL_BEND;
        height -= drop;
        if (rock >= height) {
            height = rock;
            drop = 0;
        }
        bool raised = height > ground_under(level, point.at);
        if (raised && drop == 0) water->lip = i;
        if (raised) water->landing = min_int(i + 1, water->row_count - 1);
        WaterRow *row = &water->rows[i];
        row->half_width = point.half_width;
        for (int column = 0; column < WATER_COLUMNS; column++) {
            float side = 2 * (float)column / (WATER_COLUMNS - 1) - 1;
            vec2s at = plane_plus(point.at, aside, side * point.half_width);
            row->places[column] = plane_lifted(at, max_float(height, ground_under(level, at)));
        }
    }
}

// Steep water is fast and white, and stays so for a while.
static void churn_rows(StreamWater *water, const Level *level, vec3s to_sun) {
    const float calm_speed = 1.3F, speed_per_slope = 7, top_speed = 9, settling = 0.88F,
                lip_foam = 0.45F;
    const float calm_slope = 0.05F, white_slope = 0.7F, least_foam = 0.16F, end_rows = 5,
                sun_start = 3;
    const int middle = WATER_COLUMNS / 2;
    float seconds = 0, foam = 0, speed = calm_speed;
    for (int i = 0; i < water->row_count; i++) {
        WaterRow *row = &water->rows[i];
        vec3s step =
            glms_vec3_sub(row->places[middle], water->rows[max_int(i - 1, 0)].places[middle]);
        float slope = max_float(-step.y / ROW_STEP, 0);
        speed = lerp(min_float(calm_speed + speed_per_slope * slope, top_speed), speed, 0.5F);
        seconds += glms_vec3_norm(step) / speed;
        foam = max_float(settling * foam, smoothstep(calm_slope, white_slope, slope));
        row->seconds = seconds;
        row->foam = max_float(foam, i <= water->lip ? lip_foam : least_foam);
        row->opacity = smoothstep(0, end_rows, (float)min_int(i, water->row_count - 1 - i));
        Position place = position_moved(water->origin, row->places[middle]);
        row->sunlight =
            sunlight_of_clearance(relief_clearance(level->terrain, place, to_sun, sun_start));
    }
}

void stream_water_load(StreamWater *water, const Level *level, vec3s to_sun) {
    water->origin = level->stream.origin;
    water->row_count = max_int((level->stream.count - 1) * WATER_ROWS_PER_POINT + 1, 0);
    water->lip = water->landing = 0;
    lay_rows(water, level);
    churn_rows(water, level, to_sun);
}
