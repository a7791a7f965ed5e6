// The screens, one function each, and the layouts that they share.
#pragma once

#include "app/play/session.h"

#define MENU_ROW 23.0F

// A shade down the left side. Returns the column within it.
Rect menu_side_column(Session *session);

// A panel in the middle, under a heading. Returns the `height` of room for its contents.
Rect menu_panel(Session *session, const char *heading, float width, float height);

// A button that takes the next row of the column.
bool menu_button(Session *session, Rect *column, const char *phrase);

// The same, saying "Back". It also answers to Esc, and closes the screen.
void menu_back_button(Session *session, Rect *column);

// A choice among `names`, shown as they are translated in `section`. True if it changed.
bool menu_choice(Session *session, Rect row, const char *phrase, const char *section,
                 const char *const *names, int count, int *index);

void menu_title(Session *session);
void menu_play(Session *session);
void menu_pause(Session *session);
void menu_end(Session *session);
void menu_settings(Session *session);
void menu_controls(Session *session);
void menu_island(Session *session);
void menu_question(Session *session);
