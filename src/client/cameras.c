// Where each frame is seen from: the eye that game/camera_controller.c moves, or a menu's camera.
#include "client/frame.h"
#include "game/plane.h"

#define HIGHEST_PITCH (0.49F * PI)
#define BOB_METRES 0.045F
#define BOB_FULL_SPEED 6.0F

// The player stands this far to the right of the middle, clear of the menu.
#define LOOK_ASIDE 0.36F

#define TRAIL_DISTANCE 8.0F
#define TRAIL_HEIGHT 2.6F
#define TRAIL_CLEARANCE 1.8F

// The share of the way that the camera has left to go falls by e this many times a second.
#define FOCUS_EASING 4.0F
#define TURN_EASING 0.4F

#define PORTRAIT_DISTANCE 3.2F
#define PORTRAIT_CLEARANCE 0.8F
#define PORTRAIT_SPEED 0.25F

// After a win: when the camera leaves the player, when it arrives, and how far from a beacon.
#define LIFT_OFF_SECONDS 1.2F
#define ARRIVAL_SECONDS 4.5F
#define VANTAGE_DISTANCE 120.0F
#define VANTAGE_CLEARANCE 18.0F // above the trees

// The mouse turns the view in the frame in which it moved, without waiting for a tick.
static void aim_ahead(const Run *run, Camera *camera) {
    const World *world = &run->client->game->world;
    const Controls *controls = &run->controls;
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

static Position player_place(const Game *game, float blend) {
    return position_lerp(body_centre(&game->before.characters[PLAYER].body),
                         body_centre(&game->world.characters[PLAYER].body), blend);
}

static Position stepped_back(Position from, float yaw, float distance) {
    return position_moved(from, glms_vec3_scale(direction_of(yaw, 0), -distance));
}

// It tilts only part of the way down to its subject, to keep the sky in the picture.
static Camera camera_beside(Position eye, Position subject, float tilt_share) {
    vec3s offset = position_offset(eye, subject);
    float pitch = atan2f(offset.y, hypotf(offset.x, offset.z));
    return (Camera){eye, yaw_of(offset) - LOOK_ASIDE, pitch * tilt_share,
                    .fov = glm_rad(DEFAULT_FOV_DEGREES)};
}

static Camera trail_player(ChaseCamera *chase, const Run *run, float blend, float seconds) {
    const Game *game = run->client->game;
    if (chase->run_serial != run->serial)
        *chase = (ChaseCamera){run->serial, player_place(game, 1),
                               game->world.characters[PLAYER].yaw, TRAIL_HEIGHT};
    float following = 1 - expf(-FOCUS_EASING * seconds);
    chase->focus = position_lerp(chase->focus, player_place(game, blend), following);
    chase->yaw += angle_between(chase->yaw, game->world.characters[PLAYER].yaw) *
                  (1 - expf(-TURN_EASING * seconds));
    Position eye = stepped_back(chase->focus, chase->yaw, TRAIL_DISTANCE);
    float ground = (float)(level_surface(game->level, eye.x, eye.z).y - eye.y);
    chase->height =
        lerp(chase->height, max_float(TRAIL_HEIGHT, ground + TRAIL_CLEARANCE), following);
    eye.y += max_float(chase->height, ground + PORTRAIT_CLEARANCE);
    return camera_beside(eye, chase->focus, 0.35F);
}

static Camera face_player(const Game *game, float seconds) {
    Position player = player_place(game, 1);
    float yaw = game->world.characters[PLAYER].yaw + PI + PORTRAIT_SPEED * seconds;
    Position eye = stepped_back(player, yaw, PORTRAIT_DISTANCE);
    eye.y = fmax(eye.y, level_surface(game->level, eye.x, eye.z).y + PORTRAIT_CLEARANCE);
    return camera_beside(eye, position_moved(player, vec3_of(0, 0.3F, 0)), 1);
}

static Position nearest_fire(const Level *level, Position place) {
    int best = 0;
    for (int i = 1; i < BEACON_COUNT; i++)
        if (plane_distance(place, level->beacons[i]) < plane_distance(place, level->beacons[best]))
            best = i;
    return level_beacon_fire(level, best);
}

// It looks past the nearest beacon towards the others, with the fireworks above the end screen.
static Camera watch_fireworks(const Level *level, Camera from, float share) {
    const float burst_height = 45, burst_pitch = 0.3F, step = 10;
    Position fire = nearest_fire(level, from.eye);
    vec3s inland = {0};
    for (int i = 0; i < BEACON_COUNT; i++)
        inland = glms_vec3_add(inland, position_offset(fire, level->beacons[i]));
    float yaw = yaw_of(inland);
    Position vantage = stepped_back(fire, yaw, VANTAGE_DISTANCE);
    for (int i = 0; (float)i * step <= VANTAGE_DISTANCE; i++) {
        Position below = stepped_back(fire, yaw, (float)i * step);
        vantage.y = fmax(vantage.y, level_surface(level, below.x, below.z).y + VANTAGE_CLEARANCE);
    }
    float pitch =
        atan2f((float)(fire.y - vantage.y) + burst_height, VANTAGE_DISTANCE) - burst_pitch;
    Camera camera = from;
    camera.eye = position_lerp(from.eye, vantage, share);
    camera.eye.y =
        fmax(camera.eye.y, level_surface(level, camera.eye.x, camera.eye.z).y + PORTRAIT_CLEARANCE +
                               VANTAGE_CLEARANCE * sqrtf(share) / 2);
    camera.yaw += angle_between(from.yaw, yaw) * share;
    camera.pitch = lerp(from.pitch, pitch, share);
    return camera;
}

// From 0 to 1. For those who want less motion, it is a cut.
static float celebration_share(const World *world, float blend, bool cut) {
    if (world->outcome != OUTCOME_WON) return 0;
    float seconds = ((float)(world->tick - world->end_tick) + blend) * TICK_SECONDS;
    float share = smoothstep(LIFT_OFF_SECONDS, ARRIVAL_SECONDS, seconds);
    return cut ? ceilf(share) : share;
}

static bool is_inside_player(const Game *game, Position eye) {
    const float margin = 0.4F;
    const Body *body = &game->world.characters[PLAYER].body;
    return plane_distance(eye, body->position) < body->radius + margin &&
           fabs(eye.y - body_centre(body).y) < body->height / 2 + margin;
}

ViewRequest cameras_request(const Run *run, FrameLayout layout, float blend, float seconds) {
    Client *client = run->client;
    const Settings *settings = &client->profile.settings;
    const Game *game = client->game;
    ViewRequest request = game_request(game, blend, glm_rad(settings->fov));
    request.show = client->options->show;
    request.full_detail = client->options->full_detail;
    request.steady = !settings->view_bob || settings->less_shake;
    request.less_shake = settings->less_shake;
    request.less_flash = settings->less_flash;
    request.quality = client_quality(client);
    float celebration = celebration_share(&game->world, blend, settings->less_shake);
    if (client->photo.on) {
        request.free_camera = request.photo = true;
        request.camera = client->photo.camera;
        request.shows_player = !is_inside_player(game, request.camera.eye);
    } else if (layout.portrait) {
        request.free_camera = request.shows_player = true;
        request.camera = face_player(game, layout.portrait_seconds);
    } else if (run_is_demo(run)) {
        request.free_camera = request.shows_player = true;
        request.camera = trail_player(&client->chase, run, blend, seconds);
    } else if (client->options->camera_given) {
        request.free_camera = true;
        request.camera = client->options->camera;
        request.camera.fov = glm_rad(settings->fov);
    } else if (celebration > 0) {
        request.free_camera = true;
        request.shows_player = game->world.player.camera == CAMERA_THIRD_PERSON;
        request.camera = watch_fireworks(game->level, request.camera, celebration);
    } else if (game->world.player.camera == CAMERA_FIRST_PERSON && !run->over) {
        if (run_is_played(run)) aim_ahead(run, &request.camera);
        if (!request.steady)
            request.camera.eye.y += lerp(bob_of(&game->before), bob_of(&game->world), blend);
    }
    return request;
}
