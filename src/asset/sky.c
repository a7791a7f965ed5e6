#include "asset/sky.h"

// The sky is judged from this many samples along each side of a face.
enum { GRID = 64 };

// The band above the horizon that gives it its colour, and the cap that gives the zenith's, as the
// sine of the height.
static const float HORIZON_BAND = 0.08F, ZENITH_CAP = 0.85F;

// A painted sun is a nearly white patch, no wider than this cosine from its middle, that holds
// most of the sky's brightest samples and outshines the rest.
static const float SUN_BRIGHTNESS = 0.93F, SUN_REACH = 0.93F, SUN_SHARE = 0.85F, SUN_LEAD = 0.15F;

const char *const SKY_FACE_NAMES[SKY_FACES] = {"front", "right", "back", "left", "top", "bottom"};

vec3s sky_direction(SkyFace face, float u, float v) {
    float right = 2 * u - 1, up = 1 - 2 * v;
    const vec3s directions[SKY_FACES] = {
        [SKY_FRONT] = {{right, up, -1}}, [SKY_RIGHT] = {{1, up, right}},
        [SKY_BACK] = {{-right, up, 1}},  [SKY_LEFT] = {{-1, up, -right}},
        [SKY_TOP] = {{right, 1, up}},    [SKY_BOTTOM] = {{right, -1, -up}},
    };
    return directions[face];
}

typedef struct {
    vec3s direction, color;
    float weight; // the solid angle; 0 below the horizon
    float brightness;
} Sample;

enum { SAMPLES = (SKY_TOP + 1) * GRID * GRID };

static Sample sample_at(const Sky *sky, int index) {
    int face = index / (GRID * GRID), column = index % GRID, row = index / GRID % GRID;
    float u = ((float)column + 0.5F) / GRID, v = ((float)row + 0.5F) / GRID;
    const Image *image = &sky->faces[face];
    Rgba pixel = *image_at(image, (int)(u * (float)image->width), (int)(v * (float)image->height));
    vec3s point = sky_direction((SkyFace)face, u, v), color = rgba_color(pixel);
    float nearness = 1 / glms_vec3_norm(point);
    return (Sample){glms_vec3_scale(point, nearness), color,
                    point.y > 0 ? nearness * nearness * nearness : 0,
                    glms_vec3_dot(color, vec3_of(0.35F, 0.5F, 0.15F))};
}

static void accumulate(vec4s *sum, vec3s value, float weight) {
    *sum = glms_vec4_muladds(glms_vec4(value, 1), weight, *sum);
}

static vec3s mean_of(vec4s sum) {
    return glms_vec3_divs(glms_vec3(sum), sum.w);
}

static void find_sun(Sky *sky, float brightest, float typical) {
    float threshold = max_float(SUN_BRIGHTNESS, brightest - 0.015F), near = 0;
    vec4s sum = {0};
    for (int i = 0; i < SAMPLES; i++) {
        Sample sample = sample_at(sky, i);
        if (sample.brightness >= threshold) accumulate(&sum, sample.direction, sample.weight);
    }
    sky->sun_direction = glms_vec3_normalize(glms_vec3(sum));
    for (int i = 0; sum.w > 0 && i < SAMPLES; i++) {
        Sample sample = sample_at(sky, i);
        if (sample.brightness >= threshold &&
            glms_vec3_dot(sample.direction, sky->sun_direction) > SUN_REACH)
            near += sample.weight;
    }
    sky->has_sun = near > SUN_SHARE * sum.w && brightest - typical > SUN_LEAD;
}

void sky_survey(Sky *sky) {
    vec4s horizon = {0}, zenith = {0}, all = {0};
    float brightest = 0, brightness_sum = 0;
    for (int i = 0; i < SAMPLES; i++) {
        Sample sample = sample_at(sky, i);
        if (sample.weight == 0) continue;
        accumulate(&all, sample.color, sample.weight);
        if (sample.direction.y < HORIZON_BAND) accumulate(&horizon, sample.color, sample.weight);
        if (sample.direction.y > ZENITH_CAP) accumulate(&zenith, sample.color, sample.weight);
        brightest = max_float(brightest, sample.brightness);
        brightness_sum += sample.brightness * sample.weight;
    }
    sky->horizon = mean_of(horizon);
    sky->zenith = mean_of(zenith);
    sky->mean = mean_of(all);
    find_sun(sky, brightest, brightness_sum / all.w);
}
