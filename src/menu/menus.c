#include "menu/screens.h"

// After the end: until the result is shown, and until a run that nobody plays is put away.
#define RESULT_SECONDS 1.8F
#define LINGER_SECONDS 6.0F
// A win puts both off, so that its fireworks are seen.
#define CELEBRATION_SECONDS 4.0F
// A menu in a window that is not in use need not keep the processor busy.
#define IDLE_FRAME_SECONDS 0.1

static const struct {
    void (*run)(Menus *menus);
    const char *caption; // in the window's title
} screens[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {screen_title, "menu.title"},
    [SCREEN_PLAY] = {screen_play, NULL},
    [SCREEN_PAUSE] = {screen_pause, "menu.paused"},
    [SCREEN_END] = {screen_end, "end.score"},
    [SCREEN_SETTINGS] = {screen_settings, "menu.settings"},
    [SCREEN_SOUND] = {screen_sound, "menu.sound"},
    [SCREEN_DISPLAY] = {screen_display, "menu.display"},
    [SCREEN_AIMING] = {screen_aiming, "menu.aiming"},
    [SCREEN_ACCESSIBILITY] = {screen_accessibility, "menu.accessibility"},
    [SCREEN_CONTROLS] = {screen_controls, "menu.controls"},
    [SCREEN_ISLAND] = {screen_island, "menu.island"},
    [SCREEN_CHALLENGES] = {screen_challenges, "menu.challenges"},
    [SCREEN_SEED] = {screen_seed, "menu.seed"},
    [SCREEN_RECORDS] = {screen_records, "menu.records"},
    [SCREEN_MEDALS] = {screen_medals, "menu.medals"},
    [SCREEN_QUESTION] = {screen_question, "drop.question"},
    [SCREEN_LEAVE] = {screen_leave, "leave.question"},
    [SCREEN_PHOTO] = {screen_photo, "menu.photo"},
};

const Input *menus_wait_for_input(Menus *menus) {
    GameWindow *window = display_window(menus->client->display);
    const char *caption = screens[menus->screen].caption;
    char title[PATH_SIZE] = "Skerry";
    if (caption) snprintf(title, sizeof title, "Skerry - %s", menu_text(menus, caption));
    window_capture_mouse(window, menus_pace(menus) == RUN_STEERED || menus->screen == SCREEN_PHOTO);
    window_set_title(window, title);
    bool idle = menus->screen != SCREEN_PLAY && !window_is_focused(window);
    const Input *input = window_wait(window, idle ? IDLE_FRAME_SECONDS : 0);
    if (input->quit) menus->quit = true;
    return input;
}

void menus_show(Menus *menus, Screen screen) {
    menus->screen = screen;
    menus->client->photo.on = screen == SCREEN_PHOTO;
    menus->seconds = 0;
    menus->awaited = 0;
    ui_reset(&menus->ui, 0);
    client_save_settings(menus->client);
}

void menus_open(Menus *menus, Screen screen) {
    menus->came_from[screen].screen = menus->screen;
    menus->came_from[screen].focus = menus->ui.focus;
    menus_show(menus, screen);
}

void menus_close(Menus *menus) {
    int focus = menus->came_from[menus->screen].focus;
    menus_show(menus, menus->came_from[menus->screen].screen);
    menus->ui.focus = focus;
}

static void follow_start(Menus *menus) {
    if (menus->run_serial == menus->run->serial) return;
    menus->run_serial = menus->run->serial;
    menus->whole_map = false;
    menus_show(menus, run_is_demo(menus->run) ? SCREEN_TITLE : SCREEN_PLAY);
}

static void follow_end(Menus *menus) {
    Run *run = menus->run;
    float seconds = run->seconds_over;
    if (menus->client->game->world.outcome == OUTCOME_WON) seconds -= CELEBRATION_SECONDS;
    if (menus->screen == SCREEN_PLAY && seconds > RESULT_SECONDS) menus_show(menus, SCREEN_END);
    if (seconds < LINGER_SECONDS) return;
    if (!run_is_played(run) && !run_is_demo(run)) menus->quit = true;
    if (menus->screen == SCREEN_TITLE) run_start_new(run, MODE_DEMO);
}

// The focus may have gone and come back within one slow frame.
static bool lost_focus(const Input *input) {
    int changes = 0;
    for (int i = 0; i < input->event_count; i++)
        if (input->events[i].kind == EVENT_FOCUS) changes++;
    return changes > (input->focused ? 1 : 0);
}

// Exploring goes on, since nothing can hurt there, and someone who is editing files wants to see
// it.
static void pause_if_away(Menus *menus, const Input *input) {
    Client *client = menus->client;
    bool unplugged = client->device == DEVICE_GAMEPAD && !input->gamepad.connected;
    bool in_danger = menus_pace(menus) == RUN_STEERED && run_rules(menus->run)->hostile;
    if (in_danger && !menus->run->over && (unplugged || lost_focus(input)))
        menus_show(menus, SCREEN_PAUSE);
    client->device = device_in_use(input, client->device);
}

// Dragging a file from another window has usually paused the game, where the player is not seen.
static void present_character(Menus *menus) {
    Client *client = menus->client;
    Sentence words = language_fill(&client->overlay.language, "notice.worn",
                                   client->game->assets.roles[ROLE_PLAYER].name,
                                   client_key_name(client, CONTROL_GIVE).text);
    client_notify(client, "{1}", words.text);
    menus->changes->character_loaded = false;
    menus->run->wants_third_person = true;
    if (menus->screen != SCREEN_PLAY && menus->screen != SCREEN_ISLAND)
        menus_open(menus, SCREEN_ISLAND);
}

void menus_follow(Menus *menus, const Input *input) {
    follow_end(menus);
    follow_start(menus);
    pause_if_away(menus, input);
    if (menus->screen == SCREEN_QUESTION) return;
    if (menus->changes->question_count)
        menus_open(menus, SCREEN_QUESTION);
    else if (menus->changes->character_loaded)
        present_character(menus);
}

RunPace menus_pace(const Menus *menus) {
    const Run *run = menus->run;
    if (menus->screen == SCREEN_PLAY) return run_is_played(run) ? RUN_STEERED : RUN_UNSTEERED;
    bool scenery = run_is_demo(run) || run->over;
    bool posed = menus->screen == SCREEN_ISLAND || menus->screen == SCREEN_PHOTO;
    return scenery && !posed ? RUN_UNSTEERED : RUN_STOPPED;
}

FrameLayout menus_layout(const Menus *menus) {
    Screen screen = menus->screen;
    return (FrameLayout){.hud = screen == SCREEN_PLAY,
                         .whole_map = menus->whole_map,
                         .side_menu = screen == SCREEN_TITLE || screen == SCREEN_PAUSE ||
                                      screen == SCREEN_ISLAND,
                         .portrait = screen == SCREEN_ISLAND,
                         .portrait_seconds = menus->seconds};
}

// Without input it is only drawn.
static void run_screen(Menus *menus, const Input *input, float seconds) {
    static const Input nothing;
    Client *client = menus->client;
    menus->input = input ? input : &nothing;
    overlay_begin(&client->overlay, &client->builder);
    ui_begin(&menus->ui, client->overlay.canvas, input, seconds);
    screens[menus->screen].run(menus);
    ui_end(&menus->ui);
    follow_start(menus);
}

// A key that cannot be bound, such as Esc, ends the wait and changes nothing.
static void take_awaited_key(Menus *menus, const Input *input) {
    for (int i = 0; i < input->event_count && menus->awaited; i++) {
        const InputEvent *event = &input->events[i];
        if ((event->kind != EVENT_KEY && event->kind != EVENT_CLICK) || event->repeat) continue;
        bindings_assign(&menus->client->profile.settings.bindings, (Control)(menus->awaited - 1),
                        event->key);
        menus->awaited = 0;
        ui_ignore_held(&menus->ui, input);
    }
}

void menus_run(Menus *menus, const Input *input, float seconds) {
    const Ui *ui = &menus->ui;
    Screen screen = menus->screen;
    int focus = ui->focus;
    menus->seconds += seconds;
    if (menus->awaited) {
        take_awaited_key(menus, input);
        run_screen(menus, NULL, 0);
        return;
    }
    Client *client = menus->client;
    if (screen == SCREEN_PHOTO)
        photo_camera_steer(&client->photo, input, &client->profile.settings, client->game->terrain,
                           seconds);
    bool has_controls = screen != SCREEN_PLAY && screen != SCREEN_PHOTO;
    // A screen that has just been put up is drawn once, so that keys can find its controls.
    if (!ui->count && has_controls) run_screen(menus, NULL, 0);
    run_screen(menus, input, seconds);
    bool left = menus->screen != screen;
    if (left) run_screen(menus, NULL, 0);
    if (!has_controls) return;
    if (left || ui->accept || (ui->clicked && ui->pointed_at))
        soundscape_play(&client->sounds, &client->game->assets, "menu_choose");
    else if (ui->focus != focus || ui->step_across)
        soundscape_play(&client->sounds, &client->game->assets, "menu_move");
}
