// `skerry info --sky` and `info --heightmap`: what was read, and what was made of it.
// They read the same files in the same way as the game, world.ini's overrides included.
#pragma once

#include "app/options.h"

// Reports on the sky or the heightmap that the options name, to stdout.
MUST_USE bool info_world(const Options *options, Error *error);
