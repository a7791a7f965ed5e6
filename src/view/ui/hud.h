// The head-up display. It keeps no state: all that it shows, even what flashes and fades, follows
// from the world and its ring of events, so the same world always gives the same picture.
#pragma once

#include "core/crosshair_style.h"
#include "game/modes.h"
#include "game/world.h"
#include "text/language.h"
#include "view/camera.h"
#include "view/ui/minimap.h"
#include "view/ui/theme.h"

typedef struct {
    Canvas *canvas;
    const Language *language;
    const World *world;
    ObjectiveStatus status;
    const Minimap *minimap;
    Position place; // of the viewer
    float yaw;
    float blend;    // of the way through the last tick
    bool whole_map; // in place of the small one
    Camera camera;
    CrosshairStyle crosshair;
    bool less_flash;
    const Level *level; // may be NULL
} Hud;

void hud_draw(const Hud *hud);

// `spokes` are the weapon's, which have been kicked `spread` further out.
void crosshair_draw(Canvas *canvas, vec2s middle, CrosshairStyle style, Crosshair spokes,
                    float spread);

// Minutes and seconds, as "12:05".
Sentence hud_time_text(int ticks);

// The parts of hud_draw, and what they share.

#define HUD_MARGIN 14.0F
#define HUD_PLATE faded(COLOR_NIGHT, 0.65F) // behind text
#define HUD_CLEAR faded(COLOR_NIGHT, 0)     // what a plate fades to

void hud_draw_gauges(const Hud *hud);
void hud_draw_aim(const Hud *hud);
void hud_draw_compass(const Hud *hud);
// Where the goal is, and what attacks from out of sight.
void hud_draw_pointers(const Hud *hud);
void hud_draw_map(const Hud *hud);
// Draws the banner of this name, clear of the crosshair, the boss and a champion.
void hud_draw_banner(const Hud *hud, const char *name, float opacity);

// A place as the camera has it: to its right, above it and behind it.
vec3s hud_from_camera(const Hud *hud, Position place);

// Canvas units to a metre, one metre ahead of the camera.
float hud_focal_length(const Hud *hud);

// The part of the canvas that a body takes up; of no size if it is behind the camera.
Rect hud_body_bounds(const Hud *hud, const Body *body);

void hud_draw_finds(const Hud *hud);

// An updraft, a viewpoint or a revealed cache, on the map.
typedef struct {
    Position place;
    const char *icon;
    Rgba color;
    bool reached;
} TravelMark;

enum { MAX_TRAVEL_MARKS = LEVEL_MAX_UPDRAFTS + LEVEL_MAX_VIEWPOINTS + LEVEL_MAX_CACHES };

// Returns how many.
int hud_travel_marks(const Hud *hud, TravelMark out[MAX_TRAVEL_MARKS]);

// Seconds since that tick.
static inline float hud_age(const Hud *hud, int tick) {
    return max_float(((float)(hud->world->tick - tick - 1) + hud->blend) * TICK_SECONDS, 0);
}

// A label with a shadow, since it lies straight on the world.
TextStyle hud_label(float size, Rgba color, Align align);

// A small centred label on a dark plate, for the top of the picture, where white clouds are.
void hud_draw_tag(const Hud *hud, float x, float y, const char *text);

// Amber once it is done, and pulsing while it is under way.
Rgba hud_mark_color(const Hud *hud, MarkState state);
