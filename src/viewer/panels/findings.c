#include "viewer/panels/panels.h"

#define HEADING_HEIGHT 15.0F
#define INDENT 18.0F
#define GAP 3.0F

static TextStyle paragraph(Rgba color, float width) {
    TextStyle style = theme_body(DESK_TEXT - 0.5F, color, ALIGN_LEFT);
    style.wrap = width;
    return style;
}

// Takes its room off the top of `column`. False, drawing nothing, if there is not enough.
static bool finding_card(Desk *desk, Rect *column, int index) {
    const Finding *finding = &desk->viewer->subject.diagnosis->findings[index];
    float width = column->width - INDENT - DESK_PADDING;
    TextStyle text = paragraph(COLOR_BONE, width),
              advice = paragraph(faded(COLOR_MIST, 0.8F), width);
    float text_height = canvas_measure(desk->canvas, text, finding->text).y + GAP;
    float height = HEADING_HEIGHT + text_height +
                   canvas_measure(desk->canvas, advice, finding->advice).y + 2 * GAP;
    if (height > column->height && index > desk->first_finding) return false;

    Rect card = ui_next_row(column, height);
    if (desk_row(desk, card, desk->viewer->finding == index))
        viewer_pick_finding(desk->viewer, index);
    Rgba color = finding->fault ? COLOR_BLOOD : COLOR_MOSS;
    float x = card.x + INDENT, y = card.y + GAP + HEADING_HEIGHT / 2;
    theme_gem(desk->canvas, vec2_of(card.x + 10, y), 3.5F, color);
    canvas_text(desk->canvas, x, y, theme_label(DESK_TEXT, color, ALIGN_LEFT),
                caption_of("%s: %s", finding->fault ? "fault" : "remark", finding->code).text);
    y += HEADING_HEIGHT - GAP;
    canvas_text(desk->canvas, x, y, text, finding->text);
    canvas_text(desk->canvas, x, y + text_height, advice, finding->advice);
    return true;
}

void findings_panel(Desk *desk, Rect rect) {
    int count = desk->viewer->subject.diagnosis->count;
    desk_panel(desk, rect);
    desk_heading(desk, ui_next_row(&rect, HEADING_HEIGHT), "Diagnosis");
    if (!count) {
        desk_text(desk, rect_inset(rect, DESK_PADDING),
                  theme_body(DESK_TEXT, COLOR_MOSS, ALIGN_CENTER),
                  "Nothing is wrong with this model.");
        return;
    }
    desk->first_finding = clamp_int(desk->first_finding + desk_scrolled(desk, rect), 0, count - 1);
    Rect column = rect;
    int end = desk->first_finding;
    while (end < count && finding_card(desk, &column, end)) end++;
    desk_scroll_bar(desk, rect, desk->first_finding, end - desk->first_finding, count);
}
