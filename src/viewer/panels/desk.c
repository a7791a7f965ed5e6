#include "viewer/panels/desk.h"

#define BUTTON_GAP 1.5F
#define BUTTON_CUT 3.0F

bool desk_hovers(const Desk *desk, Rect rect) {
    return desk->input && !desk->viewer->dragging && !desk->scrubbed &&
           rect_contains(rect, desk->pointer);
}

static bool happened_in(const Desk *desk, const InputEvent *event, InputEventKind kind, Rect rect) {
    return event->kind == kind &&
           rect_contains(rect, glms_vec2_divs(event->at, canvas_scale(desk->canvas)));
}

bool desk_clicked(const Desk *desk, Rect rect) {
    for (int i = 0; desk->input && i < desk->input->event_count; i++) {
        const InputEvent *event = &desk->input->events[i];
        if (happened_in(desk, event, EVENT_CLICK, rect) && event->key == KEY_MOUSE_LEFT)
            return true;
    }
    return false;
}

int desk_scrolled(const Desk *desk, Rect rect) {
    int notches = 0;
    for (int i = 0; desk->input && i < desk->input->event_count; i++)
        if (happened_in(desk, &desk->input->events[i], EVENT_WHEEL, rect))
            notches += desk->input->events[i].wheel < 0 ? 1 : -1;
    return notches;
}

void desk_text(const Desk *desk, Rect rect, TextStyle style, const char *text) {
    const float shares[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTER] = 0.5F, [ALIGN_RIGHT] = 1};
    style.fit = max_float(rect.width, 1);
    canvas_text(desk->canvas, rect.x + rect.width * shares[style.align], rect_middle(rect).y, style,
                text);
}

void desk_panel(const Desk *desk, Rect rect) {
    canvas_rect(desk->canvas, rect, faded(COLOR_NIGHT, 0.88F));
}

void desk_heading(const Desk *desk, Rect rect, const char *text) {
    desk_take_left(&rect, DESK_PADDING);
    desk_take_right(&rect, DESK_PADDING);
    TextStyle style = theme_label(DESK_TEXT - 0.5F, COLOR_AMBER, ALIGN_LEFT);
    desk_text(desk, rect, style, text);
    desk_take_left(&rect, canvas_measure(desk->canvas, style, text).x + DESK_PADDING);
    if (rect.width > 0)
        canvas_rect(desk->canvas, (Rect){rect.x, rect_middle(rect).y, rect.width, 0.5F},
                    faded(COLOR_SLATE, 0.6F));
}

void desk_scroll_bar(const Desk *desk, Rect list, int first, int shown, int count) {
    if (shown >= count) return;
    float row = list.height / (float)count;
    Rect bar = desk_take_right(&list, 2);
    canvas_rect(desk->canvas,
                (Rect){bar.x, bar.y + row * (float)first, bar.width, row * (float)shown},
                COLOR_SLATE);
}

bool desk_row(const Desk *desk, Rect rect, bool chosen) {
    if (chosen) {
        canvas_gradient_across(desk->canvas, rect, faded(COLOR_AMBER, 0.3F),
                               faded(COLOR_AMBER, 0.06F));
        canvas_rect(desk->canvas, (Rect){rect.x, rect.y, 2, rect.height}, COLOR_AMBER);
    }
    if (desk_hovers(desk, rect)) canvas_rect(desk->canvas, rect, faded(COLOR_MIST, 0.12F));
    return desk_clicked(desk, rect);
}

Rgba desk_button(const Desk *desk, Rect rect, int command, const char *label) {
    if (desk_clicked(desk, rect)) command_run(desk->viewer, command);
    bool on = command < SWITCH_COUNT && desk->viewer->on[command];
    Rgba face = on ? COLOR_AMBER : COLOR_SEA, ink = on ? COLOR_NIGHT : COLOR_BONE;
    Rgba top = color_between(face, COLOR_BONE, desk_hovers(desk, rect) ? 0.3F : 0.08F);
    theme_plate(desk->canvas, rect_inset(rect, BUTTON_GAP), BUTTON_CUT, top, face);
    desk_text(desk, rect_inset(rect, 2 * BUTTON_GAP), theme_label(DESK_TEXT, ink, ALIGN_CENTER),
              label ? label : VIEWER_COMMANDS[command].label);
    return ink;
}

Rect desk_take_left(Rect *row, float width) {
    row->x += width;
    row->width -= width;
    return (Rect){row->x - width, row->y, width, row->height};
}

Rect desk_take_right(Rect *row, float width) {
    row->width -= width;
    return (Rect){row->x + row->width, row->y, width, row->height};
}
