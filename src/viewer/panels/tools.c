#include "viewer/panels/panels.h"

#define TALLEST_ROW 17.0F
#define KEY_WIDTH 12.0F

// Three headings, the views, the skin, and a row for each switch up to the weapon.
enum { ROW_COUNT = 5 + SWITCH_WEAPON + 1 };

// Whether the figure has anything for the command to act on.
static bool applies(const Figure *figure, int command) {
    bool tags = false, joints = false;
    for (int part = 0; part < figure->part_count; part++) {
        tags |= figure->parts[part].model.tag_count > 0;
        joints |= figure->parts[part].model.joint_count > 0;
    }
    if (command == SWITCH_TAGS) return tags;
    if (command == SWITCH_JOINTS) return joints;
    if (command == SWITCH_WEAPON) return figure_find_part(figure, PART_WEAPON) > 0;
    return command != COMMAND_SKIN || figure->skin_count > 1;
}

static void command_row(Desk *desk, Rect row, int command, const char *label) {
    if (desk_row(desk, row, false)) command_run(desk->viewer, command);
    bool on = command < SWITCH_COUNT && desk->viewer->on[command];
    canvas_set_opacity(desk->canvas, applies(desk->viewer->subject.figure, command) ? 1 : 0.4F);
    desk_take_left(&row, DESK_PADDING);
    desk_take_right(&row, DESK_PADDING);
    Rect lamp = desk_take_left(&row, 12);
    vec2s middle = vec2_of(lamp.x + 3.5F, rect_middle(lamp).y);
    if (command < SWITCH_COUNT)
        theme_gem(desk->canvas, middle, 3.5F, on ? COLOR_AMBER : faded(COLOR_SLATE, 0.7F));
    else
        theme_arrow(desk->canvas, middle, 3.5F, TAU / 4, COLOR_AMBER);
    desk_text(desk, desk_take_right(&row, KEY_WIDTH),
              theme_label(DESK_TEXT - 1, COLOR_SLATE, ALIGN_CENTER), desk->key_names[command]);
    desk_text(desk, row, theme_body(DESK_TEXT, on ? COLOR_BONE : COLOR_MIST, ALIGN_LEFT), label);
    canvas_set_opacity(desk->canvas, 1);
}

static void switch_rows(Desk *desk, Rect *column, float height, Switch first, Switch last) {
    for (int i = (int)first; i <= (int)last; i++)
        command_row(desk, ui_next_row(column, height), i, VIEWER_COMMANDS[i].label);
}

static void view_buttons(Desk *desk, Rect row) {
    desk_take_left(&row, DESK_PADDING / 2);
    float width = (row.width - DESK_PADDING / 2) / (COMMAND_FIT - COMMAND_FRONT + 1);
    for (int command = COMMAND_FRONT; command <= COMMAND_FIT; command++)
        desk_button(desk, desk_take_left(&row, width), command, NULL);
}

void tools_panel(Desk *desk, Rect rect) {
    const Figure *figure = desk->viewer->subject.figure;
    float height = min_float(rect.height / ROW_COUNT, TALLEST_ROW);
    desk_panel(desk, rect);
    desk_heading(desk, ui_next_row(&rect, height), "View");
    view_buttons(desk, ui_next_row(&rect, height));
    desk_heading(desk, ui_next_row(&rect, height), "Skin");
    Caption skin = figure->skin_count > 1
                       ? caption_of("%d/%d %s", figure->skin + 1, figure->skin_count,
                                    figure->skins[figure->skin])
                       : caption_of("No other skin");
    command_row(desk, ui_next_row(&rect, height), COMMAND_SKIN, skin.text);
    switch_rows(desk, &rect, height, SWITCH_CHECKER, SWITCH_WEAPON);
    desk_heading(desk, ui_next_row(&rect, height), "Overlays");
    switch_rows(desk, &rect, height, SWITCH_WIREFRAME, SWITCH_FLOOR);
}
