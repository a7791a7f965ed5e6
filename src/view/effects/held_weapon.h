// The gun in the player's hands. It has a pass of its own, so it never sinks into a wall and keeps
// its shape whatever the field of view.
#pragma once

#include "view/effects/gear.h"
#include "view/effects/showing.h"

// Where the hands aim, which trails where the eyes do. A zeroed Sway starts with no lag.
typedef struct {
    bool started;
    double seconds;
    float yaw, pitch, rise;
} Sway;

// `world_pass` lends its lights.
void held_weapon_draw(const Showing *showing, const Gear *gear, Texture sheet,
                      const Pass *world_pass, Sway *sway);
