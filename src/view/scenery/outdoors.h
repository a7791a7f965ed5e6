// Everything in the world that is neither ground nor character: sky, sea, plants, rocks, beacons
// and the user's props. The view calls these in the order in which they are declared, within one
// pass: opaque things from near to far, then the sky behind them, then whatever is blended.
#pragma once

#include "game/world.h"
#include "view/scenery/ground_paint.h"
#include "view/sight.h"

typedef struct Outdoors Outdoors;

// NULL when memory has run out.
Outdoors *outdoors_create(Renderer *renderer, int threads);
void outdoors_destroy(Outdoors *outdoors);

// Call after any change. All must last until the next call. `paint` may be NULL: then no grass
// grows.
MUST_USE bool outdoors_load(Outdoors *outdoors, const Assets *assets, const Level *level,
                            const GroundPaint *paint, const Atmosphere *daylight, Error *error);

// Ground below this height need not be drawn while the sea is.
float outdoors_hidden_below(const Outdoors *outdoors, const Sight *sight);

// Adds the nearest fires and lamps to a pass that is about to start, leaving room for effects.
void outdoors_add_lights(const Outdoors *outdoors, const Sight *sight, const World *world,
                         Pass *pass);

// Trees, rocks, grass, creatures, towers and the user's props.
void outdoors_draw_props(Outdoors *outdoors, const Sight *sight);

// The sea, and the sky turned by `sky_yaw`; either may be left out.
void outdoors_draw_sea_and_sky(Outdoors *outdoors, const Sight *sight, float sky_yaw, bool sea,
                               bool sky);

// The beacons' fire, smoke and beams, and the light under water: props too, but blended.
void outdoors_draw_glows(const Outdoors *outdoors, const Sight *sight, const World *world);

// The sun and its glare.
void outdoors_draw_sun(const Outdoors *outdoors, const Sight *sight);
