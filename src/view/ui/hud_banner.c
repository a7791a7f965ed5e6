// Banners keep out of the fight: above the crosshair, and at the side once there is a boss or
// a champion.
#include "view/ui/hud.h"

#include "game/enemy_types.h"

#define TOP 88.0F               // below the meter, and above the largest crosshair
#define TOP_WITHOUT_METER 54.0F // clear of the tower ahead, and of its emblem
#define FADE_MARGIN 16.0F       // a banner starts to fade when either is this near
#define BODY_MARGIN 0.15F       // of its height, for horns and raised arms
#define NEAREST_DEPTH 0.1F      // metres

Rect hud_body_bounds(const Hud *hud, const Body *body) {
    Rect bounds = canvas_bounds(hud->canvas);
    vec3s centre = hud_from_camera(hud, body_centre(body));
    float reach = body->height * (0.5F + BODY_MARGIN);
    if (-centre.z + body->radius <= 0) return (Rect){0};
    float scale = hud_focal_length(hud) / max_float(-centre.z, NEAREST_DEPTH);
    return (Rect){bounds.width / 2 + (centre.x - reach) * scale,
                  bounds.height / 2 - (centre.y + reach) * scale, 2 * reach * scale,
                  2 * reach * scale};
}

// Negative where they overlap.
static float gap_between(Rect a, Rect b) {
    return max_float(max_float(a.x - b.x - b.width, b.x - a.x - a.width),
                     max_float(a.y - b.y - b.height, b.y - a.y - a.height));
}

static void draw_across(const Hud *hud, const char *heading, const char *line) {
    const float half_width = 230, height = 48;
    float middle = canvas_bounds(hud->canvas).width / 2;
    float top = hud->status.meter ? TOP : TOP_WITHOUT_METER;
    Rgba dark = faded(COLOR_NIGHT, 0.75F);
    canvas_gradient_across(hud->canvas, (Rect){middle - half_width, top, half_width, height},
                           HUD_CLEAR, dark);
    canvas_gradient_across(hud->canvas, (Rect){middle, top, half_width, height}, dark, HUD_CLEAR);
    TextStyle large = hud_label(21, COLOR_AMBER, ALIGN_CENTER),
              small = hud_label(11, COLOR_BONE, ALIGN_CENTER);
    large.fit = small.fit = 2 * half_width - 40;
    canvas_text(hud->canvas, middle, top + 16, large, heading);
    canvas_text(hud->canvas, middle, top + 37, small, line);
}

static void draw_aside(const Hud *hud, const char *heading, const char *line, const Body *foe,
                       float opacity) {
    const float width = 200, heading_height = 32;
    TextStyle large = hud_label(17, COLOR_AMBER, ALIGN_LEFT),
              small = hud_label(11, COLOR_BONE, ALIGN_LEFT);
    large.fit = small.wrap = width - HUD_MARGIN;
    Rect plate = {0, TOP, width, heading_height + canvas_measure(hud->canvas, small, line).y};
    Rect taken = hud_body_bounds(hud, foe);
    if (taken.width > 0) opacity *= smoothstep(0, FADE_MARGIN, gap_between(plate, taken));
    if (opacity <= 0) return;
    canvas_set_opacity(hud->canvas, opacity);
    canvas_gradient_across(hud->canvas, plate, faded(COLOR_NIGHT, 0.8F), faded(COLOR_NIGHT, 0.3F));
    canvas_text(hud->canvas, HUD_MARGIN, TOP + 14, large, heading);
    canvas_text(hud->canvas, HUD_MARGIN, TOP + heading_height + 2, small, line);
}

void hud_draw_banner(const Hud *hud, const char *name, float opacity) {
    const char *heading = language_text_in(hud->language, "banner", name);
    const char *line = language_text_in(hud->language, "subtitle", name);
    canvas_set_opacity(hud->canvas, opacity);
    const World *world = hud->world;
    const Character *foe = world->boss == NOBODY
                               ? objective_nearest(world, ENEMY_TYPE_CHAMPION, NULL)
                               : &world->characters[world->boss];
    if (foe)
        draw_aside(hud, heading, line, &foe->body, opacity);
    else
        draw_across(hud, heading, line);
    canvas_set_opacity(hud->canvas, 1);
}
