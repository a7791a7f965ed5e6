// Everything in the world that is neither ground nor character: sky, sea, plants, rocks, beacons
// and the user's props. The view calls these in the order in which they are declared, within one
// pass: opaque things from near to far, then the sky behind them, then whatever is blended.
#pragma once

#include "game/world.h"
#include "view/outdoors/shadow_passes.h"
#include "view/scenery/ground_paint.h"

typedef struct Environment Environment;

// NULL when memory has run out.
Environment *environment_create(Renderer *renderer, int threads);
void environment_destroy(Environment *environment);

// Call after any change. All must last until the next call. `paint` may be NULL: then no grass
// grows.
MUST_USE bool environment_load(Environment *environment, const Assets *assets, const Level *level,
                               const GroundPaint *paint, const Atmosphere *daylight, Error *error);

// Ground below this height need not be drawn while the sea is.
float environment_hidden_below(const Environment *environment, const DrawContext *context);

// For the context of the frame's passes; NULL unless the renderer draws it.
const Outdoors *environment_outdoors(Environment *environment, const DrawContext *context,
                                     bool shows_sun);

// What casts shadows, in a pass of its own.
void environment_draw_casters(Environment *environment, const ShadowPass *pass);

// Adds the nearest fires and lamps to a pass that is about to start, leaving room for effects.
void environment_add_lights(const Environment *environment, const DrawContext *context,
                            const World *world, Pass *pass);

// Trees, rocks, grass, creatures, towers and the user's props.
void environment_draw_props(Environment *environment, const DrawContext *context);

// The sea, and the sky turned by `sky_yaw`; either may be left out.
void environment_draw_sea_and_sky(Environment *environment, const DrawContext *context,
                                  float sky_yaw, bool sea, bool sky);

// The beacons' fire, smoke and beams, and the light under water: props too, but blended.
void environment_draw_glows(const Environment *environment, const DrawContext *context,
                            const World *world, bool emblems);

// The sun and its glare.
void environment_draw_sun(const Environment *environment, const DrawContext *context);
