#include "view/effects/pickups.h"

#define LENGTH 0.8F
#define DROPPED_SHARE 0.7F
#define HOVER 0.4F
#define GROWING_SECONDS 0.3F
#define BEAM_HEIGHT 5.0F
#define MODEL_RANGE 110.0F
#define BEAM_RANGE 160.0F

static const vec3s HEALTH_COLOR = {{1, 0.42F, 0.42F}}, AMMUNITION_COLOR = {{1, 0.74F, 0.3F}};

// 0 for one that is not there.
static float size_of(const Showing *showing, const Pickup *pickup) {
    if (!pickup->present) return 0;
    float grown =
        pickup->tick <= 0 ? 1 : smoothstep(0, GROWING_SECONDS, showing_age(showing, pickup->tick));
    return grown * (pickup->dropped ? DROPPED_SHARE : 1);
}

void pickups_draw_models(const Showing *showing, const Gear *gear) {
    for (int i = 0; i < MAX_PICKUPS; i++) {
        const Pickup *pickup = &showing->world->pickups[i];
        vec3s at = sight_offset(showing->sight, pickup->position);
        float size = size_of(showing, pickup) *
                     smoothstep(MODEL_RANGE, 0.8F * MODEL_RANGE, glms_vec3_norm(at));
        at.y += HOVER + 0.09F * sinf(showing_phase(showing, 2.4F) + (float)i);
        if (size == 0 || !sight_sees_sphere(showing->sight, at, LENGTH)) continue;
        int model = GEAR_PICKUPS + (int)pickup->kind;
        mat4s transform = transform_of(at, showing_phase(showing, 1.6F) + (float)i, 0, 0.16F,
                                       gear_scale(gear, model, LENGTH * size));
        gear_draw(gear, model, showing->sight->builder, transform, glms_vec3_broadcast(0.4F));
    }
}

void pickups_draw_sprites(const Showing *showing) {
    for (int i = 0; i < MAX_PICKUPS; i++) {
        const Pickup *pickup = &showing->world->pickups[i];
        vec3s at = sight_offset(showing->sight, pickup->position);
        float size = size_of(showing, pickup), distance = glms_vec3_norm(at);
        if (size == 0 || distance > BEAM_RANGE) continue;
        vec3s color = pickup->kind == PICKUP_HEALTH ? HEALTH_COLOR : AMMUNITION_COLOR;
        float fade = smoothstep(BEAM_RANGE, 0.6F * BEAM_RANGE, distance);
        Sprite pool = {SPRITE_RING, at, 0.75F * size, color, 0.4F * fade, .shines = true};
        sprites_lay(showing->sprites, showing->terrain, &pool);

        vec3s half = vec3_of(0, BEAM_HEIGHT * size / 2, 0);
        Sprite beam = {SPRITE_BEAM,
                       glms_vec3_add(at, half),
                       0.45F * size,
                       color,
                       0.7F * fade * smoothstep(3, 22, distance),
                       .stretch = half};
        sprites_add(showing->sprites, &beam);
    }
}
