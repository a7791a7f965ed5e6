// One frame: the world, and over it the HUD, the screen on show and the messages.
#include "app/play/session.h"

#include <stdio.h>

static void draw_statistic(Session *session, Rect *column, const char *phrase, const char *value) {
    Canvas *canvas = session->overlay.canvas;
    Rect row = ui_next_row(column, 14);
    float y = rect_middle(row).y;
    canvas_text(canvas, row.x, y, theme_label(10, COLOR_MIST, ALIGN_LEFT),
                session_say(session, phrase));
    canvas_text(canvas, row.x + row.width, y, theme_label(10, COLOR_BONE, ALIGN_RIGHT), value);
}

static void draw_statistics(Session *session) {
    Rect panel = {canvas_bounds(session->overlay.canvas).width - 184, 152, 170, 86};
    Rect column = rect_inset(panel, 8);
    theme_panel(session->overlay.canvas, panel);
    char value[NAME_SIZE];
    double frame = recent_frames_summarise(&session->frame_times).mean;
    snprintf(value, sizeof value, "%.1f ms · %.0f/s", frame * 1000, frame > 0 ? 1 / frame : 0);
    draw_statistic(session, &column, "stats.frame", value);
    snprintf(value, sizeof value, "%.1f ms",
             recent_frames_summarise(&session->work_times).mean * 1000);
    draw_statistic(session, &column, "stats.work", value);
    snprintf(value, sizeof value, "%d", session->drawn.triangles);
    draw_statistic(session, &column, "stats.triangles", value);
    snprintf(value, sizeof value, "%d", session->drawn.draws);
    draw_statistic(session, &column, "stats.draws", value);
    draw_statistic(session, &column, "setting.renderer", display_renderer_name(session->display));
}

// In play they keep above the gauges, and on the title to the right of the menu.
static Rect room_for_notices(const Session *session) {
    Rect bounds = canvas_bounds(session->overlay.canvas);
    Screen screen = session->menus.screen;
    float left = screen == SCREEN_TITLE || screen == SCREEN_PAUSE ? 330 : 40;
    float right = left > 40 ? 10 : 40, foot = screen == SCREEN_PLAY ? 82 : 8;
    return (Rect){left, 0, bounds.width - left - right, bounds.height - foot};
}

static void draw_messages(Session *session) {
    static const char *const inspections[] = {
        [INSPECT_WIREFRAME] = "notice.wireframe", [INSPECT_MIP_LEVELS] = "notice.mip_levels"};
    Canvas *canvas = session->overlay.canvas;
    Rect room = room_for_notices(session);
    const char *log = display_shader_log(session->display);
    if (log) room.height -= notice_draw(canvas, room, NOTICE_TROUBLE, log);
    if (session->inspect)
        room.height -= notice_draw(canvas, room, NOTICE_NEWS,
                                   session_say(session, inspections[session->inspect]));
    notices_draw(&session->notices, canvas, room);
}

void picture_draw(Session *session, float blend) {
    int width, height;
    display_size(session->display, &width, &height);
    FrameBuilder *builder = &session->builder;
    builder_begin(builder, width, height);

    // The screens come first because they act: one may start a new run, with a new level.
    menu_run(session);
    ViewRequest request = viewpoint_request(session, blend);
    if (session->menus.screen == SCREEN_PLAY && (request.show & SHOW_HUD))
        overlay_draw_hud(&session->overlay, session->stage, &request, session->run.whole_map);
    if (session->show_statistics) draw_statistics(session);
    draw_messages(session);

    view_draw(session->stage->view, &request, builder);
    overlay_end(&session->overlay, builder);
    Frame frame = *builder_finish(builder);
    frame.inspect = session->inspect;
    session->camera = request.camera;
    session->drawn = display_draw(session->display, &frame);
}
