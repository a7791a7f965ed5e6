// The screens that a run passes through: title, play, pause and the end.
#include "app/play/menu.h"

#include <inttypes.h>
#include <stdio.h>

#include "view/ui/icons.h"
#include "view/ui/logotype.h"

#define HINT_SECONDS 14.0F

// The keys that were fighting a moment ago must not dismiss the result.
#define END_DEAF_SECONDS 0.5F

static bool has_checkpoint(const Session *session) {
    return session->profile.checkpoint.lit_mask != 0;
}

void menu_title(Session *session) {
    const float logotype_width = 236, motto_height = 34;
    Canvas *canvas = session->overlay.canvas;
    Rect column = menu_side_column(session);
    float above = logotype_width * LOGOTYPE_HEIGHT, rows = has_checkpoint(session) ? 7 : 6;
    column.y = (column.height - above - motto_height - rows * MENU_ROW) / 2 + above - 4;
    logotype_draw(canvas, column.x + 2, column.y, logotype_width, session->menus.seconds);
    TextStyle motto = theme_label(10, COLOR_MIST, ALIGN_CENTER);
    motto.tracking = 0.35F;
    canvas_text(canvas, column.x + column.width / 2, column.y + 19, motto,
                session_say(session, "title.motto"));
    column.y += motto_height + 4;

    if (has_checkpoint(session) && menu_button(session, &column, "menu.continue"))
        run_start_from_checkpoint(session);
    if (menu_button(session, &column, "menu.play")) run_start_new(session, false);
    menu_choice(session, ui_next_row(&column, MENU_ROW), "menu.difficulty", "difficulty",
                STORED_DIFFICULTIES, DIFFICULTY_COUNT, &session->profile.settings.difficulty);
    if (menu_button(session, &column, "menu.explore")) run_start_new(session, true);
    if (menu_button(session, &column, "menu.island")) menu_open(session, SCREEN_ISLAND);
    if (menu_button(session, &column, "menu.settings")) menu_open(session, SCREEN_SETTINGS);
    if (menu_button(session, &column, "menu.quit")) session->quit = true;
}

// The moves that nobody would guess, for the first moments of a run.
static void draw_hints(Session *session) {
    const World *world = &session->stage->world;
    const Control hinted[] = {CONTROL_RUN, CONTROL_JUMP, CONTROL_SLIDE,
                              world->exploring ? CONTROL_FLY : CONTROL_MAP, CONTROL_VIEW};
    Canvas *canvas = session->overlay.canvas;
    float age = (float)world->tick * TICK_SECONDS, y = canvas_bounds(canvas).height / 2 - 30;
    if (age > HINT_SECONDS || session->run.whole_map) return;
    canvas_set_opacity(canvas, smoothstep(HINT_SECONDS, HINT_SECONDS - 1, age));
    for (int i = 0; i < COUNT_OF(hinted); i++)
        theme_key_hint(
            canvas, HUD_MARGIN, y + 19 * (float)i, session_key_name(session, hinted[i]).text,
            language_say_in(&session->overlay.language, "control", control_name(hinted[i])));
    canvas_set_opacity(canvas, 1);
}

static bool wants_pause_changed(const Session *session) {
    return session->menus.ui.key == KEY_ESCAPE || session->menus.ui.key == KEY_PAD_START;
}

void menu_play(Session *session) {
    const Run *run = &session->run;
    if (run->kind == RUN_PLAYED && !run->over && (session->options->show & SHOW_HUD))
        draw_hints(session);
    if (wants_pause_changed(session)) menu_show(session, run->over ? SCREEN_END : SCREEN_PAUSE);
}

static void restart_button(Session *session, Rect *column) {
    if (ui_field(&session->menus.ui, ui_next_row(column, MENU_ROW),
                 session_say(session, "menu.play"),
                 window_key_name(display_window(session->display), KEY_R)) ||
        session->menus.ui.key == KEY_R)
        run_start_new(session, session->stage->world.exploring);
}

void menu_pause(Session *session) {
    const float heading_height = 36;
    bool played = session->run.kind == RUN_PLAYED;
    Rect column = menu_side_column(session);
    column.y = (column.height - heading_height - (played ? 6 : 3) * MENU_ROW) / 2;
    canvas_text(session->overlay.canvas, column.x + MENU_ROW / 2, column.y,
                theme_label(28, COLOR_AMBER, ALIGN_LEFT), session_say(session, "menu.paused"));
    column.y += heading_height;

    if (menu_button(session, &column, "menu.resume") || session->menus.ui.back ||
        wants_pause_changed(session))
        menu_show(session, SCREEN_PLAY);
    if (played) restart_button(session, &column);
    if (played && menu_button(session, &column, "menu.island")) menu_open(session, SCREEN_ISLAND);
    if (menu_button(session, &column, "menu.settings")) menu_open(session, SCREEN_SETTINGS);
    if (played && menu_button(session, &column, "menu.title")) run_start_backdrop(session);
    if (menu_button(session, &column, "menu.quit")) session->quit = true;
}

static void draw_figure(Session *session, Rect cell, const char *phrase, const char *value,
                        Rgba color) {
    Canvas *canvas = session->overlay.canvas;
    float x = rect_middle(cell).x;
    canvas_text(canvas, x, cell.y + 8, theme_label(10, COLOR_MIST, ALIGN_CENTER),
                session_say(session, phrase));
    canvas_text(canvas, x, cell.y + 28, theme_label(23, color, ALIGN_CENTER), value);
}

static void draw_figures(Session *session, Rect row) {
    const World *world = &session->stage->world;
    const Language *language = &session->overlay.language;
    bool played = session->run.kind == RUN_PLAYED, new_best = session->run.new_best;
    row.width /= played ? 3 : 2;
    draw_figure(session, row, "end.score", language_count(language, "{1}", world->score).text,
                COLOR_BONE);
    row.x += row.width;
    draw_figure(session, row, "end.time", hud_time_text(world->run_ticks).text, COLOR_BONE);
    row.x += row.width;
    int best = session->profile.scores.best[world->difficulty].score;
    if (played)
        draw_figure(session, row, new_best ? "end.new_best" : "end.best",
                    language_count(language, "{1}", best).text,
                    new_best ? COLOR_AMBER : COLOR_MIST);
}

static void draw_result(Session *session, Rect *column) {
    const World *world = &session->stage->world;
    const Language *language = &session->overlay.language;
    Canvas *canvas = session->overlay.canvas;
    vec2s flames = rect_middle(ui_next_row(column, 42));
    for (int i = 0; i < BEACON_COUNT; i++)
        icon_draw(canvas, ICON_FLAME,
                  vec2_of(flames.x + 32 * ((float)i - (BEACON_COUNT - 1) / 2.0F), flames.y), 26,
                  i < world->lit_count ? COLOR_AMBER : COLOR_SLATE);
    draw_figures(session, ui_next_row(column, 46));
    char seed[NAME_SIZE];
    snprintf(seed, sizeof seed, "%" PRIu64, session->stage->level->seed);
    const char *difficulty =
        language_say_in(language, "difficulty", difficulty_name(world->difficulty));
    vec2s line = rect_middle(ui_next_row(column, 28));
    canvas_text(canvas, line.x, line.y - 3, theme_label(10, COLOR_MIST, ALIGN_CENTER),
                language_fill(language, "end.seed", difficulty, seed).text);
}

void menu_end(Session *session) {
    const float result_height = 116;
    const World *world = &session->stage->world;
    bool played = session->run.kind == RUN_PLAYED;
    bool can_retry = played && world->outcome == OUTCOME_LOST && world->lit_count > 0;
    const char *heading =
        language_say_in(&session->overlay.language, "end", outcome_name(world->outcome));
    float rows = played ? (float)(2 + can_retry) : 1;
    Rect column = menu_panel(session, heading, 350, result_height + rows * MENU_ROW);
    draw_result(session, &column);
    if (session->menus.seconds < END_DEAF_SECONDS && session->menus.ui.key != KEY_R)
        ui_reset(&session->menus.ui, 0);

    if (can_retry && menu_button(session, &column, "end.checkpoint"))
        run_start_from_checkpoint(session);
    if (played) restart_button(session, &column);
    if (menu_button(session, &column, played ? "menu.title" : "menu.quit") ||
        session->menus.ui.back) {
        if (played)
            run_start_backdrop(session);
        else
            session->quit = true;
    }
}
