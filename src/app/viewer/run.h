// `skerry view`: a window, or else the pictures that the options ask for.
#pragma once

#include "app/options.h"

MUST_USE bool viewer_run(const Options *options, Error *error);
