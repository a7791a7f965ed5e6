// The screens that change settings. The main loop makes the window follow them.
#include "app/play/menu.h"

#include <stdio.h>

#include "core/strings.h"

enum { SETTINGS_ROWS = 11, CONTROL_ROWS = CONTROL_COUNT / 2 };

static void choose_language(Session *session, Rect row) {
    int step = ui_choice(&session->menus.ui, row, session_say(session, "setting.language"),
                         session_say(session, "language.name"));
    if (!step) return;
    // One that has no font is passed over, once the player has been told what to install.
    int index = session->overlay.language_index;
    do {
        index = ui_cycle(index, step, LANGUAGE_COUNT);
        string_copy(session->profile.settings.language, NAME_SIZE, LANGUAGE_CODES[index]);
        session_apply_language(session);
    } while (session->overlay.language_index != index);
    menu_dress_window(session);
}

static void choose_quality(Session *session, Rect row) {
    static const char *const names[QUALITY_COUNT] = {"low", "medium", "high"};
    int quality = (int)session_quality(session);
    if (menu_choice(session, row, "setting.quality", "quality", names, QUALITY_COUNT, &quality))
        session->profile.settings.quality = quality;
}

static void toggle(Session *session, Rect *column, const char *phrase, bool *value) {
    ui_toggle(&session->menus.ui, ui_next_row(column, MENU_ROW), session_say(session, phrase),
              value);
}

static void slider(Session *session, Rect *column, const char *phrase, const char *shown,
                   SliderRange range, float *value) {
    ui_slider(&session->menus.ui, ui_next_row(column, MENU_ROW), session_say(session, phrase),
              shown, range, value);
}

void menu_settings(Session *session) {
    Settings *settings = &session->profile.settings;
    Rect column =
        menu_panel(session, session_say(session, "menu.settings"), 420, SETTINGS_ROWS * MENU_ROW);
    char shown[NAME_SIZE];
    choose_language(session, ui_next_row(&column, MENU_ROW));
    snprintf(shown, sizeof shown, "%.0f%%", settings->volume * 100);
    slider(session, &column, "setting.volume", shown, (SliderRange){0, 1, 0.05F},
           &settings->volume);
    snprintf(shown, sizeof shown, "%.1f", settings->sensitivity);
    slider(session, &column, "setting.sensitivity", shown,
           (SliderRange){SENSITIVITY_LEAST, SENSITIVITY_MOST, 0.1F}, &settings->sensitivity);
    toggle(session, &column, "setting.invert", &settings->invert);
    snprintf(shown, sizeof shown, "%.0f°", settings->fov);
    slider(session, &column, "setting.fov", shown, (SliderRange){FOV_LEAST, FOV_MOST, 5},
           &settings->fov);
    toggle(session, &column, "setting.view_bob", &settings->view_bob);
    toggle(session, &column, "setting.fullscreen", &settings->fullscreen);
    choose_quality(session, ui_next_row(&column, MENU_ROW));
    menu_choice(session, ui_next_row(&column, MENU_ROW), "setting.renderer", "renderer",
                RENDERER_NAMES, RENDERER_COUNT, &settings->renderer);
    if (menu_button(session, &column, "menu.controls")) menu_open(session, SCREEN_CONTROLS);
    menu_back_button(session, &column);
}

static void binding_row(Session *session, Rect row, Control control) {
    Menus *menus = &session->menus;
    Sentence key = session_key_name(session, control);
    if (ui_field(&menus->ui, row,
                 language_say_in(&session->overlay.language, "control", control_name(control)),
                 menus->awaited == (int)control + 1 ? session_say(session, "control.waiting")
                                                    : key.text))
        menus->awaited = (int)control + 1;
}

void menu_controls(Session *session) {
    const float row_height = 22, hint_height = 26, gap = 8;
    Ui *ui = &session->menus.ui;
    if (ui->step_across && ui->focus < CONTROL_COUNT)
        ui->focus = ui_cycle(ui->focus, CONTROL_ROWS, CONTROL_COUNT);

    Rect column = menu_panel(session, session_say(session, "menu.controls"), 580,
                             CONTROL_ROWS * row_height + hint_height + 2 * MENU_ROW);
    Rect table = ui_next_row(&column, CONTROL_ROWS * row_height);
    float half = (table.width - gap) / 2;
    for (int i = 0; i < CONTROL_COUNT; i++)
        binding_row(session,
                    (Rect){table.x + (i < CONTROL_ROWS ? 0 : half + gap),
                           table.y + (float)(i % CONTROL_ROWS) * row_height, half, row_height},
                    (Control)i);
    vec2s hint = rect_middle(ui_next_row(&column, hint_height));
    canvas_text(session->overlay.canvas, hint.x, hint.y, theme_label(10, COLOR_MIST, ALIGN_CENTER),
                session_say(session, "control.hint"));
    if (menu_button(session, &column, "control.defaults"))
        session->profile.settings.bindings = bindings_default();
    menu_back_button(session, &column);
}
