// The chart in an eight-sided frame: a small one that turns with the player, or the whole of it.
#include "view/ui/hud.h"

#include <stdio.h>

#include "view/ui/icons.h"

enum { SIDES = 8 };

#define SMALL_RADIUS 46.0F
#define SMALL_REACH_METRES 130.0F
#define RIM 2.0F

// How the world lies under the frame.
typedef struct {
    vec2s middle;
    float radius; // to the middle of a side
    Position centre;
    float units_per_metre, yaw;
} Lens;

static vec2s seen_through(const Lens *lens, Position place) {
    vec3s offset = position_offset(lens->centre, place);
    vec2s flat = glms_vec2_scale(vec2_of(offset.x, offset.z), lens->units_per_metre);
    return glms_vec2_add(lens->middle, glms_vec2_rotate(flat, -lens->yaw));
}

static bool is_within(const Lens *lens, vec2s at) {
    return glms_vec2_distance(lens->middle, at) < lens->radius - RIM;
}

static vec2s kept_within(const Lens *lens, vec2s at) {
    vec2s out = glms_vec2_sub(at, lens->middle);
    return is_within(lens, at)
               ? at
               : glms_vec2_add(lens->middle, glms_vec2_scale_as(out, lens->radius - RIM));
}

static float corner_angle(int corner) {
    return ((float)corner + 0.5F) * TAU / SIDES;
}

static void draw_ground(const Hud *hud, const Lens *lens) {
    float reach = lens->radius / cosf(PI / SIDES);
    vec2s corners[SIDES], uvs[SIDES];
    for (int i = 0; i < SIDES; i++) {
        corners[i] = point_towards(lens->middle, corner_angle(i), reach);
        vec3s away = glms_vec3_scale(direction_of(corner_angle(i) + lens->yaw, 0),
                                     reach / lens->units_per_metre);
        uvs[i] = chart_uv(hud->chart, position_moved(lens->centre, away));
    }
    canvas_image_polygon(hud->canvas, corners, uvs, SIDES, hud->chart->texture,
                         (Rgba){255, 255, 255, 235});
    for (int i = 0; i < SIDES; i++) {
        float from = corner_angle(i), to = corner_angle(i + 1);
        vec2s side[] = {point_towards(lens->middle, from, reach - 1),
                        point_towards(lens->middle, from, reach + RIM),
                        point_towards(lens->middle, to, reach + RIM),
                        point_towards(lens->middle, to, reach - 1)};
        float light = 0.5F + 0.5F * cosf(from + TAU / 5);
        canvas_polygon(hud->canvas, side, COUNT_OF(side),
                       color_between(COLOR_SEA, COLOR_MIST, light));
    }
}

static void draw_pickups(const Hud *hud, const Lens *lens) {
    for (int i = 0; i < MAX_PICKUPS; i++) {
        const Pickup *pickup = &hud->world->pickups[i];
        if (!pickup->present) continue;
        vec2s at = seen_through(lens, pickup->position);
        if (!is_within(lens, at)) continue;
        if (pickup->kind == PICKUP_HEALTH)
            icon_draw_raised(hud->canvas, ICON_HEALTH, at, 6, COLOR_BONE);
        else
            theme_gem(hud->canvas, at, 2, COLOR_AMBER);
    }
}

// Only those that are after the player give themselves away.
static void draw_enemies(const Hud *hud, const Lens *lens) {
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        const Character *enemy = &hud->world->characters[i];
        if (enemy->node == NO_NODE || enemy->mind < MIND_HUNT || enemy->mind == MIND_DEAD) continue;
        vec2s at = seen_through(lens, enemy->body.position);
        if (i == hud->world->warden)
            icon_draw_raised(hud->canvas, ICON_WARDEN, kept_within(lens, at), 12, COLOR_BLOOD);
        else if (is_within(lens, at))
            theme_gem(hud->canvas, at, 2.8F, COLOR_BLOOD);
    }
}

static void draw_beacons(const Hud *hud, const Lens *lens) {
    for (int i = 0; i < BEACON_COUNT; i++) {
        vec2s at = seen_through(lens, hud->level->beacons[i]);
        bool goal = i == hud->world->goal && !hud->world->exploring;
        if (!goal && !is_within(lens, at)) continue;
        at = kept_within(lens, at);
        float size = hud->whole_map ? 13 : 9;
        if (goal) theme_gem(hud->canvas, at, size + 1, COLOR_AMBER);
        theme_gem(hud->canvas, at, size - 0.5F, COLOR_NIGHT);
        icon_draw(hud->canvas, ICON_FLAME, at, size, hud_beacon_color(hud, i));
    }
}

static void draw_player(const Hud *hud, vec2s at, float heading) {
    const float sight = 22, half_angle = 0.6F;
    vec2s cone[] = {at, point_towards(at, heading - half_angle, sight),
                    point_towards(at, heading + half_angle, sight)};
    Rgba clear = faded(COLOR_BONE, 0);
    canvas_shaded_polygon(hud->canvas, cone, (Rgba[]){faded(COLOR_BONE, 0.7F), clear, clear},
                          COUNT_OF(cone));
    theme_arrow(hud->canvas, at, 6.5F, heading, COLOR_NIGHT);
    theme_arrow(hud->canvas, at, 4, heading, COLOR_BONE);
}

static void draw_score(const Hud *hud, float x, float y) {
    char text[NAME_SIZE];
    snprintf(text, sizeof text, hud->world->combo > 1 ? "%d ×%d" : "%d", hud->world->score,
             hud->world->combo);
    Rgba dark = faded(COLOR_NIGHT, 0.65F);
    theme_plate(hud->canvas, (Rect){x - SMALL_RADIUS + 6, y - 10, 2 * SMALL_RADIUS - 12, 33}, 6,
                dark, dark);
    TextStyle score = theme_label(13, COLOR_AMBER, ALIGN_CENTER);
    score.fit = 2 * SMALL_RADIUS - 22;
    canvas_text(hud->canvas, x, y, score, text);
    canvas_text(hud->canvas, x, y + 14, theme_label(10, COLOR_BONE, ALIGN_CENTER),
                hud_time_text(hud->world->run_ticks).text);
}

void hud_draw_map(const Hud *hud) {
    Rect bounds = canvas_bounds(hud->canvas);
    vec2s corner = vec2_of(bounds.width - HUD_MARGIN - SMALL_RADIUS, HUD_MARGIN - 3 + SMALL_RADIUS);
    Lens lens = {corner, SMALL_RADIUS, hud->place, SMALL_RADIUS / SMALL_REACH_METRES, hud->yaw};
    if (hud->whole_map) {
        float radius = min_float(bounds.width, bounds.height) * 0.42F;
        lens = (Lens){rect_middle(bounds), radius, hud->chart->middle,
                      2 * radius / hud->chart->span, 0};
    }
    draw_ground(hud, &lens);
    draw_pickups(hud, &lens);
    draw_beacons(hud, &lens);
    draw_enemies(hud, &lens);
    vec2s player = kept_within(&lens, seen_through(&lens, hud->place));
    draw_player(hud, player, hud->yaw - lens.yaw);
    if (!hud->world->exploring && !hud->whole_map)
        draw_score(hud, corner.x, corner.y + SMALL_RADIUS + 16);
}
