// One frame: the camera, the world, and then the HUD, the screen on show and the messages.
#include "app/play/session.h"

#include <stdio.h>

#define HIGHEST_PITCH (0.49F * PI)
#define BOB_METRES 0.045F
#define BOB_FULL_SPEED 6.0F

// The title's camera circles the built-in player, who stands to the right of the menu.
#define ORBIT_RADIUS 13.0F
#define ORBIT_HEIGHT 4.5F
#define ORBIT_CLEARANCE 3.0F
#define ORBIT_SPEED 0.05F
#define ORBIT_LOOK_ASIDE 0.3F
#define ORBIT_EASING 2.0F

// The mouse turns the view in the frame in which it moved, without waiting for a tick.
static void aim_ahead(const Session *session, Camera *camera) {
    const World *world = &session->stage->world;
    const Controls *controls = &session->run.controls;
    Angles latest = world_eye(world, world, 1).angles;
    camera->yaw = latest.yaw + controls->turn;
    camera->pitch = clamp_float(latest.pitch + controls->tilt, -HIGHEST_PITCH, HIGHEST_PITCH);
}

static float bob_of(const World *world) {
    const Body *body = &world->characters[PLAYER].body;
    if (body->footing != FOOTING_GROUND || world->player.sliding) return 0;
    float pace = min_float(glms_vec2_norm(body->velocity) / BOB_FULL_SPEED, 1);
    return BOB_METRES * pace * fabsf(sinf(world->player.stride * PI));
}

static void circle_player(Session *session, Camera *camera) {
    const Stage *stage = session->stage;
    Position player = body_centre(&stage->world.characters[PLAYER].body);
    session->title_focus =
        position_lerp(session->title_focus, player, 1 - exp(-ORBIT_EASING * session->seconds));
    float yaw = stage->level->start_yaw + ORBIT_SPEED * (float)stage->world.tick * TICK_SECONDS;
    Position eye =
        position_moved(session->title_focus, glms_vec3_scale(direction_of(yaw, 0), -ORBIT_RADIUS));
    eye.y =
        fmax(eye.y + ORBIT_HEIGHT, level_surface(stage->level, eye.x, eye.z).y + ORBIT_CLEARANCE);
    float down = atan2f((float)(session->title_focus.y - eye.y), ORBIT_RADIUS);
    *camera = (Camera){eye, yaw - ORBIT_LOOK_ASIDE, down / 3, 0, glm_rad(DEFAULT_FOV_DEGREES)};
}

static ViewRequest describe_view(Session *session, float blend) {
    const Settings *settings = &session->profile.settings;
    const Stage *stage = session->stage;
    ViewRequest request = stage_request(stage, blend, glm_rad(settings->fov));
    request.show = session->options->show;
    request.full_detail = session->options->full_detail;
    request.steady = !settings->view_bob;
    request.quality = session_quality(session);
    if (session->options->camera_given) {
        request.free_camera = true;
        request.camera = session->options->camera;
        request.camera.fov = glm_rad(settings->fov);
    } else if (session->run.kind == RUN_BACKDROP) {
        request.free_camera = true;
        circle_player(session, &request.camera);
    } else if (stage->world.player.camera == CAMERA_FIRST_PERSON && !session->run.over) {
        if (session->run.kind == RUN_PLAYED) aim_ahead(session, &request.camera);
        if (settings->view_bob)
            request.camera.eye.y += lerp(bob_of(&stage->before), bob_of(&stage->world), blend);
    }
    return request;
}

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
    overlay_begin(&session->overlay, builder);
    menu_run(session);
    ViewRequest request = describe_view(session, blend);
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
