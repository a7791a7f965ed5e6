// The parts of the game in a window, for the main loop and its steps. Calls go only one way:
//
//     play.c -> menus -> run, requests -> session -> stage, display, profile
#pragma once

#include "app/play/statistics.h"
#include "app/play/viewpoint.h"
#include "app/sounds.h"

typedef struct {
    Session session;
    Run run;
    Requests requests;
    Menus menus;
    Orbit orbit;
    Sounds sounds;
    Statistics statistics;
    Inspect inspect;
    Camera camera; // of the last frame
} Play;

// Loads the content, opens the window and starts the first run. Close it whether or not this fails.
MUST_USE bool play_open(Play *play, const Options *options, Error *error);
void play_close(Play *play);

// Between these two a screen may draw on the overlay. The second adds the world, `blend` of the way
// through the last tick, with the HUD and the notices.
void picture_begin(Play *play);
void picture_finish(Play *play, float blend, float seconds);

// The keys that are the same on every screen. Call it once the frame is drawn, and before it is
// presented.
void hotkeys_handle(Play *play, const Input *input);

// Draws every tick of the run as fast as it can, and prints what the frames cost.
MUST_USE bool timed_replay(Play *play, double started, Error *error);
