// The screens that change settings. The main loop makes the window follow them.
#include "menu/screens.h"

enum { CONTROL_ROWS = (CONTROL_COUNT + 1) / 2 };

static void choose_language(Menus *menus, Rect *column) {
    Client *client = menus->client;
    int step = menu_choice(menus, column, "setting.language", menu_text(menus, "language.name"));
    if (!step) return;
    // One that has no font is passed over, once the player has been told what to install.
    int index = client->overlay.language_index;
    for (int tries = 0; tries < LANGUAGE_COUNT; tries++) {
        index = ui_cycle(index, step, LANGUAGE_COUNT);
        client->profile.settings.language = index;
        client_apply_language(client);
        if (client->overlay.language_index == index) break;
    }
}

static void choose_quality(Menus *menus, Rect *column) {
    Client *client = menus->client;
    const Language *language = &client->overlay.language;
    int *quality = &client->profile.settings.quality;
    Sentence shown = language_fill(
        language, *quality == QUALITY_AUTO ? "quality.auto" : "{1}",
        language_text_in(language, "quality", STORED_QUALITIES[client_quality(client)]), NULL);
    int step = menu_choice(menus, column, "setting.quality", shown.text);
    *quality = ui_cycle(*quality, step, QUALITY_AUTO + 1);
    if (step && *quality == QUALITY_AUTO) client_measure_again(client);
}

// What Auto has come to is known only while it is the choice in force.
static void choose_renderer(Menus *menus, Rect *column) {
    Client *client = menus->client;
    const Language *language = &client->overlay.language;
    int *renderer = &client->profile.settings.renderer;
    const char *name = language_text_in(language, "renderer", RENDERER_NAMES[*renderer]);
    bool settled = *renderer == RENDERER_AUTO && client->chosen_renderer == RENDERER_AUTO;
    Sentence shown =
        language_fill(language, settled ? "{1} · {2}" : "{1}", name,
                      language_text_in(language, "renderer", RENDERER_NAMES[client->renderer]));
    int step = menu_choice(menus, column, "setting.renderer", shown.text);
    *renderer = ui_cycle(*renderer, step, RENDERER_AUTO + 1);
}

static void slider(Menus *menus, Rect *column, const char *phrase, const char *shown,
                   SliderRange range, float *value) {
    ui_slider(&menus->ui, ui_next_row(column, MENU_ROW), menu_text(menus, phrase), shown, range,
              value);
}

static void percent_slider(Menus *menus, Rect *column, const char *phrase, float least,
                           float *value) {
    char shown[NAME_SIZE];
    snprintf(shown, sizeof shown, "%.0f%%", *value * 100);
    slider(menus, column, phrase, shown, (SliderRange){least, 1, 0.05F}, value);
}

// The smallest canvas has room for 13 rows.
static Rect settings_panel(Menus *menus, const char *phrase, int rows) {
    return menu_panel(menus, menu_text(menus, phrase), 440, (float)rows * MENU_ROW);
}

// Not a slider, which would grow under the pointer that drags it.
static void choose_text_size(Menus *menus, Rect *column) {
    enum { STEP = 25, SIZES = (TEXT_SIZE_MOST - TEXT_SIZE_LEAST) / STEP + 1 };
    int *size = &menus->client->profile.settings.text_size;
    Sentence shown = language_count(&menus->client->overlay.language, "{1}%", *size);
    int step = menu_choice(menus, column, "setting.text_size", shown.text);
    if (step)
        *size = TEXT_SIZE_LEAST + STEP * ui_cycle((*size - TEXT_SIZE_LEAST) / STEP, step, SIZES);
}

void screen_settings(Menus *menus) {
    static const struct {
        const char *phrase;
        Screen screen;
    } pages[] = {{"menu.sound", SCREEN_SOUND},
                 {"menu.display", SCREEN_DISPLAY},
                 {"menu.aiming", SCREEN_AIMING},
                 {"menu.controls", SCREEN_CONTROLS},
                 {"menu.accessibility", SCREEN_ACCESSIBILITY}};
    Rect column = settings_panel(menus, "menu.settings", COUNT_OF(pages) + 4);
    choose_language(menus, &column);
    choose_text_size(menus, &column);
    for (int i = 0; i < COUNT_OF(pages); i++)
        if (menu_field(menus, &column, pages[i].phrase, "…")) menus_open(menus, pages[i].screen);
    menu_back_button(menus, &column);
    menu_note(menus, &column, ALIGN_CENTER, "Skerry " SKERRY_VERSION);
}

void screen_sound(Menus *menus) {
    Settings *settings = &menus->client->profile.settings;
    Rect column = settings_panel(menus, "menu.sound", 5);
    percent_slider(menus, &column, "setting.volume", 0, &settings->volume);
    percent_slider(menus, &column, "setting.music", 0, &settings->music_volume);
    percent_slider(menus, &column, "setting.effects", 0, &settings->effects_volume);
    percent_slider(menus, &column, "setting.ambience", 0, &settings->ambience_volume);
    menu_back_button(menus, &column);
}

void screen_display(Menus *menus) {
    Settings *settings = &menus->client->profile.settings;
    Rect column = settings_panel(menus, "menu.display", 7);
    menu_toggle(menus, &column, "setting.fullscreen", &settings->fullscreen);
    char shown[NAME_SIZE];
    snprintf(shown, sizeof shown, "%.0f°", settings->fov);
    slider(menus, &column, "setting.fov", shown, (SliderRange){FOV_LEAST, FOV_MOST, 5},
           &settings->fov);
    menu_toggle(menus, &column, "setting.view_bob", &settings->view_bob);
    choose_quality(menus, &column);
    choose_renderer(menus, &column);
    menu_back_button(menus, &column);
    if (settings->renderer != menus->client->chosen_renderer)
        menu_note(menus, &column, ALIGN_CENTER, menu_text(menus, "setting.later"));
    else if (settings->renderer == RENDERER_GLSL ||
             !display_renderer(menus->client->display)->caps.on_cpu)
        menu_note(menus, &column, ALIGN_CENTER, menu_text(menus, "setting.shaders"));
}

// Against sky, grass and shade, with a different weapon on each.
static void preview_crosshair(Menus *menus, Rect room) {
    static const Rgba grounds[] = {{170, 200, 230, 255}, {96, 128, 60, 255}, {34, 38, 44, 255}};
    Client *client = menus->client;
    Rect cell = rect_inset(room, 3);
    cell.width /= (float)COUNT_OF(grounds);
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        canvas_rect(client->overlay.canvas, cell, grounds[i]);
        crosshair_draw(client->overlay.canvas, rect_middle(cell),
                       client->profile.settings.crosshair, WEAPONS[i % WEAPON_COUNT].crosshair, 0);
        cell.x += cell.width;
    }
}

void screen_aiming(Menus *menus) {
    Settings *settings = &menus->client->profile.settings;
    CrosshairStyle *crosshair = &settings->crosshair;
    Rect column = settings_panel(menus, "menu.aiming", 9);
    char shown[NAME_SIZE];
    snprintf(shown, sizeof shown, "%.1f", settings->sensitivity);
    slider(menus, &column, "setting.sensitivity", shown,
           (SliderRange){SENSITIVITY_LEAST, SENSITIVITY_MOST, 0.1F}, &settings->sensitivity);
    menu_toggle(menus, &column, "setting.invert", &settings->invert);
    menu_choose_among(menus, &column, "setting.crosshair", "crosshair", CROSSHAIR_SHAPES,
                      &crosshair->shape);
    menu_choose_among(menus, &column, "setting.crosshair_size", "crosshair", CROSSHAIR_SIZES,
                      &crosshair->size);
    menu_choose_among(menus, &column, "setting.crosshair_color", "crosshair", CROSSHAIR_COLORS,
                      &crosshair->color);
    preview_crosshair(menus, ui_next_row(&column, 3 * MENU_ROW));
    menu_back_button(menus, &column);
}

// Says what the row with the focus does, if it is among those drawn since `first`.
static void explain(const Menus *menus, int first, const char *phrase, const char **note) {
    if (menus->ui.focus >= first && menus->ui.focus < menus->ui.count)
        *note = menu_text(menus, phrase);
}

void screen_accessibility(Menus *menus) {
    Settings *settings = &menus->client->profile.settings;
    const Ui *ui = &menus->ui;
    Rect column = settings_panel(menus, "menu.accessibility", HOLD_COUNT + 7);
    const char *note = "";
    percent_slider(menus, &column, "setting.game_speed", GAME_SPEED_LEAST, &settings->game_speed);
    explain(menus, 0, "about.game_speed", &note);
    for (int i = 0; i < HOLD_COUNT; i++)
        menu_choose_among(
            menus, &column,
            language_text_in(&menus->client->overlay.language, "control", HOLD_NAMES[i]), "setting",
            HOLD_MODES, &settings->hold_modes[i]);
    explain(menus, ui->count - HOLD_COUNT, "about.toggle", &note);
    menu_toggle(menus, &column, "setting.less_flash", &settings->less_flash);
    explain(menus, ui->count - 1, "about.less_flash", &note);
    menu_toggle(menus, &column, "setting.less_shake", &settings->less_shake);
    explain(menus, ui->count - 1, "about.less_shake", &note);
    menu_toggle(menus, &column, "setting.hints", &settings->hints);
    int learnt = 0;
    for (int i = 0; i < LESSON_COUNT; i++) learnt += settings->learnt[i];
    char shown[NAME_SIZE];
    snprintf(shown, sizeof shown, "%d/%d", learnt, LESSON_COUNT);
    if (menu_field(menus, &column, "setting.hints_again", shown)) {
        memset(settings->learnt, 0, sizeof settings->learnt);
        settings->hints = true;
    }
    explain(menus, ui->count - 2, "about.hints", &note);
    menu_back_button(menus, &column);
    menu_note(menus, &column, ALIGN_CENTER, note);
}

static void binding_row(Menus *menus, Rect row, Control control) {
    Sentence key = client_key_name(menus->client, control);
    if (ui_field(
            &menus->ui, row,
            language_text_in(&menus->client->overlay.language, "control", control_name(control)),
            menus->awaited == (int)control + 1 ? menu_text(menus, "control.waiting") : key.text))
        menus->awaited = (int)control + 1;
}

void screen_controls(Menus *menus) {
    const float row_height = 22, gap = 8;
    Ui *ui = &menus->ui;
    if (ui->step_across && ui->focus < CONTROL_COUNT)
        ui->focus = ui_cycle(ui->focus, CONTROL_ROWS, CONTROL_COUNT);

    Rect column = menu_panel(menus, menu_text(menus, "menu.controls"), 580,
                             CONTROL_ROWS * row_height + 3 * MENU_ROW);
    Rect table = ui_next_row(&column, CONTROL_ROWS * row_height);
    float half = (table.width - gap) / 2;
    for (int i = 0; i < CONTROL_COUNT; i++)
        binding_row(menus,
                    (Rect){table.x + (i < CONTROL_ROWS ? 0 : half + gap),
                           table.y + (float)(i % CONTROL_ROWS) * row_height, half, row_height},
                    (Control)i);
    menu_note(menus, &column, ALIGN_CENTER,
              menu_text(menus, menus->awaited ? "control.press" : "control.hint"));
    if (menu_button(menus, &column, "control.defaults"))
        menus->client->profile.settings.bindings = bindings_default();
    menu_back_button(menus, &column);
}
