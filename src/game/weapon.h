// The player's three weapons, as a table: choosing one, and firing it.
#pragma once

#include "game/world.h"

typedef struct {
    const char *name;
    int reload; // ticks between shots
    int pellets;
    float damage; // of each
    float spread; // radians off the aim, at most
    float range;  // of a pellet, whose damage fades to nothing over the second half
    float speed;  // of a bomb, for a weapon that throws them
    float kick;   // what a pellet does to a body of mass 1, in metres a second
    int at_start, in_pickup, capacity; // ammunition
} WeaponType;

const WeaponType *weapon_type(Weapon weapon);

// A bomb leaves this many radians above the aim, so that a level throw carries.
#define MORTAR_LOFT 0.1F

// Acts on the command's choice and trigger.
void weapon_step(World *world, const Level *level, Command command);
