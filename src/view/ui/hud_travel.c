// Updrafts, viewpoints and caches: their marks for the map, and the word that one has been found,
// or that a boon has been taken.
#include "view/ui/hud.h"

#include "game/boons.h"
#include "game/discovery.h"

#define NEWS_SECONDS 4.0F
#define FADE_SECONDS 0.5F

int hud_travel_marks(const Hud *hud, TravelMark out[MAX_TRAVEL_MARKS]) {
    const Level *level = hud->level;
    int count = 0;
    if (!level) return 0;
    for (int i = 0; i < level->updraft_count; i++)
        out[count++] = (TravelMark){level->updrafts[i].foot, "updraft", COLOR_MIST};
    for (int i = 0; i < level->viewpoint_count; i++)
        out[count++] = (TravelMark){level->viewpoints[i], "viewpoint", COLOR_BONE,
                                    hud->world->found.viewpoints >> i & 1};
    for (int i = 0; i < level->cache_count; i++)
        if (cache_is_revealed(hud->world, level, i))
            out[count++] = (TravelMark){level->caches[i], "cache", COLOR_AMBER};
    return count;
}

// `detail` may be NULL.
static void draw_lines(const Hud *hud, const Event *event, const char *heading,
                       const char *detail) {
    const float height_share = 0.68F, line_height = 16;
    Rect bounds = canvas_bounds(hud->canvas);
    float y = bounds.height * height_share;
    canvas_set_opacity(hud->canvas, smoothstep(NEWS_SECONDS, NEWS_SECONDS - FADE_SECONDS,
                                               hud_age(hud, event->tick)));
    hud_draw_tag(hud, bounds.width / 2, y, heading);
    if (detail) hud_draw_tag(hud, bounds.width / 2, y + line_height, detail);
    canvas_set_opacity(hud->canvas, 1);
}

static void draw_find(const Hud *hud, const Event *event) {
    bool cache = event->kind == EVENT_CACHE;
    char tally[NAME_SIZE], points[NAME_SIZE] = "";
    snprintf(tally, sizeof tally, "%d/%d",
             cache ? hud->world->stats.caches : hud->world->stats.viewpoints,
             cache ? hud->level->cache_count : hud->level->viewpoint_count);
    if (event->size > 0) snprintf(points, sizeof points, " · +%.0f", event->size);
    Sentence heading =
        language_fill(hud->language, cache ? "found.cache" : "found.viewpoint", tally, points);
    const char *detail = language_text(hud->language, cache ? "found.supplies" : "found.revealed");
    draw_lines(hud, event, heading.text, !cache || mode_of(hud->world)->supplies ? detail : NULL);
}

static void draw_boon(const Hud *hud, const Event *event) {
    if (boon_offer_is_open(hud->world)) return;
    draw_lines(hud, event, language_text_in(hud->language, "boon", boon_name(event->subject)),
               language_text_in(hud->language, "boon_line", boon_name(event->subject)));
}

void hud_draw_finds(const Hud *hud) {
    const Events *events = &hud->world->events;
    for (int64_t i = events->count - 1; hud->level && i >= events_first(events); i--) {
        const Event *event = events_at(events, i);
        if (hud_age(hud, event->tick) > NEWS_SECONDS) return;
        bool found = event->kind == EVENT_CACHE || event->kind == EVENT_VIEWPOINT;
        if (found) draw_find(hud, event);
        if (event->kind == EVENT_BOON) draw_boon(hud, event);
        if (found || event->kind == EVENT_BOON) return;
    }
}
