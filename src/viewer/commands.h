// Everything that can be asked of the viewer, in one table. The keys, the buttons, the list of
// keys and the --overlay option are all made from it, so they cannot disagree.
#pragma once

#include "viewer/viewer.h"

// A command is a Switch, which it flips, or one of these.
enum {
    COMMAND_STEP_BACK = SWITCH_COUNT,
    COMMAND_STEP_ON,
    COMMAND_CLIP_BACK,
    COMMAND_CLIP_ON,
    COMMAND_SLOWER,
    COMMAND_FASTER,
    COMMAND_FRONT,
    COMMAND_SIDE,
    COMMAND_TOP,
    COMMAND_FIT,
    COMMAND_SKIN,
    COMMAND_MODEL_BACK,
    COMMAND_MODEL_ON,
    COMMAND_SCREENSHOT,
    COMMAND_FULLSCREEN,
    COMMAND_CLOSE,
    COMMAND_COUNT
};

typedef struct {
    Key key;
    const char *label; // on its button
    const char *help;
    const char *option; // its name in --overlay, or NULL
    void (*run)(Viewer *viewer, int argument);
    int argument;
} ViewerCommand;

extern const ViewerCommand VIEWER_COMMANDS[COMMAND_COUNT];

void command_run(Viewer *viewer, int command);
void command_take_key(Viewer *viewer, const InputEvent *event);

// Turns on the switches in a list such as "wireframe,tags", and off those like "no-floor".
MUST_USE bool command_take_options(Viewer *viewer, const char *list, Error *error);
