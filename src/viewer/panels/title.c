#include "viewer/panels/panels.h"

#define BUTTON_WIDTH 50.0F
#define VERDICT_WIDTH 74.0F

static void arrow_button(Desk *desk, Rect *row, int command, float angle) {
    Rect rect = desk_take_left(row, row->height);
    theme_arrow(desk->canvas, rect_middle(rect), 4, angle, desk_button(desk, rect, command, NULL));
}

static void verdict_button(Desk *desk, Rect rect) {
    const Diagnosis *diagnosis = desk->viewer->subject.diagnosis;
    int faults = diagnosis->fault_count;
    Caption label = faults ? caption_of("   %d fault%s", faults, faults == 1 ? "" : "s")
                           : caption_of("   No faults");
    desk_button(desk, rect, SWITCH_DIAGNOSIS, label.text);
    theme_gem(desk->canvas, vec2_of(rect.x + 10, rect_middle(rect).y), 3.5F,
              faults ? COLOR_BLOOD : COLOR_MOSS);
}

void title_panel(Desk *desk, Rect rect) {
    desk_panel(desk, rect);
    Rect row = rect_inset(rect, 4);
    arrow_button(desk, &row, COMMAND_MODEL_BACK, -TAU / 4);
    arrow_button(desk, &row, COMMAND_MODEL_ON, TAU / 4);
    desk_button(desk, desk_take_right(&row, row.height), SWITCH_HELP, NULL);
    desk_button(desk, desk_take_right(&row, BUTTON_WIDTH), SWITCH_ISLAND, NULL);
    desk_button(desk, desk_take_right(&row, BUTTON_WIDTH), SWITCH_FLAT_SKIN, NULL);
    verdict_button(desk, desk_take_right(&row, VERDICT_WIDTH));

    const Figure *figure = desk->viewer->subject.figure;
    TextStyle style = theme_body(13, COLOR_BONE, ALIGN_LEFT);
    float width = min_float(canvas_measure(desk->canvas, style, figure->name).x + 1, row.width / 2);
    desk_take_left(&row, DESK_PADDING);
    desk_text(desk, desk_take_left(&row, width), style, figure->name);
    desk_text(desk, rect_inset(row, DESK_PADDING), theme_body(DESK_TEXT, COLOR_MIST, ALIGN_LEFT),
              caption_counts(figure).text);
}
