// The screens, one function each, and the layouts that they share.
#pragma once

#include "menu/menus.h"

void screen_title(Menus *menus);
void screen_play(Menus *menus);
void screen_pause(Menus *menus);
void screen_leave(Menus *menus);
void screen_end(Menus *menus);
void screen_challenges(Menus *menus);
void screen_seed(Menus *menus);
void screen_records(Menus *menus);
void screen_medals(Menus *menus);
void screen_settings(Menus *menus);
void screen_sound(Menus *menus);
void screen_display(Menus *menus);
void screen_aiming(Menus *menus);
void screen_accessibility(Menus *menus);
void screen_controls(Menus *menus);
void screen_island(Menus *menus);
void screen_question(Menus *menus);
void screen_photo(Menus *menus);

// From the view of the last frame.
void photo_screen_open(Menus *menus);

// Part of screen_pause.
void boon_list_draw(Menus *menus);

// Parts of screen_play. The first says whether it drew anything.
bool boon_cards_draw(Menus *menus);
void hints_draw(Menus *menus);

#define MENU_ROW 23.0F
#define RESTART_KEY KEY_R
#define PHOTO_KEY KEY_F2

// Such as "Normal · seed 41".
Sentence menu_describe_run(const Client *client);

// The mode that "New run" starts after this one.
static inline GameModeId menu_next_mode(const Menus *menus) {
    return run_rules(menus->run)->endless ? menus->client->game->world.mode : MODE_RUN;
}

static inline const char *menu_text(const Menus *menus, const char *phrase) {
    return client_text(menus->client, phrase);
}

// A shade down the left side. Returns the column within it.
Rect menu_side_column(Menus *menus);

// A panel in the middle, under a heading. Returns the `height` of room for its contents.
Rect menu_panel(Menus *menus, const char *heading, float width, float height);

// Each of these takes the next row of the column.

// Small print, at the left or in the middle.
void menu_note(Menus *menus, Rect *column, Align align, const char *text);

bool menu_button(Menus *menus, Rect *column, const char *phrase);
bool menu_field(Menus *menus, Rect *column, const char *phrase, const char *value);
void menu_toggle(Menus *menus, Rect *column, const char *phrase, bool *value);

// Returns the step taken, as ui_choice does.
int menu_choice(Menus *menus, Rect *column, const char *phrase, const char *value);

// A choice among `names`, which end with NULL and are shown as they are translated in `section`.
void menu_choose_among(Menus *menus, Rect *column, const char *phrase, const char *section,
                       const char *const *names, int *index);

// It also answers to Esc, and closes the screen.
void menu_back_button(Menus *menus, Rect *column);
