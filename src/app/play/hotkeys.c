// Keys that work outside the simulation: those that are the same on every screen, and those that
// pause, show the map or change the character.
#include "app/play/session.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "app/shot.h"
#include "core/file.h"
#include "core/log.h"
#include "platform/folders.h"

static bool name_screenshot(char path[PATH_SIZE], Error *error) {
    char data[PATH_SIZE], folder[PATH_SIZE], stamp[NAME_SIZE];
    if (!folders_user(FOLDER_DATA, data, error)) return false;
    snprintf(folder, sizeof folder, "%s/screenshots", data);
    if (!folder_create(folder, error)) return false;
    struct tm now;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &now));
    snprintf(path, PATH_SIZE, "%s/skerry-%s.png", folder, stamp);
    for (int number = 2; access(path, F_OK) == 0; number++)
        snprintf(path, PATH_SIZE, "%s/skerry-%s-%d.png", folder, stamp, number);
    return true;
}

void hotkeys_save_screenshot(Session *session) {
    char path[PATH_SIZE];
    Error error;
    session->wants_screenshot = false;
    if (!name_screenshot(path, &error) || !shot_save(session->display, path, &error)) {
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
