// What shows where a trial wants the player: a gate, or an enemy.
#include "view/scenery/details.h"

#include "game/character.h"
#include "game/plane.h"

enum { GATE_PIECES = 14 };
#define GATE_RADIUS 5.5F

static const vec3s AMBER = {{1, 0.66F, 0.2F}}, PALE = {{1, 0.96F, 0.85F}}, COLD = {{0.3F, 1, 0.9F}};
static const vec3s DARK = {{0.03F, 0.08F, 0.11F}};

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
static void add_arch(Sprites *sprites, vec3s centre, float width, vec3s color, float alpha) {
    const float sweep = 0.6F * TAU, overlap = 0.12F; // of a piece, to close the joints
    vec3s across = plane_lifted(plane_right(vec2_unit(plane_of(centre))), 0), before = {0};
    for (int i = 0; i <= GATE_PIECES; i++) {
        float angle = sweep * ((float)i / GATE_PIECES - 0.5F);
        vec3s at = glms_vec3_muladds(across, GATE_RADIUS * sinf(angle), centre);
        at.y += GATE_RADIUS * cosf(angle);
        if (i > 0) sprites_add_stroke(sprites, before, at, width, color, alpha);
        before = i > 0 ? glms_vec3_lerp(at, before, overlap) : at;
    }
}

// Outlined, or amber would be lost against sand and autumn leaves.
static void add_gate(Sprites *sprites, Position place, vec3s color, float alpha) {
    const float width = 0.4F, outline_width = 0.7F, lift = 1;
    vec3s centre = glms_vec3_add(from_eye(sprites->context, place), vec3_of(0, lift, 0));
    add_arch(sprites, centre, outline_width, DARK, alpha * alpha);
    add_arch(sprites, centre, width, color, alpha);
    add_beam(sprites, glms_vec3_add(centre, vec3_of(0, GATE_RADIUS, 0)), color, alpha);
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
    add_enemy_marks(sprites, world);
}
