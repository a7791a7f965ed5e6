// Pictures that the player asks for: a screenshot of the window, or a large photo of the world.
#include "client/frame.h"

#include "client/outputs.h"

enum { PHOTO_SIDE = 3840, LEAST_ENLARGEMENT = 2 };

void screenshot_save(Client *client) {
    const Camera *camera = &client->camera;
    char path[PATH_SIZE];
    Error error;
    if (!output_save_screenshot(client->display, path, &error)) {
        client_notify_error(client, "notice.not_saved", &error);
        return;
    }
    client_notify(client, "notice.screenshot", path);
    log_note("taken from --camera %.2f,%.2f,%.2f,%.2f,%.2f", camera->eye.x, camera->eye.y,
             camera->eye.z, glm_deg(camera->yaw), glm_deg(camera->pitch));
}

// A whole number, so that the photo shows exactly what the window does.
static int enlargement_of(int side, int largest_side) {
    int wanted = max_int((PHOTO_SIDE + side - 1) / side, LEAST_ENLARGEMENT);
    return max_int(min_int(wanted, largest_side / side), 1);
}

void photo_save(const Run *run) {
    Client *client = run->client;
    ViewRequest request = cameras_request(run, (FrameLayout){0}, ticker_blend(&run->ticker), 0);
    request.quality = QUALITY_HIGH;
    request.full_detail = request.waits = true;
    int width, height;
    display_size(client->display, &width, &height);
    int times = enlargement_of(max_int(width, height), display_begin_unseen(client->display));

    FrameBuilder builder = {0};
    builder_begin(&builder, times * width, times * height);
    view_draw(client->game->view, &request, &builder);
    display_draw(client->display, builder_finish(&builder));
    screenshot_save(client);
    display_end_unseen(client->display);
    builder_free(&builder);
    client->photo.wanted = false;
}
