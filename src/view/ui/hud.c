#include "view/ui/hud.h"

#include "game/systems.h"

#define BANNER_SECONDS 4.0F
#define OPENING_SECONDS 7.0F
#define FADE_SECONDS 0.5F
#define MARK_PULSES 1.5F // a second

Sentence hud_time_text(int ticks) {
    Sentence time;
    int seconds = ticks / TICKS_PER_SECOND;
    snprintf(time.text, sizeof time.text, "%d:%02d", seconds / 60, seconds % 60);
    return time;
}

TextStyle hud_label(float size, Rgba color, Align align) {
    TextStyle style = theme_label(size, color, align);
    style.shadow = true;
    return style;
}

vec3s hud_from_camera(const Hud *hud, Position place) {
    return glms_mat4_mulv3(camera_view(&hud->camera), position_offset(hud->camera.eye, place), 0);
}

float hud_focal_length(const Hud *hud) {
    return canvas_bounds(hud->canvas).height / 2 / tanf(hud->camera.fov / 2);
}

void hud_draw_tag(const Hud *hud, float x, float y, const char *text) {
    const float padding = 7, height = 14;
    TextStyle style = theme_label(10, COLOR_BONE, ALIGN_CENTER);
    float width = canvas_measure(hud->canvas, style, text).x + 2 * padding;
    theme_slant(hud->canvas, (Rect){x - width / 2, y - height / 2, width, height}, HUD_PLATE,
                HUD_PLATE);
    canvas_text(hud->canvas, x, y, style, text);
}

Rgba hud_mark_color(const Hud *hud, MarkState state) {
    if (state == MARK_DONE) return COLOR_AMBER;
    if (state == MARK_WAITING) return COLOR_MIST;
    if (hud->less_flash) return COLOR_BONE;
    float pulse = 0.5F + 0.5F * sinf(hud_age(hud, 0) * MARK_PULSES * TAU);
    return color_between(COLOR_EMBER, COLOR_BONE, pulse);
}

// An icon for each objective, and the task at hand.
static void draw_progress(const Hud *hud) {
    const float fade_width = 80, icon_size = 17, gem_size = 4.5F, gem_alpha = 0.8F;
    const float spacing = 19, top = HUD_MARGIN + 9;
    const ObjectiveStatus *status = &hud->status;
    TextStyle task = hud_label(11, COLOR_BONE, ALIGN_LEFT);
    task.fit = 162; // clear of the compass, on the smallest canvas
    Sentence sentence = language_count(hud->language, status->task, status->remaining);
    const char *task_text = sentence.text;
    Rect plate = {0, HUD_MARGIN - 5, (float)status->mark_count * spacing, 44};
    plate.width = max_float(plate.width, canvas_measure(hud->canvas, task, task_text).x);
    canvas_rect(hud->canvas, plate, HUD_PLATE);
    canvas_gradient_across(hud->canvas, (Rect){plate.width, plate.y, fade_width, plate.height},
                           HUD_PLATE, HUD_CLEAR);
    for (int i = 0; i < status->mark_count; i++) {
        vec2s at = vec2_of(HUD_MARGIN + 7 + (float)i * spacing, top);
        if (i < status->done)
            icon_draw(hud->canvas, "flame", at, icon_size, COLOR_AMBER);
        else if (i == status->done && status->under_way)
            icon_draw(hud->canvas, status->goal_icon, at, icon_size,
                      hud_mark_color(hud, MARK_ACTIVE));
        else
            theme_gem(hud->canvas, vec2_of(at.x, at.y + 2), gem_size, faded(COLOR_MIST, gem_alpha));
    }
    canvas_text(hud->canvas, HUD_MARGIN, top + 20, task, task_text);
}

static void draw_meter(const Hud *hud) {
    const float track_alpha = 0.6F;
    const ObjectiveStatus *status = &hud->status;
    int parts = status->meter_parts;
    Rgba color = status->stalled ? COLOR_MIST : COLOR_AMBER;
    if (status->goal_is_enemy) color = COLOR_BLOOD;
    const float width = 200, gap = 3, y = 62;
    float middle = canvas_bounds(hud->canvas).width / 2, part_width = width / (float)parts;
    for (int i = 0; i < parts; i++) {
        Rect part = {middle - width / 2 + (float)i * part_width + gap / 2, y, part_width - gap, 7};
        theme_slant(hud->canvas, part, faded(COLOR_NIGHT, track_alpha),
                    faded(COLOR_NIGHT, track_alpha));
        part.width *= clamp_float(status->progress * (float)parts - (float)i, 0, 1);
        theme_slant(hud->canvas, part, color_between(color, COLOR_EMBER, 0.5F), color);
    }
    if (status->stalled) theme_warning(hud->canvas, vec2_of(middle + width / 2 + 11, y + 2), 6);
    hud_draw_tag(hud, middle, y + 17, language_text(hud->language, status->meter));
}

// The latest great event, or else the goal while the run is young, or else the way out of a trap.
static void draw_news(const Hud *hud) {
    const Events *events = &hud->world->events;
    const char *name = "goal";
    bool opening = hud->status.done == 0 && !hud->status.under_way;
    float age = hud_age(hud, 0), seconds = opening ? OPENING_SECONDS : 0;
    for (int64_t i = events->count - 1; i >= events_first(events); i--) {
        const Event *event = events_at(events, i);
        if (hud_age(hud, event->tick) > BANNER_SECONDS) break;
        const Announcement *announcement = objective_announcement(hud->world, i);
        if (!announcement || !announcement->banner) continue;
        name = announcement->banner;
        age = hud_age(hud, event->tick);
        seconds = BANNER_SECONDS;
        break;
    }
    if (hud->status.banner) {
        name = hud->status.banner;
        age = hud_age(hud, hud->status.banner_tick);
        seconds = BANNER_SECONDS;
    }
    if (age >= seconds && rescue_is_offered(hud->world)) {
        name = "stranded";
        age = 0;
    }
    if (age < seconds) hud_draw_banner(hud, name, smoothstep(seconds, seconds - FADE_SECONDS, age));
}

void hud_draw(const Hud *hud) {
    if (hud->world->outcome != OUTCOME_UNFINISHED) {
        hud_draw_aim(hud);
        return;
    }
    if (!hud->whole_map) hud_draw_pointers(hud);
    if (!hud->whole_map) hud_draw_aim(hud);
    hud_draw_map(hud);
    if (mode_of(hud->world)->supplies) hud_draw_gauges(hud);
    if (hud->status.task) draw_progress(hud);
    if (hud->status.meter && !hud->whole_map) draw_meter(hud);
    if (hud->status.task && !hud->whole_map) draw_news(hud);
    if (!hud->whole_map) hud_draw_finds(hud);
    if (!hud->whole_map) hud_draw_compass(hud);
}
