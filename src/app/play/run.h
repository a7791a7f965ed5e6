// The run in hand, from its start to its end: the controls become commands, the time that passes
// becomes ticks, and checkpoints, scores and the recording are saved along the way.
#pragma once

#include "app/driver.h"
#include "app/play/controls.h"
#include "app/play/session.h"
#include "app/play/ticker.h"

typedef enum {
    RUN_BACKDROP, // the built-in player, behind the title
    RUN_PLAYED,
    RUN_WATCHED, // --autoplay or a replay; the window closes after it
} RunKind;

typedef enum {
    RUN_STOPPED,
    RUN_UNSTEERED, // it goes on behind a menu
    RUN_STEERED,
} RunPace;

// Start with (Run){session}.
typedef struct {
    Session *session;
    Driver driver;
    Controls controls;
    Ticker ticker;
    int serial; // grows with each start
    RunKind kind;
    int saved_beacons; // those lit at the last checkpoint
    bool over, new_best;
    float seconds_over;
    bool wants_third_person; // as soon as the player steers
    bool chose_third_person; // while alive: death moves the camera too
    bool recorded;           // --record takes the first run only
    Error lost_recording;    // why it could not be saved, once its run is gone
} Run;

// That of --seed, or else a fresh one.
uint64_t run_new_seed(const Options *options);

// Takes up the world that the stage has just started.
void run_adopt(Run *run, RunKind kind);

// Each ends the run in hand and starts another. If memory runs out, the old one goes on.
void run_start_new(Run *run, bool explore);
void run_start_from_checkpoint(Run *run);
void run_start_backdrop(Run *run);

// Once a frame: simulates the `seconds` that have passed.
void run_advance(Run *run, RunPace pace, const Input *input, float seconds);
void run_tick(Run *run);

// Saves the recording, if one is being made.
MUST_USE bool run_finish(Run *run, Error *error);
