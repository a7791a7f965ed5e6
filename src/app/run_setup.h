// Between a recording's plain numbers and texts and the game's own types, each way.
#pragma once

#include "content/choice.h"
#include "game/world.h"
#include "store/recording.h"

// How a world that has just started was set up.
void run_setup_store(const World *world, Recording *out);

// The set-up may point to `checkpoint`.
WorldSetup run_setup_load(const Recording *recording, Checkpoint *checkpoint);

// The recording's texts point into `choice` and `raw`.
void run_content_store(const ContentChoice *choice, char raw[NAME_SIZE], Recording *out);

MUST_USE bool run_content_load(const Recording *recording, ContentChoice *out, Error *error);
