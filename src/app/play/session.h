// One sitting at the game, from the window opening to its closing. Each frame goes:
//
//     input -> hotkeys, drops -> controls -> ticks of the run -> picture -> screens
//
// The files of this folder each take one of those steps, and share the Session.
#pragma once

#include "app/display.h"
#include "app/driver.h"
#include "app/overlay.h"
#include "app/play/controls.h"
#include "app/play/frame_times.h"
#include "app/play/profile.h"
#include "app/play/ticker.h"
#include "app/sounds.h"
#include "content/drop.h"
#include "view/ui/notices.h"
#include "view/ui/widgets.h"

enum { MAX_QUESTIONS = 8 };

typedef enum {
    SCREEN_TITLE,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_END,
    SCREEN_SETTINGS, // this and those below are opened from another, and lead back to it
    SCREEN_CONTROLS,
    SCREEN_ISLAND,
    SCREEN_QUESTION,
    SCREEN_COUNT
} Screen;

typedef enum {
    RUN_BACKDROP, // the built-in player, behind the title
    RUN_PLAYED,
    RUN_WATCHED, // --autoplay or a replay; the window closes after it
} RunKind;

typedef struct {
    RunKind kind;
    Ticker ticker;
    Controls controls;
    int saved_beacons; // those lit at the last checkpoint
    bool over, new_best;
    float seconds_over;
    bool whole_map;
} Run;

typedef struct {
    Screen screen;
    struct {
        Screen screen;
        int focus;
    } came_from[SCREEN_COUNT];
    Ui ui;
    float seconds; // on this screen
    int awaited;   // 1 + the Control whose new key is awaited
} Menus;

// A change of content is asked of the library, and takes effect some frames later.
typedef struct {
    ContentChoice loaded;        // what is on show
    ContentChoice wanted;        // the same, with what has been asked for since
    bool restoring;              // what was asked for is the shipped content
    bool wear;                   // it has a dropped character, to be seen from behind
    char worn_before[PATH_SIZE]; // what the player wore until then
    int question_count;
    Drop questions[MAX_QUESTIONS]; // drops that could be several things
} Requests;

// The title's camera, which trails the built-in player.
typedef struct {
    Position focus;
    float yaw, height;
} Orbit;

typedef struct {
    const Options *options;
    Profile profile;
    Stage *stage;
    GameDisplay *display;
    int renderer; // the one that `display` has
    Overlay overlay;
    FrameBuilder builder;
    Sounds sounds;

    const Input *input; // this frame's
    float seconds;      // since the last frame
    double clock;       // when this one began
    bool quit;

    Run run;
    Driver driver;
    bool recorded; // --record takes the first run only
    Menus menus;
    Requests requests;
    Notices notices;
    Orbit orbit;

    bool show_statistics, wants_screenshot;
    Inspect inspect;
    Camera camera; // of the last frame
    RenderStats drawn;
    RecentFrames frame_times, work_times;
    QualityTrial trial;
} Session;

// session.c

// Both show a phrase with one text filled in, and log it.
void session_tell(Session *session, const char *phrase, const char *text);
void session_complain(Session *session, const char *phrase, const Error *error);

// The same for a trouble that is already in words.
void session_warn(Session *session, const char *text);

static inline const char *session_say(const Session *session, const char *phrase) {
    return language_say(&session->overlay.language, phrase);
}

// As it is printed on the key, for the gamepad if one is connected and has the control.
Sentence session_key_name(const Session *session, Control control);

// Opens the display that the settings name, in place of any earlier one.
MUST_USE bool session_open_display(Session *session, Error *error);
void session_close_display(Session *session);

void session_apply_language(Session *session);
void session_save_settings(Session *session);

// The preset that is set, or else the one on trial.
Quality session_quality(const Session *session);

// run.c

// That of --seed, or else a fresh one.
uint64_t run_new_seed(const Session *session);

// Takes up the world that the stage has just started.
void run_adopt(Session *session, RunKind kind);

// Each ends the run in hand and starts another. If memory runs out, the old one goes on.
void run_start_new(Session *session, bool explore);
void run_start_from_checkpoint(Session *session);
void run_start_backdrop(Session *session);

// Simulates the time that has passed, unless a menu has stopped it.
void run_advance(Session *session);
void run_tick(Session *session);

// Saves the recording, if one is being made.
MUST_USE bool run_finish(Session *session, Error *error);

// opening.c

// Loads the content, opens the window and shows the first screen.
MUST_USE bool session_open(Session *session, Error *error);

// viewpoint.c

// Puts the title's camera behind the player at once.
void viewpoint_restart(Session *session);

// What to draw and from where, `blend` of the way through the last tick.
ViewRequest viewpoint_request(Session *session, float blend);

// picture.c

// Draws the world and whatever lies over it, `blend` of the way through the last tick.
void picture_draw(Session *session, float blend);

// hotkeys.c

void hotkeys_handle(Session *session);
void hotkeys_save_screenshot(Session *session);

// requests.c

// Applies to `requests.wanted` those paths that can be only one thing, and queues questions about
// the rest. An error is about the last that could not be used; the others are still taken.
MUST_USE bool requests_take_paths(Session *session, const char *const *paths, int count,
                                  Error *error);

// Settles the first question; DROP_KINDS sets the file aside.
void requests_answer(Session *session, DropKind kind);

// Asks the library for `requests.wanted`.
void requests_send(Session *session);

// Takes note that the library has what was wanted, and saves the change with the settings.
void requests_remember(Session *session);

void requests_next_skin(Session *session, int step);
void requests_give_character(Session *session);
void requests_restore_shipped(Session *session);

// Takes this frame's drops, and the library's news.
void requests_poll(Session *session);

// menu.c

void menu_show(Session *session, Screen screen);

// Gives the window the title of the screen on show, and captures the mouse if that is play.
void menu_dress_window(Session *session);

// Shows one from which menu_close leads back.
void menu_open(Session *session, Screen screen);
void menu_close(Session *session);

// Starts the overlay afresh, draws the screen on show, and acts on what was done to it.
void menu_run(Session *session);

// timed.c

// Draws every tick of the run as fast as it can, and prints what the frames cost.
MUST_USE bool timed_replay(Session *session, double started, Error *error);
