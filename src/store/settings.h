// The player's settings, and the files that they have dropped or chosen: settings.ini.
#pragma once

#include "content/choice.h"
#include "core/quality.h"
#include "store/bindings.h"
#include "store/kept_file.h"

// Until the first start has measured the machine.
enum { QUALITY_UNMEASURED = QUALITY_COUNT };

enum { RENDERER_GL, RENDERER_GLSL, RENDERER_SOFT, RENDERER_COUNT };
extern const char *const RENDERER_NAMES[RENDERER_COUNT + 1];

#define SENSITIVITY_LEAST 0.1F
#define SENSITIVITY_MOST 5.0F
#define FOV_LEAST 40.0F
#define FOV_MOST 100.0F

typedef struct {
    char language[NAME_SIZE]; // a code, or empty for the system's
    int difficulty;           // a Difficulty
    float volume;             // from 0 to 1

    int renderer;
    int quality; // a Quality, or QUALITY_UNMEASURED
    bool fullscreen, view_bob, sky_turns;
    float fov;         // vertical, in degrees
    bool told_of_soft; // the player has heard that soft would be faster here

    float sensitivity;
    bool invert;
    Bindings bindings;

    ContentChoice content;
} Settings;

Settings settings_default(void);

// Keys that the file leaves out keep the values that the record has.
extern const KeptFormat SETTINGS_FORMAT;
