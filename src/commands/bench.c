#include "commands/commands.h"

#include "client/outputs.h"
#include "commands/bench_scene.h"
#include "core/json.h"
#include "platform/os.h"

enum { DEFAULT_CROWD = 200, DEFAULT_FRAMES = 120 };

typedef struct {
    const Options *options;
    Game *game;
    GameDisplay *display;
    FrameBuilder builder;
    Actor *actors;
    int crowd, frames;
} Bench;

typedef struct {
    double frame_ms, cpu_ms, first_frame_ms, triangles, draws, draw_calls, uploaded;
} Measurements;

static RenderStats draw(Bench *bench, double lap, int frame) {
    const Options *options = bench->options;
    ViewRequest request =
        bench_request(bench->game, bench->actors, bench->crowd, lap, frame * BENCH_FRAME_SECONDS);
    request.show &= options->show;
    request.full_detail = options->full_detail;
    request.quality = (Quality)given_or(options->quality, QUALITY_HIGH);
    if (!isnan(options->fov)) request.camera.fov = glm_rad((float)options->fov);
    display_begin_frame(bench->display, &bench->builder);
    view_draw(bench->game->view, &request, &bench->builder);
    return display_draw(bench->display, builder_finish(&bench->builder));
}

static void show(Bench *bench, bool more_follow) {
    Renderer *renderer = display_renderer(bench->display);
    if (more_follow) {
        display_queue(bench->display);
        display_wait_for_driver(bench->display);
    } else {
        renderer->finish(renderer);
        display_present(bench->display);
    }
    GameWindow *window = display_window(bench->display);
    if (window) window_poll(window);
}

static bool measure(Bench *bench, double started, Measurements *out, Error *error) {
    draw(bench, 0, 0);
    show(bench, false);
    *out = (Measurements){.first_frame_ms = 1000 * (os_clock() - started)};
    draw(bench, 0, 1);
    if (bench->options->shot && !output_save_frame(bench->display, bench->options->shot, error))
        return false;
    show(bench, false);

    double start = os_clock(), cpu_start = os_cpu_clock(), frames = bench->frames;
    for (int frame = 0; frame < bench->frames; frame++) {
        RenderStats stats = draw(bench, frame / frames, frame + 2);
        show(bench, frame + 1 < bench->frames);
        out->triangles += stats.triangles / frames;
        out->draws += stats.draws / frames;
        out->draw_calls += stats.draw_calls / frames;
        out->uploaded += (double)stats.uploaded / frames;
    }
    out->frame_ms = 1000 * (os_clock() - start) / frames;
    out->cpu_ms = 1000 * (os_cpu_clock() - cpu_start) / frames;
    return true;
}

static void report(const Bench *bench, const Measurements *measurements) {
    const struct {
        const char *key, *label;
        double value;
    } rows[] = {
        {"ms_per_frame", "ms a frame", measurements->frame_ms},
        {"cpu_ms_per_frame", "ms of CPU a frame", measurements->cpu_ms},
        {"first_frame_ms", "ms to the first frame", measurements->first_frame_ms},
        {"peak_rss_mb", "MB at most", os_peak_megabytes()},
        {"triangles", "triangles a frame", round(measurements->triangles)},
        {"draws", "draws a frame", round(measurements->draws)},
        {"draw_calls", "draw calls a frame", round(measurements->draw_calls)},
        {"uploaded_bytes", "bytes uploaded a frame", round(measurements->uploaded)},
    };
    const char *renderer = display_renderer_name(bench->display);
    if (!bench->options->json) {
        printf("%s, %d characters, %d frames\n", renderer, bench->crowd, bench->frames);
        for (int i = 0; i < COUNT_OF(rows); i++)
            printf("%10.1f %s\n", rows[i].value, rows[i].label);
        return;
    }
    Json json = {.out = stdout};
    json_begin_object(&json, NULL);
    json_string(&json, "renderer", renderer);
    for (int i = 0; i < COUNT_OF(rows); i++) json_number(&json, rows[i].key, rows[i].value);
    json_end_object(&json);
}

static bool set_up(Bench *bench, WorldConfig *config, Error *error) {
    const Options *options = bench->options;
    GameDesc game = {.content = &options->content,
                     .groups = LOAD_SKY | LOAD_HEIGHTS | LOAD_GROUND | LOAD_ENEMIES,
                     .threads = options->threads,
                     .seed = options->seed,
                     .setup.mode = MODE_EXPLORE,
                     .config = config};
    DisplayDesc display = display_desc_from(options);
    display.offscreen = !window_system_present();
    display.plain = true;
    bench->actors = calloc((size_t)bench->crowd + 1, sizeof *bench->actors);
    if (!bench->actors) return FAIL_NO_MEMORY(error);
    bench->game = game_open(&game, error);
    if (!bench->game) return false;
    // The scene's repeat is for a ground image. Layers are tiled as they are in the game.
    if (!bench->game->assets.ground[GROUND_PICTURE].image) config->ground.detail_repeat = NAN;
    if (!outputs_spare_inputs(options, game_has_read, bench->game, error)) return false;
    if (!display_open(&display, &bench->display, error)) return false;
    bench_place_crowd(bench->game, bench->actors, bench->crowd);
    return game_show_on(bench->game, display_renderer(bench->display), error);
}

bool bench_run(const Options *options, double started, Error *error) {
    Bench bench = {options, .crowd = given_or(options->crowd, DEFAULT_CROWD),
                   .frames = given_or(options->frames, DEFAULT_FRAMES)};
    WorldConfig config = bench_config();
    Measurements measurements;
    bool measured = set_up(&bench, &config, error);
    if (measured) measured = measure(&bench, started, &measurements, error);
    if (measured) report(&bench, &measurements);
    game_close(bench.game);
    display_close(bench.display);
    builder_free(&bench.builder);
    free(bench.actors);
    return measured;
}
