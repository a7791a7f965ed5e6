// All that a fight adds to the picture: shots, sparks, smoke, shadows, pickups and the gun in hand.
// But for the sway of that gun, they are functions of the world and keep no state of their own.
// The calls below are in the order in which a frame needs them; each heeds the request's `show`.
#pragma once

#include "view/view.h"

typedef struct Effects Effects;

// NULL when memory has run out.
Effects *effects_create(Renderer *renderer);
void effects_destroy(Effects *effects);

MUST_USE bool effects_load(Effects *effects, const Assets *assets, const Level *level,
                           Error *error);

// Before the pass is added to the frame.
void effects_add_lights(const Effects *effects, const ViewRequest *request,
                        const DrawContext *context, Pass *pass);

// What is opaque, and then what is blended.
void effects_draw_models(const Effects *effects, const ViewRequest *request,
                         const DrawContext *context);
void effects_draw_sprites(Effects *effects, const ViewRequest *request, const DrawContext *context);

// In the hand of a player who is seen from outside.
void effects_draw_carried_weapon(const Effects *effects, const ViewRequest *request,
                                 const DrawContext *context, const HeldGun *gun);

// Adds a pass, lit as `world_pass` is.
void effects_draw_held_weapon(Effects *effects, const ViewRequest *request,
                              const DrawContext *context, const Pass *world_pass);
