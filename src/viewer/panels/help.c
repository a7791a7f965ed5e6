#include "viewer/panels/panels.h"

#define SHEET_WIDTH 610.0F
#define SHEET_HEIGHT 310.0F
#define MARGIN 16.0F
#define ROW_HEIGHT 17.5F
#define CAP_WIDTH 50.0F

enum { COLUMNS = 3, ROWS = (COMMAND_COUNT + COLUMNS - 1) / COLUMNS };

static void key_row(Desk *desk, Rect row, int command) {
    if (desk_row(desk, row, false) && command != SWITCH_HELP) command_run(desk->viewer, command);
    Rect room = rect_inset(desk_take_left(&row, CAP_WIDTH), 2);
    TextStyle name = theme_label(DESK_TEXT - 0.5F, COLOR_NIGHT, ALIGN_CENTER);
    float width = canvas_measure(desk->canvas, name, desk->key_names[command]).x + DESK_PADDING;
    Rect cap = desk_take_right(&room, clamp_float(width, room.height, room.width));
    theme_plate(desk->canvas, cap, 3, COLOR_BONE, COLOR_MIST);
    desk_text(desk, rect_inset(cap, 2), name, desk->key_names[command]);
    desk_take_left(&row, DESK_PADDING / 2);
    desk_text(desk, row, theme_body(DESK_TEXT, COLOR_BONE, ALIGN_LEFT),
              VIEWER_COMMANDS[command].help);
}

void help_panel(Desk *desk, Rect rect) {
    canvas_rect(desk->canvas, rect, faded(COLOR_NIGHT, 0.6F));
    vec2s middle = rect_middle(rect);
    Rect sheet = {middle.x - SHEET_WIDTH / 2, middle.y - SHEET_HEIGHT / 2, SHEET_WIDTH,
                  SHEET_HEIGHT};
    theme_plate(desk->canvas, sheet, MARGIN, COLOR_SEA, COLOR_NIGHT);
    sheet = rect_inset(sheet, MARGIN);
    desk_text(desk, ui_next_row(&sheet, MARGIN), theme_label(14, COLOR_AMBER, ALIGN_CENTER),
              "Keys");
    desk_text(desk, ui_next_row(&sheet, 2 * MARGIN),
              theme_body(DESK_TEXT, COLOR_MIST, ALIGN_CENTER),
              "Drag to orbit, drag with the right button or Shift to pan, and scroll to zoom. "
              "Drop a model on the window to open it.");
    float width = sheet.width / COLUMNS;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        int column = command / ROWS, row = command % ROWS;
        key_row(desk,
                (Rect){sheet.x + width * (float)column, sheet.y + ROW_HEIGHT * (float)row, width,
                       ROW_HEIGHT},
                command);
    }
    if (desk_clicked(desk, rect)) desk->viewer->on[SWITCH_HELP] = false;
}
