#include "app/play/session.h"

#include <string.h>

#include "core/log.h"
#include "core/strings.h"
#include "platform/folders.h"

static void show_notice(Session *session, NoticeKind kind, const char *phrase, const char *text) {
    Sentence sentence = language_fill(&session->overlay.language, phrase, text, NULL);
    notices_add(&session->notices, kind, sentence.text);
    log_note("%s", sentence.text);
}

void session_tell(Session *session, const char *phrase, const char *text) {
    show_notice(session, NOTICE_NEWS, phrase, text);
}

void session_complain(Session *session, const char *phrase, const Error *error) {
    show_notice(session, NOTICE_TROUBLE, phrase, error_text(error).text);
}

void session_warn(Session *session, const char *text) {
    show_notice(session, NOTICE_TROUBLE, "{1}", text);
}

Sentence session_key_name(const Session *session, Control control) {
    const Bindings *bindings = &session->profile.settings.bindings;
    Key key = bindings->keys[DEVICE_GAMEPAD][control];
    if (key == KEY_NONE || !session->input->gamepad.connected)
        key = bindings->keys[DEVICE_KEYBOARD][control];
    const char *name =
        key == KEY_NONE ? "–" : window_key_name(display_window(session->display), key);
    Sentence sentence;
    string_copy(sentence.text, sizeof sentence.text,
                language_say_in(&session->overlay.language, "key", name));
    return sentence;
}

// A window that is opened again keeps its size.
static DisplayDesc describe_display(const Session *session) {
    const Options *options = session->options;
    const Settings *settings = &session->profile.settings;
    bool offscreen = options->timed && !window_system_present();
    DisplayDesc desc = {
        .renderer = offscreen ? options->renderer : RENDERER_NAMES[settings->renderer],
        .fall_back = !options->renderer,
        .width = given_or(options->width, DEFAULT_WIDTH),
        .height = given_or(options->height, DEFAULT_HEIGHT),
        .offscreen = offscreen,
        .fullscreen = settings->fullscreen,
        .vsync = !options->timed,
        .threads = options->threads,
    };
    if (session->display && !settings->fullscreen)
        display_size(session->display, &desc.width, &desc.height);
    return desc;
}

bool session_open_display(Session *session, Error *error) {
    DisplayDesc desc = describe_display(session);
    session_close_display(session);
    if (!display_open(&desc, &session->display, error)) return false;
    for (int i = 0; i < RENDERER_COUNT; i++)
        if (strcmp(display_renderer_name(session->display), RENDERER_NAMES[i]) == 0)
            session->renderer = session->profile.settings.renderer = i;
    Renderer *renderer = display_renderer(session->display);
    return overlay_show_on(&session->overlay, renderer, error) &&
           stage_show_on(session->stage, renderer, error);
}

void session_close_display(Session *session) {
    Error never;
    if (session->display && overlay_show_on(&session->overlay, NULL, &never) &&
        stage_show_on(session->stage, NULL, &never))
        display_close(session->display);
    session->display = NULL;
}

void session_apply_language(Session *session) {
    char code[NAME_SIZE];
    string_copy(code, sizeof code, session->profile.settings.language);
    if (!code[0]) folders_language(code);
    Error error;
    if (!overlay_set_language(&session->overlay, code, &error))
        session_warn(session, error_text(&error).text);
}

void session_save_settings(Session *session) {
    Error error;
    if (!profile_save_settings(&session->profile, &error))
        session_complain(session, "notice.not_saved", &error);
}

Quality session_quality(const Session *session) {
    int quality = session->profile.settings.quality;
    return quality == QUALITY_UNMEASURED ? quality_trial_preset(&session->trial) : (Quality)quality;
}
