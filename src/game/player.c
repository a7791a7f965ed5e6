#include "game/systems.h"

#include "game/combat.h"
#include "game/glider.h"
#include "game/modes.h"
#include "game/plane.h"

enum { EARLY_JUMP_TICKS = 8, STROKE_TICKS = 40, LAUNCH_TICKS = 70, TACKLE_TICKS = 20 };

#define SLIDE_LAUNCH_SPEED 12.0F // a slide begun at a run starts this fast
#define TACKLE_SPEED 10.5F       // a faster slide bowls enemies over
#define TACKLE_DAMAGE 3.0F       // for each metre a second
#define TACKLE_REACH 0.6F
#define TACKLE_LIFT 6.0F
#define CROUCH_RATE 0.22F // of the way, each tick
#define STRIDE_LENGTH 2.3F
#define DEATH_PITCH (-0.6F)
#define DEATH_RATE 0.04F

void player_start(World *world, const Level *level, Position place, float yaw) {
    character_add(world, level, ENEMY_TYPE_PLAYER, place, yaw);
    Player *player = &world->player;
    player->shot_tick = player->switch_tick = player->hit_tick = player->kill_tick = LONG_AGO;
    player->launch_tick = LONG_AGO;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        player->ammunition[weapon] = WEAPONS[weapon].at_start;
    camera_attach(world);
    camera_step(world, level);
}

static void count_steps(World *world, const Character *self) {
    Player *player = &world->player;
    if (self->body.footing != FOOTING_GROUND || player->sliding) return;
    float before = player->stride;
    player->stride += glms_vec2_norm(self->body.velocity) * TICK_SECONDS / STRIDE_LENGTH;
    if ((int)player->stride != (int)before) character_announce(world, self, EVENT_STEP, 1);
    player->stride = fmodf(player->stride, 2);
}

// Not at every press, or drumming on the key would beat running, even uphill.
static void launch_slide(World *world, Body *body) {
    float speed = glms_vec2_norm(body->velocity);
    if (body->footing != FOOTING_GROUND || speed < WALK_SPEED - 1 || speed > SLIDE_LAUNCH_SPEED ||
        world->tick - world->player.launch_tick < LAUNCH_TICKS)
        return;
    body->velocity = glms_vec2_scale(body->velocity, SLIDE_LAUNCH_SPEED / speed);
    world->player.launch_tick = world->tick;
}

static void tackle(World *world, const Body *body) {
    float speed = glms_vec2_norm(body->velocity);
    if (speed < TACKLE_SPEED) return;
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        Character *enemy = &world->characters[i];
        if (character_is_alive(enemy) && world->tick - enemy->hurt_tick > TACKLE_TICKS &&
            body_overlap(body, &enemy->body) > -TACKLE_REACH)
            combat_hurt(world, enemy,
                        (Damage){TACKLE_DAMAGE * speed, body_centre(&enemy->body),
                                 plane_lifted(body->velocity, TACKLE_LIFT)});
    }
}

static void go_on_foot(World *world, const Level *level, Command command, int pressed) {
    Player *player = &world->player;
    Character *self = &world->characters[PLAYER];
    Body *body = &self->body;
    bool jump_held = command.buttons & BUTTON_JUMP, swimming = body->footing == FOOTING_WATER;
    player->jump_wish =
        pressed & BUTTON_JUMP ? EARLY_JUMP_TICKS : max_int(player->jump_wish - 1, 0);
    MoveIntent intent = {
        .velocity = glms_vec2_scale(command_way(command, self->yaw),
                                    command.buttons & BUTTON_RUN ? RUN_SPEED : WALK_SPEED),
        .jump_speed = jump_held || player->jump_wish > 0 ? JUMP_SPEED : 0,
        .stroke = pressed & BUTTON_JUMP || (jump_held && world->tick % STROKE_TICKS == 0),
        .slide = command.buttons & BUTTON_SLIDE,
    };
    glider_step(world, level, command, pressed);
    if (player->gliding) intent.velocity = glms_vec2_zero();
    if (pressed & BUTTON_SLIDE) launch_slide(world, body);
    if (swimming && intent.stroke) character_announce(world, self, EVENT_STROKE, 1);
    if (character_move(world, level, self, intent).jumped) player->jump_wish = 0;
    player->sliding = intent.slide && body->footing != FOOTING_WATER;
    if (player->sliding) tackle(world, body);
    count_steps(world, self);
    character_play_gait(self, player->sliding);
}

// The camera draws back to look down on the body.
static void lie_dead(World *world, const Level *level) {
    world->player.camera = CAMERA_THIRD_PERSON;
    world->player.pitch = lerp(world->player.pitch, DEATH_PITCH, DEATH_RATE);
    world->player.sliding = world->player.gliding = 0;
    character_move(world, level, &world->characters[PLAYER], (MoveIntent){.stroke = true});
}

void player_step(World *world, const Level *level, Command command) {
    Player *player = &world->player;
    player->pressed = command.buttons & ~player->buttons;
    player->buttons = command.buttons;
    player->crouch = lerp(player->crouch, (float)player->sliding, CROUCH_RATE);
    player->canopy = lerp(player->canopy, (float)player->gliding, CROUCH_RATE);
    if (!character_is_alive(&world->characters[PLAYER])) {
        lie_dead(world, level);
        return;
    }
    camera_look(world, command, player->pressed);
    if (player->pressed & BUTTON_FLY && mode_of(world)->flight) {
        player->flying = !player->flying;
        player->sliding = player->gliding = 0;
    }
    if (player->flying)
        camera_fly(world, level, command);
    else
        go_on_foot(world, level, command, player->pressed);
    weapon_step(world, level, command);
}
