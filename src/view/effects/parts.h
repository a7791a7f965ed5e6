// What effects.c is made of.
#pragma once

#include "view/effects/cast_shadows.h"
#include "view/effects/item_models.h"

// The game's recent events, drawn from their ages: sparks, smoke, scorch marks, tracers and
// flashes.
void event_effects_add_lights(const EffectContext *fx, Pass *pass);
void event_effects_draw(const EffectContext *fx);

// Projectiles in flight, with their trails and their light.
void projectiles_add_lights(const EffectContext *fx, Pass *pass);
void projectiles_draw_models(const EffectContext *fx, const ItemModels *items);
void projectiles_draw_sprites(const EffectContext *fx);

// Health and ammunition, turning above a pool of light, under a beam that is seen from afar.
void pickups_draw_models(const EffectContext *fx, const ItemModels *items);
void pickups_draw_sprites(const EffectContext *fx);

// The means of travel and its rewards. In the first person the wing belongs in the weapon's pass.
void glider_wing_draw(const EffectContext *fx);
void updrafts_draw(const EffectContext *fx);
void waymarks_draw_models(const EffectContext *fx);
void waymarks_draw_sprites(const EffectContext *fx);

// What goes with each character, whatever model it has: a shadow, flames if it burns, and a warning
// of its attack.
void character_shadows_draw(const EffectContext *fx, const ShadowMix mixes[MAX_CHARACTERS]);
void burning_draw(const EffectContext *fx);
void attack_warnings_draw(const EffectContext *fx);

// Where the hands aim, which trails where the eyes do. A zeroed Sway starts with no lag.
typedef struct {
    bool started;
    double seconds;
    float yaw, pitch, rise;
} Sway;

// The gun in the player's hands. It has a pass of its own, lit as `world_pass` is, so it never
// sinks into a wall and keeps its shape whatever the field of view.
void held_weapon_draw(const EffectContext *fx, const ItemModels *items, Texture sheet,
                      const Pass *world_pass, Sway *sway);
void carried_weapon_draw(const EffectContext *fx, const ItemModels *items, const HeldGun *gun);
