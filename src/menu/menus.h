// Which screen is on show, and what leads from one to the next. The screens act on the run and the
// content changes, which know nothing of them. Each is one function: see screens.h.
#pragma once

#include "client/content_changes.h"
#include "client/frame.h"
#include "client/run.h"
#include "view/ui/widgets.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_END,
    SCREEN_SETTINGS, // this and those below are opened from another, and lead back to it
    SCREEN_SOUND,
    SCREEN_DISPLAY,
    SCREEN_AIMING,
    SCREEN_ACCESSIBILITY,
    SCREEN_CONTROLS,
    SCREEN_ISLAND,
    SCREEN_CHALLENGES,
    SCREEN_SEED,
    SCREEN_RECORDS,
    SCREEN_MEDALS,
    SCREEN_QUESTION,
    SCREEN_LEAVE,
    SCREEN_PHOTO,
    SCREEN_COUNT
} Screen;

typedef enum { LEAVE_FOR_NEW_RUN, LEAVE_FOR_TITLE, LEAVE_GAME } LeaveTarget;

// A seed as it is typed in.
typedef struct {
    uint64_t seed;
    int digits; // typed so far
    int picked; // the digit that a gamepad would add
    bool night;
} SeedEntry;

// Start with (Menus){client, run, changes}.
typedef struct {
    Client *client;
    Run *run;
    ContentChanges *changes;

    Screen screen;
    struct {
        Screen screen;
        int focus;
    } came_from[SCREEN_COUNT];
    Ui ui;
    const Input *input;  // for the screen that is running
    float seconds;       // on this screen
    int awaited;         // 1 + the Control whose new key is awaited
    int run_serial;      // of the run that the screen belongs to
    LeaveTarget leaving; // what SCREEN_LEAVE asks about
    SeedEntry seed_entry;
    bool whole_map, quit;
} Menus;

// Gives the window the title and the pointer of the screen on show, and gathers its input.
const Input *menus_wait_for_input(Menus *menus);

// Changes screen for what the player has not asked of a menu: a run that starts or ends, a window
// that loses the keyboard, a drop.
void menus_follow(Menus *menus, const Input *input);

// What the screen on show lets the run do.
RunPace menus_pace(const Menus *menus);

FrameLayout menus_layout(const Menus *menus);

// Starts the overlay afresh, draws the screen on show, and acts on what was done to it.
void menus_run(Menus *menus, const Input *input, float seconds);

static inline bool menus_are_in_settings(const Menus *menus) {
    return menus->screen >= SCREEN_SETTINGS && menus->screen <= SCREEN_CONTROLS;
}

static inline bool menus_cover_play(const Menus *menus) {
    return menus->screen != SCREEN_PLAY && menus->screen != SCREEN_END;
}

void menus_show(Menus *menus, Screen screen);

// Shows one from which menus_close leads back.
void menus_open(Menus *menus, Screen screen);
void menus_close(Menus *menus);
