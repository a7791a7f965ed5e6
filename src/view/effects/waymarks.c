// What stands along the way: stairs, the caches' chests and the viewpoints' cairns.
#include "view/effects/parts.h"

#include "game/plane.h"
#include "view/effects/blocks.h"

enum {
    MOST_TREADS = 16,
    STRINGER_PIECES = 3,
    CHEST_BLOCKS = 8,
    CAIRN_STONES = 30,
    FLAG_STRIPS = 4
};

#define STAIRS_RANGE 260.0F
#define TREAD_RANGE 110.0F
#define CHEST_RANGE 150.0F
#define CAIRN_RANGE 600.0F
#define GLINT_RANGE 85.0F
#define POLE_HEIGHT 6.5F

static const vec3s TIMBER = {{0.74F, 0.56F, 0.34F}}, OAK = {{0.5F, 0.29F, 0.15F}},
                   BRASS = {{1, 0.78F, 0.3F}};
static const vec3s STONE = {{0.62F, 0.61F, 0.58F}}, FLAG_WAITING = {{0.3F, 0.85F, 0.95F}};

static bool is_seen(const EffectContext *fx, vec3s at, float range, float radius) {
    return glms_vec3_norm(at) < range && sphere_is_visible(fx->context, at, radius);
}

static vec3s over_ground(const EffectContext *fx, Position place, float lift) {
    place.y = terrain_height_at(fx->terrain, place.x, place.z) + lift;
    return from_eye(fx->context, place);
}

// In pieces, to follow the ground.
static void add_stringer(Blocks *blocks, const EffectContext *fx, Position from, Position to) {
    const float lift = 0.2F, radius = 0.13F;
    for (int i = 0; i < STRINGER_PIECES; i++)
        blocks_add_rod(blocks, glms_mat4_identity(),
                       over_ground(fx, position_lerp(from, to, (double)i / STRINGER_PIECES), lift),
                       over_ground(fx, position_lerp(from, to, (i + 1.0) / STRINGER_PIECES), lift),
                       radius, OAK);
}

// Level treads on two stringers, and a handrail, which is thickened to be seen from afar.
static void add_flight(Blocks *blocks, const EffectContext *fx, Position from, Position to,
                       bool near) {
    const float half_width = 1.1F, spacing = 0.7F, lift = 0.3F, tread = 0.24F, thickness = 0.1F,
                post_height = 1.5F, weathered = 0.88F;
    const mat4s as_is = GLMS_MAT4_IDENTITY_INIT;
    vec2s across = plane_right(plane_towards(from, to));
    int treads =
        near ? clamp_int((int)(glms_vec3_norm(position_offset(from, to)) / spacing), 1, MOST_TREADS)
             : 0;
    for (int i = 0; i < treads; i++) {
        Position middle = position_lerp(from, to, (i + 0.5) / treads);
        mat4s laid =
            transform_of(over_ground(fx, middle, lift), plane_yaw(plane_offset(from, to)), 0, 0, 1);
        blocks_add(blocks, laid, vec3_of(-half_width, -thickness, -tread),
                   vec3_of(half_width, 0, tread), glms_vec3_scale(TIMBER, i % 2 ? 1 : weathered));
    }
    for (int side = -1; near && side <= 1; side += 2)
        add_stringer(blocks, fx, plane_moved(from, across, (float)side * half_width),
                     plane_moved(to, across, (float)side * half_width));
    Position post = plane_moved(from, across, half_width);
    vec3s top = over_ground(fx, post, post_height);
    blocks_add_rod(blocks, as_is, over_ground(fx, post, -lift), top, thickness, OAK);
    blocks_add_rod(blocks, as_is, top,
                   over_ground(fx, plane_moved(to, across, half_width), post_height),
                   near ? thickness / 2 : 2 * thickness, TIMBER);
}

static void draw_stairs(const EffectContext *fx) {
    const NavGrid *grid = &fx->level->grid;
    const float flight_radius = 14;
    const StairFlight *seen[LEVEL_MAX_FLIGHTS];
    int count = 0, pieces = 0;
    for (int i = 0; i < fx->level->flight_count; i++) {
        vec3s at = from_eye(fx->context, nav_cell_centre(grid, fx->level->flights[i].from));
        if (!is_seen(fx, at, STAIRS_RANGE, flight_radius)) continue;
        seen[count++] = &fx->level->flights[i];
        pieces += 2 + (glms_vec3_norm(at) < TREAD_RANGE ? MOST_TREADS + 2 * STRINGER_PIECES : 0);
    }
    Blocks blocks = blocks_begin(fx->context, pieces * QUADS_PER_BLOCK);
    for (int i = 0; i < count; i++) {
        Position from = nav_cell_centre(grid, seen[i]->from);
        add_flight(&blocks, fx, from, nav_cell_centre(grid, seen[i]->to),
                   glms_vec3_norm(from_eye(fx->context, from)) < TREAD_RANGE);
    }
    blocks_end(&blocks);
}

// One half of a chest, from `bottom` to `top`, with its hinge along the X axis.
static void add_chest_half(Blocks *blocks, mat4s transform, float bottom, float top) {
    const float half_width = 0.65F, depth = 0.8F, proud = 0.025F, band_at = 0.38F, band = 0.06F;
    blocks_add(blocks, transform, vec3_of(-half_width, bottom, -depth), vec3_of(half_width, top, 0),
               OAK);
    for (int side = -1; side <= 1; side += 2)
        blocks_add(blocks, transform, vec3_of((float)side * band_at - band, bottom, -depth - proud),
                   vec3_of((float)side * band_at + band, top + proud, proud), BRASS);
    blocks_add(blocks, transform, vec3_of(-2 * band, -2 * band, -depth - 2 * proud),
               vec3_of(2 * band, band, -depth), BRASS);
}

static void draw_chest(const EffectContext *fx, vec3s at, float yaw, bool open) {
    const float hinge_height = 0.45F, sunk = 0.3F, lid_height = 0.26F, open_angle = 1.9F;
    at.y += hinge_height;
    Blocks blocks = blocks_begin(fx->context, CHEST_BLOCKS * QUADS_PER_BLOCK);
    add_chest_half(&blocks, transform_of(at, yaw, 0, 0, 1), -hinge_height - sunk, -0.03F);
    add_chest_half(&blocks, transform_of(at, yaw, open ? open_angle : 0, 0, 1), 0, lid_height);
    blocks_end(&blocks);
}

// A spiral of tilted stones, which starts below the ground and narrows to the pole.
static void add_stones(Blocks *blocks, vec3s at) {
    const float golden_angle = 2.4F, widest = 0.8F, sunk = 0.3F, height = 1.9F, tilt = 0.3F;
    const vec3s half = {{0.42F, 0.2F, 0.36F}};
    Random random = {0};
    for (int i = 0; i < CAIRN_STONES; i++) {
        float share = (float)i / CAIRN_STONES, yaw = golden_angle * (float)i;
        vec3s place = glms_vec3_muladds(direction_of(yaw, 0), widest * (1 - share), at);
        place.y += height * share - sunk;
        float lean = random_between(&random, -tilt, tilt),
              shade = random_between(&random, 0.8F, 1.2F);
        blocks_add(blocks, transform_of(place, yaw, -tilt, lean, 1.2F - share / 2),
                   glms_vec3_negate(half), half, glms_vec3_scale(STONE, shade));
    }
}

// Its flag hangs at half the pole's height until the player has been there.
static void draw_cairn(const EffectContext *fx, vec3s at, bool reached) {
    const float strip = 0.6F, flag_height = 1.4F, wave = 0.16F, wave_speed = 6;
    Blocks blocks = blocks_begin(fx->context, (CAIRN_STONES + 1) * QUADS_PER_BLOCK + FLAG_STRIPS);
    add_stones(&blocks, at);
    mat4s upright = transform_of(at, 0.6F, 0, 0, 1);
    float pole = max_float(0.05F, glms_vec3_norm(at) / fx->context->focal_length / 2);
    blocks_add(&blocks, upright, vec3_of(-pole, 0, -pole), vec3_of(pole, POLE_HEIGHT, pole),
               TIMBER);
    float middle = (reached ? 1 : 0.7F) * POLE_HEIGHT - flag_height / 2;
    for (int i = 0; i < FLAG_STRIPS; i++) {
        vec3s corners[4];
        for (int corner = 0; corner < 4; corner++) {
            float along = (float)(i + (corner == 1 || corner == 2));
            float half = flag_height / 2 * (1 - along / FLAG_STRIPS);
            corners[corner] =
                vec3_of(strip * along, middle + (corner < 2 ? -half : half),
                        wave * sqrtf(along) * sinf(effect_phase(fx, wave_speed) - 2 * along));
        }
        blocks_add_quad(&blocks, upright, corners, reached ? BRASS : FLAG_WAITING, 0.85F);
    }
    blocks_end(&blocks);
}

void waymarks_draw_models(const EffectContext *fx) {
    const Level *level = fx->level;
    draw_stairs(fx);
    for (int i = 0; i < level->cache_count; i++) {
        vec3s at = from_eye(fx->context, level->caches[i]);
        if (is_seen(fx, at, CHEST_RANGE, 2))
            draw_chest(fx, at, (float)i, fx->world->found.caches >> i & 1);
    }
    for (int i = 0; i < level->viewpoint_count; i++) {
        vec3s at = from_eye(fx->context, level->viewpoints[i]);
        if (is_seen(fx, at, CAIRN_RANGE, POLE_HEIGHT))
            draw_cairn(fx, at, fx->world->found.viewpoints >> i & 1);
    }
}

// A shut chest glints now and then, which is all that gives it away.
void waymarks_draw_sprites(const EffectContext *fx) {
    const float speed = 2.6F, least_radius = 0.5F, radius_per_metre = 0.03F, height = 1.1F;
    for (int i = 0; i < fx->level->cache_count; i++) {
        vec3s at =
            glms_vec3_add(from_eye(fx->context, fx->level->caches[i]), vec3_of(0, height, 0));
        float distance = glms_vec3_norm(at);
        if (fx->world->found.caches >> i & 1 || distance > GLINT_RANGE) continue;
        float alpha = smoothstep(-0.3F, 1, cosf(effect_phase(fx, speed) + (float)i)) *
                      smoothstep(GLINT_RANGE, GLINT_RANGE / 2, distance);
        sprites_add(fx->sprites,
                    &(Sprite){SPRITE_STAR, at, least_radius + radius_per_metre * distance, BRASS,
                              alpha, .shines = true});
    }
}
