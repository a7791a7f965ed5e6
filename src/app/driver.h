// Where a run's commands come from (a person, the built-in player or a recording), and the
// recorder that listens to them. Every command that plays steps its stage through one.
#pragma once

#include "app/options.h"
#include "app/stage.h"
#include "game/autoplay/autoplay.h"
#include "store/recording.h"

typedef enum { DRIVEN_BY_PERSON, DRIVEN_BY_AUTOPLAY, DRIVEN_BY_REPLAY } DrivenBy;

// A zeroed Driver passes a person's commands on and records nothing.
typedef struct {
    DrivenBy by;
    Autoplay autoplay;
    Recording replay; // its `commands` are NULL unless one has been read
    Arena replay_arena;

    bool records;
    Writer commands;
    Recording made;        // its files point into `content`
    ContentChoice content; // as it was when the run began
    char raw[NAME_SIZE];
    uint64_t terrain_key, props_key;
} Driver;

// Opens the stage that the options describe, with these LibraryParts, and starts driving it: for
// `replay`, the recording's stage. NULL on failure. A recording that was read but cannot be re-run
// is left in driver->replay, and the error says why.
Stage *driver_open(Driver *driver, const Options *options, unsigned parts, Error *error);

// Takes up a stage whose world has just started, and forgets what was recorded before.
void driver_start(Driver *driver, const Stage *stage, DrivenBy by, bool record);

// One tick. `person` is used only when a person drives; past a replay's end there is no input.
void driver_step(Driver *driver, Stage *stage, Command person);

// Whether the run is won or lost, or its recording used up.
bool driver_finished(const Driver *driver, const Stage *stage);

// The world as it is now, in the terms of a recording.
RunResult driver_result(const World *world);

// Saves the run up to its outcome, or up to now. Only after driver_start with `record`.
MUST_USE bool driver_save(Driver *driver, const Stage *stage, const char *path, Error *error);

void driver_free(Driver *driver);
