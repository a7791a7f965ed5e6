// What every part of the view needs to know while it adds itself to a pass: where the eye is, what
// it can see, the light, the time and how much detail is wanted.
#pragma once

#include "core/quality.h"
#include "view/frame_builder.h"
#include "view/horizon.h"
#include "view/scenery/atmosphere.h"

typedef struct {
    // The caller's part.
    FrameBuilder *builder; // its frame gives the picture's size
    Camera camera;
    float near, far;
    Atmosphere atmosphere;
    double seconds; // of simulated time, between ticks too
    Quality quality;
    float pixel_error;      // how far a shortcut may move an outline; 0 allows no shortcut at all
    const Horizon *horizon; // optional
    bool waits; // for work in the background, so that the same frame gives the same picture

    // Filled in by sight_focus.
    mat4s view, projection;
    Frustum frustum;
    float focal_length; // in pixels: a metre at distance d covers focal_length / d of them
} Sight;

// Call after changing the camera or the range.
void sight_focus(Sight *sight);

// A pass through this camera, with the atmosphere's fog and ambient, and the sun as its light 0.
Pass sight_pass(const Sight *sight);

// A place as it is drawn: relative to the eye.
static inline vec3s sight_offset(const Sight *sight, Position place) {
    return position_offset(sight->camera.eye, place);
}

// Whether a shape relative to the eye is in the frustum and not behind a hill.
bool sight_sees_sphere(const Sight *sight, vec3s center, float radius);
bool sight_sees_box(const Sight *sight, vec3s low, vec3s high);

// Whether all of a box is nearer than the fog, so that drawing it can skip the fog.
bool sight_is_clear_to(const Sight *sight, vec3s low, vec3s high);
