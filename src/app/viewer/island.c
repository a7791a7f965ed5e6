#include "app/viewer/island.h"

#define EYE_CLEARANCE 0.3F

static bool open_stage(Island *island, const Options *options, Renderer *renderer, Error *error) {
    ContentChoice content = options->content;
    content.skin[0] = '\0'; // that is the model's, not the player's
    StageDesc desc = {.content = &content,
                      .parts = LOAD_SKY | LOAD_HEIGHTS | LOAD_GROUND | LOAD_PROPS,
                      .threads = options->threads,
                      .seed = options->seed,
                      .setup.explore = true};
    island->stage = stage_open(&desc, error);
    if (island->stage && stage_show_on(island->stage, renderer, error)) return true;
    island_close(island);
    return false;
}

static bool dress(Island *island, Subject subject, Error *error) {
    if (island->assets.roles[ROLE_PLAYER].serial == subject.serial) return true;
    island->assets = island->stage->assets;
    island->assets.roles[ROLE_PLAYER] =
        (FigureAsset){.figure = subject.figure, .serial = subject.serial};
    return view_load(island->stage->view, &island->assets, island->stage->level, CHANGED_ASSETS,
                     error);
}

// The orbit is in the model's own space, which `actor` puts on the island.
static Camera camera_of(const Orbit *orbit, const Actor *actor, const Terrain *terrain) {
    mat4s turn = transform_of(vec3_of(0, 0, 0), actor->yaw, 0, 0, 1);
    Position target = position_moved(actor->position, glms_mat4_mulv3(turn, orbit->target, 0));
    Position eye = position_moved(target, glms_mat4_mulv3(turn, orbit_offset(orbit), 0));
    eye.y = fmax(eye.y, terrain_height_at(terrain, eye.x, eye.z) + EYE_CLEARANCE);
    vec3s look = position_offset(eye, target);
    return (Camera){.eye = eye,
                    .yaw = actor->yaw + PI + orbit->around,
                    .pitch = atan2f(look.y, hypotf(look.x, look.z)),
                    .fov = orbit->fov};
}

bool island_draw(Island *island, const Viewer *viewer, const Options *options, Renderer *renderer,
                 FrameBuilder *builder, Error *error) {
    if (!island->stage && !open_stage(island, options, renderer, error)) return false;
    if (!dress(island, viewer->subject, error)) return false;
    const Terrain *terrain = island->stage->terrain;
    ViewRequest request = stage_request(island->stage, 1, viewer->island_orbit.fov);

    // It faces the way that the player came from, so that the island lies behind it.
    Actor actor = {.role = ROLE_PLAYER,
                   .position = request.camera.eye,
                   .yaw = request.camera.yaw + PI,
                   .scale = 1,
                   .moment = viewer_moment(viewer)};
    actor.position.y = terrain_height_at(terrain, actor.position.x, actor.position.z);
    request.camera = camera_of(&viewer->island_orbit, &actor, terrain);
    request.free_camera = true;
    request.actors = &actor;
    request.actor_count = 1;
    request.show = options->show & ~(unsigned)SHOW_HUD;
    request.quality = (Quality)given_or(options->quality, QUALITY_MEDIUM);
    view_draw(island->stage->view, &request, builder);
    return true;
}

void island_close(Island *island) {
    stage_close(island->stage);
    *island = (Island){0};
}
