// The enemies, as a table. A row says what one looks like, how it moves, how it attacks and when it
// joins the waves; the code that runs them names no row but the warden's first.
#pragma once

#include "game/world.h"

enum { MAX_ATTACKS = 2 };

typedef enum {
    ATTACK_NONE,
    ATTACK_STRIKE, // hurts within `reach`
    ATTACK_VOLLEY, // fires `shots` projectiles, `fan` radians apart
    ATTACK_LEAP,   // jumps at the player, and hurts whoever is on the ground within `reach`
} AttackStyle;

// Times are in seconds.
typedef struct {
    AttackStyle style;
    float range; // from within which it is begun
    float warning, recovery, reload;
    float damage, reach;
    ProjectileKind projectile;
    int shots;
    float fan;
    float speed; // of a projectile, or upwards for a leap
} Attack;

typedef struct {
    Role role; // whose figure it wears, at its own height, and whose voice it has
    float height, radius, health;
    float mass;  // against knock-back and stagger; the player's is 1
    float speed; // when hunting
    float hop;   // the upward speed of a hopping gait
    float keeps; // the distance from the player that it likes
    int points;
    int first_wave, odds; // from which wave on it comes, and how often beside the others
    float yields_at;      // the share of its health at which it turns into the next row
    Attack attacks[MAX_ATTACKS];
} Breed;

// The player is a row too, for size and health. The warden's phases follow one another.
enum { BREED_PLAYER, BREED_WARDEN, FIRST_COMMON_BREED = BREED_WARDEN + WARDEN_PHASES };

int breed_count(void);
const Breed *breed_at(int row);

// Its height over that of the first row with its role, for whom the role's voice was made.
float breed_stature(int row);

// A row for a wave, counted from 0, by the table's odds.
int breed_draw(Random *random, int wave);

static inline const Breed *breed_of(const Character *character) {
    return breed_at(character->breed);
}

// What a difficulty multiplies.
typedef struct {
    const char *name;
    float damage; // that the player takes
    float crowd;  // how many come at once
    float points;
} Challenge;

const Challenge *challenge_of(Difficulty difficulty);
