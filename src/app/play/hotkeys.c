// Keys that work outside the simulation: those that are the same on every screen, and those that
// pause, show the map or change the character.
#include "app/play/session.h"

#include "app/shot.h"
#include "core/log.h"

void hotkeys_save_screenshot(Session *session) {
    char path[PATH_SIZE];
    Error error;
    session->wants_screenshot = false;
    if (!shot_save_dated(session->display, path, &error)) {
        session_complain(session, "notice.not_saved", &error);
        return;
    }
    session_tell(session, "notice.screenshot", path);
    const Camera *camera = &session->camera;
    log_note("taken from --camera %.2f,%.2f,%.2f,%.2f,%.2f", camera->eye.x, camera->eye.y,
             camera->eye.z, glm_deg(camera->yaw), glm_deg(camera->pitch));
}

static bool wants_fullscreen_changed(const Input *input) {
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (event->kind == EVENT_KEY && !event->repeat &&
            (event->key == KEY_F11 || (event->key == KEY_ENTER && event->alt)))
            return true;
    }
    return false;
}

static void handle_function_keys(Session *session) {
    const Input *input = session->input;
    if (input_pressed(input, KEY_F3)) session->show_statistics = !session->show_statistics;
    if (input_pressed(input, KEY_F4))
        session->inspect = (Inspect)ui_cycle((int)session->inspect, 1, INSPECT_MIP_LEVELS + 1);
    if (input_pressed(input, KEY_F12)) session->wants_screenshot = true;
    if (wants_fullscreen_changed(input))
        session->profile.settings.fullscreen = !session->profile.settings.fullscreen;
}

static bool lost_focus(const Input *input) {
    for (int i = 0; i < input->event_count; i++)
        if (input->events[i].kind == EVENT_FOCUS && !input->focused) return true;
    return false;
}

void hotkeys_handle(Session *session) {
    const Input *input = session->input;
    const Bindings *bindings = &session->profile.settings.bindings;
    handle_function_keys(session);
    if (session->menus.screen != SCREEN_PLAY) return;
    if (control_pressed(bindings, input, CONTROL_MAP))
        session->run.whole_map = !session->run.whole_map;
    if (control_pressed(bindings, input, CONTROL_SKIN)) requests_next_skin(session, 1);
    if (control_pressed(bindings, input, CONTROL_GIVE)) requests_give_character(session);
    if (session->run.kind == RUN_PLAYED && !session->run.over && lost_focus(input))
        menu_show(session, SCREEN_PAUSE);
}
