// Keys that are the same on every screen.
#include "client/frame.h"

#include "view/ui/widgets.h"

static bool wants_fullscreen_changed(const Input *input) {
    for (int i = 0; i < input->event_count; i++) {
        const InputEvent *event = &input->events[i];
        if (event->kind == EVENT_KEY && !event->repeat &&
            (event->key == KEY_F11 || (event->key == KEY_ENTER && event->alt)))
            return true;
    }
    return false;
}

void frame_take_hotkeys(Client *client, const Input *input) {
    Settings *settings = &client->profile.settings;
    if (input_pressed(input, KEY_F3)) client->statistics.shown = !client->statistics.shown;
    if (input_pressed(input, KEY_F4))
        client->inspect = (Inspect)ui_cycle((int)client->inspect, 1, INSPECT_MIP_LEVELS + 1);
    if (input_pressed(input, KEY_F12) && !client->photo.on) screenshot_save(client);
    if (wants_fullscreen_changed(input)) settings->fullscreen = !settings->fullscreen;
}
