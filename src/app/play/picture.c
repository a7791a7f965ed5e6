// One frame: the world, and over it the screen on show, the HUD and the notices.
#include "app/play/parts.h"

// In play they keep above the gauges, and they keep to the right of a menu at the side.
static Rect room_for_notices(Rect bounds, Screen screen) {
    bool beside = screen == SCREEN_TITLE || screen == SCREEN_PAUSE || screen == SCREEN_ISLAND;
    float left = beside ? 330 : 40, right = beside ? 10 : 40, foot = screen == SCREEN_PLAY ? 82 : 8;
    return (Rect){left, 0, bounds.width - left - right, bounds.height - foot};
}

static void draw_notices(const Play *play) {
    static const char *const inspections[] = {
        [INSPECT_WIREFRAME] = "notice.wireframe", [INSPECT_MIP_LEVELS] = "notice.mip_levels"};
    const Session *session = &play->session;
    Canvas *canvas = session->overlay.canvas;
    Rect room = room_for_notices(canvas_bounds(canvas), play->menus.screen);
    const char *log = display_shader_log(session->display);
    if (log) room.height -= notice_draw(canvas, room, NOTICE_TROUBLE, log);
    if (play->inspect)
        room.height -= notice_draw(canvas, room, NOTICE_NEWS,
                                   session_say(session, inspections[play->inspect]));
    notices_draw(&session->notices, canvas, room);
}

void picture_begin(Play *play) {
    Session *session = &play->session;
    int width, height;
    display_size(session->display, &width, &height);
    builder_begin(&session->builder, width, height);
    overlay_begin(&session->overlay, &session->builder);
}

void picture_finish(Play *play, float blend, float seconds) {
    Session *session = &play->session;
    ViewRequest request = viewpoint_request(&play->orbit, &play->menus, blend, seconds);
    if (play->menus.screen == SCREEN_PLAY && (request.show & SHOW_HUD))
        overlay_draw_hud(&session->overlay, session->stage, &request, play->menus.whole_map);
    if (play->statistics.shown) statistics_draw(&play->statistics, session);
    notices_age(&session->notices, seconds);
    draw_notices(play);

    view_draw(session->stage->view, &request, &session->builder);
    overlay_end(&session->overlay, &session->builder);
    Frame frame = *builder_finish(&session->builder);
    frame.inspect = play->inspect;
    play->camera = request.camera;
    play->statistics.drawn = display_draw(session->display, &frame);
}
