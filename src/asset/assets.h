// Everything loaded that the game, the view and the sound read, as one set of pointers.
// Each asset has a serial that no other has had: what is made from an asset (a texture, a mesh)
// is kept under its serial and made again when that changes. An absent asset is NULL with serial 0.
#pragma once

#include "asset/prefab.h"
#include "asset/sky.h"
#include "asset/world_config.h"

enum { MAX_NAMED_PREFABS = 32 };

typedef uint32_t Serial;

// The first GROUND_LAYERS of them are blended, unless there is a GROUND_PICTURE.
typedef enum {
    GROUND_SAND,
    GROUND_GRASS,
    GROUND_ROCK,
    GROUND_SNOW,
    GROUND_DETAIL,
    GROUND_PICTURE,
    GROUND_SPLAT, // red, green, blue and alpha weigh the layers
    GROUND_IMAGES
} GroundImage;

enum { GROUND_LAYERS = GROUND_DETAIL };

// As terrain/ and the command line spell them.
extern const char *const GROUND_NAMES[GROUND_IMAGES];

typedef struct {
    const Image *image;
    Serial serial;
    const Image *height; // grey; only a ground layer may have one
    bool shipped;
} ImageAsset;

typedef struct {
    char name[NAME_SIZE]; // the file's, without its extension
    Sound sound;
} NamedSound;

typedef struct {
    int count;
    const NamedSound *sounds;
    Serial serial;
} SoundBank;

// Two that were loaded from the same place share their prefab and serial.
typedef struct {
    char name[NAME_SIZE]; // of its folder or file, without an extension
    const Prefab *prefab;
    Serial serial;
} PrefabAsset;

typedef struct {
    int count;
    PrefabAsset items[MAX_NAMED_PREFABS]; // sorted by name
} PrefabList;

typedef struct {
    const WorldConfig *config; // never NULL
    const Sky *sky;
    const Heightmap *heights;
    Serial config_serial, sky_serial, heights_serial;
    TerrainScale scale; // for terrain_create: world.ini's, and where that is auto, the map's own
    ImageAsset ground[GROUND_IMAGES];
    ImageAsset normal_maps[GROUND_LAYERS]; // of the layers' materials; only with LOAD_NORMAL_MAPS
    PrefabAsset roles[ROLE_COUNT];
    PrefabList weapons, props;            // all in weapons/ and in props/
    PrefabAsset placed[MAX_PLACED_PROPS]; // for each of config->props; may be absent
    SoundBank sounds;
    const struct Music *music; // in asset/music.h
    Serial music_serial;
} Assets;

// By name, in any case; NULL if absent.
const PrefabAsset *assets_find_prefab(const PrefabList *list, const char *name);
const Sound *assets_find_sound(const SoundBank *bank, const char *name);

// Radians a second. A panorama stands still unless world.ini says otherwise: its land must not
// spin.
float assets_sky_speed(const Assets *assets);
