// What the parts of the effects share while they add themselves to one frame.
#pragma once

#include "view/effects/sprites.h"
#include "view/view.h"

typedef struct {
    const ViewRequest *request;
    const World *world; // the later of the request's two
    const Terrain *terrain;
    const Sight *sight;
    Sprites *sprites; // NULL while lights or models are gathered
} Showing;

// Seconds since a tick, counted so that what happened in the latest step shows at once.
static inline float showing_age(const Showing *showing, int tick) {
    return ((float)(showing->world->tick - tick) + showing->request->blend) * TICK_SECONDS;
}

// The angle of something that turns at this many radians a second.
static inline float showing_phase(const Showing *showing, float speed) {
    return (float)fmod(showing->sight->seconds * speed, TAU);
}

static inline bool showing_first_person(const Showing *showing) {
    return !showing->request->free_camera && showing->world->player.camera == CAMERA_FIRST_PERSON;
}

// Offers a point light to a pass. If the pass is full, it takes the place of the point light that
// matters least from the eye, unless it matters less itself.
void showing_offer_light(Pass *pass, vec3s at, vec3s color, float reach);

// The same light on the ground, which lights do not reach.
void showing_light_ground(const Showing *showing, vec3s at, vec3s color, float reach);
