// The screens that change what is on show: the sky and character, and what a dropped file is.
#include "app/play/menu.h"

#include <string.h>

#include "core/strings.h"

// Steps through the default and then the names. Anything else in the slot was dropped.
static bool choose_name(Session *session, Rect row, const char *phrase, const NameList *list,
                        char slot[PATH_SIZE]) {
    int place = list->count;
    while (place > 0 && strcmp(list->names[place - 1], slot) != 0) place--;
    int step = ui_choice(&session->menus.ui, row, session_say(session, phrase),
                         slot[0] ? path_base_name(slot) : session_say(session, "island.usual"));
    if (!step) return false;
    place = ui_cycle(place, step, list->count + 1);
    string_copy(slot, PATH_SIZE, place ? list->names[place - 1] : "");
    return true;
}

static void choose_character(Session *session, Rect *column) {
    ContentChoice *wanted = &session->requests.wanted;
    if (choose_name(session, ui_next_row(column, MENU_ROW), "island.character",
                    library_characters(session->stage->library), wanted->roles[ROLE_PLAYER])) {
        wanted->skin[0] = '\0';
        requests_send(session);
    }
    const Figure *figure = session->stage->assets.roles[ROLE_PLAYER].figure;
    int step = ui_choice(&session->menus.ui, ui_next_row(column, MENU_ROW),
                         session_say(session, "island.skin"),
                         figure->skin_count ? figure->skins[figure->skin] : "–");
    if (step) requests_next_skin(session, step);
    if (menu_button(session, column, "island.give")) requests_give_character(session);
}

// It keeps to the side, so that the player sees each choice take effect.
void menu_island(Session *session) {
    const float heading_height = 28, hint_height = 50;
    Canvas *canvas = session->overlay.canvas;
    Rect column = menu_side_column(session);
    column.x -= 16;
    column.width += 24;
    column.y = (column.height - heading_height - 7 * MENU_ROW - hint_height) / 2;
    canvas_text(canvas, column.x + MENU_ROW / 2, column.y, theme_label(18, COLOR_AMBER, ALIGN_LEFT),
                session_say(session, "menu.island"));
    column.y += heading_height;

    if (choose_name(session, ui_next_row(&column, MENU_ROW), "island.sky",
                    library_skies(session->stage->library), session->requests.wanted.sky))
        requests_send(session);
    ui_toggle(&session->menus.ui, ui_next_row(&column, MENU_ROW),
              session_say(session, "island.turning"), &session->profile.settings.sky_turns);
    choose_character(session, &column);
    if (menu_button(session, &column, "island.restore")) requests_restore_shipped(session);
    menu_back_button(session, &column);

    TextStyle hint = theme_body(11, COLOR_MIST, ALIGN_LEFT);
    hint.wrap = column.width - MENU_ROW;
    canvas_text(canvas, column.x + MENU_ROW / 2, column.y + 22, hint,
                session_say(session, "island.hint"));
}

void menu_question(Session *session) {
    static const char *const phrases[DROP_KINDS] = {
        [DROP_SKY] = "drop.sky",       [DROP_HEIGHTMAP] = "drop.heightmap",
        [DROP_GROUND] = "drop.ground", [DROP_DETAIL] = "drop.detail",
        [DROP_DATA] = "drop.data",     [DROP_CHARACTER] = "drop.character"};
    const float name_height = 26;
    const Drop *drop = &session->requests.questions[0];
    Rect column = menu_panel(session, session_say(session, "drop.question"), 320,
                             name_height + (float)(drop->count + 1) * MENU_ROW);
    char name[PATH_SIZE];
    string_copy(name, sizeof name, path_base_name(drop->path));
    string_make_printable(name);
    TextStyle style = theme_body(12, COLOR_MIST, ALIGN_CENTER);
    style.fit = column.width;
    vec2s at = rect_middle(ui_next_row(&column, name_height));
    canvas_text(session->overlay.canvas, at.x, at.y - 2, style, name);

    DropKind answer = DROP_KINDS;
    for (int i = 0; i < drop->count; i++)
        if (menu_button(session, &column, phrases[drop->kinds[i]])) answer = drop->kinds[i];
    bool cancelled = menu_button(session, &column, "drop.cancel") || session->menus.ui.back;
    if (answer == DROP_KINDS && !cancelled) return;
    requests_answer(session, answer);
    menu_close(session);
}
