// The models in weapons/ that the effects draw. Any model can stand in for one: each is sized by
// its box, and a gun's muzzle is taken to be its foremost part. A missing one draws nothing.
#pragma once

#include "game/world.h"
#include "view/prefab_draw.h"

// Where the models of the game's tables start.
enum {
    ITEM_GUNS = 0,
    ITEM_PICKUPS = WEAPON_COUNT,
    ITEM_PROJECTILES = ITEM_PICKUPS + PICKUP_KIND_COUNT,
    ITEM_MODEL_COUNT = ITEM_PROJECTILES + PROJECTILE_KIND_COUNT
};

// Zeroed, it is empty.
typedef struct {
    PrefabMeshes models[ITEM_MODEL_COUNT];
    vec3s muzzles[WEAPON_COUNT]; // in each prefab's metres
} ItemModels;

MUST_USE bool item_model_load(ItemModels *items, Renderer *renderer, const Assets *assets,
                              Error *error);
void item_model_free(ItemModels *items, Renderer *renderer);

// The scale that gives a model this length along its longest side.
float item_model_scale(const ItemModels *items, int model, float length);

// A gun as others see it: in its clip "carried", if it has one, which leaves out the player's hand.
void item_model_draw_carried(const ItemModels *items, Weapon weapon, FrameBuilder *builder,
                             mat4s handle, vec3s glow);

// `glow` is added to its light.
void item_model_draw(const ItemModels *items, int model, FrameBuilder *builder, mat4s transform,
                     vec3s glow);
