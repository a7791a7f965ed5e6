// Keys that are the same on every screen.
#include "app/play/parts.h"

#include "app/shot.h"
#include "core/log.h"

static void save_screenshot(Session *session, const Camera *camera) {
    char path[PATH_SIZE];
    Error error;
    if (!shot_save_dated(session->display, path, &error)) {
        session_complain(session, "notice.not_saved", &error);
        return;
    }
    session_tell(session, "notice.screenshot", path);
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

void hotkeys_handle(Play *play, const Input *input) {
    Settings *settings = &play->session.profile.settings;
    if (input_pressed(input, KEY_F3)) play->statistics.shown = !play->statistics.shown;
    if (input_pressed(input, KEY_F4))
        play->inspect = (Inspect)ui_cycle((int)play->inspect, 1, INSPECT_MIP_LEVELS + 1);
    if (input_pressed(input, KEY_F12)) save_screenshot(&play->session, &play->camera);
    if (wants_fullscreen_changed(input)) settings->fullscreen = !settings->fullscreen;
}
