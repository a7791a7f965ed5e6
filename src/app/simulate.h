// `--autoplay --json` and `replay --json`: a whole run at full speed, with no display.
#pragma once

#include "app/options.h"

// Prints the result. A recording that cannot be re-run has its stored result quoted.
MUST_USE bool simulate_run(const Options *options, Error *error);
