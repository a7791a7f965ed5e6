// The end of a run, told on a panel along the foot of the picture, which leaves the sky in view.
#include "menu/screens.h"

#include <inttypes.h>

#include "client/daily.h"
#include "game/boons.h"

#define SAME_SEED_KEY KEY_T

// The keys that were fighting a moment ago must not dismiss the result.
#define END_INPUT_DELAY 0.5F

#define LINE 15.0F
enum { LIST_LINES = 5 }; // under its heading

Sentence menu_describe_run(const Client *client) {
    const World *world = &client->game->world;
    const Language *language = &client->overlay.language;
    uint64_t seed = client->game->level->seed;
    const char *mode = mode_of(world)->phrase;
    if (!mode && daily_day_of(seed, time(NULL))) mode = "menu.daily";
    const char *difficulty =
        language_text_in(language, "difficulty", DIFFICULTY_NAMES[world->difficulty]);
    Sentence kind =
        language_fill(language, "{1}", mode ? client_text(client, mode) : difficulty, NULL);
    if (mode && mode_of(world)->hostile)
        kind = language_fill(language, "{1} · {2}", client_text(client, mode), difficulty);
    char digits[NAME_SIZE];
    snprintf(digits, sizeof digits, "%" PRIu64, seed);
    return language_fill(language, "end.seed", kind.text, digits);
}

static Rect take_column(Rect *row, float width) {
    const float gap = 12;
    Rect column = {row->x, row->y, width, row->height};
    row->x += width + gap;
    row->width -= width + gap;
    return column;
}

static void draw_label(Menus *menus, Rect cell, float size, Rgba color, Align align,
                       const char *text) {
    TextStyle style = theme_label(size, color, align);
    style.fit = cell.width;
    canvas_text(menus->client->overlay.canvas, align == ALIGN_LEFT ? cell.x : cell.x + cell.width,
                rect_middle(cell).y, style, text);
}

static void draw_total(Menus *menus, Rect cell, const char *phrase, const char *value, Rgba color) {
    draw_label(menus, ui_next_row(&cell, 22), 19, color, ALIGN_RIGHT, value);
    draw_label(menus, cell, 10, COLOR_MIST, ALIGN_RIGHT, menu_text(menus, phrase));
}

static void draw_header(Menus *menus, Rect row) {
    const float total_width = 66;
    Client *client = menus->client;
    const World *world = &client->game->world;
    const Language *language = &client->overlay.language;
    bool played = run_is_played(menus->run);
    Rect left = take_column(&row, row.width - (played ? 3 : 2) * (total_width + 12));
    draw_label(menus, ui_next_row(&left, 22), 18, COLOR_AMBER, ALIGN_LEFT,
               language_text_in(language, "end", outcome_name(world->outcome)));
    int speed = run_speed(menus->run);
    draw_label(menus, left, 10, COLOR_BONE, ALIGN_LEFT,
               language_fill(language, speed < FULL_SPEED ? "end.slowed" : "{1}",
                             menu_describe_run(client).text,
                             language_count(language, "{1}", speed).text)
                   .text);
    draw_total(menus, take_column(&row, total_width), "end.time",
               hud_time_text(ticks_at_speed(world, speed)).text, COLOR_BONE);
    draw_total(menus, take_column(&row, total_width), "end.score",
               language_count(language, "{1}", score_at_speed(world, speed)).text, COLOR_BONE);
    if (!played) return;
    RunCredit credit = menus->run->credit;
    const Scores *scores = profile_scores(&client->profile, client->game->level);
    draw_total(
        menus, row, credit.new_best ? "end.new_best" : "end.best",
        language_count(language, "{1}", scores->best[credit.board][world->difficulty].score).text,
        credit.new_best ? COLOR_AMBER : COLOR_MIST);
}

// Those lit, in that order, and then the rest.
static void order_route(const World *world, int route[BEACON_COUNT]) {
    int dark = world->lit_count;
    for (int i = 0; i < BEACON_COUNT; i++)
        route[world->beacons[i].state == BEACON_LIT ? world->beacons[i].order : dark++] = i;
}

static vec2s place_on_map(Rect square, MapFrame frame, Position place) {
    vec2s uv = glms_vec2_clamp(map_frame_uv(frame, place), 0, 1);
    return vec2_of(square.x + uv.x * square.width, square.y + uv.y * square.height);
}

static void draw_map(Menus *menus, Rect square) {
    const float stone_size = 7;
    const Game *game = menus->client->game;
    const World *world = &game->world;
    Overlay *overlay = &menus->client->overlay;
    Canvas *canvas = overlay->canvas;
    minimap_update(&overlay->minimap, overlay->renderer, game->level, game->terrain_key,
                   game->level->start, true);
    MapFrame frame = overlay->minimap.whole.frame;
    canvas_image(canvas, square, overlay->minimap.whole.texture, (Rect){0, 0, 1, 1}, COLOR_BONE);
    int route[BEACON_COUNT] = {0}, legs = mode_of(world)->endless ? 0 : world->lit_count;
    order_route(world, route);
    vec2s stops[BEACON_COUNT + 1] = {place_on_map(square, frame, game->level->start)};
    for (int i = 0; i < BEACON_COUNT; i++) {
        stops[i + 1] = place_on_map(square, frame, game->level->beacons[route[i]]);
        if (i >= legs) continue;
        canvas_line(canvas, stops[i], stops[i + 1], 3, COLOR_NIGHT);
        canvas_line(canvas, stops[i], stops[i + 1], 1.4F, COLOR_AMBER);
    }
    if (legs) theme_gem(canvas, stops[0], 3, COLOR_BONE);
    for (int i = 0; i < BEACON_COUNT; i++) {
        vec2s at = stops[i + 1];
        theme_gem(canvas, at, stone_size, COLOR_NIGHT);
        if (i < legs)
            canvas_text(canvas, at.x, at.y, theme_label(9, COLOR_AMBER, ALIGN_CENTER),
                        language_count(&overlay->language, "{1}", i + 1).text);
        else if (i < world->lit_count)
            icon_draw(canvas, "flame", at, stone_size, COLOR_AMBER);
        else
            icon_draw(canvas, TRIAL_NAMES[game->level->trials[route[i]]], at, stone_size,
                      COLOR_MIST);
    }
    if (world->outcome == OUTCOME_LOST)
        theme_cross(canvas, place_on_map(square, frame, world->characters[PLAYER].body.position), 5,
                    COLOR_BLOOD);
}

static void list_heading(Menus *menus, Rect *list, const char *phrase) {
    draw_label(menus, ui_next_row(list, LINE), 10, COLOR_MIST, ALIGN_LEFT,
               menu_text(menus, phrase));
}

// Returns the place for its icon.
static vec2s list_line(Menus *menus, Rect *list, const char *text, const char *value, Rgba color) {
    const float indent = 17, value_width = 34;
    Rect row = ui_next_row(list, LINE);
    Rect words = {row.x + indent, row.y, row.width - indent - (*value ? value_width : 0), LINE};
    draw_label(menus, words, 10, color, ALIGN_LEFT, text);
    draw_label(menus, (Rect){words.x + words.width, row.y, value_width, LINE}, 10, color,
               ALIGN_RIGHT, value);
    return vec2_of(row.x + 6, row.y + LINE / 2);
}

static void draw_route(Menus *menus, Rect list) {
    const Game *game = menus->client->game;
    const Overlay *overlay = &menus->client->overlay;
    int route[BEACON_COUNT] = {0};
    order_route(&game->world, route);
    list_heading(menus, &list, "end.route");
    for (int i = 0; i < BEACON_COUNT; i++) {
        const char *trial = TRIAL_NAMES[game->level->trials[route[i]]];
        int ticks = game->world.beacons[route[i]].lit_ticks;
        bool lit = i < game->world.lit_count;
        Sentence name =
            language_fill(&overlay->language, "{1}  {2}",
                          lit ? language_count(&overlay->language, "{1}", i + 1).text : "-",
                          language_text_in(&overlay->language, "trial", trial));
        vec2s at = list_line(menus, &list, name.text, ticks ? hud_time_text(ticks).text : "",
                             lit ? COLOR_BONE : COLOR_SLATE);
        icon_draw(overlay->canvas, trial, at, 11, lit ? COLOR_AMBER : COLOR_SLATE);
    }
}

static void draw_night(Menus *menus, Rect list) {
    const World *world = &menus->client->game->world;
    const Overlay *overlay = &menus->client->overlay;
    const struct {
        const char *phrase, *icon;
        int count;
    } tallies[] = {{"end.waves", "flame", world->night.waves},
                   {"end.kills", "bullets", world->stats.kills},
                   {"end.caches", "cache", world->stats.caches}};
    list_heading(menus, &list, "end.tally");
    for (int i = 0; i < COUNT_OF(tallies); i++) {
        vec2s at =
            list_line(menus, &list, menu_text(menus, tallies[i].phrase),
                      language_count(&overlay->language, "{1}", tallies[i].count).text, COLOR_BONE);
        icon_draw(overlay->canvas, tallies[i].icon, at, 11, COLOR_AMBER);
    }
}

static int lines_for(int count) {
    return count > LIST_LINES ? LIST_LINES - 1 : count;
}

// Says that there are none, or how many had no room.
static void end_list(Menus *menus, Rect *list, int count) {
    const Language *language = &menus->client->overlay.language;
    if (count > 0 && count <= LIST_LINES) return;
    Sentence rest =
        language_count(language, count ? "end.more" : "end.none", count - lines_for(count));
    draw_label(menus, ui_next_row(list, LINE), 10, count ? COLOR_BONE : COLOR_SLATE, ALIGN_LEFT,
               rest.text);
}

static void draw_boons(Menus *menus, Rect list) {
    const Overlay *overlay = &menus->client->overlay;
    int held[BOON_COUNT] = {0}, count = 0;
    for (int i = 0; i < BOON_COUNT; i++)
        if (boon_is_held(&menus->client->game->world, i)) held[count++] = i;
    list_heading(menus, &list, "end.boons");
    for (int i = 0; i < lines_for(count); i++) {
        const char *name = language_text_in(&overlay->language, "boon", boon_name(held[i]));
        theme_gem(overlay->canvas, list_line(menus, &list, name, "", COLOR_BONE), 4, COLOR_AMBER);
    }
    end_list(menus, &list, count);
}

// Those that are new come first.
static void draw_medals(Menus *menus, Rect list) {
    const Game *game = menus->client->game;
    const Overlay *overlay = &menus->client->overlay;
    int earned = medals_earned(&game->world, game->level, run_speed(menus->run)),
        fresh = menus->run->credit.new_medals;
    int medals[MEDAL_COUNT] = {0}, count = 0;
    for (int i = 0; i < MEDAL_COUNT; i++)
        if (fresh >> i & 1) medals[count++] = i;
    for (int i = 0; i < MEDAL_COUNT; i++)
        if ((earned & ~fresh) >> i & 1) medals[count++] = i;
    list_heading(menus, &list, "menu.medals");
    for (int i = 0; i < lines_for(count); i++) {
        bool is_new = fresh >> medals[i] & 1;
        vec2s at = list_line(
            menus, &list, language_text_in(&overlay->language, "medal", medal_at(medals[i])->name),
            is_new ? menu_text(menus, "end.new") : "", is_new ? COLOR_AMBER : COLOR_BONE);
        icon_draw(overlay->canvas, medal_at(medals[i])->icon, at, 11, COLOR_AMBER);
    }
    end_list(menus, &list, count);
}

static bool end_button(Menus *menus, Rect *cell, const char *phrase, Key key) {
    const Client *client = menus->client;
    Sentence label =
        language_fill(&client->overlay.language, "{1}", menu_text(menus, phrase), NULL);
    if (key && client->device == DEVICE_KEYBOARD)
        label = language_fill(&client->overlay.language, "{2} · {1}", menu_text(menus, phrase),
                              window_key_name(display_window(client->display), key));
    bool pressed = ui_button(&menus->ui, *cell, label.text);
    cell->x += cell->width;
    return pressed || (key && menus->ui.key == key);
}

static void offer_next(Menus *menus, Rect cell) {
    Run *run = menus->run;
    Ui *ui = &menus->ui;
    const Game *game = menus->client->game;
    bool can_retry = game->world.outcome == OUTCOME_LOST && game->world.checkpoint.lit_mask;
    int count = can_retry ? 4 : 3;
    cell.width /= (float)count;
    ui->focus = ui_cycle(ui->focus, ui->step_across, count);
    if (can_retry && end_button(menus, &cell, "end.checkpoint", KEY_NONE))
        run_start_from_checkpoint(run);
    if (end_button(menus, &cell, "menu.play", RESTART_KEY))
        run_start_seeded(run, menu_next_mode(menus), run_fresh_seed(), game->world.difficulty);
    if (end_button(menus, &cell, "end.same_seed", SAME_SEED_KEY))
        run_start_seeded(run, menu_next_mode(menus), game->level->seed, game->world.difficulty);
    if (end_button(menus, &cell, "menu.title", KEY_NONE) || ui->back) run_start_new(run, MODE_DEMO);
}

void screen_end(Menus *menus) {
    const float width = 628, padding = 9, header = 36, story = (LIST_LINES + 1) * LINE, gap = 5;
    const float route_width = 166, boons_width = 130;
    Canvas *canvas = menus->client->overlay.canvas;
    Rect bounds = canvas_bounds(canvas);
    float height = 2 * padding + header + story + MENU_ROW + 2 * gap;
    Rect panel = {(bounds.width - width) / 2, bounds.height - height - gap, width, height};
    theme_panel(canvas, panel);
    Rect column = rect_inset(panel, padding);
    // The map takes the height of the header and the lists together.
    Rect upper = ui_next_row(&column, header + gap + story);
    draw_map(menus, take_column(&upper, upper.height));
    draw_header(menus, ui_next_row(&upper, header));
    ui_next_row(&upper, gap);
    if (run_rules(menus->run)->endless)
        draw_night(menus, take_column(&upper, route_width));
    else
        draw_route(menus, take_column(&upper, route_width));
    draw_boons(menus, take_column(&upper, boons_width));
    draw_medals(menus, upper);
    ui_next_row(&column, gap);

    Key key = menus->ui.key;
    if (menus->seconds < END_INPUT_DELAY && key != RESTART_KEY && key != SAME_SEED_KEY)
        ui_reset(&menus->ui, 0);
    if (run_is_played(menus->run))
        offer_next(menus, column);
    else if (menu_button(menus, &column, "menu.quit") || menus->ui.back)
        menus->quit = true;
}
