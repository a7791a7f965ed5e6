// The cast. Each character is one file that fills in a Design.
#pragma once

#include "forge/cast/moves.h"
#include "forge/cast/part.h"

enum { DESIGN_MAX_SKINS = 2 };

typedef struct {
    const char *name; // of its file; NULL for none
    Palette palette;
} Skin;

typedef struct {
    const char *name; // of its folder
    Build build;
    float scale; // in the game, so that horns and crowns rise above its role's height
    Posture stance;
    const Move *gait, *attack;
    const Part *body;
    const Part *weapon; // on BONE_GRIP
    Skin skins[DESIGN_MAX_SKINS];
} Design;

extern const Design KEEPER, RUSHER, SHOOTER, HEAVY, WARDEN;

// What the player holds in first person, along z, with the left hand on the origin.
extern const Part RIFLE[], SCATTER[], MORTAR[], LEFT_HAND[];

// What lies about to be picked up, and the mortar's bomb.
extern const Part FLASK[], BULLETS[], SHELLS[], BOMBS[], BOMB[];

// Shapes that several of them share, at the keeper's size: a fist and its thumb about the end of a
// forearm, and a foot that stands 10 below its ankle.
extern const Ring FIST[], THUMB[], FOOT[];
extern const Mark FINGERS[];
