// `--shot`: one picture of the world. The same arguments give the same picture.
#pragma once

#include "app/display.h"
#include "app/options.h"

MUST_USE bool shot_run(const Options *options, Error *error);

// Writes the frame just drawn as a PNG file.
MUST_USE bool shot_save(GameDisplay *display, const char *path, Error *error);

// The same, under a new name in the user's folder of screenshots. `path` receives that name.
MUST_USE bool shot_save_dated(GameDisplay *display, char path[PATH_SIZE], Error *error);
