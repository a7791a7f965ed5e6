// Where each screen looks from: the player's eye, a camera that trails them, or one that faces
// them.
#pragma once

#include "app/play/menus.h"

// The title's camera, which trails the built-in player. Start it zeroed.
typedef struct {
    int run_serial;
    Position focus;
    float yaw, height;
} Orbit;

// What to draw and from where, `blend` of the way through the last tick and `seconds` after the
// last frame.
ViewRequest viewpoint_request(Orbit *orbit, const Menus *menus, float blend, float seconds);
