// From the command line to the first screen.
#include "app/play/session.h"

#include <string.h>

#include "app/play/choice_edits.h"
#include "core/log.h"

static const ContentChoice no_content;

static RunKind first_run_kind(const Options *options) {
    if (options->verb == VERB_REPLAY || options->autoplay) return RUN_WATCHED;
    bool skips_title = options->explore || options->content_given || options->path_count ||
                       options->record || options->time > 0;
    return skips_title ? RUN_PLAYED : RUN_BACKDROP;
}

// What is remembered, under the options, under the paths.
static bool open_stage_with(Session *session, const ContentChoice *remembered, Error *error) {
    const Options *options = session->options;
    Requests *requests = &session->requests;
    *requests = (Requests){.loaded = *remembered};
    choice_apply_changes(&requests->loaded, &no_content, &options->content);
    requests->wanted = requests->loaded;
    if (!requests_take_paths(session, options->paths, options->path_count, error)) return false;

    bool backdrop = first_run_kind(options) == RUN_BACKDROP;
    StageDesc desc = {
        .content = &requests->wanted,
        .parts = LOAD_ALL,
        .threads = options->threads,
        .seed = run_new_seed(session),
        .setup = {backdrop ? DIFFICULTY_EASY : (Difficulty)session->profile.settings.difficulty,
                  .explore = options->explore},
    };
    session->stage = stage_open(&desc, error);
    if (!session->stage) return false;
    choice_apply_changes(&session->profile.settings.content, &requests->loaded, &requests->wanted);
    requests->loaded = *library_choice(session->stage->library);
    return true;
}

// Remembered files that have gone or gone bad never stop the game. They stay remembered, since a
// disk may only be unplugged.
static bool open_stage(Session *session, Error *forgotten, Error *error) {
    if (session->options->verb == VERB_REPLAY) {
        session->stage = driver_open(&session->driver, session->options, LOAD_ALL, error);
        return session->stage;
    }
    ContentChoice remembered = session->profile.settings.content;
    if (choice_forget_missing(&remembered, forgotten)) *forgotten = (Error){0};
    if (open_stage_with(session, &remembered, error)) return true;
    *forgotten = *error;
    return memcmp(&remembered, &no_content, sizeof remembered) != 0 &&
           open_stage_with(session, &no_content, error);
}

// A saved renderer may have stopped working, and the menu that changes it needs a window.
static bool open_display(Session *session, Error *no_renderer, Error *error) {
    if (session_open_display(session, error)) return true;
    if (session->options->renderer || session->profile.settings.renderer == RENDERER_SOFT ||
        !window_system_present())
        return false;
    *no_renderer = *error;
    session->profile.settings.renderer = RENDERER_SOFT;
    return session_open_display(session, error);
}

static void suggest_soft(Session *session) {
    Settings *settings = &session->profile.settings;
    if (session->renderer == RENDERER_SOFT || settings->told_of_soft ||
        !display_renderer(session->display)->caps.on_cpu)
        return;
    session_tell(session, "notice.soft", NULL);
    settings->told_of_soft = true;
}

// A machine without sound plays on silently.
static void open_audio(Session *session) {
    Error silence;
    session->sounds.audio = audio_open(&silence);
    if (!session->sounds.audio) log_error(&silence);
}

bool session_open(Session *session, Error *error) {
    const Options *options = session->options;
    RunKind kind = first_run_kind(options);
    Warnings troubles = {0};
    Error forgotten = {0}, no_renderer = {0};
    profile_open(&session->profile, options, kind != RUN_WATCHED, &troubles);
    if (!open_stage(session, &forgotten, error) || !open_display(session, &no_renderer, error))
        return false;
    // A renderer that was fallen back on is not the player's choice, so it is not saved.
    session->profile.agreed.renderer = session->renderer;
    session_apply_language(session);
    system_fonts_prepare(atlas_system_fonts(canvas_atlas(session->overlay.canvas)));

    if (!options->timed) open_audio(session);
    if (kind != RUN_WATCHED) suggest_soft(session);
    if (*forgotten.reason) session_complain(session, "notice.forgotten", &forgotten);
    if (*no_renderer.reason) session_complain(session, "notice.no_renderer", &no_renderer);
    for (int i = 0; i < troubles.count; i++) session_warn(session, troubles.text[i]);
    run_adopt(session, kind);
    requests_remember(session);
    for (long ticks = lround(options->time * TICKS_PER_SECOND); ticks > 0; ticks--)
        run_tick(session);
    return options->verb == VERB_REPLAY || library_watch(session->stage->library, error);
}
