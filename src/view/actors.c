// An actor is a character as it is drawn: its place and its frames, between two ticks.
#include "view/view.h"

#include "game/character.h"
#include "view/scenery/relief.h"

static const vec3s HIT_GLOW = {{1.0F, 0.55F, 0.4F}};
#define FAINT_GLOW 0.25F

// A corpse sinks by this share of its height, and shrinks, since the ground may fall away.
#define SUNK_SHARE 0.3F
#define SUNK_SCALE 0.3F

// Keeps the colours of the living readable against the sun and at dusk.
static const vec3s FILL_LIGHT = {{0.24F, 0.2F, 0.15F}};

// A download has clips for both striking and shooting, where the game knows only an attack.
// One with no clip for shooting strikes instead, unless it holds the gun.
static void show_shots(Animator *animator) {
    AnimState *states[] = {&animator->now, &animator->before, &animator->upper};
    for (int i = 0; i < COUNT_OF(states); i++)
        if (states[i]->action == ACTION_ATTACK) states[i]->action = ACTION_SHOOT;
}

Actor actor_of(const ViewRequest *request, int index, const Prefab *prefab) {
    const Character *now = &request->after->characters[index];
    const Character *earlier = &request->before->characters[index];
    bool same = earlier->node == now->node && earlier->serial == now->serial;
    const World *before = same ? request->before : request->after;
    Placement place =
        scene_placement(&before->scene, &request->after->scene, now->node, request->blend);
    Animator animator =
        animator_lerp(&before->characters[index].animator, &now->animator, request->blend);
    bool armed = index == PLAYER && prefab->grip.kind != GRIP_NONE;
    bool can_shoot = !prefab->parts[0].motions[ACTION_SHOOT].stand_in;
    if ((armed && prefab->parts[0].model.imported) || (can_shoot && now->role == ROLE_SHOOTER))
        show_shots(&animator);
    AnimSample sample = anim_sample_of(prefab, &animator);
    float decay = character_decay(request->after, now, request->blend);
    place.position.y -= SUNK_SHARE * decay * now->body.height;
    vec3s fill = glms_vec3_scale(FILL_LIGHT, now->ai == AI_DEAD && index != PLAYER ? 0 : 1);
    return (Actor){.role = now->role,
                   .position = place.position,
                   .yaw = place.angles.yaw,
                   .scale = lerp(1, SUNK_SCALE, decay) * now->body.height / CHARACTER_HEIGHT,
                   .sample = sample,
                   .holds_gun = armed && !sample.disarmed,
                   .glow = glms_vec3_muladds(
                       HIT_GLOW, now->flash * (request->less_flash ? FAINT_GLOW : 1), fill)};
}

// What comes between the camera and the player turns to a ghost, and is gone at the lens. So does
// the player, where a wall has pushed the camera against them.
float actor_fade(const Camera *camera, const Body *player, const Body *other) {
    const float ghost = 0.8F, depth_ramp = 0.7F, clear_aside = 1.6F, lens_ramp = 0.8F;
    vec3s to_player = position_offset(camera->eye, body_centre(player));
    vec3s to_other = position_offset(camera->eye, body_centre(other));
    vec2s line = vec2_of(to_player.x, to_player.z), at = vec2_of(to_other.x, to_other.z);
    float length = glms_vec2_norm(line);
    if (other == player)
        return smoothstep(2.2F, 0.4F,
                          hypotf(length, max_float(fabsf(to_player.y) - player->height / 2, 0)));
    vec2s way = glms_vec2_normalize(line);
    float aside = fabsf(glms_vec2_cross(way, at)) - other->radius;
    float between = smoothstep(length, length - depth_ramp, glms_vec2_dot(way, at)) *
                    smoothstep(clear_aside, clear_aside / 2, aside);
    float from_lens =
        hypotf(glms_vec2_norm(at), max_float(fabsf(to_other.y) - other->height / 2, 0)) -
        other->radius;
    return max_float(ghost * between, smoothstep(lens_ramp, 0, from_lens));
}

int actors_of_world(const ViewRequest *request, const Assets *assets, Arena *arena, Actor **out) {
    const World *world = request->after;
    bool shows_player = request->shows_player || world->player.camera == CAMERA_THIRD_PERSON;
    bool follows_player = request->free_camera ? request->shows_player : shows_player;
    Actor *actors = ARENA_NEW(arena, Actor, MAX_CHARACTERS);
    int count = 0;
    for (int i = 0; actors && i < MAX_CHARACTERS; i++) {
        if (world->characters[i].node == NO_NODE || (i == PLAYER && !shows_player)) continue;
        const Prefab *prefab = assets->roles[world->characters[i].role].prefab;
        if (!prefab) continue;
        actors[count] = actor_of(request, i, prefab);
        if (follows_player && !request->photo)
            actors[count].fade = actor_fade(&request->camera, &world->characters[PLAYER].body,
                                            &world->characters[i].body);
        if (actors[count].fade < 1) count++;
    }
    *out = actors;
    return count;
}

void actors_find_shade(const Terrain *terrain, vec3s to_sun, Actor *actors, int count) {
    for (Actor *actor = actors; actor < actors + count; actor++) {
        vec3s waist = vec3_of(0, actor->scale * CHARACTER_HEIGHT / 2, 0);
        actor->shade = 1 - relief_sunlight(terrain, position_moved(actor->position, waist), to_sun);
    }
}
