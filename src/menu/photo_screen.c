// The photo mode: the world stands still, and the camera is free.
#include "menu/screens.h"

#include "view/ui/theme.h"

// A hint names the keys of its controls, or else fixed ones.
static const struct {
    const char *phrase;
    int control_count;
    Control controls[4];
    const char *keys[DEVICE_COUNT];
} PHOTO_HINTS[] = {
    {"photo.take", 1, {CONTROL_FIRE}},
    {"photo.move", 4, {CONTROL_FORWARD, CONTROL_LEFT, CONTROL_BACK, CONTROL_RIGHT}},
    {"photo.rise", 2, {CONTROL_JUMP, CONTROL_SLIDE}},
    {"photo.faster", 1, {CONTROL_RUN}},
    {"photo.zoom", .keys = {"photo.wheel", "photo.pad"}},
    {"photo.roll", 2, {CONTROL_PREVIOUS_WEAPON, CONTROL_NEXT_WEAPON}},
    {"photo.reset", 1, {CONTROL_VIEW}},
    {"photo.hide", 1, {CONTROL_MAP}},
    {"menu.back", .keys = {"Esc", "key.PadB"}},
};

void photo_screen_open(Menus *menus) {
    menus_open(menus, SCREEN_PHOTO);
    menus->client->photo = photo_mode_from(menus->client->camera);
}

// One stick stands for all four ways.
static Sentence keys_of_hint(const Client *client, int hint) {
    const Language *language = &client->overlay.language;
    const Control *controls = PHOTO_HINTS[hint].controls;
    if (PHOTO_HINTS[hint].control_count == 0)
        return language_fill(language, PHOTO_HINTS[hint].keys[client->device], "", NULL);
    Sentence first = client_key_name(client, controls[0]), keys = first;
    for (int i = 1; i < PHOTO_HINTS[hint].control_count; i++) {
        Sentence next = client_key_name(client, controls[i]);
        if (strcmp(next.text, first.text) != 0)
            keys = language_fill(language, "{1} {2}", keys.text, next.text);
    }
    return keys;
}

static void draw_hints(const Client *client) {
    const float pitch = 18;
    for (int i = 0; i < COUNT_OF(PHOTO_HINTS); i++)
        theme_key_hint(client->overlay.canvas, HUD_MARGIN, HUD_MARGIN + pitch * ((float)i + 0.5F),
                       keys_of_hint(client, i).text, client_text(client, PHOTO_HINTS[i].phrase));
}

// Alt+Enter is for the full screen.
static bool wants_photo(const Bindings *bindings, const Input *input) {
    bool alt = input->held[KEY_LEFT_ALT] || input->held[KEY_RIGHT_ALT];
    return control_pressed(bindings, input, CONTROL_FIRE) || input_pressed(input, KEY_F12) ||
           (input_pressed(input, KEY_ENTER) && !alt);
}

void screen_photo(Menus *menus) {
    Client *client = menus->client;
    PhotoMode *photo = &client->photo;
    const Input *input = menus->input;
    const Bindings *bindings = &client->profile.settings.bindings;
    if (menus->ui.back || input_pressed(input, PHOTO_KEY) || input_pressed(input, KEY_PAD_START)) {
        menus_close(menus);
        return;
    }
    if (control_pressed(bindings, input, CONTROL_MAP)) photo->hides_hints = !photo->hides_hints;
    if (wants_photo(bindings, input)) photo->wanted = true;
    if (photo->wanted)
        theme_key_hint(client->overlay.canvas, HUD_MARGIN, 2 * HUD_MARGIN, "PNG",
                       client_text(client, "photo.saving"));
    else if (!photo->hides_hints)
        draw_hints(client);
}
