// What the player must find has its icon over it, through hills too. Out of sight, it waits on a
// ring about the crosshair, with an arrow that says which way to turn; so does a coming attack.
#include "view/ui/hud.h"

#include "game/plane.h"
#include "game/systems.h"

#define RING_WIDTH 150.0F // from the middle
#define RING_HEIGHT 82.0F
#define EDGE 24.0F         // nearer than this to the side of the picture is out of sight
#define PLAIN_WITHIN 10.0F // metres; so near, an icon would only hide the thing
#define ABOVE_GROUND 3.0F

// False if the place is out of sight.
static bool project(const Hud *hud, Position place, vec2s *out) {
    Rect bounds = canvas_bounds(hud->canvas);
    vec3s seen = hud_from_camera(hud, place);
    if (seen.z >= 0) return false;
    *out = glms_vec2_muladds(vec2_of(seen.x, -seen.y), hud_focal_length(hud) / -seen.z,
                             rect_middle(bounds));
    return rect_contains(rect_inset(bounds, EDGE), *out);
}

// Draws the arrow, and returns the place for what it is about. Down is straight behind, as it is
// for a hit.
static vec2s point_from_ring(const Hud *hud, Position place, Rgba color) {
    const float arrow_offset = 14, arrow_size = 5, outline_size = 7.5F;
    vec3s seen = hud_from_camera(hud, place);
    float angle = atan2f(seen.x, seen.y - max_float(seen.z, 0));
    vec2s at = glms_vec2_add(rect_middle(canvas_bounds(hud->canvas)),
                             vec2_of(RING_WIDTH * sinf(angle), -RING_HEIGHT * cosf(angle)));
    vec2s arrow = point_towards(at, angle, arrow_offset);
    theme_arrow(hud->canvas, arrow, outline_size, angle, COLOR_NIGHT);
    theme_arrow(hud->canvas, arrow, arrow_size, angle, color);
    return at;
}

static void point_at(const Hud *hud, Position place, const char *icon, Rgba color) {
    const float size = 10, plate_alpha = 0.75F;
    vec2s at;
    if (!project(hud, place, &at))
        at = point_from_ring(hud, place, color);
    else if (plane_distance(hud->place, place) > PLAIN_WITHIN)
        at.y -= size;
    else
        return;
    theme_gem(hud->canvas, at, size, faded(COLOR_NIGHT, plate_alpha));
    icon_draw(hud->canvas, icon, at, size, color);
}

static Position top_of(const Character *enemy) {
    return position_moved(enemy->body.position, vec3_of(0, enemy->body.height, 0));
}

// The goal, and all who are making for one.
static bool is_sought(const Hud *hud, const Character *enemy) {
    if (!enemy_type_of(enemy)->icon) return false;
    if (enemy->ai == AI_ERRAND) return true;
    return hud->status.goal_is_enemy && plane_distance(enemy->body.position, hud->status.goal) == 0;
}

static void point_at_enemy(const Hud *hud, const Character *enemy) {
    const float warning_size = 7;
    const EnemyType *type = enemy_type_of(enemy);
    bool attacking =
        enemy->ai >= AI_WIND_UP && enemy->ai <= AI_DIVE && attack_of(enemy)->damage > 0;
    vec2s at;
    bool in_sight = project(hud, body_centre(&enemy->body), &at);
    if (attacking && !in_sight)
        theme_warning(hud->canvas, point_from_ring(hud, body_centre(&enemy->body), COLOR_BONE),
                      warning_size);
    else if (is_sought(hud, enemy) && !(type->boss && in_sight))
        point_at(hud, top_of(enemy), type->icon, COLOR_BLOOD);
}

void hud_draw_pointers(const Hud *hud) {
    const ObjectiveStatus *status = &hud->status;
    const Character *characters = hud->world->characters;
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++)
        if (character_is_alive(&characters[i])) point_at_enemy(hud, &characters[i]);
    if (status->waypoint != WAYPOINT_NONE || (status->carries_flame && !status->goal_is_enemy))
        point_at(hud, position_moved(status->goal, vec3_of(0, ABOVE_GROUND, 0)), status->goal_icon,
                 COLOR_AMBER);
}
