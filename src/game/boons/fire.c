// Burning, and the boons that set enemies alight.
#include "game/boons/effects.h"

#include "game/combat.h"

enum { BURN_TICKS = 4 * TICKS_PER_SECOND, SCORCH_TICKS = TICKS_PER_SECOND / 2 };

#define SCORCH_DAMAGE 6.0F
#define CINDER_REACH 4.5F
#define CINDER_SPEED 5.0F
#define WILDFIRE_REACH 7.0F

static void ignite_around(World *world, Position centre, float reach) {
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        const Character *enemy = &world->characters[i];
        if (!character_is_alive(enemy) || world->boons.burn_ticks[i] > 0) continue;
        if (glms_vec3_norm(position_offset(centre, body_centre(&enemy->body))) >
            reach + enemy->body.radius)
            continue;
        world->boons.burn_ticks[i] = BURN_TICKS;
        character_announce(world, enemy, EVENT_IGNITE, 1);
    }
}

void burning_step(World *world) {
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        Character *enemy = &world->characters[i];
        int *ticks = &world->boons.burn_ticks[i];
        if (!character_is_alive(enemy)) *ticks = 0;
        if (*ticks > 0 && --*ticks % SCORCH_TICKS == 0)
            combat_hurt(world, enemy,
                        (Damage){SCORCH_DAMAGE, body_centre(&enemy->body), .unblockable = true});
    }
}

void boon_cinders(BoonCall call) {
    World *world = call.world;
    const Body *body = &world->characters[PLAYER].body;
    if (world->player.sliding && glms_vec2_norm(body->velocity) > CINDER_SPEED)
        ignite_around(world, body_centre(body), CINDER_REACH);
}

void boon_tinder(BoonCall call) {
    ignite_around(call.world, call.event->position, call.event->size);
}

void boon_wildfire(BoonCall call) {
    ignite_around(call.world, call.event->position, WILDFIRE_REACH);
}
