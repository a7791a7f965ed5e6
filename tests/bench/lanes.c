// Draws a frame of the benchmark's scene with the portable lanes and then with the processor's own,
// for each crowd that it is given. Each drawing is between two of qemu_count.c's marks.
#include <unistd.h>

#include "commands/bench_scene.h"
#include "render/soft/soft.h"
#include "view/frame_builder.h"

enum { WIDTH = 1280, HEIGHT = 720, MOST_ACTORS = 1000 };

static void draw_between_marks(Game *game, Renderer *renderer, int crowd) {
    static Actor actors[MOST_ACTORS];
    FrameBuilder builder = {0};
    bench_place_crowd(game, actors, crowd);
    ViewRequest request = bench_request(game, actors, crowd, 0, 0);
    request.quality = QUALITY_HIGH;
    builder_begin(&builder, WIDTH, HEIGHT);
    view_draw(game->view, &request, &builder);
    const Frame *frame = builder_finish(&builder);
    renderer->draw(renderer, frame, NULL); // the first allocates
    renderer->finish(renderer);
    getppid();
    renderer->draw(renderer, frame, NULL);
    renderer->finish(renderer);
    getppid();
    builder_free(&builder);
}

int main(int argc, char **argv) {
    const SoftPath paths[] = {SOFT_PORTABLE, SOFT_TUNED};
    WorldConfig config = bench_config();
    ContentChoice shipped = {0};
    GameDesc desc = {.content = &shipped,
                     .groups = LOAD_SKY | LOAD_HEIGHTS | LOAD_GROUND | LOAD_ENEMIES,
                     .threads = 1,
                     .setup.mode = MODE_EXPLORE,
                     .config = &config};
    Error error;
    Game *game = game_open(&desc, &error);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Renderer *renderer = soft_create(1, paths[i]); // it must outlive the view, so it stays
        if (!game || !game_show_on(game, renderer, &error)) {
            log_error(&error);
            return 1;
        }
        for (int k = 1; k < argc; k++)
            draw_between_marks(game, renderer, min_int(atoi(argv[k]), MOST_ACTORS));
    }
    return 0;
}
