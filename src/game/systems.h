// The steps of a tick, which world.c calls in order, and what they ask of each other.
#pragma once

#include "game/character.h"
#include "game/world.h"

// player.c: a command becomes an intent for the body.
#define WALK_SPEED 6.5F
#define RUN_SPEED 10.0F
#define JUMP_SPEED 7.6F

// Adds the player, armed, as the world's first character.
void player_start(World *world, const Level *level, Position place, float yaw);

void player_step(World *world, const Level *level, Command command);

// camera_controller.c: mouse look, free flight, and the first- and third-person views.
// The camera hangs on the player's head, which hangs on the player's feet. In the first person it
// is at the head; in the third it is on a boom that shortens rather than enter a hill or a wall.
// Adds the two nodes.
void camera_attach(World *world);

// Turns the player and changes the view. `pressed` has the buttons that have just gone down.
void camera_look(World *world, Command command, int pressed);
// One tick of flight along the aim, through all but the ground.
void camera_fly(World *world, const Level *level, Command command);
// Follows the player's pitch, crouch and choice of view.
void camera_step(World *world, const Level *level);

Position camera_head(const World *world);

// Where the crosshair points.
vec3s camera_aim(const World *world);

// weapon.c: acts on the command's choice and trigger, as the weapon's row in items.h says.
void weapon_step(World *world, const Level *level, Command command);

// enemy_ai.c: an enemy idles and strolls near its home until it sees or hears the player, then
// hunts by the world's one flood of the way to the player, and attacks as its type's row says.
// Thinks and moves for every enemy in the area of interest.
void enemies_step(World *world, const Level *level);

// It learns where the player is, and hunts. Nobody does in a peaceful mode.
void enemy_alert(World *world, Character *enemy);

// A loud noise alerts all who are near it.
void enemies_hear(World *world, Position noise);

// errand.c: an enemy can be sent to a place, which all on an errand share. One that can attack
// takes up the hunt again on arriving, or after so many ticks; any other stays there, striking at
// it.
void enemy_send_on_errand(World *world, Character *enemy, Position place, int ticks);
bool enemy_is_at_errand(const World *world, const Character *enemy);
// The way to go, or zero.
vec2s errand_step(World *world, const Level *level, Character *enemy);

// flier.c: one tick of flight in place of a body's step, at its altitude or along its dive.
void flier_move(const World *world, const Level *level, Character *flier, vec2s wish);

// attack.c: three steps let the player answer an attack: the warning, the release and the recovery.

// Starts to wind up one of its attacks, if any has the player in range.
bool attack_begin(World *world, Character *enemy);

// The wind-up is over.
void attack_release(World *world, const Level *level, Character *enemy);

// One tick of a dive, which ends at the player, the ground or its time.
void attack_dive(World *world, const Level *level, Character *enemy);

// Whether its shield or its ward would stop a hit that travels this way.
bool enemy_blocks(const World *world, const Character *enemy, vec2s way);

// A leap has come down.
void attack_land(World *world, const Level *level, Character *enemy);

static inline const Attack *attack_of(const Character *enemy) {
    return &enemy_type_of(enemy)->attacks[enemy->attack];
}

// projectile.c: slow enough to see and to dodge. A bomb falls and bursts; bolts fly straight.
typedef struct {
    float radius, gravity;
    float blast; // the radius of its explosion; 0 hurts only whom it hits
    bool by_player, spares_player;
    const char *model; // in data/weapons/; NULL for a ball of fire
} ProjectileType;

const ProjectileType *projectile_type(ProjectileKind kind);

// Nothing is launched when MAX_PROJECTILES are in the air.
void projectile_launch(World *world, ProjectileKind kind, Position from, vec3s velocity,
                       float damage);

void projectiles_step(World *world, const Level *level);

// pickup.c: the level's supplies, which come back, and what enemies leave, which does
// not. A pickup is left lying while the player has no room for it.
// Lays out the level's supplies, and clears away all else.
void pickups_start(World *world, const Level *level);

// Now and then a fallen enemy leaves what the player is shortest of.
void pickup_drop(World *world, const Character *fallen);

// One of each kind, at once.
void pickups_give_all(World *world);

void pickups_step(World *world, const Level *level);

// From 0 to 1: how full the player is of what a kind gives.
float pickup_stock(const World *world, PickupKind kind);

// rescue.c: a fall can end where no walk leads back to the beacons. A player who stays there is
// offered a way out: holding the slide key brings them to the nearest ground that does lead back.
bool rescue_is_offered(const World *world);

void rescue_step(World *world, const Level *level);
