// Going from screen to screen, and what the screens have in common.
#include "app/play/menu.h"

#include <stdio.h>

#define SIDE_WIDTH 330.0F
#define SIDE_MARGIN 36.0F
#define HEADING_HEIGHT 42.0F
#define PANEL_PADDING 12.0F

static const struct {
    void (*run)(Session *session);
    const char *caption; // in the window's title
} screens[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {menu_title, "menu.title"},
    [SCREEN_PLAY] = {menu_play, NULL},
    [SCREEN_PAUSE] = {menu_pause, "menu.paused"},
    [SCREEN_END] = {menu_end, "end.score"},
    [SCREEN_SETTINGS] = {menu_settings, "menu.settings"},
    [SCREEN_CONTROLS] = {menu_controls, "menu.controls"},
    [SCREEN_ISLAND] = {menu_island, "menu.island"},
    [SCREEN_QUESTION] = {menu_question, "drop.question"},
};

void menu_show(Session *session, Screen screen) {
    Menus *menus = &session->menus;
    menus->screen = screen;
    menus->seconds = 0;
    menus->awaited = 0;
    ui_reset(&menus->ui, 0);
    controls_restart(&session->run.controls, session->input, &session->profile.settings);
    session_save_settings(session);
    menu_dress_window(session);
}

void menu_dress_window(Session *session) {
    GameWindow *window = display_window(session->display);
    if (!window) return;
    const char *caption = screens[session->menus.screen].caption;
    char title[PATH_SIZE] = "Skerry";
    if (caption) snprintf(title, sizeof title, "Skerry - %s", session_say(session, caption));
    window_set_title(window, title);
    window_capture_mouse(window,
                         session->menus.screen == SCREEN_PLAY && session->run.kind == RUN_PLAYED);
}

void menu_open(Session *session, Screen screen) {
    Menus *menus = &session->menus;
    menus->came_from[screen].screen = menus->screen;
    menus->came_from[screen].focus = menus->ui.focus;
    menu_show(session, screen);
}

void menu_close(Session *session) {
    Menus *menus = &session->menus;
    int focus = menus->came_from[menus->screen].focus;
    menu_show(session, menus->came_from[menus->screen].screen);
    menus->ui.focus = focus;
}

static void run_screen(Session *session, const Input *input) {
    Menus *menus = &session->menus;
    overlay_begin(&session->overlay, &session->builder);
    ui_begin(&menus->ui, session->overlay.canvas, input, session->seconds);
    screens[menus->screen].run(session);
    ui_end(&menus->ui);
}

// A key that cannot be bound, such as Esc, ends the wait and changes nothing.
static void take_awaited_key(Session *session) {
    Menus *menus = &session->menus;
    const Input *input = session->input;
    for (int i = 0; i < input->event_count && menus->awaited; i++) {
        const InputEvent *event = &input->events[i];
        if ((event->kind != EVENT_KEY && event->kind != EVENT_CLICK) || event->repeat) continue;
        bindings_assign(&session->profile.settings.bindings, (Control)(menus->awaited - 1),
                        event->key);
        menus->awaited = 0;
    }
}

void menu_run(Session *session) {
    Menus *menus = &session->menus;
    const Ui *ui = &menus->ui;
    Screen screen = menus->screen;
    int focus = ui->focus;
    menus->seconds += session->seconds;
    // A screen that something else has just put up is drawn once, so that keys can find its
    // controls.
    if (!ui->count && screen != SCREEN_PLAY) run_screen(session, NULL);
    if (menus->awaited) {
        take_awaited_key(session);
        run_screen(session, NULL);
        return;
    }
    run_screen(session, session->input);
    bool left = menus->screen != screen;
    if (left) run_screen(session, NULL);
    if (screen == SCREEN_PLAY) return;
    if (left || ui->accept || (ui->clicked && ui->pointed_at))
        sounds_play(&session->sounds, &session->stage->assets, "menu_choose");
    else if (ui->focus != focus || ui->step_across)
        sounds_play(&session->sounds, &session->stage->assets, "menu_move");
}

Rect menu_side_column(Session *session) {
    Canvas *canvas = session->overlay.canvas;
    Rect bounds = canvas_bounds(canvas);
    const float lean = 50;
    Rgba deep = faded(COLOR_NIGHT, 0.93F), thin = faded(COLOR_SEA, 0.8F);
    float top = SIDE_WIDTH + lean / 2, foot = SIDE_WIDTH - lean;
    vec2s shade[] = {
        {{-1, -1}}, {{top, -1}}, {{foot, bounds.height + 1}}, {{-1, bounds.height + 1}}};
    canvas_shaded_polygon(canvas, shade, (Rgba[]){faded(COLOR_SEA, 0.93F), thin, deep, deep}, 4);
    vec2s facet[] = {{{top - 1, -1}}, {{top + 34, -1}}, {{foot, bounds.height + 1}}};
    canvas_polygon(canvas, facet, COUNT_OF(facet), faded(COLOR_SEA, 0.4F));
    return (Rect){SIDE_MARGIN, 0, foot - SIDE_MARGIN - 8, bounds.height};
}

Rect menu_panel(Session *session, const char *heading, float width, float height) {
    Canvas *canvas = session->overlay.canvas;
    vec2s middle = rect_middle(canvas_bounds(canvas));
    float whole = HEADING_HEIGHT + height + PANEL_PADDING;
    Rect panel = {middle.x - width / 2, middle.y - whole / 2, width, whole};
    theme_panel(canvas, panel);
    TextStyle style = theme_label(18, COLOR_AMBER, ALIGN_CENTER);
    style.fit = width - 2 * PANEL_PADDING;
    canvas_text(canvas, middle.x, panel.y + 20, style, heading);
    Rect rule = {panel.x + PANEL_PADDING, panel.y + 36, width / 2 - PANEL_PADDING, 0.7F};
    canvas_gradient_across(canvas, rule, faded(COLOR_SLATE, 0), COLOR_SLATE);
    rule.x = middle.x;
    canvas_gradient_across(canvas, rule, COLOR_SLATE, faded(COLOR_SLATE, 0));
    return (Rect){panel.x + PANEL_PADDING, panel.y + HEADING_HEIGHT, width - 2 * PANEL_PADDING,
                  height};
}

bool menu_button(Session *session, Rect *column, const char *phrase) {
    return ui_button(&session->menus.ui, ui_next_row(column, MENU_ROW),
                     session_say(session, phrase));
}

void menu_back_button(Session *session, Rect *column) {
    if (menu_button(session, column, "menu.back") || session->menus.ui.back) menu_close(session);
}

bool menu_choice(Session *session, Rect row, const char *phrase, const char *section,
                 const char *const *names, int count, int *index) {
    int step = ui_choice(&session->menus.ui, row, session_say(session, phrase),
                         language_say_in(&session->overlay.language, section, names[*index]));
    *index = ui_cycle(*index, step, count);
    return step != 0;
}
