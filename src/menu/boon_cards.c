// The boons on offer, over the game; and those held, on the pause screen.
#include "menu/screens.h"

#include "game/boons.h"
#include "view/ui/theme.h"

#define PADDING 8.0F

static void draw_card(const Client *client, Rect card, int boon, const char *key) {
    const float heading = 26;
    Canvas *canvas = client->overlay.canvas;
    const Language *language = &client->overlay.language;
    theme_panel(canvas, card);
    TextStyle key_style = theme_label(12, COLOR_NIGHT, ALIGN_CENTER),
              name = theme_label(14, COLOR_AMBER, ALIGN_LEFT),
              line = theme_body(10.5F, COLOR_BONE, ALIGN_LEFT);
    key_style.fit = card.width / 3;
    Rect cap = {card.x + PADDING, card.y + PADDING - 2,
                max_float(canvas_measure(canvas, key_style, key).x + PADDING, 18), 18};
    theme_plate(canvas, cap, 4, COLOR_BONE, COLOR_MIST);
    canvas_text(canvas, rect_middle(cap).x, rect_middle(cap).y, key_style, key);
    name.fit = card.width - cap.width - 3 * PADDING;
    canvas_text(canvas, cap.x + cap.width + PADDING, rect_middle(cap).y, name,
                language_text_in(language, "boon", boon_name(boon)));
    line.wrap = card.width - 2 * PADDING;
    canvas_text(canvas, card.x + PADDING, card.y + heading + PADDING, line,
                language_text_in(language, "boon_line", boon_name(boon)));
}

// On a plate, since the ground behind it may be sand or snow.
static void draw_heading(Canvas *canvas, vec2s middle, const char *text) {
    const float height = 19;
    TextStyle style = theme_label(13, COLOR_BONE, ALIGN_CENTER);
    float width = canvas_measure(canvas, style, text).x + 3 * PADDING;
    theme_panel(canvas, (Rect){middle.x - width / 2, middle.y - height / 2, width, height});
    canvas_text(canvas, middle.x, middle.y, style, text);
}

bool boon_cards_draw(Menus *menus) {
    const float width = 192, height = 78, gap = 8, above_foot = 66;
    const Client *client = menus->client;
    if (!boon_offer_is_open(&client->game->world) || menus->whole_map ||
        !(client->options->show & SHOW_HUD))
        return false;
    int offer[BOON_CHOICES], count = boon_offer(&client->game->world, client->game->level, offer);
    Rect bounds = canvas_bounds(client->overlay.canvas);
    Rect card = {(bounds.width - (float)count * (width + gap) + gap) / 2,
                 bounds.height - above_foot - height, width, height};
    draw_heading(client->overlay.canvas, vec2_of(bounds.width / 2, card.y - 13),
                 menu_text(menus, "menu.take_boon"));
    for (int i = 0; i < count; i++, card.x += width + gap)
        draw_card(client, card, offer[i],
                  client_key_name(client, (Control)(CONTROL_WEAPONS + i)).text);
    return true;
}

void boon_list_draw(Menus *menus) {
    const float width = 270, name_height = 18;
    const World *world = &menus->client->game->world;
    const Language *language = &menus->client->overlay.language;
    Canvas *canvas = menus->client->overlay.canvas;
    if (!world->boons.held) return;
    TextStyle line = theme_body(10, COLOR_BONE, ALIGN_LEFT);
    line.wrap = width - 3 * PADDING;
    float names = 2 * PADDING, lines = 0;
    for (int boon = 0; boon < BOON_COUNT; boon++) {
        if (!boon_is_held(world, boon)) continue;
        names += name_height;
        lines +=
            canvas_measure(canvas, line, language_text_in(language, "boon_line", boon_name(boon)))
                .y;
    }
    Rect bounds = canvas_bounds(canvas);
    bool explained = names + lines < bounds.height;
    Rect panel = {bounds.width - width - 3 * PADDING, 0, width, names + (explained ? lines : 0)};
    panel.y = (bounds.height - panel.height) / 2;
    theme_panel(canvas, panel);
    float x = panel.x + 1.5F * PADDING, y = panel.y + 2 * PADDING;
    for (int boon = 0; boon < BOON_COUNT; boon++) {
        if (!boon_is_held(world, boon)) continue;
        canvas_text(canvas, x, y, theme_label(12, COLOR_AMBER, ALIGN_LEFT),
                    language_text_in(language, "boon", boon_name(boon)));
        if (explained)
            y += canvas_text(canvas, x, y + 15, line,
                             language_text_in(language, "boon_line", boon_name(boon)))
                     .y;
        y += name_height;
    }
}
