#include "viewer/screen.h"

#include "viewer/panels/panels.h"

#define TITLE_HEIGHT 28.0F
#define TRANSPORT_HEIGHT 34.0F
#define CLIPS_WIDTH 136.0F
#define TOOLS_WIDTH 136.0F
#define DRAWER_SHARE 0.42F
#define NOTICE_MARGIN 10.0F

typedef struct {
    Rect title, transport, clips, side, stage;
} Layout;

// The drawer takes the place of the tools.
static Layout layout_of(const Viewer *viewer, const Canvas *canvas) {
    Layout layout = {.stage = canvas_bounds(canvas)};
    if (!viewer->on[SWITCH_PANELS]) return layout;
    bool drawer = viewer->on[SWITCH_FLAT_SKIN] || viewer->on[SWITCH_DIAGNOSIS];
    Rect rest = layout.stage;
    layout.title = ui_next_row(&rest, TITLE_HEIGHT);
    layout.stage = ui_next_row(&rest, rest.height - TRANSPORT_HEIGHT);
    layout.transport = rest;
    layout.clips = desk_take_left(&layout.stage, CLIPS_WIDTH);
    layout.side = desk_take_right(&layout.stage, drawer ? rest.width * DRAWER_SHARE : TOOLS_WIDTH);
    return layout;
}

void screen_arrange(Viewer *viewer, const Canvas *canvas, int width, int height) {
    Rect stage = layout_of(viewer, canvas).stage;
    float scale = canvas_scale(canvas);
    viewer->stage = (Viewport){width, height, glms_vec2_scale(rect_middle(stage), scale),
                               vec2_of(stage.width * scale, stage.height * scale)};
}

static void draw_notice(const Desk *desk, Rect stage) {
    const Viewer *viewer = desk->viewer;
    if (viewer->notice_seconds <= 0) return;
    TextStyle style = theme_body(DESK_TEXT, COLOR_BONE, ALIGN_LEFT);
    style.wrap = stage.width - 4 * NOTICE_MARGIN;
    vec2s size = canvas_measure(desk->canvas, style, viewer->notice);
    Rect plate = {rect_middle(stage).x - size.x / 2 - NOTICE_MARGIN, stage.y + NOTICE_MARGIN,
                  size.x + 2 * NOTICE_MARGIN, size.y + NOTICE_MARGIN};
    Rgba color = viewer->notice_is_bad ? color_between(COLOR_BLOOD, COLOR_NIGHT, 0.45F) : COLOR_SEA;
    theme_plate(desk->canvas, plate, 4, color, color_between(color, COLOR_NIGHT, 0.4F));
    canvas_text(desk->canvas, plate.x + NOTICE_MARGIN,
                plate.y + (NOTICE_MARGIN + DESK_TEXT * CANVAS_LINE_HEIGHT) / 2, style,
                viewer->notice);
    if (desk_clicked(desk, plate)) desk->viewer->notice_seconds = 0;
}

// With the panels away, the frame's number and name still show.
static void draw_frame_names(const Desk *desk, Rect stage) {
    const Timeline *timeline = &desk->viewer->timeline;
    TextStyle style = theme_body(DESK_TEXT + 1, COLOR_BONE, ALIGN_LEFT);
    style.shadow = true;
    for (int i = 0; i < timeline->track_count; i++)
        canvas_text(desk->canvas, NOTICE_MARGIN,
                    stage.height - 1.4F * NOTICE_MARGIN * (float)(timeline->track_count - i), style,
                    caption_frame(desk->viewer->subject.figure, &timeline->tracks[i]).text);
}

// Gives the place of the flat skin, which is empty if that is not showing.
static Rect draw_panels(Desk *desk, const Layout *layout) {
    Rect skin = {0};
    if (desk->viewer->on[SWITCH_FLAT_SKIN])
        skin = skin_panel(desk, layout->side);
    else if (desk->viewer->on[SWITCH_DIAGNOSIS])
        findings_panel(desk, layout->side);
    else
        tools_panel(desk, layout->side);
    clips_panel(desk, layout->clips);
    transport_panel(desk, layout->transport);
    title_panel(desk, layout->title);
    return skin;
}

void screen_draw(Desk *desk, const Input *input) {
    Layout layout = layout_of(desk->viewer, desk->canvas);
    bool help = desk->viewer->on[SWITCH_HELP];
    desk->input = help ? NULL : input;
    desk->pointer = glms_vec2_divs(input->mouse, canvas_scale(desk->canvas));
    Rect skin = {0};
    if (desk->viewer->on[SWITCH_PANELS])
        skin = draw_panels(desk, &layout);
    else
        draw_frame_names(desk, layout.stage);
    draw_notice(desk, layout.stage);
    desk->input = input;
    if (help) help_panel(desk, canvas_bounds(desk->canvas));

    builder_copy_pass(desk->builder, canvas_end(desk->canvas));
    if (skin.width > 0 && !help) skin_panel_add_layout(desk, skin);
}
