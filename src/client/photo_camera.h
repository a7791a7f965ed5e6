// The photo mode's camera. It flies by the player's own keys for moving, and knows nothing of the
// run, so nothing that it does can reach the world or a recording.
#pragma once

#include "store/settings.h"
#include "terrain/terrain.h"
#include "view/camera.h"

#define PHOTO_CLEARANCE 0.45F // of the lens above the ground

// Zeroed, it is off.
typedef struct {
    bool on;
    bool hides_hints;
    bool wanted; // a photo, as soon as this frame is shown
    Camera camera;
    float first_fov;
} PhotoMode;

PhotoMode photo_mode_from(Camera camera);

// Moves, turns, zooms and rolls it, by what is held for `seconds`.
void photo_camera_steer(PhotoMode *photo, const Input *input, const Settings *settings,
                        const Terrain *terrain, float seconds);
