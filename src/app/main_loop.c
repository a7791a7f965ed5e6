// The main loop: input, content, simulation, sound, picture.
#include "app/app.h"
#include "platform/os.h"

// By then the window is mapped and takes input, which scripts that drive it wait to hear.
enum { FRAMES_UNTIL_READY = 3 };

bool main_loop(App *app, Error *error) {
    Client *client = &app->client;
    Menus *menus = &app->menus;
    os_catch_interrupts(); // they close the game as Quit does
    double now = os_clock();
    for (int64_t frame = 1; !menus->quit && !os_interrupted(); frame++) {
        if (!client_apply_display_settings(client, !menus_are_in_settings(menus), error))
            return false;
        const Input *input = menus_wait_for_input(menus);
        double before = now;
        now = os_clock();
        float seconds = (float)(now - before);

        content_changes_poll(&app->changes, input, menus->screen == SCREEN_ISLAND);
        if (client->game->broken) return FAIL_NO_MEMORY(error);
        menus_follow(menus, input);

        bool unseen = window_is_minimised(display_window(client->display));
        run_advance(&app->run, unseen ? RUN_STOPPED : menus_pace(menus), input, seconds);
        client_play_sounds(client, unseen, menus_cover_play(menus), seconds);

        if (!unseen) {
            frame_begin(client);
            menus_run(menus, input, seconds);
            frame_draw(&app->run, menus_layout(menus), ticker_blend(&app->run.ticker), seconds);
            frame_measure(client, now, seconds);
            frame_take_hotkeys(client, input);
            if (menus->screen == SCREEN_PLAY)
                display_queue(client->display);
            else
                display_present(client->display);
            if (client->photo.wanted) photo_save(&app->run);
        }
        if (frame == FRAMES_UNTIL_READY) display_announce(client->display);
    }
    return true;
}
