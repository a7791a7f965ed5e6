// From keys, mouse and gamepad to commands. Frames and ticks do not come in step, so what happens
// in a frame is gathered here until a tick takes it: no tap or count of the mouse is ever lost.
#pragma once

#include "game/command.h"
#include "store/settings.h"

// Radians for each count of the mouse, at a sensitivity of 1.
#define MOUSE_STEP 0.0016F

// Zeroed, nothing is asked.
typedef struct {
    vec2s move;       // x to the right and y forward
    float turn, tilt; // radians that no command has carried yet
    unsigned held;    // BUTTON_ bits
    unsigned tapped;  // those pressed since the last command, however briefly
    unsigned last;    // those of the last command
    unsigned ignored; // those held since before play began, such as the click on Resume
    unsigned toggled; // those that a press has switched on
    bool airborne;    // the player is; set it before controls_gather
    int choice;
    float wheel;
} Controls;

// The BUTTON_ bit of each HOLD_.
extern const unsigned HOLD_BUTTONS[HOLD_COUNT];

// What one frame's input asks: -1, 0 or 1; a move as in Controls; and radians to the right and up.
float controls_axis(const Bindings *bindings, const Input *input, Control less, Control more);
vec2s controls_move(const Bindings *bindings, const Input *input);
vec2s controls_look(const Input *input, const Settings *settings, float seconds);

// Forgets everything but a toggled run, and ignores what is held now until it is let go.
void controls_restart(Controls *controls, const Input *input, const Settings *settings);

// Once a frame.
void controls_gather(Controls *controls, const Input *input, const Settings *settings,
                     float seconds);

// Once a tick.
Command controls_take(Controls *controls);
