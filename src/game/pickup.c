#include "game/systems.h"

#include "game/character.h"
#include "game/modes.h"

enum { RETURN_TICKS = 50 * TICKS_PER_SECOND, DROP_TICKS = 40 * TICKS_PER_SECOND };

#define DROPPED_SHARE 0.5F
#define DROP_ODDS 0.3F // for each unit of the enemy's mass
#define REACH 1.9F

float health_stock(const World *world, PickupKind kind) {
    (void)kind;
    return world->characters[PLAYER].health / PLAYER_HEALTH;
}

void health_give(World *world, PickupKind kind, float amount) {
    (void)kind;
    float *health = &world->characters[PLAYER].health;
    *health = min_float(*health + amount, PLAYER_HEALTH);
}

float ammunition_stock(const World *world, PickupKind kind) {
    Weapon weapon = kind - FIRST_AMMUNITION;
    return (float)world->player.ammunition[weapon] / (float)WEAPONS[weapon].capacity;
}

void ammunition_give(World *world, PickupKind kind, float amount) {
    Weapon weapon = kind - FIRST_AMMUNITION;
    int *rounds = &world->player.ammunition[weapon];
    *rounds = min_int(*rounds + (int)amount, WEAPONS[weapon].capacity);
}

float pickup_stock(const World *world, PickupKind kind) {
    return pickup_type(kind)->stock(world, kind);
}

void pickups_give_all(World *world) {
    for (PickupKind kind = 0; kind < PICKUP_KIND_COUNT; kind++)
        pickup_type(kind)->give(world, kind, pickup_type(kind)->amount);
}

void pickups_start(World *world, const Level *level) {
    memset(world->pickups, 0, sizeof world->pickups);
    for (int i = 0; i < level->supply_count && mode_of(world)->supplies; i++)
        world->pickups[i] = (Pickup){level->supplies[i].position, level->supplies[i].kind,
                                     .present = 1, .tick = LONG_AGO};
}

void pickup_drop(World *world, const Character *fallen) {
    if (!mode_of(world)->supplies) return;
    if (random_between(&world->random, 0, 1) > DROP_ODDS * enemy_type_of(fallen)->mass) return;
    PickupKind kind = 0;
    float least = INFINITY;
    for (int other = 0; other < PICKUP_KIND_COUNT; other++) {
        float stock = pickup_stock(world, other) + random_between(&world->random, 0, 1);
        if (stock >= least) continue;
        least = stock;
        kind = other;
    }
    for (int i = LEVEL_MAX_SUPPLIES; i < MAX_PICKUPS; i++) {
        if (world->pickups[i].present) continue;
        world->pickups[i] =
            (Pickup){fallen->body.position, kind, .present = 1, .tick = world->tick, .dropped = 1};
        return;
    }
}

static void take(World *world, Pickup *pickup) {
    const PickupType *type = pickup_type(pickup->kind);
    type->give(world, pickup->kind, type->amount * (pickup->dropped ? DROPPED_SHARE : 1));
    pickup->present = 0;
    pickup->tick = world->tick;
    world->stats.pickups[pickup->kind]++;
    world_announce(world, EVENT_PICKUP, pickup->kind, pickup->position);
}

static void pickup_step(World *world, const Level *level, Pickup *pickup) {
    const Character *player = &world->characters[PLAYER];
    int age = world->tick - pickup->tick;
    // One dropped in the air comes to rest, and one dropped in the sea floats.
    if (pickup->dropped && age <= 1)
        pickup->position.y =
            max_double(collision_floor(level, pickup->position).height, level->terrain->sea_level);
    if (pickup->dropped && age > DROP_TICKS)
        pickup->present = 0;
    else if (character_is_alive(player) && pickup_stock(world, pickup->kind) < 1 &&
             glms_vec3_norm2(position_offset(body_centre(&player->body), pickup->position)) <
                 REACH * REACH)
        take(world, pickup);
}

void pickups_step(World *world, const Level *level) {
    if (!mode_of(world)->supplies) return;
    for (int i = 0; i < MAX_PICKUPS; i++) {
        Pickup *pickup = &world->pickups[i];
        if (pickup->present) {
            pickup_step(world, level, pickup);
        } else if (i < level->supply_count && world->tick - pickup->tick > RETURN_TICKS) {
            pickup->present = 1;
            pickup->tick = world->tick;
        }
    }
}
