#include "view/scenery/details.h"

#include "game/character.h"
#include "game/plane.h"

enum { GATE_PIECES = 14 };

static const vec3s AMBER = {{1, 0.66F, 0.2F}}, PALE = {{1, 0.96F, 0.85F}}, COLD = {{0.3F, 1, 0.9F}};

static void add_beam(Sprites *sprites, vec3s foot, vec3s color, float alpha) {
    const float half_height = 16, least_width = 0.35F, width_per_metre = 0.006F, hidden_within = 8,
                full_beyond = 30;
    float distance = glms_vec3_norm(foot);
    vec3s half = vec3_of(0, half_height, 0);
    sprites_add(sprites, &(Sprite){SPRITE_BEAM, glms_vec3_add(foot, half),
                                   least_width + width_per_metre * distance, color,
                                   alpha * smoothstep(hidden_within, full_beyond, distance),
                                   .stretch = half});
}

// An arch that faces the eye.
static void add_gate(Sprites *sprites, Position place, vec3s color, float alpha) {
    const float radius = 5.5F, width = 0.4F, sweep = 0.6F * TAU;
    vec3s foot = from_eye(sprites->context, place), before = {0};
    vec3s across = plane_lifted(plane_right(vec2_unit(plane_of(foot))), 0);
    for (int i = 0; i <= GATE_PIECES; i++) {
        float angle = sweep * ((float)i / GATE_PIECES - 0.5F);
        vec3s at = glms_vec3_muladds(across, radius * sinf(angle), foot);
        at.y += radius * cosf(angle) + 1;
        if (i > 0) sprites_add_stroke(sprites, before, at, width, color, alpha);
        before = at;
    }
    add_beam(sprites, glms_vec3_add(foot, vec3_of(0, radius + 1, 0)), color, alpha);
}

// It floats at the left hand, and shrinks as it dies.
static void add_carried_flame(Sprites *sprites, const World *world, float left) {
    const float least = 0.05F, full = 0.13F, flicker = 0.08F, hertz = 7, tallness = 1.7F;
    vec3s ahead = glms_vec3_cross(sprites->up, sprites->right);
    vec3s at =
        glms_vec3_muladds(sprites->up, -0.42F,
                          glms_vec3_muladds(sprites->right, -0.62F, glms_vec3_scale(ahead, 1.3F)));
    vec3s head = from_eye(sprites->context, character_eyes(&world->characters[PLAYER]));
    if (glms_vec3_norm(head) > 1) at = glms_vec3_muladds(sprites->right, -0.6F, head);
    float size = lerp(least, full, left) *
                 (1 + flicker * sinf((float)fmod(sprites->context->seconds * hertz, 1) * TAU));
    vec3s up = glms_vec3_scale(sprites->up, tallness * size);
    sprites_add(sprites, &(Sprite){SPRITE_FLAME, at, size, AMBER, 1, .stretch = up});
    sprites_add(sprites, &(Sprite){SPRITE_FLAME, at, size / 2, PALE, 1, true,
                                   .stretch = glms_vec3_scale(up, 0.6F)});
}

static void add_enemy_marks(Sprites *sprites, const World *world) {
    const float beam_alpha = 0.7F, ward_size = 0.8F, ward_alpha = 0.8F, tether_width = 0.15F;
    vec3s ward = {0};
    if (world->boss_warded) {
        const Body *boss = &world->characters[world->boss].body;
        ward = from_eye(sprites->context, body_centre(boss));
        vec3s before = glms_vec3_muladds(vec3_unit(ward), -2 * boss->radius, ward);
        sprites_add(sprites,
                    &(Sprite){SPRITE_RING, before, ward_size * boss->height, COLD, ward_alpha});
    }
    for (const Character *one = world->characters; one < world->characters + MAX_CHARACTERS;
         one++) {
        if (!character_is_alive(one) || !enemy_type_of(one)->quarry || one->ai < AI_HUNT) continue;
        vec3s top = from_eye(sprites->context, character_eyes(one));
        add_beam(sprites, top, COLD, beam_alpha);
        if (world->boss_warded)
            sprites_add_stroke(sprites, top, ward, tether_width, COLD, beam_alpha);
    }
}

void trial_marks_add(Sprites *sprites, const World *world, const ObjectiveStatus *status) {
    const float later_alpha = 0.4F;
    if (status->waypoint == WAYPOINT_GATE) {
        if (status->remaining > 1) add_gate(sprites, status->next_goal, PALE, later_alpha);
        add_gate(sprites, status->goal, AMBER, 1);
    }
    if (status->carries_flame) add_carried_flame(sprites, world, status->progress);
    add_enemy_marks(sprites, world);
}
