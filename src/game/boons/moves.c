// The boons that change how the player moves, and what keeps them alive.
#include "game/boons/effects.h"

#include "game/combat.h"
#include "game/objective.h"
#include "game/plane.h"
#include "game/systems.h"

enum {
    BOMBER_TICKS = 32,
    THORNS_TICKS = 3 * TICKS_PER_SECOND,
    THUNDER_TICKS = 7 * TICKS_PER_SECOND,
    STUN_TICKS = 100
};

#define METEOR_FALL 26.0F
#define METEOR_LANDING 15.0F // a slower one is no slam
#define BOMBER_RANGE 18.0F
#define LEECH_RANGE 9.0F
#define LEECH_HEALTH 2.0F
#define THUNDER_RANGE 13.0F
#define RALLY_BELOW 25.0F
#define RALLY_HEALTH 35.0F

// The player's latest event of a kind in this tick, or NULL.
static const Event *own_event(const World *world, EventKind kind) {
    for (int64_t number = world->events.count - 1; number >= events_first(&world->events);
         number--) {
        const Event *event = events_at(&world->events, number);
        if (event->tick != world->tick) break;
        if (event->kind == kind && event->character == PLAYER) return event;
    }
    return NULL;
}

void boon_spring(BoonCall call) {
    World *world = call.world;
    Character *player = &world->characters[PLAYER];
    if (player->body.footing != FOOTING_AIR) world->boons.air_jump = 0;
    if (player->body.footing != FOOTING_AIR || world->boons.air_jump) return;
    if (!(world->player.pressed & BUTTON_JUMP) || own_event(world, EVENT_JUMP)) return;
    world->boons.air_jump = 1;
    world->player.gliding = world->player.jump_wish = 0;
    body_kick(&player->body, vec3_of(0, 1.5F * JUMP_SPEED, 0));
    character_announce(world, player, EVENT_JUMP, JUMP_SPEED);
}

void boon_meteor(BoonCall call) {
    World *world = call.world;
    Body *body = &world->characters[PLAYER].body;
    const Event *landing = own_event(world, EVENT_LAND);
    if (landing && landing->size > METEOR_LANDING)
        combat_explode(world, call.level, body_centre(body),
                       (Blast){5.5F, 1.8F * landing->size, true});
    if (body->footing != FOOTING_AIR || !(world->player.pressed & BUTTON_SLIDE)) return;
    world->player.gliding = 0;
    body->rise = parabola_launch(-METEOR_FALL, GRAVITY);
}

// At the nearest enemy, so that a hop is enough.
void boon_bomber(BoonCall call) {
    World *world = call.world;
    const float flight = 0.7F, damage = 22;
    const Body *body = &world->characters[PLAYER].body;
    if (body->footing != FOOTING_AIR || world->tick % BOMBER_TICKS != 0) return;
    const Character *nearest = objective_nearest(world, ANY_ENEMY, NULL);
    if (!nearest || plane_distance(body->position, nearest->body.position) > BOMBER_RANGE) return;
    Position mark = plane_moved(nearest->body.position, nearest->body.velocity, flight);
    vec3s velocity = glms_vec3_divs(position_offset(body_centre(body), mark), flight);
    velocity.y += GRAVITY * flight / 2;
    projectile_launch(world, PROJECTILE_BOMBLET, body_centre(body), velocity, damage);
}

void boon_leech(BoonCall call) {
    World *world = call.world;
    if (world->player.kill_tick == world->tick &&
        plane_distance(call.event->position, world->characters[PLAYER].body.position) < LEECH_RANGE)
        health_give(world, 0, LEECH_HEALTH);
}

void boon_thorns(BoonCall call) {
    World *world = call.world;
    if (call.event->character != PLAYER || world->tick < world->boons.thorns_tick) return;
    world->boons.thorns_tick = world->tick + THORNS_TICKS;
    combat_explode(world, call.level, body_centre(&world->characters[PLAYER].body),
                   (Blast){5.5F, 50, true});
}

void boon_thunder(BoonCall call) {
    World *world = call.world;
    if (world->tick < world->boons.thunder_tick) return;
    Position here = world->characters[PLAYER].body.position;
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++) {
        if (!character_is_alive(one) || enemy_type_of(one)->boss || one->ai == AI_LEAP) continue;
        if (plane_distance(here, one->body.position) > THUNDER_RANGE) continue;
        one->ai = AI_RECOVER;
        one->ai_ticks = STUN_TICKS;
        one->flash = 1;
        animator_restart(&one->animator, ACTION_PAIN1);
        world->boons.thunder_tick = world->tick + THUNDER_TICKS;
    }
    if (world->boons.thunder_tick > world->tick)
        events_add(&world->events, world->tick,
                   (Event){EVENT_SHOCKWAVE, .size = THUNDER_RANGE, .position = here, .end = here,
                           .direction = vec3_of(0, 1, 0)});
}

void boon_rally(BoonCall call) {
    World *world = call.world;
    const Character *player = &world->characters[PLAYER];
    if (world->boons.rallied || player->health >= RALLY_BELOW) return;
    world->boons.rallied = 1;
    health_give(world, 0, RALLY_HEALTH);
    combat_explode(world, call.level, body_centre(&player->body), (Blast){12, 60, true});
}
