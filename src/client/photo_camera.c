#include "client/photo_camera.h"

#include "client/controls.h"

#define SPEED 5.0F // metres a second
#define RUN_GAIN 8.0F
#define LONGEST_STEP 0.25F // seconds; saving a photo takes longer, and must not throw the camera
#define KEY_TURN 0.9F      // radians a second
#define ROLL_SPEED 0.6F
#define STEEPEST_ROLL (PI / 2)
#define STEEPEST_PITCH (0.49F * PI)
#define ZOOM_SPEED 0.9F // the field of view changes by e in this many seconds
#define ZOOM_PER_NOTCH 0.1F
#define NARROWEST_DEGREES 10.0F
#define WIDEST_DEGREES 110.0F
#define FURTHEST 2000.0 // beyond the map, and above it

PhotoMode photo_mode_from(Camera camera) {
    return (PhotoMode){.on = true, .camera = camera, .first_fov = camera.fov};
}

static float key_axis(const Input *input, Key less, Key more) {
    return (float)(input->held[more] - input->held[less]);
}

// A narrow view turns as slowly as it looks.
static void turn(PhotoMode *photo, const Input *input, const Settings *settings, float seconds) {
    Camera *camera = &photo->camera;
    vec2s keys = vec2_of(key_axis(input, KEY_LEFT, KEY_RIGHT), key_axis(input, KEY_DOWN, KEY_UP));
    vec2s look =
        glms_vec2_muladds(keys, KEY_TURN * seconds, controls_look(input, settings, seconds));
    look = glms_vec2_scale(look, min_float(camera->fov / photo->first_fov, 1));
    camera->yaw = angle_between(0, camera->yaw + look.x);
    camera->pitch = clamp_float(camera->pitch + look.y, -STEEPEST_PITCH, STEEPEST_PITCH);
    float roll =
        controls_axis(&settings->bindings, input, CONTROL_PREVIOUS_WEAPON, CONTROL_NEXT_WEAPON);
    camera->roll =
        clamp_float(camera->roll + roll * ROLL_SPEED * seconds, -STEEPEST_ROLL, STEEPEST_ROLL);
}

static void zoom(Camera *camera, const Input *input, float seconds) {
    float closer = key_axis(input, KEY_MINUS, KEY_EQUAL) +
                   key_axis(input, KEY_PAD_DOWN, KEY_PAD_UP) +
                   key_axis(input, KEY_NUMPAD_MINUS, KEY_NUMPAD_PLUS);
    closer *= seconds / ZOOM_SPEED;
    for (int i = 0; i < input->event_count; i++)
        if (input->events[i].kind == EVENT_WHEEL) closer += input->events[i].wheel * ZOOM_PER_NOTCH;
    if (closer == 0) return;
    camera->fov = clamp_float(camera->fov * expf(-closer), glm_rad(NARROWEST_DEGREES),
                              glm_rad(WIDEST_DEGREES));
}

static void fly(Camera *camera, const Input *input, const Bindings *bindings, float seconds) {
    vec2s move = controls_move(bindings, input);
    vec3s way = glms_vec3_scale(direction_of(camera->yaw, camera->pitch), move.y);
    way = glms_vec3_muladds(direction_of(camera->yaw + PI / 2, 0), move.x, way);
    way.y += controls_axis(bindings, input, CONTROL_SLIDE, CONTROL_JUMP);
    float speed = control_held(bindings, input, CONTROL_RUN) ? RUN_GAIN * SPEED : SPEED;
    camera->eye = position_moved(camera->eye, glms_vec3_scale(way, speed * seconds));
}

// The ground beside the lens counts too, or a cliff would cut into the picture.
static Position within_bounds(const Terrain *terrain, Position eye) {
    double across = terrain->half_width + FURTHEST, along = terrain->half_depth + FURTHEST;
    eye =
        (Position){fmin(fmax(eye.x, -across), across),
                   fmin(eye.y, terrain->heights.high + FURTHEST), fmin(fmax(eye.z, -along), along)};
    for (int j = -1; j <= 1; j++)
        for (int i = -1; i <= 1; i++) {
            float ground = terrain_height_at(terrain, eye.x + i * (double)PHOTO_CLEARANCE,
                                             eye.z + j * (double)PHOTO_CLEARANCE);
            eye.y = fmax(eye.y, ground + PHOTO_CLEARANCE);
        }
    return eye;
}

void photo_camera_steer(PhotoMode *photo, const Input *input, const Settings *settings,
                        const Terrain *terrain, float seconds) {
    Camera *camera = &photo->camera;
    seconds = min_float(seconds, LONGEST_STEP);
    turn(photo, input, settings, seconds);
    zoom(camera, input, seconds);
    fly(camera, input, &settings->bindings, seconds);
    camera->eye = within_bounds(terrain, camera->eye);
    if (control_pressed(&settings->bindings, input, CONTROL_VIEW)) {
        camera->roll = 0;
        camera->fov = photo->first_fov;
    }
}
