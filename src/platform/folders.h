// Where the shipped files and the player's own are, and which language the player reads.
// Nothing here depends on the working directory.
#pragma once

#include "core/error.h"

// Finds "data" or "shaders" from the executable's real location: beside it in an unpacked
// release, above it in a checkout, or in PREFIX/share/skerry once installed.
MUST_USE bool folders_shipped(const char *name, char out[PATH_SIZE], Error *error);

typedef enum {
    FOLDER_CONFIG, // settings
    FOLDER_DATA,   // the files laid over data/, scores and screenshots
    FOLDER_STATE,  // the checkpoint
} UserFolder;

// Skerry's XDG folder of that kind, which may not exist yet: see folder_create.
// Without HOME it asks the user database.
MUST_USE bool folders_user(UserFolder kind, char out[PATH_SIZE], Error *error);

// The language that the environment asks for, such as "uk" for uk_UA.UTF-8; else "en".
void folders_language(char out[NAME_SIZE]);
