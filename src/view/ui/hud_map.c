// The map: a small eight-sided one that turns with the player, or a square one of the whole land.
#include "view/ui/hud.h"

#include "game/enemy_types.h"

enum { SMALL_SIDES = 8, WHOLE_SIDES = 4 };

#define SMALL_RADIUS 46.0F
#define SMALL_REACH_METRES 130.0F
#define RIM 2.0F

// How the world lies under the frame.
typedef struct {
    vec2s middle;
    float radius; // to the middle of a side
    Position centre;
    float units_per_metre, yaw;
    int sides;
    const MapPicture *picture;
} MapWindow;

static vec2s seen_through(const MapWindow *window, Position place) {
    vec3s offset = position_offset(window->centre, place);
    vec2s flat = glms_vec2_scale(vec2_of(offset.x, offset.z), window->units_per_metre);
    return glms_vec2_add(window->middle, glms_vec2_rotate(flat, -window->yaw));
}

// 1 at the rim.
static float reach_of(const MapWindow *window, vec2s at) {
    vec2s out = glms_vec2_sub(at, window->middle);
    float distance =
        window->sides == WHOLE_SIDES ? max_float(fabsf(out.x), fabsf(out.y)) : glms_vec2_norm(out);
    return distance / (window->radius - RIM);
}

static bool is_within(const MapWindow *window, vec2s at) {
    return reach_of(window, at) < 1;
}

static vec2s kept_within(const MapWindow *window, vec2s at) {
    return glms_vec2_lerp(window->middle, at, 1 / max_float(reach_of(window, at), 1));
}

static float corner_angle(const MapWindow *window, int corner) {
    return ((float)corner + 0.5F) * TAU / (float)window->sides;
}

static void draw_ground(const Hud *hud, const MapWindow *window) {
    float reach = window->radius / cosf(PI / (float)window->sides);
    vec2s corners[SMALL_SIDES], uvs[SMALL_SIDES];
    for (int i = 0; i < window->sides; i++) {
        corners[i] = point_towards(window->middle, corner_angle(window, i), reach);
        vec3s away = glms_vec3_scale(direction_of(corner_angle(window, i) + window->yaw, 0),
                                     reach / window->units_per_metre);
        uvs[i] = map_frame_uv(window->picture->frame, position_moved(window->centre, away));
    }
    canvas_image_polygon(hud->canvas, corners, uvs, window->sides, window->picture->texture,
                         (Rgba){255, 255, 255, 235});
    for (int i = 0; i < window->sides; i++) {
        float from = corner_angle(window, i), to = corner_angle(window, i + 1);
        vec2s side[] = {point_towards(window->middle, from, reach - 1),
                        point_towards(window->middle, from, reach + RIM),
                        point_towards(window->middle, to, reach + RIM),
                        point_towards(window->middle, to, reach - 1)};
        float light = 0.5F + 0.5F * cosf(from + TAU / 5);
        canvas_polygon(hud->canvas, side, COUNT_OF(side),
                       color_between(COLOR_SEA, COLOR_MIST, light));
    }
}

static void draw_pickups(const Hud *hud, const MapWindow *window) {
    for (int i = 0; i < MAX_PICKUPS; i++) {
        const Pickup *pickup = &hud->world->pickups[i];
        if (!pickup->present) continue;
        vec2s at = seen_through(window, pickup->position);
        if (!is_within(window, at)) continue;
        if (pickup->kind < FIRST_AMMUNITION)
            icon_draw_raised(hud->canvas, pickup_type(pickup->kind)->icon, at, 6, COLOR_BONE);
        else
            theme_gem(hud->canvas, at, 2, COLOR_AMBER);
    }
}

static void draw_stairs(const Hud *hud, const MapWindow *window) {
    const Level *level = hud->level;
    for (int i = 0; level && i < level->flight_count; i++) {
        vec2s from = seen_through(window, nav_cell_centre(&level->grid, level->flights[i].from));
        vec2s to = seen_through(window, nav_cell_centre(&level->grid, level->flights[i].to));
        if (is_within(window, from)) canvas_line(hud->canvas, from, to, 1.2F, COLOR_EMBER);
    }
}

static void draw_landmarks(const Hud *hud, const MapWindow *window) {
    const float icon_size = 12, label_size = 7.5F, label_drop = 11;
    for (int kind = 0; hud->level && kind < LANDMARK_COUNT; kind++) {
        const Landmark *landmark = &hud->level->landmarks[kind];
        vec2s at = seen_through(window, landmark->origin);
        if (!landmark->solid || !is_within(window, at)) continue;
        icon_draw_raised(hud->canvas, LANDMARK_NAMES[kind], at, icon_size, COLOR_BONE);
        if (hud->whole_map)
            canvas_text(hud->canvas, at.x, at.y + label_drop,
                        hud_label(label_size, COLOR_BONE, ALIGN_CENTER),
                        language_text_in(hud->language, "landmark", LANDMARK_NAMES[kind]));
    }
}

static void draw_travel_marks(const Hud *hud, const MapWindow *window) {
    TravelMark marks[MAX_TRAVEL_MARKS];
    int count = hud_travel_marks(hud, marks);
    for (int i = 0; i < count; i++) {
        vec2s at = seen_through(window, marks[i].place);
        if (!is_within(window, at)) continue;
        float size = hud->whole_map ? 10 : 8;
        icon_draw_raised(hud->canvas, marks[i].icon, at, size,
                         marks[i].reached ? COLOR_SLATE : marks[i].color);
        if (marks[i].reached)
            theme_tick(hud->canvas, glms_vec2_adds(at, size / 2), size / 2, COLOR_BONE);
    }
}

// Only those that are after the player give themselves away.
static void draw_enemies(const Hud *hud, const MapWindow *window) {
    const float icon_size = 12, cross_size = 3.6F;
    for (int i = PLAYER + 1; i < MAX_CHARACTERS; i++) {
        const Character *enemy = &hud->world->characters[i];
        if (enemy->node == NO_NODE || enemy->ai < AI_HUNT || enemy->ai == AI_DEAD) continue;
        vec2s at = seen_through(window, enemy->body.position);
        const EnemyType *type = enemy_type_of(enemy);
        if (!type->icon && !is_within(window, at)) continue;
        if (type->icon)
            icon_draw_raised(hud->canvas, type->icon, kept_within(window, at), icon_size,
                             COLOR_BLOOD);
        else
            theme_cross(hud->canvas, at, cross_size, COLOR_BLOOD);
    }
}

static void draw_marks(const Hud *hud, const MapWindow *window) {
    for (int i = 0; i < hud->status.mark_count; i++) {
        const MapMark *mark = &hud->status.marks[i];
        vec2s at = seen_through(window, mark->place);
        if (!mark->is_goal && !is_within(window, at)) continue;
        at = kept_within(window, at);
        float size = hud->whole_map ? 13 : 9;
        if (mark->is_goal) theme_gem(hud->canvas, at, size + 2.5F, COLOR_AMBER);
        theme_gem(hud->canvas, at, size - 0.5F, COLOR_NIGHT);
        icon_draw(hud->canvas, mark->icon, at, size, hud_mark_color(hud, mark->state));
        if (mark->state == MARK_DONE)
            theme_tick(hud->canvas, glms_vec2_adds(at, size / 2), size / 2.5F, COLOR_BONE);
    }
    if (hud->status.waypoint == WAYPOINT_NONE) return;
    vec2s at = kept_within(window, seen_through(window, hud->status.goal));
    icon_draw_raised(hud->canvas, hud->status.goal_icon, at, 10, COLOR_AMBER);
}

static void draw_player(const Hud *hud, vec2s at, float heading) {
    const float cone_alpha = 0.7F, cone_length = 22, half_angle = 0.6F, outline = 2.5F;
    float arrow_size = hud->whole_map ? 7 : 4;
    vec2s cone[] = {at, point_towards(at, heading - half_angle, cone_length),
                    point_towards(at, heading + half_angle, cone_length)};
    Rgba clear = faded(COLOR_BONE, 0);
    canvas_shaded_polygon(hud->canvas, cone, (Rgba[]){faded(COLOR_BONE, cone_alpha), clear, clear},
                          COUNT_OF(cone));
    theme_arrow(hud->canvas, at, arrow_size + outline, heading, COLOR_NIGHT);
    theme_arrow(hud->canvas, at, arrow_size, heading, COLOR_BONE);
}

static void draw_score(const Hud *hud, float x, float y) {
    char text[NAME_SIZE];
    snprintf(text, sizeof text, hud->world->combo > 1 ? "%d ×%d" : "%d", hud->world->score,
             hud->world->combo);
    theme_plate(hud->canvas, (Rect){x - SMALL_RADIUS + 6, y - 10, 2 * SMALL_RADIUS - 12, 33}, 6,
                HUD_PLATE, HUD_PLATE);
    TextStyle score = theme_label(13, COLOR_AMBER, ALIGN_CENTER);
    score.fit = 2 * SMALL_RADIUS - 22;
    canvas_text(hud->canvas, x, y, score, text);
    canvas_text(hud->canvas, x, y + 14, theme_label(10, COLOR_BONE, ALIGN_CENTER),
                hud_time_text(hud->world->run_ticks).text);
}

static void draw_legend(const Hud *hud, float left, float top) {
    enum { YOU, GOAL, DONE, ENEMY, HEALTH, AMMUNITION, UPDRAFT, VIEWPOINT, CACHE, STAIRS, ROWS };
    static const char *const phrases[ROWS] = {
        "legend.you",        "legend.goal",    "legend.done",      "legend.enemy", "pickup.health",
        "legend.ammunition", "legend.updraft", "legend.viewpoint", "legend.cache", "legend.stairs"};
    const float pitch = 19, width = 140;
    Canvas *canvas = hud->canvas;
    theme_panel(canvas, (Rect){left, top, width, (ROWS + 0.5F) * pitch});
    TextStyle style = theme_label(10, COLOR_BONE, ALIGN_LEFT);
    style.fit = width - 34;
    vec2s at[ROWS];
    for (int i = 0; i < ROWS; i++) {
        at[i] = vec2_of(left + 15, top + ((float)i + 0.75F) * pitch);
        canvas_text(canvas, left + 28, at[i].y, style, language_text(hud->language, phrases[i]));
    }
    theme_arrow(canvas, at[YOU], 5, 0, COLOR_BONE);
    theme_gem(canvas, at[GOAL], 8, COLOR_AMBER);
    theme_gem(canvas, at[GOAL], 6, COLOR_NIGHT);
    theme_tick(canvas, at[DONE], 5, COLOR_BONE);
    theme_cross(canvas, at[ENEMY], 5, COLOR_BLOOD);
    icon_draw(canvas, "health", at[HEALTH], 9, COLOR_BONE);
    theme_gem(canvas, at[AMMUNITION], 3, COLOR_AMBER);
    icon_draw(canvas, "updraft", at[UPDRAFT], 10, COLOR_MIST);
    icon_draw(canvas, "viewpoint", at[VIEWPOINT], 10, COLOR_BONE);
    icon_draw(canvas, "cache", at[CACHE], 10, COLOR_AMBER);
    canvas_line(canvas, glms_vec2_subs(at[STAIRS], 4), glms_vec2_adds(at[STAIRS], 4), 1.2F,
                COLOR_EMBER);
}

void hud_draw_map(const Hud *hud) {
    const float gauges_height = 56, legend_room = 160;
    Rect bounds = canvas_bounds(hud->canvas);
    vec2s corner = vec2_of(bounds.width - HUD_MARGIN - SMALL_RADIUS, HUD_MARGIN - 3 + SMALL_RADIUS);
    MapWindow window = {
        corner,   SMALL_RADIUS, hud->place,           SMALL_RADIUS / SMALL_REACH_METRES,
        hud->yaw, SMALL_SIDES,  &hud->minimap->nearby};
    if (hud->whole_map) {
        const MapPicture *whole = &hud->minimap->whole;
        vec2s middle = vec2_of(bounds.width / 2, (bounds.height - gauges_height + HUD_MARGIN) / 2);
        float radius = min_float(middle.x - legend_room, middle.y - HUD_MARGIN);
        window =
            (MapWindow){middle,      radius, whole->frame.middle, 2 * radius / whole->frame.span, 0,
                        WHOLE_SIDES, whole};
        draw_legend(hud, middle.x + radius + 10, middle.y - radius);
    }
    draw_ground(hud, &window);
    draw_stairs(hud, &window);
    draw_landmarks(hud, &window);
    draw_travel_marks(hud, &window);
    draw_pickups(hud, &window);
    draw_marks(hud, &window);
    draw_enemies(hud, &window);
    vec2s player = kept_within(&window, seen_through(&window, hud->place));
    draw_player(hud, player, hud->yaw - window.yaw);
    if (mode_of(hud->world)->scored && !hud->whole_map)
        draw_score(hud, corner.x, corner.y + SMALL_RADIUS + 16);
}
