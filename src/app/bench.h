// `skerry bench`: times the scene of bench_scene.h, and prints the figures.
#pragma once

#include "app/options.h"

// `started` is clock_now at the program's start.
MUST_USE bool bench_run(const Options *options, double started, Error *error);
