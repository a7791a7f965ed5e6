// What the user has chosen to play with, as a plain value that can be copied, saved and recorded.
#pragma once

#include "asset/assets.h"
#include "asset/world_config.h"

enum { MAX_DATA_LAYERS = 8 };

// What to load. world.ini always is.
typedef enum {
    LOAD_SKY = 1 << 0,
    LOAD_HEIGHTS = 1 << 1,
    LOAD_GROUND = 1 << 2,
    LOAD_PLAYER = 1 << 3,
    LOAD_ENEMIES = 1 << 4,
    LOAD_WEAPONS = 1 << 5,
    LOAD_PROPS = 1 << 6, // props/, and those that world.ini places
    LOAD_SOUNDS = 1 << 7,
    LOAD_ALL = (1 << 8) - 1,
    LOAD_NORMAL_MAPS = 1 << 8, // added once a renderer is known to use them
} AssetGroup;

// Empty texts leave the matter to the data folders.
typedef struct {
    int layer_count;
    char layers[MAX_DATA_LAYERS][PATH_SIZE]; // laid over the shipped data; the last is on top
    char sky[PATH_SIZE];                     // a path, or a name in skies/
    char heightmap[PATH_SIZE], ground[PATH_SIZE], detail[PATH_SIZE];
    char materials[GROUND_LAYERS][PATH_SIZE];
    char roles[ROLE_COUNT][PATH_SIZE]; // paths, or names in characters/
    char skin[NAME_SIZE];              // for the player, unless only enemies were chosen
    RawLayout raw;                     // what is stated here beats world.ini
} ContentChoice;

// The texts of a choice, other than its layers, by number.
enum { CHOICE_SLOTS = 5 + GROUND_LAYERS + ROLE_COUNT };
typedef struct {
    const char *name; // as recordings spell it
    size_t offset, size;
} ChoiceSlot;
ChoiceSlot choice_slot(int index);

MUST_USE bool choice_add_layer(ContentChoice *choice, const char *path, Error *error);

// Takes "ROLE=PATH", or a PATH alone for every enemy.
MUST_USE bool choice_set_character(ContentChoice *choice, const char *text, Error *error);

// Makes each path that exists absolute. What stays relative is a name in the data folders.
void choice_settle(ContentChoice *choice);
void choice_settle_path(char path[PATH_SIZE]);

// Takes a size, a sample type or both: "513x257", "u16be", "513x257:f32".
MUST_USE bool choice_set_raw(ContentChoice *choice, const char *text, Error *error);

// Makes in `choice` the changes that led from `before` to `after`. From an empty `before`, that
// lays `after` over it.
void choice_apply_changes(ContentChoice *choice, const ContentChoice *before,
                          const ContentChoice *after);

// Empties the paths that lead nowhere. False, naming one of them, if there were any.
MUST_USE bool choice_forget_missing(ContentChoice *choice, Error *error);
