#include "app/play.h"

#include <signal.h>
#include <stdlib.h>

#include "app/play/session.h"
#include "core/log.h"
#include "platform/clock.h"

// By then the window is mapped and takes input, which scripts that drive it wait to hear.
enum { FRAMES_UNTIL_READY = 3 };

// A menu in a window that is not in use need not keep the processor busy.
#define IDLE_FRAME_SECONDS 0.1

static const Input no_input;

// A signal handler can reach nothing but a global.
static volatile sig_atomic_t interrupted;

static void note_interruption(int signal_number) {
    interrupted = signal_number;
}

// Ctrl+C closes the game as Quit does, so a recording is saved. A second one kills it.
static void catch_interruptions(void) {
    struct sigaction action = {.sa_handler = note_interruption,
                               .sa_flags = (int)SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

// If the new renderer cannot run, the old one comes back.
static bool change_renderer(Session *session, Error *error) {
    int old = session->renderer, wanted = session->profile.settings.renderer;
    session->input = &no_input;
    bool opened = session_open_display(session, error);
    if (opened && session->renderer != wanted) session_tell(session, "notice.no_renderer", "");
    if (!opened) {
        session_complain(session, "notice.no_renderer", error);
        session->profile.settings.renderer = old;
        if (!session_open_display(session, error)) return false;
    }
    menu_dress_window(session);
    return true;
}

// The renderer changes on leaving the settings, since the window must be opened again for it.
static bool follow_settings(Session *session, Error *error) {
    const Settings *settings = &session->profile.settings;
    if (settings->renderer != session->renderer && session->menus.screen != SCREEN_SETTINGS &&
        !change_renderer(session, error))
        return false;
    GameWindow *window = display_window(session->display);
    if (settings->fullscreen != window_is_fullscreen(window))
        window_set_fullscreen(window, settings->fullscreen);
    return true;
}

static const Input *take_input(const Session *session) {
    GameWindow *window = display_window(session->display);
    bool idle = session->menus.screen != SCREEN_PLAY && session->input != &no_input &&
                !session->input->focused;
    return idle ? window_wait(window, IDLE_FRAME_SECONDS) : window_poll(window);
}

static void measure_work(Session *session, double began) {
    Settings *settings = &session->profile.settings;
    bool on_trial = settings->quality == QUALITY_UNMEASURED;
    Renderer *renderer = display_renderer(session->display);
    if (on_trial || session->show_statistics) renderer->finish(renderer);
    double seconds = clock_now() - began;
    recent_frames_add(&session->work_times, seconds);
    recent_frames_add(&session->frame_times, session->seconds);
    if (on_trial && quality_trial_add(&session->trial, seconds))
        settings->quality = (int)quality_trial_preset(&session->trial);
}

static void play_sounds(Session *session) {
    const Stage *stage = session->stage;
    Screen screen = session->menus.screen;
    sounds_update(&session->sounds,
                  &(Soundscape){.assets = &stage->assets,
                                .level = stage->level,
                                .world = &stage->world,
                                .volume = session->profile.settings.volume,
                                .seconds = session->seconds,
                                .in_menu = screen != SCREEN_PLAY && screen != SCREEN_END});
}

static bool play_frame(Session *session, Error *error) {
    if (!follow_settings(session, error)) return false;
    session->input = take_input(session);
    double now = clock_now();
    session->seconds = (float)(now - session->clock);
    session->clock = now;
    session->quit = session->input->quit;

    hotkeys_handle(session);
    requests_poll(session);
    if (session->stage->broken) return FAIL_NO_MEMORY(error);
    run_advance(session);
    play_sounds(session);
    notices_age(&session->notices, session->seconds);
    picture_draw(session, ticker_blend(&session->run.ticker));
    measure_work(session, now);
    if (session->wants_screenshot) hotkeys_save_screenshot(session);
    display_present(session->display);
    return true;
}

static bool play_until_quit(Session *session, Error *error) {
    session->clock = clock_now();
    catch_interruptions();
    while (!session->quit && !interrupted) {
        if (!play_frame(session, error)) return false;
        if (session->frame_times.count == FRAMES_UNTIL_READY) log_note("ready");
    }
    return true;
}

bool play_run(const Options *options, double started, Error *error) {
    Session *session = calloc(1, sizeof *session);
    if (!session) return FAIL_NO_MEMORY(error);
    session->options = options;
    session->input = &no_input;
    bool done = session_open(session, error);
    if (done) {
        done = options->timed ? timed_replay(session, started, error)
                              : play_until_quit(session, error);
        session_save_settings(session);
        done = run_finish(session, error) && done;
    }
    audio_close(session->sounds.audio);
    driver_free(&session->driver);
    session_close_display(session);
    stage_close(session->stage);
    overlay_close(&session->overlay);
    builder_free(&session->builder);
    free(session);
    return done;
}
