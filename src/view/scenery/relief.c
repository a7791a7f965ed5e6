#include "view/scenery/relief.h"

#define FULL_CLEARANCE 0.25F
#define STEP_GROWTH 1.3F

float relief_clearance(const Terrain *terrain, Position from, vec3s to_sun, float start) {
    const float least_level = 1e-3F;
    const float lowest_of_interest = 0.8F; // of the sun's rise
    float level = max_float(sqrtf(to_sun.x * to_sun.x + to_sun.z * to_sun.z), least_level);
    float x = to_sun.x / level, z = to_sun.z / level, sun_rise = to_sun.y / level;
    float headroom = terrain->heights.high - (float)from.y;
    float across = 3 * (float)(terrain->half_width + terrain->half_depth);
    float steepest = sun_rise - FULL_CLEARANCE, distance = start;
    // Once even the summit would look lower than what has been seen, nothing further can matter.
    while (distance < across &&
           headroom > distance * max_float(steepest, sun_rise * lowest_of_interest)) {
        float height = relief_height(terrain, from.x + x * distance, from.z + z * distance);
        steepest = max_float((height - (float)from.y) / distance, steepest);
        if (steepest > sun_rise + FULL_CLEARANCE) return -FULL_CLEARANCE;
        distance *= STEP_GROWTH;
    }
    return sun_rise - steepest;
}

float relief_sunlight(const Terrain *terrain, Position foot, vec3s to_sun) {
    const float start = 2.5F; // as for the ground's paint
    return sunlight_of_clearance(relief_clearance(terrain, foot, to_sun, start));
}

float relief_prominence(const Terrain *terrain, Position at, float reach) {
    static const float AROUND[][2] = {
        {0.97F, 0.26F}, {0.05F, 1}, {-0.93F, 0.36F}, {-0.63F, -0.78F}, {0.54F, -0.84F}};
    float sum = 0;
    for (int i = 0; i < COUNT_OF(AROUND); i++)
        sum += relief_height(terrain, at.x + AROUND[i][0] * reach, at.z + AROUND[i][1] * reach);
    return ((float)at.y - sum / (float)COUNT_OF(AROUND)) / reach;
}
