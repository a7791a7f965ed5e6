#include "commands/bench_scene.h"

enum { START_FRAMES = 19 };

#define CROWD_RADIUS 100.0
#define GOLDEN_ANGLE 2.39996
#define YAW_STEP_DEGREES 37
#define METRES_PER_UNIT 0.032F
#define LAP_RADIUS 40.0
#define EYE_HEIGHT 1.7
#define LOOK_LEAD 2.2  // radians by which the gaze is ahead of the eye's own angle
#define LOOK_DIP 0.08F // metres down for each metre ahead
#define NEAR 0.3F

WorldConfig bench_config(void) {
    WorldConfig config = world_config_default();
    config.scale = (TerrainScale){.cell_size = 2, .height_scale = 80, .sea_level = 0};
    config.sun = (SunConfig){
        .yaw = -150, .pitch = 50, .color = {{1, 1, 1}}, .ambient = {{0.35F, 0.35F, 0.35F}}};
    config.fog =
        (FogConfig){.start = 50, .end = 500, .color = rgba_color((Rgba){170, 180, 200, 255})};
    config.ground.ground_repeat = 512;
    config.ground.detail_repeat = 16;
    config.plan.regions = ANSWER_NO;
    return config;
}

static Position on_ground(const Game *game, double radius, double angle, double lift) {
    double x = radius * cos(angle), z = radius * sin(angle);
    return (Position){x, terrain_height_at(game->terrain, x, z) + lift, z};
}

static const Prefab *crowd_prefab(const Game *game) {
    return game->assets.roles[ROLE_RUSHER].prefab;
}

void bench_place_crowd(const Game *game, Actor *actors, int count) {
    // A download's units say nothing, so it has the height that the game gives it.
    const Prefab *prefab = crowd_prefab(game);
    float scale = prefab->parts[0].model.imported ? 1 : METRES_PER_UNIT / prefab->scale;
    for (int i = 0; i < count; i++)
        actors[i] = (Actor){
            .role = ROLE_RUSHER,
            .position =
                on_ground(game, CROWD_RADIUS * sqrt((i + 0.5) / count), GOLDEN_ANGLE * i, 0),
            .yaw = glm_rad((float)(YAW_STEP_DEGREES * i % 360)),
            .scale = scale,
        };
}

static void pose_crowd(const Prefab *prefab, Actor *actors, int count, double seconds) {
    for (int i = 0; i < count; i++)
        for (int part = 0; part < prefab->part_count; part++) {
            if (prefab->parts[part].role == PART_WEAPON) continue;
            const Clip *clip = &prefab->parts[part].motions[i % 2 ? ACTION_RUN : ACTION_STAND].clip;
            float frames = (float)(i % START_FRAMES + seconds * clip->rate);
            anim_sample_set(&actors[i].sample, prefab, part, clip_at(clip, frames));
        }
}

ViewRequest bench_request(const Game *game, Actor *actors, int count, double lap, double seconds) {
    double angle = TAU * lap;
    vec3s gaze = vec3_of((float)cos(angle + LOOK_LEAD), 0, (float)sin(angle + LOOK_LEAD));
    pose_crowd(crowd_prefab(game), actors, count, seconds);
    ViewRequest request = game_request(game, 1, glm_rad(DEFAULT_FOV_DEGREES));
    request.camera = (Camera){on_ground(game, LAP_RADIUS, angle, EYE_HEIGHT), yaw_of(gaze),
                              -atanf(LOOK_DIP), 0, request.camera.fov};
    request.free_camera = true;
    request.near = NEAR;
    request.show = SHOW_SKY | SHOW_TERRAIN | SHOW_CHARACTERS;
    request.seconds = seconds;
    request.actors = actors;
    request.actor_count = count;
    // Or a fast renderer would be timed on patches coarser than its picture needs.
    request.waits = true;
    return request;
}
