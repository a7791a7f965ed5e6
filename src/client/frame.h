// One frame of the game in a window: the world, and over it a menu or the HUD, and the notices.
#pragma once

#include "client/run.h"

// What the screen on show asks of the frame.
typedef struct {
    bool hud, whole_map;
    bool side_menu;
    bool portrait;          // the camera faces the player
    float portrait_seconds; // how long it has
} FrameLayout;

// Between these two a menu may draw on the overlay. The second adds the world, `blend` of the way
// through the last tick and `seconds` after the last frame, and draws it all.
void frame_begin(Client *client);
void frame_draw(const Run *run, FrameLayout layout, float blend, float seconds);

// Notes what the frame cost, for the statistics and the choice of quality. `began` is by os_clock.
void frame_measure(Client *client, double began, float seconds);
// The keys that are the same on every screen. Call it before the frame is presented.
void frame_take_hotkeys(Client *client, const Input *input);

// photo.c. The first saves the frame just drawn. The second draws the world again, much larger and
// in full detail, and saves that: call it between two frames.
void screenshot_save(Client *client);
void photo_save(const Run *run);

// The parts of frame_draw. The camera is the player's eye, or trails them, or faces them.
ViewRequest cameras_request(const Run *run, FrameLayout layout, float blend, float seconds);
void statistics_draw(const Client *client);
