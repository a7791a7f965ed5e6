// What the user has chosen to play with, as a plain value that can be copied, saved and recorded.
#pragma once

#include "asset/world_config.h"
#include "core/error.h"

enum { MAX_DATA_LAYERS = 8 };

// Empty texts leave the matter to the data folders.
typedef struct {
    int layer_count;
    char layers[MAX_DATA_LAYERS][PATH_SIZE]; // laid over the shipped data; the last is on top
    char sky[PATH_SIZE];                     // a path, or a name in skies/
    char heightmap[PATH_SIZE], ground[PATH_SIZE], detail[PATH_SIZE];
    char roles[ROLE_COUNT][PATH_SIZE]; // paths, or names in characters/
    char skin[NAME_SIZE];
    RawLayout raw; // what is stated here beats world.ini
} ContentChoice;

MUST_USE bool choice_add_layer(ContentChoice *choice, const char *path, Error *error);

// Takes "ROLE=PATH", or a PATH alone for every enemy.
MUST_USE bool choice_set_character(ContentChoice *choice, const char *text, Error *error);

// Takes a size, a sample type or both: "513x257", "u16be", "513x257:f32".
MUST_USE bool choice_set_raw(ContentChoice *choice, const char *text, Error *error);
