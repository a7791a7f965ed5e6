// The screens that a run passes through: title, play and pause.
#include "menu/screens.h"

#include "view/ui/theme.h"

static void continue_button(Menus *menus, Rect *column) {
    char lit[NAME_SIZE];
    snprintf(lit, sizeof lit, "%d/%d",
             __builtin_popcount((unsigned)menus->client->profile.saved.run.lit_mask), BEACON_COUNT);
    if (menu_field(menus, column, "menu.continue", lit)) run_start_from_checkpoint(menus->run);
}

static void note_best(Menus *menus, Rect *column) {
    Profile *profile = &menus->client->profile;
    const Language *language = &menus->client->overlay.language;
    Best best = profile_scores(profile, menus->client->game->level)
                    ->best[BOARD_RUN][profile->settings.difficulty];
    if (best.score)
        menu_note(menus, column, ALIGN_LEFT,
                  language_fill(language, best.wins ? "title.best_win" : "title.best",
                                language_count(language, "{1}", best.score).text,
                                hud_time_text(best.ticks).text)
                      .text);
}

void screen_title(Menus *menus) {
    const float motto_height = 34;
    Profile *profile = &menus->client->profile;
    Canvas *canvas = menus->client->overlay.canvas;
    Rect column = menu_side_column(menus);
    bool can_continue = profile_can_continue(profile, menus->client->game->terrain);
    float logotype_width = can_continue ? 196 : 230;
    float above = logotype_width * LOGOTYPE_HEIGHT, rows = can_continue ? 9 : 8;
    column.y = (column.height - above - motto_height - rows * MENU_ROW) / 2 + above;
    logotype_draw(canvas, column.x + (column.width - logotype_width) / 2, column.y, logotype_width,
                  menus->seconds);
    TextStyle motto = theme_label(10, COLOR_MIST, ALIGN_CENTER);
    motto.tracking = 0.35F;
    canvas_text(canvas, column.x + column.width / 2, column.y + 19, motto,
                menu_text(menus, "title.motto"));
    column.y += motto_height;

    if (can_continue) continue_button(menus, &column);
    if (menu_button(menus, &column, "menu.play")) run_start_new(menus->run, MODE_RUN);
    menu_choose_among(menus, &column, "menu.difficulty", "difficulty", DIFFICULTY_NAMES,
                      &profile->settings.difficulty);
    if (menu_button(menus, &column, "menu.challenges")) menus_open(menus, SCREEN_CHALLENGES);
    if (menu_button(menus, &column, "menu.explore")) run_start_new(menus->run, MODE_EXPLORE);
    if (menu_button(menus, &column, "menu.island")) menus_open(menus, SCREEN_ISLAND);
    if (menu_button(menus, &column, "menu.settings")) menus_open(menus, SCREEN_SETTINGS);
    if (menu_button(menus, &column, "menu.quit")) menus->quit = true;
    note_best(menus, &column);
}

static bool wants_pause_changed(const Menus *menus) {
    return menus->ui.key == KEY_ESCAPE || menus->ui.key == KEY_PAD_START;
}

void screen_play(Menus *menus) {
    Run *run = menus->run;
    const Client *client = menus->client;
    const Bindings *bindings = &client->profile.settings.bindings;
    if (control_pressed(bindings, menus->input, CONTROL_MAP)) menus->whole_map = !menus->whole_map;
    if (control_pressed(bindings, menus->input, CONTROL_SKIN))
        content_changes_next_skin(menus->changes, 1);
    if (control_pressed(bindings, menus->input, CONTROL_GIVE))
        content_changes_give_character(menus->changes);
    if (!boon_cards_draw(menus)) hints_draw(menus);
    if (wants_pause_changed(menus))
        menus_show(menus, run->over ? SCREEN_END : SCREEN_PAUSE);
    else if (input_pressed(menus->input, PHOTO_KEY))
        photo_screen_open(menus);
}

static void leave_run(Menus *menus, LeaveTarget way) {
    if (way == LEAVE_FOR_NEW_RUN) run_start_new(menus->run, menu_next_mode(menus));
    if (way == LEAVE_FOR_TITLE) run_start_new(menus->run, MODE_DEMO);
    if (way == LEAVE_GAME) menus->quit = true;
}

// It asks first where there is a run to lose.
static void offer_to_leave(Menus *menus, LeaveTarget way) {
    const Run *run = menus->run;
    menus->leaving = way;
    if (run_is_played(run) && !run->over && run_rules(run)->scored)
        menus_open(menus, SCREEN_LEAVE);
    else
        leave_run(menus, way);
}

// Staying comes first, so that a key pressed twice loses nothing.
void screen_leave(Menus *menus) {
    static const char *const WAYS[] = {[LEAVE_FOR_NEW_RUN] = "menu.play",
                                       [LEAVE_FOR_TITLE] = "menu.title",
                                       [LEAVE_GAME] = "menu.quit"};
    bool has_checkpoint = menus->client->game->world.checkpoint.lit_mask;
    Rect column = menu_panel(menus, menu_text(menus, "leave.question"), 350, 3 * MENU_ROW);
    menu_note(menus, &column, ALIGN_CENTER,
              menu_text(menus, has_checkpoint ? "leave.since_beacon" : "leave.all"));
    menu_back_button(menus, &column);
    if (menu_button(menus, &column, WAYS[menus->leaving])) leave_run(menus, menus->leaving);
}

// A button that a key also presses, which it names.
static bool keyed_button(Menus *menus, Rect *column, const char *phrase, Key key) {
    const Client *client = menus->client;
    const char *name = client->device == DEVICE_KEYBOARD
                           ? window_key_name(display_window(client->display), key)
                           : "";
    return menu_field(menus, column, phrase, name) || menus->ui.key == key;
}

void screen_pause(Menus *menus) {
    const float heading_height = 36;
    bool played = run_is_played(menus->run);
    Rect column = menu_side_column(menus);
    column.y = (column.height - heading_height - (played ? 7 : 4) * MENU_ROW) / 2;
    canvas_text(menus->client->overlay.canvas, column.x + MENU_ROW / 2, column.y,
                theme_label(28, COLOR_AMBER, ALIGN_LEFT), menu_text(menus, "menu.paused"));
    column.y += heading_height / 3;
    menu_note(menus, &column, ALIGN_LEFT, menu_describe_run(menus->client).text);
    column.y += heading_height / 3;
    boon_list_draw(menus);

    if (menu_button(menus, &column, "menu.resume") || menus->ui.back || wants_pause_changed(menus))
        menus_show(menus, SCREEN_PLAY);
    if (played && keyed_button(menus, &column, "menu.play", RESTART_KEY))
        offer_to_leave(menus, LEAVE_FOR_NEW_RUN);
    if (played && menu_button(menus, &column, "menu.island")) menus_open(menus, SCREEN_ISLAND);
    if (menu_button(menus, &column, "menu.settings")) menus_open(menus, SCREEN_SETTINGS);
    if (keyed_button(menus, &column, "menu.photo", PHOTO_KEY)) photo_screen_open(menus);
    if (played && menu_button(menus, &column, "menu.title")) offer_to_leave(menus, LEAVE_FOR_TITLE);
    if (menu_button(menus, &column, "menu.quit")) offer_to_leave(menus, LEAVE_GAME);
}
