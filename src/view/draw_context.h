// What every part of the view needs to know while it adds itself to a pass: where the eye is, what
// it can see, the light, the time and how much detail is wanted.
#pragma once

#include "view/frame_builder.h"
#include "view/horizon.h"
#include "view/scenery/atmosphere.h"

#define LONGEST_CAST_SHADOW 60.0F

typedef struct {
    // The caller's part.
    FrameBuilder *builder; // its frame gives the picture's size
    Camera camera;
    float near, far;
    Atmosphere atmosphere;
    double seconds; // of simulated time, between ticks too
    Quality quality;
    float pixel_error;        // how far a shortcut may move an outline; 0 allows no shortcut at all
    const Horizon *horizon;   // optional
    const Outdoors *outdoors; // NULL unless the back end draws it, and so casts the sun's shadows
    const Frustum *shadows_seen; // in a shadow map's pass: the eye's frustum
    bool waits; // for work in the background, so that the same frame gives the same picture

    // Filled in by draw_context_update.
    mat4s view, projection;
    Frustum frustum;
    float focal_length; // in pixels: a metre at distance d covers focal_length / d of them
} DrawContext;

// Call after changing the camera or the range.
void draw_context_update(DrawContext *context);

// A pass through this camera, with the atmosphere's fog and lights. The sun is light 0.
Pass draw_context_pass(const DrawContext *context);

// A place as it is drawn: relative to the eye.
static inline vec3s from_eye(const DrawContext *context, Position place) {
    return position_offset(context->camera.eye, place);
}

// How bright a point or spot light is at the eye, which decides who gets a pass's few slots.
static inline float light_at_eye(const Light *light) {
    return glms_vec3_max(light->color) / (1 + light->quadratic * glms_vec3_norm2(light->position));
}

// Whether a shape relative to the eye is in the frustum and not behind a hill. In a shadow map,
// whether its shadow may be seen.
bool sphere_is_visible(const DrawContext *context, vec3s center, float radius);
bool box_is_visible(const DrawContext *context, vec3s low, vec3s high);

// Whether all of a box is nearer than the fog, so that drawing it can skip the fog.
bool box_is_unfogged(const DrawContext *context, vec3s low, vec3s high);
