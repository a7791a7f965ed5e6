#include "view/scenery/details.h"

#include "game/character.h"
#include "view/scenery/wind.h"

enum { FLAMES = 12, SPARKS = 18, PUFFS = 16, RING_LIGHTS = 48 };

#define EMBERS 0.04F
#define BEAM_HEIGHT 230.0F
#define GLOW_SEEN 400.0F // how far off its light shows on the ground
#define CLOSE_BY 160.0F  // sparks and single flames are lost beyond this

static const vec3s AMBER = {{1, 0.62F, 0.2F}}, HOT = {{1, 0.9F, 0.55F}},
                   RED = {{0.95F, 0.28F, 0.06F}};
static const vec3s PALE = {{1, 0.92F, 0.72F}}, SOOT = {{0.3F, 0.28F, 0.3F}},
                   COLD = {{0.78F, 0.88F, 1}};

typedef struct {
    Sprites *sprites;
    vec3s at; // the bowl, from the eye
    float distance, strength;
    double seconds;
} Fire;

// One of a stream of things that are born, rise and die, over and over.
typedef struct {
    float age;    // from 0 to 1
    vec3s chance; // from -1 to 1, and new in each life
} FireParticle;

static FireParticle particle_of(const Fire *fire, int index, int count, double lifetime) {
    double lives = fire->seconds / lifetime + (double)index / count;
    Random random = {hash_cell(index, (int)fmod(lives, 1e6), (uint32_t)count)};
    FireParticle particle = {.age = (float)(lives - floor(lives))};
    for (int axis = 0; axis < 3; axis++) particle.chance.raw[axis] = random_between(&random, -1, 1);
    return particle;
}

static vec3s drifted(const Fire *fire, FireParticle particle, float spread, float rise,
                     float downwind) {
    return glms_vec3_add(fire->at, vec3_of(particle.chance.x * spread + WIND_X * downwind, rise,
                                           particle.chance.z * spread + WIND_Z * downwind));
}

float fire_strength(const Beacon *beacon) {
    const float kindled = 0.6F;
    return beacon->state == BEACON_LIT ? 1 : lerp(EMBERS, kindled, beacon->progress);
}

static float flicker(double seconds) {
    const float mean = 0.88F, slow_depth = 0.07F, fast_depth = 0.05F;
    const double slow_hertz = 3.1, fast_hertz = 7.7;
    return mean + slow_depth * wind_wave(seconds * slow_hertz) +
           fast_depth * wind_wave(seconds * fast_hertz);
}

Light fire_light(const DrawContext *context, Position foot, float strength) {
    const float brightness = 2.2F, above_bowl = 1.5F, falloff = 0.012F;
    return (Light){
        .kind = LIGHT_POINT,
        .color = glms_vec3_scale(AMBER, brightness * strength * flicker(context->seconds)),
        .position =
            from_eye(context, position_moved(foot, vec3_of(0, BEACON_HEIGHT + above_bowl, 0))),
        .constant = 1,
        .quadratic = falloff};
}

// Flames are paint, not light, or they would vanish against a bright sky.
static void add_flames(const Fire *fire) {
    const double lifetime = 0.9;
    const float core_radius = 0.95F, outer_radius = 1.55F, shrink = 0.55F;
    const float core_rise = 1.4F, outer_rise = 3.4F, rise_jitter = 0.3F, spread = 0.7F,
                taper = 0.4F, downwind = 0.7F;
    const float fade_in = 0.12F, fade_out = 0.6F, lean = 0.2F, tallness = 1.6F;
    float size = sqrtf(fire->strength);
    for (int i = 0; i < FLAMES; i++) {
        FireParticle particle = particle_of(fire, i, FLAMES, lifetime);
        bool core = i >= FLAMES * 2 / 3;
        float radius = size * (core ? core_radius : outer_radius) * (1 - shrink * particle.age);
        float rise = radius + size * particle.age * (core ? core_rise : outer_rise) *
                                  (1 + rise_jitter * particle.chance.y);
        sprites_add(
            fire->sprites,
            &(Sprite){SPRITE_FLAME,
                      drifted(fire, particle, size * (spread - taper * particle.age), rise,
                              downwind * particle.age * particle.age),
                      radius, core ? HOT : glms_vec3_lerp(AMBER, RED, particle.age),
                      smoothstep(0, fade_in, particle.age) * smoothstep(1, fade_out, particle.age),
                      core,
                      .stretch = vec3_of(lean * radius * particle.chance.y, tallness * radius, 0)});
    }
}

static void add_sparks(const Fire *fire) {
    const double lifetime = 2.3;
    const float mean_rise = 9, rise_jitter = 3, spread = 0.6F, scatter = 2.5F, downwind = 4,
                radius = 0.08F;
    for (int i = 0; i < (int)(SPARKS * fire->strength); i++) {
        FireParticle particle = particle_of(fire, i, SPARKS, lifetime);
        float rise = 1 + particle.age * (mean_rise + rise_jitter * particle.chance.y);
        sprites_add(fire->sprites,
                    &(Sprite){SPRITE_DOT,
                              drifted(fire, particle, spread + scatter * particle.age, rise,
                                      downwind * particle.age * particle.age),
                              radius, AMBER, 1 - particle.age * particle.age, .shines = true});
    }
}

static void add_smoke(const Fire *fire) {
    const float lifetime = 11, ember_climb = 0.35F, blaze_climb = 0.65F, ember_pallor = 0.55F,
                age_pallor = 0.3F;
    const float spread = 2, flame_height = 3, column_height = 34, downwind = 20;
    const float least_radius = 0.5F, swell = 5.5F, opacity = 0.42F, fade_in = 0.08F;
    vec3s light = atmosphere_open_light(&fire->sprites->context->atmosphere);
    for (int i = 0; i < PUFFS; i++) {
        FireParticle particle = particle_of(fire, i, PUFFS, lifetime);
        float climb = particle.age * (0.5F + 0.5F * particle.age) *
                      (ember_climb + blaze_climb * fire->strength);
        vec3s color = glms_vec3_mul(
            glms_vec3_adds(SOOT, ember_pallor * (1 - fire->strength) + age_pallor * particle.age),
            light);
        sprites_add(fire->sprites,
                    &(Sprite){SPRITE_PUFF,
                              drifted(fire, particle, spread * climb,
                                      1 + flame_height * fire->strength + column_height * climb,
                                      downwind * climb * climb),
                              least_radius + fire->strength + swell * climb, color,
                              opacity * smoothstep(0, fade_in, particle.age) * (1 - particle.age),
                              .turn = particle.chance.y});
    }
}

// The glow and the beam keep a few pixels however far off they are.
static void add_glow(const Fire *fire) {
    const float least_glow = 2, blaze_glow = 4.5F, glow_per_metre = 0.014F, heart_height = 0.4F;
    const float ember_alpha = 0.45F, blaze_alpha = 0.4F;
    float glow = (least_glow + blaze_glow * fire->strength + glow_per_metre * fire->distance) *
                 flicker(fire->seconds);
    vec3s heart = glms_vec3_add(fire->at, vec3_of(0, heart_height + fire->strength, 0));
    sprites_add(fire->sprites,
                &(Sprite){SPRITE_GLOW, heart, glow, AMBER,
                          ember_alpha + blaze_alpha * fire->strength, .shines = true});
}

static void add_beam(const Fire *fire, bool lit, bool is_goal) {
    const float goal_alpha = 0.6F, dark_alpha = 0.3F, lit_alpha = 0.75F, hidden_within = 15,
                full_beyond = 90;
    const float beam_radius = 1.3F, beam_per_metre = 0.007F;
    float alpha = is_goal ? goal_alpha : dark_alpha;
    if (lit) alpha = lit_alpha;
    alpha *= smoothstep(hidden_within, full_beyond, fire->distance);
    vec3s half = vec3_of(0, (lit || is_goal ? 0.5F : 0.25F) * BEAM_HEIGHT, 0);
    sprites_add(fire->sprites,
                &(Sprite){SPRITE_BEAM, glms_vec3_add(fire->at, half),
                          beam_radius + beam_per_metre * fire->distance,
                          lit ? glms_vec3_center(AMBER, HOT) : COLD, alpha, .stretch = half});
}

// Lights along the ring in which the player must stay; they kindle one by one.
static void add_ring(const Fire *fire, const Level *level, Position foot, float progress) {
    const float hover = 0.6F, bob = 0.1F, bobs_around = 5, kindled_size = 0.24F,
                waiting_size = 0.12F;
    const float flicker_lag = 9, tallness = 1.7F, glow_size = 2.2F, glow_alpha = 0.45F;
    for (int i = 0; i < RING_LIGHTS; i++) {
        float share = (float)i / RING_LIGHTS;
        vec3s way = direction_of(TAU * share, 0);
        Position place =
            level_surface(level, foot.x + way.x * BEACON_RING, foot.z + way.z * BEACON_RING);
        place.y += hover + bob * wind_wave(fire->seconds / 2 + bobs_around * share);
        bool kindled = share < progress;
        float size =
            (kindled ? kindled_size : waiting_size) * flicker(fire->seconds + flicker_lag * share);
        vec3s at = from_eye(fire->sprites->context, place), up = vec3_of(0, tallness * size, 0);
        sprites_add(fire->sprites,
                    &(Sprite){SPRITE_FLAME, at, size, kindled ? AMBER : PALE, 1, .stretch = up});
        sprites_add(fire->sprites, &(Sprite){SPRITE_GLOW, at, glow_size * size, AMBER, glow_alpha,
                                             .shines = true});
    }
}

static void add_brazier(Sprites *sprites, const Level *level, Position place) {
    const float strength = 0.35F, ring_radius = 4;
    vec3s at = from_eye(sprites->context, place);
    Fire fire = {sprites, at, glms_vec3_norm(at), strength, sprites->context->seconds};
    add_glow(&fire);
    add_beam(&fire, true, true);
    add_flames(&fire);
    add_sparks(&fire);
    sprites_lay(sprites, level->terrain, &(Sprite){SPRITE_RING, at, ring_radius, AMBER, 1});
}

// It floats at the left hand, and shrinks as it dies.
static void add_carried_flame(Sprites *sprites, const World *world, float left) {
    const float least = 0.06F, full = 0.15F, tallness = 1.7F;
    vec3s ahead = glms_vec3_cross(sprites->up, sprites->right);
    vec3s at =
        glms_vec3_muladds(sprites->up, -0.42F,
                          glms_vec3_muladds(sprites->right, -0.62F, glms_vec3_scale(ahead, 1.3F)));
    vec3s head = from_eye(sprites->context, character_eyes(&world->characters[PLAYER]));
    if (glms_vec3_norm(head) > 1) at = glms_vec3_muladds(sprites->right, -0.6F, head);
    float size = lerp(least, full, left) * flicker(sprites->context->seconds);
    vec3s up = glms_vec3_scale(sprites->up, tallness * size);
    sprites_add(sprites, &(Sprite){SPRITE_FLAME, at, size, AMBER, 1, .stretch = up});
    sprites_add(sprites, &(Sprite){SPRITE_FLAME, at, size / 2, PALE, 1, true,
                                   .stretch = glms_vec3_scale(up, 0.6F)});
}

static void add_blaze(const Fire *fire, const Level *level, vec3s foot) {
    const float ground_radius = 19, ground_alpha = 0.6F;
    add_glow(fire);
    add_smoke(fire);
    add_flames(fire);
    if (fire->distance < CLOSE_BY) add_sparks(fire);
    if (fire->distance < GLOW_SEEN)
        sprites_lay(fire->sprites, level->terrain,
                    &(Sprite){SPRITE_GLOW, foot, ground_radius * fire->strength, AMBER,
                              ground_alpha * fire->strength * flicker(fire->seconds) *
                                  smoothstep(GLOW_SEEN, GLOW_SEEN / 2, fire->distance),
                              .shines = true});
}

void fires_add(Sprites *sprites, const Level *level, const World *world,
               const ObjectiveStatus *status) {
    const double stagger = 3.3; // seconds, so that no two fires move alike
    const DrawContext *context = sprites->context;
    if (status->waypoint == WAYPOINT_BRAZIER) add_brazier(sprites, level, status->goal);
    for (int i = 0; i < BEACON_COUNT; i++) {
        const Beacon *beacon = &world->beacons[i];
        vec3s foot = from_eye(context, level->beacons[i]),
              bowl = vec3_of(foot.x, foot.y + BEACON_HEIGHT, foot.z);
        Fire fire = {sprites, bowl, glms_vec3_norm(bowl), fire_strength(beacon),
                     context->seconds + stagger * i};
        add_beam(&fire, beacon->state == BEACON_LIT, i == world->goal);
        if (beacon->state != BEACON_DARK) add_blaze(&fire, level, foot);
        if (i == world->goal && status->shows_ring && fire.distance < CLOSE_BY)
            add_ring(&fire, level, level->beacons[i], beacon->progress);
    }
    if (status->carries_flame) add_carried_flame(sprites, world, status->progress);
}
