// The player's side of the game: their profile, the window, the sound and the notices. The run, the
// content changes and the menus all work through it.
#pragma once

#include "audio/soundscape.h"
#include "client/display.h"
#include "client/frame_times.h"
#include "client/overlay.h"
#include "client/photo_camera.h"
#include "client/profile.h"
#include "view/ui/notices.h"

// The title's camera, which trails the built-in player.
typedef struct {
    int run_serial;
    Position focus;
    float yaw, height;
} ChaseCamera;

// What recent frames cost.
typedef struct {
    bool shown;
    RenderStats drawn; // of the last frame
    RecentFrames frame_times;
    RecentFrames work_times; // without the wait for the screen
} Statistics;

typedef struct {
    const Options *options;
    Profile profile;
    Game *game;
    GameDisplay *display;
    int renderer;        // the one that `display` has
    int chosen_renderer; // the same, or RENDERER_AUTO if that picked it
    FrameBuilder builder;
    Overlay overlay;
    Notices notices;
    float loading_seconds; // for which something has been loading
    bool closed_early;     // the window, while the game was still loading
    Device device;         // the one last used
    Soundscape sounds;
    ChaseCamera chase;
    PhotoMode photo;
    Camera camera; // of the last frame
    Inspect inspect;
    Statistics statistics;
    QualityTrial trial;
    bool cannot_save; // the settings; the player has been told
} Client;

// Each shows a notice and logs it: a phrase with one text filled in, or a warning already in words.
void client_notify(Client *client, const char *phrase, const char *text);
void client_notify_error(Client *client, const char *phrase, const Error *error);
void client_warn(Client *client, const char *text);

static inline const char *client_text(const Client *client, const char *phrase) {
    return language_text(&client->overlay.language, phrase);
}

// As it is printed on the key, or on the gamepad if that was used last and has the control.
Sentence client_key_name(const Client *client, Control control);

// Opens the display that the settings name, in place of any earlier one.
MUST_USE bool client_open_display(Client *client, Error *error);
void client_close_display(Client *client);

// Makes the window follow the settings. A new renderer needs a new window, so it waits for
// `may_reopen`.
MUST_USE bool client_apply_display_settings(Client *client, bool may_reopen, Error *error);
void client_apply_language(Client *client);
void client_save_settings(Client *client);

void client_play_sounds(Client *client, bool muted, bool in_menu, float seconds);

// The preset that the player chose, or else the one measured for this renderer, or the one on
// trial.
Quality client_quality(const Client *client);

// Whether frames are timed: then give client_measure what each took to make.
bool client_is_timing(const Client *client);
void client_measure(Client *client, double seconds);
void client_measure_again(Client *client);
