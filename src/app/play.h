// The game in a window: playing, watching the built-in player, or watching a recording.
// Its parts are in play/; start reading at play/session.h.
#pragma once

#include "app/options.h"

// Returns when the window has closed. `started` is when the program began, by clock_now.
MUST_USE bool play_run(const Options *options, double started, Error *error);
