// The run in hand, from its start to its end: the controls become commands, the time that passes
// becomes ticks, and checkpoints, scores and the recording are saved along the way.
#pragma once

#include "client/client.h"
#include "client/command_source.h"
#include "client/controls.h"
#include "client/lessons.h"
#include "game/modes.h"

typedef enum {
    RUN_STOPPED,
    RUN_UNSTEERED, // it goes on behind a menu
    RUN_STEERED,
} RunPace;

// After a longer stall than this the game drops the time, rather than racing to make it up.
enum { MAX_TICKS_PER_FRAME = 10 };

// The fixed timestep: turns frames of any length into ticks of one length. Start it zeroed.
typedef struct {
    double owed; // the part of a tick that has passed and is not yet simulated
} Ticker;

// How many ticks to run now that `seconds` more have passed.
int ticker_advance(Ticker *ticker, double seconds);

// How far to draw from the tick before the last (0) to the last (1).
static inline float ticker_blend(const Ticker *ticker) {
    return (float)ticker->owed;
}

// Start with (Run){client}.
typedef struct {
    Client *client;
    CommandSource commands;
    Controls controls;
    Ticker ticker;
    Lessons lessons;
    int serial;          // grows with each start
    int saved_beacons;   // those lit at the last checkpoint
    double slowed_ticks; // how much longer a lower game speed has made it
    bool over;
    RunCredit credit;
    float seconds_over;
    bool wants_third_person; // as soon as the player steers
    bool chose_third_person; // while alive: death moves the camera too
    bool recorded;           // --record takes the first run only
    Error lost_recording;    // why it could not be saved, once its run is gone
} Run;

// Whether a person gives the commands.
static inline bool run_is_played(const Run *run) {
    return run->commands.kind == SOURCE_PERSON;
}

static inline const GameMode *run_rules(const Run *run) {
    return mode_of(&run->client->game->world);
}

// Whether it plays behind the title. A replay never does, whatever mode its file names.
static inline bool run_is_demo(const Run *run) {
    return run_rules(run)->attract && run->commands.kind != SOURCE_REPLAY;
}

// The mean game speed so far, in per cent.
int run_speed(const Run *run);

uint64_t run_fresh_seed(void);

// That of --seed, or else a fresh one.
uint64_t run_new_seed(const Options *options);

// Begins a run in the world that the game has just started.
void run_adopt(Run *run);

// Each ends the run in hand and starts another. If memory runs out, the old one goes on.
void run_start_new(Run *run, GameModeId mode);
void run_start_seeded(Run *run, GameModeId mode, uint64_t seed, Difficulty difficulty);
void run_start_from_checkpoint(Run *run);

// Once a frame: simulates the `seconds` that have passed.
void run_advance(Run *run, RunPace pace, const Input *input, float seconds);
void run_tick(Run *run);

// Saves the recording, if one is being made.
MUST_USE bool run_finish(Run *run, Error *error);
