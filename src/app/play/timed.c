// `replay --timed`: the cost of the frames of a real run, with its HUD, one frame for each tick.
#include "app/play/parts.h"

#include <stdlib.h>

#include "core/json.h"
#include "platform/clock.h"

// An hour of play.
enum { MAX_TIMED_FRAMES = 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    int frames;
    double first_frame, cpu;
    FrameSummary times;
} Timing;

static void draw_tick(Play *play) {
    const Session *session = &play->session;
    GameWindow *window = display_window(session->display);
    if (window) {
        const Input *input = window_poll(window);
        play->menus.quit = input->quit || input_pressed(input, KEY_ESCAPE);
    }
    run_tick(&play->run);
    picture_begin(play);
    picture_finish(play, 1, TICK_SECONDS);
    display_present(session->display);
    Renderer *renderer = display_renderer(session->display);
    renderer->finish(renderer);
}

static void print_timing(const Session *session, Timing timing) {
    const char *renderer = display_renderer_name(session->display);
    const FrameSummary *times = &timing.times;
    if (!session->options->json) {
        printf("%d frames in %s: mean %.2f ms (%.0f a second), median %.2f ms, slowest 1%% over "
               "%.2f ms, CPU %.2f ms a frame; first frame after %.0f ms\n",
               timing.frames, renderer, times->mean * 1000, 1 / times->mean, times->median * 1000,
               times->slow * 1000, timing.cpu * 1000, timing.first_frame * 1000);
        return;
    }
    Json json = {.out = stdout};
    json_begin_object(&json, NULL);
    json_string(&json, "renderer", renderer);
    json_integer(&json, "frames", timing.frames);
    json_number(&json, "ms_per_frame", times->mean * 1000);
    json_number(&json, "median_ms", times->median * 1000);
    json_number(&json, "p99_ms", times->slow * 1000);
    json_number(&json, "cpu_ms_per_frame", timing.cpu * 1000);
    json_number(&json, "first_frame_ms", timing.first_frame * 1000);
    json_end_object(&json);
}

bool timed_replay(Play *play, double started, Error *error) {
    const Session *session = &play->session;
    int limit = min_int(given_or(session->options->frames, MAX_TIMED_FRAMES), MAX_TIMED_FRAMES);
    float *seconds = malloc((size_t)limit * sizeof *seconds);
    if (!seconds) return FAIL_NO_MEMORY(error);
    draw_tick(play);
    double last = clock_now(), cpu = clock_cpu();
    Timing timing = {.first_frame = last - started};
    while (timing.frames < limit && !play->run.over && !play->menus.quit) {
        draw_tick(play);
        double now = clock_now();
        seconds[timing.frames++] = (float)(now - last);
        last = now;
    }
    timing.times = frames_summarise(seconds, timing.frames);
    free(seconds);
    if (!timing.frames) return FAIL(error, "the recording ends before any frame could be timed");
    timing.cpu = (clock_cpu() - cpu) / timing.frames;
    print_timing(session, timing);
    return true;
}
