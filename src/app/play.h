// The game in a window: playing, watching the built-in player, or watching a recording.
// play.c is the main loop; play/parts.h lists what it is made of.
#pragma once

#include "app/options.h"

// Returns when the window has closed. `started` is when the program began, by clock_now.
MUST_USE bool play_run(const Options *options, double started, Error *error);
