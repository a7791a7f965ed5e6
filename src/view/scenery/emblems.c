#include "view/scenery/details.h"

enum { MOST_STROKES = 8 };

static const vec3s PALE = {{1, 0.96F, 0.85F}}, OUTLINE = {{0.05F, 0.07F, 0.12F}};

// Strokes from x, y to x, y, in a square from -4 to 4. A stroke of no length is a dot.
// clang-format off
static const struct {
    int count;
    int8_t strokes[MOST_STROKES][4];
} EMBLEMS[TRIAL_COUNT] = {
    [TRIAL_HOLD] = {8, {{-2, 4, 2, 4}, {2, 4, 4, 2}, {4, 2, 4, -2}, {4, -2, 2, -4}, {2, -4, -2, -4}, {-2, -4, -4, -2}, {-4, -2, -4, 2}, {-4, 2, -2, 4}}},
    [TRIAL_CARRY] = {5, {{0, -4, 0, -1}, {0, -1, -2, 1}, {0, -1, 2, 1}, {-2, 1, 0, 5}, {2, 1, 0, 5}}},
    [TRIAL_RACE] = {4, {{-4, 3, -1, 0}, {-1, 0, -4, -3}, {1, 3, 4, 0}, {4, 0, 1, -3}}},
    [TRIAL_NESTS] = {3, {{0, 3, 0, 3}, {-3, -2, -3, -2}, {3, -2, 3, -2}}},
    [TRIAL_HUNT] = {5, {{0, 2, 0, 5}, {0, -2, 0, -5}, {2, 0, 5, 0}, {-2, 0, -5, 0}, {0, 0, 0, 0}}},
    [TRIAL_GUARD] = {5, {{-3, 4, 3, 4}, {3, 4, 3, -1}, {3, -1, 0, -4}, {0, -4, -3, -1}, {-3, -1, -3, 4}}},
};
// clang-format on

// It grows and rises with distance, so that it can be read over the trees from anywhere.
static void add_emblem(Sprites *sprites, Position fire, Trial trial) {
    const float least_unit = 0.25F, unit_per_metre = 0.0042F, lift = 14, plate = 7.5F,
                plate_alpha = 0.6F, width = 0.95F;
    vec3s at = from_eye(sprites->context, fire);
    float unit = least_unit + unit_per_metre * glms_vec3_norm(at);
    at.y += BEACON_RADIUS + lift * unit;
    sprites_add(sprites, &(Sprite){SPRITE_DOT, at, plate * unit, OUTLINE, plate_alpha});
    for (int i = 0; i < EMBLEMS[trial].count; i++) {
        const int8_t *stroke = EMBLEMS[trial].strokes[i];
        vec3s ends[2];
        for (int end = 0; end < 2; end++)
            ends[end] =
                glms_vec3_muladds(sprites->up, unit * stroke[2 * end + 1],
                                  glms_vec3_muladds(sprites->right, unit * stroke[2 * end], at));
        sprites_add_stroke(sprites, ends[0], ends[1], width * unit, PALE, 1);
    }
}

void emblems_add(Sprites *sprites, const Level *level, const World *world,
                 const ObjectiveStatus *status) {
    if (!status->task || status->under_way) return;
    for (int i = 0; i < BEACON_COUNT; i++)
        if (world->beacons[i].state == BEACON_DARK)
            add_emblem(sprites, level_beacon_fire(level, i), level->trials[i]);
}
