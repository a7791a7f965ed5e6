// The boons that change what shots and kills do.
#include "game/boons/effects.h"

#include "game/combat.h"
#include "game/plane.h"
#include "game/systems.h"

enum { BOMBLETS = 4 };

#define PIERCE_RANGE 40.0F
#define RICOCHET_RANGE 10.0F
#define RICOCHET_SHARE 0.4F
#define MOST_RICOCHET 25.0F
#define PARRY_REACH 1.3F
#define PARRY_SPEED 38.0F
#define BOMBLET_DAMAGE 26.0F

static void add_tracer(World *world, Position from, Position to) {
    events_add(&world->events, world->tick,
               (Event){EVENT_TRACER, world->player.weapon, .position = from, .end = to,
                       .direction = vec3_unit(position_offset(from, to))});
}

// The first body on the line has had its hit, unless it bore a shield.
void boon_pierce(BoonCall call) {
    World *world = call.world;
    const Event *event = call.event;
    const float margin = 0.35F;
    float travelled = glms_vec3_norm(position_offset(event->position, event->end));
    Hit wall = {.distance = min_float(travelled + PIERCE_RANGE, WEAPONS[event->subject].range)};
    collision_trace(call.level, event->position, event->direction, &wall);
    for (Character *one = &world->characters[PLAYER + 1]; one < world->characters + MAX_CHARACTERS;
         one++) {
        Cylinder shape = body_shape(&one->body);
        Hit hit = wall;
        shape.radius += margin;
        if (!character_is_alive(one) ||
            !cylinder_trace(shape, event->position, event->direction, &hit))
            continue;
        bool shielded =
            enemy_type_of(one)->shielded && enemy_blocks(world, one, plane_of(event->direction));
        if (hit.distance <= travelled && !shielded) continue;
        Position at =
            position_moved(event->position, glms_vec3_scale(event->direction, hit.distance));
        combat_hurt(world, one,
                    (Damage){WEAPONS[event->subject].damage, at, event->direction, true});
    }
}

static bool is_shot_wound(const World *world, const Event *event) {
    return event->character != PLAYER && world->player.shot_tick == world->tick;
}

void boon_ricochet(BoonCall call) {
    World *world = call.world;
    const Event *event = call.event;
    if (!is_shot_wound(world, event)) return;
    Character *nearest = NULL;
    float least = RICOCHET_RANGE;
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        Character *one = &world->characters[i];
        float distance = glms_vec3_norm(position_offset(event->position, body_centre(&one->body)));
        if (i == event->character || !character_is_alive(one) || distance >= least) continue;
        if (!collision_free_between(call.level, event->position, body_centre(&one->body))) continue;
        nearest = one;
        least = distance;
    }
    if (!nearest) return;
    Position at = body_centre(&nearest->body);
    add_tracer(world, event->position, at);
    combat_hurt(world, nearest,
                (Damage){min_float(RICOCHET_SHARE * event->size, MOST_RICOCHET), at,
                         vec3_unit(position_offset(event->position, at))});
}

void boon_skeet(BoonCall call) {
    World *world = call.world;
    const Event *event = call.event;
    const float lift = 2;
    Character *victim = &world->characters[event->character];
    if (is_shot_wound(world, event) && victim->body.footing == FOOTING_AIR)
        combat_hurt(world, victim, (Damage){event->size, event->position, vec3_of(0, lift, 0)});
}

void boon_cluster(BoonCall call) {
    const float outwards = 6, upwards = 8;
    if (call.event->size < projectile_type(PROJECTILE_BOMB)->blast) return;
    float twist = random_between(&call.world->random, 0, TAU);
    for (int i = 0; i < BOMBLETS; i++) {
        vec2s way = glms_vec2_scale(plane_heading(twist + TAU * (float)i / BOMBLETS), outwards);
        projectile_launch(call.world, PROJECTILE_BOMBLET,
                          position_moved(call.event->position, vec3_of(0, 1, 0)),
                          plane_lifted(way, upwards), BOMBLET_DAMAGE);
    }
}

void boon_parry(BoonCall call) {
    World *world = call.world;
    const Event *event = call.event;
    const float loft = 0.15F;
    float length = glms_vec3_norm(position_offset(event->position, event->end));
    for (Projectile *bolt = world->projectiles; bolt < world->projectiles + MAX_PROJECTILES;
         bolt++) {
        if (bolt->kind == PROJECTILE_NONE || projectile_type(bolt->kind)->by_player) continue;
        vec3s offset = position_offset(event->position, bolt->position);
        float along = clamp_float(glms_vec3_dot(offset, event->direction), 0, length);
        if (glms_vec3_norm(glms_vec3_sub(offset, glms_vec3_scale(event->direction, along))) >
            PARRY_REACH)
            continue;
        Projectile met = *bolt;
        *bolt = (Projectile){0};
        world_announce(world, EVENT_BLOCKED, ROLE_PLAYER, met.position);
        vec3s back = direction_turned(glms_vec3_negate(vec3_unit(met.velocity)), 0, loft);
        projectile_launch(world, PROJECTILE_BOMBLET, met.position,
                          glms_vec3_scale(back, PARRY_SPEED), 2 * BOMBLET_DAMAGE);
    }
}

void boon_burst(BoonCall call) {
    World *world = call.world;
    // Not those that a lit beacon has felled.
    if (world->player.kill_tick == world->tick)
        combat_explode(world, call.level, call.event->position, (Blast){4, 24, true});
}
