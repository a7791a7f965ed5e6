// The models in weapons/ that the effects draw. Any model can stand in for one: each is sized by
// its box, and a gun's muzzle is taken to be its foremost part. A missing one draws nothing.
#pragma once

#include "game/world.h"
#include "view/figure_draw.h"

// Guns are in the order of Weapon, and pickups in that of PickupKind.
enum {
    GEAR_GUNS = 0,
    GEAR_PICKUPS = WEAPON_COUNT,
    GEAR_BOMB = GEAR_PICKUPS + PICKUP_KIND_COUNT,
    GEAR_COUNT
};

// Zeroed, it is empty.
typedef struct {
    FigureMeshes models[GEAR_COUNT];
    vec3s muzzles[WEAPON_COUNT]; // in each figure's metres
} Gear;

MUST_USE bool gear_load(Gear *gear, Renderer *renderer, const Assets *assets, Error *error);
void gear_free(Gear *gear, Renderer *renderer);

// The scale that gives a model this length along its longest side.
float gear_scale(const Gear *gear, int model, float length);

// `glow` is added to its light.
void gear_draw(const Gear *gear, int model, FrameBuilder *builder, mat4s transform, vec3s glow);
