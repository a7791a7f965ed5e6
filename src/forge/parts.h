// The forge makes everything in data/ from seeds. A part writes its own files below `folder`, and
// the same program always writes the same bytes.
#pragma once

#include "core/error.h"

typedef bool ForgePart(const char *folder, Error *error);

MUST_USE bool forge_characters(const char *folder, Error *error);
MUST_USE bool forge_weapons(const char *folder, Error *error);
MUST_USE bool forge_island(const char *folder, Error *error);
MUST_USE bool forge_ground(const char *folder, Error *error);
MUST_USE bool forge_skies(const char *folder, Error *error);
MUST_USE bool forge_props(const char *folder, Error *error);
MUST_USE bool forge_sounds(const char *folder, Error *error);
