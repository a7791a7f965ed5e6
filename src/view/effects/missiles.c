#include "view/effects/missiles.h"

#include "view/effects/particles.h"

#define BOMB_LENGTH 0.42F
#define TRAIL_SECONDS 0.035F // between the puffs of a trail

typedef struct {
    float radius; // of its ball of fire; 0 for one that has a model
    vec3s color;  // of that, and of its light
    float reach;  // of its light
    Spray trail;
} MissileLook;

// Enemies' shots are violet: no sky, sea or grass has that colour.
static const MissileLook LOOKS[] = {
    [PROJECTILE_BOMB] = {0,
                         {{1, 0.6F, 0.2F}},
                         3,
                         {SPRITE_PUFF,
                          INK_FIRE,
                          1,
                          0.45F,
                          {0.06F, 0.24F},
                          {0xFFC060E0, 0x60606850},
                          .speed = 0.5F}},
    [PROJECTILE_BOLT] =
        {0.3F,
         {{0.9F, 0.2F, 0.85F}},
         4,
         {SPRITE_BLOT, INK_FIRE, 1, 0.4F, {0.26F, 0.05F}, {0xF050E0C0, 0x5020B0A0}, .speed = 0.7F}},
    [PROJECTILE_ORB] =
        {0.62F,
         {{1, 0.2F, 0.55F}},
         7,
         {SPRITE_BLOT, INK_FIRE, 1, 0.5F, {0.55F, 0.1F}, {0xFF5098C0, 0x6018A0A0}, .speed = 1.4F}},
};

// Where it was this many seconds before the picture.
static vec3s place_before(const Showing *showing, const Projectile *missile, float seconds) {
    float back = seconds + (1 - showing->request->blend) * TICK_SECONDS;
    vec3s at = glms_vec3_muladds(missile->velocity, -back,
                                 sight_offset(showing->sight, missile->position));
    if (missile->kind == PROJECTILE_BOMB) at.y -= GRAVITY * back * back / 2;
    return at;
}

void missiles_add_lights(const Showing *showing, Pass *pass) {
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        const Projectile *missile = &showing->world->projectiles[i];
        const MissileLook *look = &LOOKS[missile->kind];
        if (missile->kind == PROJECTILE_NONE) continue;
        showing_offer_light(pass, place_before(showing, missile, 0),
                            glms_vec3_scale(look->color, 0.6F), look->reach);
    }
}

void missiles_draw_models(const Showing *showing, const Gear *gear) {
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        const Projectile *missile = &showing->world->projectiles[i];
        if (missile->kind != PROJECTILE_BOMB) continue;
        vec3s at = place_before(showing, missile, 0);
        // It leaves from the eye, and is not shown until it is clear of it.
        float length = BOMB_LENGTH * smoothstep(0.8F, 3, glms_vec3_norm(at));
        if (length == 0) continue;
        mat4s tumbling = transform_of(at, yaw_of(missile->velocity),
                                      -9 * showing_age(showing, missile->born_tick), 0, 1);
        mat4s centred = transform_of(vec3_of(0, -length * 0.4F, 0), 0, 0, 0,
                                     gear_scale(gear, GEAR_BOMB, length));
        gear_draw(gear, GEAR_BOMB, showing->sight->builder, glms_mat4_mul(tumbling, centred),
                  glms_vec3_broadcast(0.2F));
    }
}

static void draw_trail(const Showing *showing, const Projectile *missile, int slot) {
    const Spray *trail = &LOOKS[missile->kind].trail;
    float age = showing_age(showing, missile->born_tick);
    int last = (int)(age / TRAIL_SECONDS);
    for (int puff = max_int(last - (int)(trail->life / TRAIL_SECONDS), 2); puff <= last; puff++) {
        Emitter emitter = {.scale = 1,
                           .age = age - (float)puff * TRAIL_SECONDS,
                           .seed = (uint32_t)(puff * MAX_PROJECTILES + slot)};
        emitter.at = place_before(showing, missile, emitter.age);
        spray_draw(showing->sprites, showing->terrain, trail, &emitter);
    }
}

void missiles_draw_sprites(const Showing *showing) {
    for (int i = 0; i < MAX_PROJECTILES; i++) {
        const Projectile *missile = &showing->world->projectiles[i];
        const MissileLook *look = &LOOKS[missile->kind];
        if (missile->kind == PROJECTILE_NONE) continue;
        draw_trail(showing, missile, i);
        vec3s at = place_before(showing, missile, 0), white = {{1, 0.95F, 1}};
        showing_light_ground(showing, at, glms_vec3_scale(look->color, 0.45F), look->reach * 0.7F);
        if (look->radius == 0) continue;
        float turn = showing_phase(showing, 7) + (float)i;
        const Sprite ball[] = {
            {SPRITE_BURST, at, look->radius * 2, look->color, 1, .turn = turn},
            {SPRITE_BLOT, at, look->radius * 0.6F, white, 0.9F, .shines = true},
            {SPRITE_STAR, at, look->radius * 1.5F, white, 0.5F, .shines = true, .turn = -turn},
        };
        for (int layer = 0; layer < COUNT_OF(ball); layer++)
            sprites_add(showing->sprites, &ball[layer]);
    }
}
