#include "game/character.h"

#include "game/enemy_numbers.h"
#include "game/modes.h"
#include "game/plane.h"

enum { DECAY_FROM_TICKS = 2 * TICKS_PER_SECOND, DECAYED_TICKS = 7 * TICKS_PER_SECOND / 2 };

#define EYE_SHARE 0.9F // of the height
#define STILL_SPEED 0.3F
#define RUNNING_SPEED 3.2F // for a character of the usual size
#define BACKWARDS_COSINE (-0.3F)
#define FALLING_SPEED 5.0F
#define HARD_LANDING_SPEED 4.0F
#define FLASH_SECONDS 0.18F

static Character *free_slot(World *world) {
    for (int i = 0; i < MAX_CHARACTERS; i++)
        if (world->characters[i].node == NO_NODE) return &world->characters[i];
    return NULL;
}

Character *character_add(World *world, const Level *level, int type, Position place, float yaw) {
    Character *character = free_slot(world);
    if (!character) return NULL;
    const EnemyType *row = enemy_type(type);
    Body body = body_at(level, place, row->radius, row->height);
    float health = row->health * enemy_factors(level, type).health;
    *character = (Character){
        .node = scene_add(&world->scene, SCENE_ROOT),
        .serial = ++world->next_serial,
        .role = row->role,
        .type = type,
        .body = body,
        .destination = body.position,
        .home = body.position,
        .yaw = yaw,
        .health = health,
        .full_health = health,
        .beacon = NOBODY,
        .born_tick = world->tick,
        .hurt_tick = LONG_AGO,
        .seen_tick = LONG_AGO,
        .side = world->next_serial % 2 ? 1 : -1,
    };
    character_place_node(world, character);
    return character;
}

void character_remove(World *world, Character *character) {
    scene_remove(&world->scene, character->node);
    *character = (Character){0};
}

float character_decay(const World *world, const Character *character, float blend) {
    if (character->ai != AI_DEAD || !mode_of(world)->hostile) return 0;
    if (character->role == ROLE_PLAYER || enemy_type_of(character)->boss) return 0;
    return smoothstep(DECAY_FROM_TICKS, DECAYED_TICKS,
                      (float)(world->tick - character->hurt_tick) + blend);
}

bool character_is_of_interest(const World *world, const Character *character) {
    if (character->node == NO_NODE) return false;
    Position player = world->characters[PLAYER].body.position;
    return plane_distance(player, character->body.position) < AREA_OF_INTEREST ||
           character->body.footing == FOOTING_AIR;
}

Position character_eyes(const Character *character) {
    return position_moved(character->body.position,
                          vec3_of(0, EYE_SHARE * character->body.height, 0));
}

Event character_event(const World *world, const Character *character, EventKind kind, float size) {
    return (Event){kind,
                   (int)character->role,
                   .size = size,
                   .position = body_centre(&character->body),
                   .direction = direction_of(character->yaw, 0),
                   .character = (int16_t)(character - world->characters),
                   .type = (int16_t)character->type};
}

void character_announce(World *world, const Character *character, EventKind kind, float size) {
    events_add(&world->events, world->tick, character_event(world, character, kind, size));
}

static void announce_splash(World *world, const Level *level, const Character *character) {
    Position at = character->body.position;
    at.y = level->terrain->sea_level;
    events_add(&world->events, world->tick,
               (Event){EVENT_SPLASH, .size = character->body.height / CHARACTER_HEIGHT,
                       .position = at, .direction = vec3_of(0, 1, 0)});
}

void character_animate(Character *character, float metres) {
    animator_advance(&character->animator, TICK_SECONDS,
                     metres * CHARACTER_HEIGHT / character->body.height);
    character->flash = max_float(character->flash - TICK_SECONDS / FLASH_SECONDS, 0);
}

MoveResult character_move(World *world, const Level *level, Character *character,
                          MoveIntent intent) {
    Position before = character->body.position;
    intent.velocity = glms_vec2_scale(intent.velocity, enemy_factors(level, character->type).speed);
    MoveResult moved = body_step(&character->body, level, intent);
    if (moved.jumped) {
        character_announce(world, character, EVENT_JUMP, intent.jump_speed);
        animator_restart(&character->animator, ACTION_JUMP);
    }
    if (moved.landing_speed > HARD_LANDING_SPEED)
        character_announce(world, character, EVENT_LAND, moved.landing_speed);
    if (moved.splashed) announce_splash(world, level, character);
    character_animate(character, glms_vec3_norm(position_offset(before, character->body.position)));
    return moved;
}

static Action gait_of(const Character *character, bool crouched) {
    const Body *body = &character->body;
    Action playing = character->animator.now.action;
    if (body->footing == FOOTING_WATER) return ACTION_SWIM;
    if (body->footing == FOOTING_AIR) {
        if (playing == ACTION_JUMP) return playing;
        if (fabsf(parabola_speed(&body->rise)) > FALLING_SPEED || playing == ACTION_FALL)
            return ACTION_FALL;
    }
    float speed = glms_vec2_norm(body->velocity) * CHARACTER_HEIGHT / body->height;
    bool walking = speed >= STILL_SPEED && speed < RUNNING_SPEED;
    if (crouched) return walking ? ACTION_CROUCH_WALK : ACTION_CROUCH;
    if (speed < STILL_SPEED)
        return playing == ACTION_JUMP || playing == ACTION_FALL ? ACTION_LAND : ACTION_STAND;
    if (glms_vec2_dot(vec2_unit(body->velocity), plane_heading(character->yaw)) < BACKWARDS_COSINE)
        return ACTION_BACK;
    return walking ? ACTION_WALK : ACTION_RUN;
}

void character_play_gait(Character *character, bool crouched) {
    Animator *animator = &character->animator;
    Action gait = gait_of(character, crouched);
    bool busy = action_seconds(animator->now.action) > 0 && !animator_finished(animator);
    if (!busy || gait != ACTION_STAND) animator_play(animator, gait);
}

static void push_apart(const Level *level, Character *a, Character *b) {
    float overlap = body_overlap(&a->body, &b->body);
    if (overlap <= 0) return;
    vec2s away = plane_towards(a->body.position, b->body.position);
    if (glms_vec2_norm2(away) == 0) away = plane_heading((float)b->serial);
    float share = enemy_type_of(a)->mass / (enemy_type_of(a)->mass + enemy_type_of(b)->mass);
    body_shift(&a->body, level, glms_vec2_scale(away, -overlap * (1 - share)));
    body_shift(&b->body, level, glms_vec2_scale(away, overlap * share));
}

void characters_separate(World *world, const Level *level) {
    // Each one's circle, close together in memory, since nearly all pairs are far apart.
    struct {
        vec2s centre;
        float radius;
        Character *character;
    } circles[MAX_CHARACTERS];
    Position origin = world->characters[PLAYER].body.position;
    int count = 0;
    for (Character *one = world->characters; one < world->characters + MAX_CHARACTERS; one++) {
        if (!character_is_alive(one) || !character_is_of_interest(world, one)) continue;
        if (one->role == ROLE_PLAYER && world->player.flying) continue;
        vec2s centre = plane_offset(origin, one->body.position);
        for (int i = 0; i < count; i++) {
            float reach = circles[i].radius + one->body.radius;
            if (glms_vec2_distance2(circles[i].centre, centre) < reach * reach)
                push_apart(level, circles[i].character, one);
        }
        circles[count].centre = centre;
        circles[count].radius = one->body.radius;
        circles[count++].character = one;
    }
}

void character_place_node(World *world, const Character *character) {
    Node *node = &world->scene.nodes[character->node];
    node->position = character->body.position;
    node->angles.yaw = character->yaw;
    scene_update_tree(&world->scene, character->node, 0);
}
