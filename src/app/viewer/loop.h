// The viewer in its window, until the user closes it.
#pragma once

#include "app/options.h"

MUST_USE bool viewer_loop_run(const Options *options, Error *error);
