#include "view/effects/parts.h"

#include "game/systems.h"

#define SHADOW_RANGE 50.0F  // in heights of the character
#define LONGEST_SHADOW 0.9F // likewise

enum { LANDING_GUESSES = 3 };

static const vec3s SHADOW_COLOR = {{0.02F, 0.04F, 0.09F}};
static const vec3s WARNING_COLOR = {{1, 0.2F, 0.3F}}, GLINT_COLOR = {{1, 0.9F, 0.9F}};
static const vec3s HUNTER_COLOR = {{1, 0.25F, 0.12F}}, OUTLINE_COLOR = {{0.08F, 0.02F, 0.02F}};

// Relative to the eye, between the two ticks.
static vec3s feet_of(const EffectContext *fx, int index) {
    const Character *now = &fx->world->characters[index];
    const Character *earlier = &fx->request->before->characters[index];
    if (earlier->node != now->node || earlier->serial != now->serial) earlier = now;
    return from_eye(fx->context,
                    position_lerp(earlier->body.position, now->body.position, fx->request->blend));
}

// A dark pool at its feet, and a longer, fainter one away from the sun. Beside a shadow of its own
// shape, only a little of the pool is left.
static void draw_shadow(const EffectContext *fx, const Character *character, vec3s feet,
                        ShadowMix mix) {
    const float pool_beside_shape = 0.4F;
    const float fade_from = 0.7F;    // of the range
    const float halving_heights = 3; // a jump of this many of its own heights halves the shadow
    const float fallen_radius = 0.5F, standing_radius = 0.34F; // in its heights
    const float fallen_alpha = 0.35F, standing_alpha = 0.55F, lowest_sun = 0.1F, cast_alpha = 0.32F,
                sun_gain = 1.5F;
    const Body *body = &character->body;
    const Atmosphere *air = &fx->context->atmosphere;
    float range = SHADOW_RANGE * body->height,
          strength = smoothstep(range, fade_from * range, glms_vec3_norm(feet));
    if (strength == 0 || body->footing == FOOTING_WATER) return;
    float above = (float)body->position.y -
                  terrain_height_at(fx->terrain, body->position.x, body->position.z);
    const Terrain *terrain = stands_on_prop(fx->terrain, body) ? NULL : fx->terrain;
    if (terrain) strength /= 1 + max_float(above, 0) / (halving_heights * body->height);

    bool fallen = character->ai == AI_DEAD;
    strength *= 1 - character_decay(fx->world, character, fx->request->blend);
    Sprite pool = {SPRITE_BLOT, feet, body->height * (fallen ? fallen_radius : standing_radius),
                   SHADOW_COLOR, .alpha = strength * (fallen ? fallen_alpha : standing_alpha)};
    pool.alpha *= lerp(1, pool_beside_shape, mix.shaped * mix.sunlight);
    sprites_lay(fx->sprites, terrain, &pool);
    if (fallen || !terrain) return;

    vec3s away = vec3_of(-air->to_sun.x, 0, -air->to_sun.z);
    float length =
        min_float(glms_vec3_norm(away) / max_float(air->to_sun.y, lowest_sun), LONGEST_SHADOW);
    Sprite cast = pool;
    cast.at = glms_vec3_add(feet, glms_vec3_scale_as(away, body->height * length / 2));
    cast.stretch = glms_vec3_scale_as(away, body->height * length / 2 + pool.radius / 2);
    cast.alpha =
        cast_alpha * strength * clamp_float(sun_gain * glms_vec3_max(air->sun_color), 0, 1);
    cast.alpha *= mix.sunlight * (1 - mix.shaped);
    sprites_lay(fx->sprites, terrain, &cast);
}

void character_shadows_draw(const EffectContext *fx, const ShadowMix mixes[MAX_CHARACTERS]) {
    for (int i = 0; i < MAX_CHARACTERS; i++) {
        const Character *character = &fx->world->characters[i];
        bool unseen = i == PLAYER && !fx->request->shows_player &&
                      fx->world->player.camera != CAMERA_THIRD_PERSON;
        if (character->node != NO_NODE && !unseen)
            draw_shadow(fx, character, feet_of(fx, i), mixes[i]);
    }
}

// A ring closes on a glint above its head, and they meet as the attack lands.
static void draw_warning(const EffectContext *fx, int index, float progress) {
    const float above_head = 1.12F, base_size = 0.3F, size_per_metre = 0.006F, fade_in = 0.2F;
    const float ring_from = 1.7F, ring_to = 0.4F, ring_alpha = 0.8F, star_from = 0.6F,
                star_to = 1.5F;
    float height = fx->world->characters[index].body.height;
    vec3s at = feet_of(fx, index);
    at.y += height * above_head;
    float size = base_size * sqrtf(height) + size_per_metre * glms_vec3_norm(at),
          shown = smoothstep(0, fade_in, progress);
    const Sprite signs[] = {
        {SPRITE_RING, at, size * lerp(ring_from, ring_to, progress), WARNING_COLOR,
         .alpha = ring_alpha * shown},
        {SPRITE_STAR, at, size * lerp(star_from, star_to, progress), WARNING_COLOR, .alpha = shown},
        {SPRITE_STAR, at, size * progress, GLINT_COLOR, shown, .shines = true},
    };
    for (int i = 0; i < COUNT_OF(signs); i++) sprites_add(fx->sprites, &signs[i]);
}

// Rings the ground that a leap will shake, where its parabola comes down.
static void draw_landing_place(const EffectContext *fx, const Character *enemy) {
    const float ring_alpha = 0.75F;
    vec3s velocity = body_velocity(&enemy->body), level = vec3_of(velocity.x, 0, velocity.z);
    Position place = enemy->body.position;
    float seconds = 0;
    for (int guess = 0; guess < LANDING_GUESSES; guess++) {
        float drop =
            (float)enemy->body.position.y - terrain_height_at(fx->terrain, place.x, place.z);
        seconds = (velocity.y + sqrtf(max_float(velocity.y * velocity.y + 2 * GRAVITY * drop, 0))) /
                  GRAVITY;
        place = position_moved(enemy->body.position, glms_vec3_scale(level, seconds));
    }
    Sprite ring = {SPRITE_RING, from_eye(fx->context, place), attack_of(enemy)->reach,
                   WARNING_COLOR, .alpha = ring_alpha / (1 + max_float(seconds, 0))};
    sprites_lay(fx->sprites, fx->terrain, &ring);
    // Red alone is lost against grass to many eyes.
    ring.color = GLINT_COLOR;
    ring.radius *= 0.9F;
    sprites_lay(fx->sprites, fx->terrain, &ring);
}

void burning_draw(const EffectContext *fx) {
    enum { FLAMES = 5 };
    const float life = 0.45F, size = 0.2F, tallness = 1.7F;
    const vec3s young = {{1, 0.85F, 0.4F}}, old = {{0.95F, 0.3F, 0.06F}};
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        const Body *body = &fx->world->characters[i].body;
        for (int flame = 0; flame < FLAMES && fx->world->boons.burn_ticks[i] > 0; flame++) {
            float age = fmodf(effect_age(fx, 0) / life + (float)flame / FLAMES, 1),
                  radius = size * body->height * (1 - age / 2);
            vec3s at = glms_vec3_muladds(direction_of(TAU * 2 * (float)flame / FLAMES, 0),
                                         body->radius, feet_of(fx, i));
            at.y += body->height * lerp(0.4F, 1, age);
            sprites_add(fx->sprites,
                        &(Sprite){SPRITE_FLAME, at, radius, glms_vec3_lerp(young, old, age),
                                  1 - age * age, .stretch = vec3_of(0, tallness * radius, 0)});
        }
    }
}

// A chevron over one that is after the player. It keeps its size in the picture, and gives way
// where the enemy is near enough to be plain.
static void draw_hunter_mark(const EffectContext *fx, int index) {
    const float hidden_within = 7, full_beyond = 14, size_per_metre = 0.014F, above_head = 0.25F;
    const float outline_width = 0.55F, line_width = 0.3F;
    vec3s tip = feet_of(fx, index);
    float distance = glms_vec3_norm(tip), size = size_per_metre * distance;
    float alpha = smoothstep(hidden_within, full_beyond, distance);
    if (alpha == 0) return;
    tip.y += fx->world->characters[index].body.height + above_head + size;
    vec3s top = glms_vec3_muladds(fx->sprites->up, size, tip);
    const vec3s ends[] = {glms_vec3_muladds(fx->sprites->right, -size, top),
                          glms_vec3_muladds(fx->sprites->right, size, top)};
    for (int i = 0; i < COUNT_OF(ends); i++)
        sprites_add_stroke(fx->sprites, tip, ends[i], outline_width * size, OUTLINE_COLOR, alpha);
    for (int i = 0; i < COUNT_OF(ends); i++)
        sprites_add_stroke(fx->sprites, tip, ends[i], line_width * size, HUNTER_COLOR, alpha);
}

void attack_warnings_draw(const EffectContext *fx) {
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        const Character *enemy = &fx->world->characters[i];
        if (!character_is_alive(enemy) || enemy->ai < AI_HUNT) continue;
        if (enemy->ai == AI_LEAP) draw_landing_place(fx, enemy);
        if (enemy->ai != AI_WIND_UP && !enemy_type_of(enemy)->icon) draw_hunter_mark(fx, i);
        if (enemy->ai != AI_WIND_UP) continue;
        float left = ((float)enemy->ai_ticks - fx->request->blend) * TICK_SECONDS;
        draw_warning(fx, i, clamp_float(1 - left / attack_of(enemy)->warning, 0, 1));
    }
}
