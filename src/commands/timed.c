// `replay --timed`: the cost of the frames of a real run, with its HUD, one frame for each tick.
#include "commands/commands.h"

#include "client/frame.h"
#include "core/json.h"
#include "platform/os.h"

// An hour of play.
enum { MAX_TIMED_FRAMES = 60 * 60 * TICKS_PER_SECOND };

typedef struct {
    int frames;
    double first_frame, cpu;
    double draws, draw_calls, uploaded; // in all
    double tested, shaded, blended;     // likewise: see Overdraw
    FrameSummary times;
} Timing;

// False when the window asks to stop. The first frame is shown at once, since its time is reported.
static bool draw_tick(Run *run, bool first) {
    Client *client = run->client;
    GameWindow *window = display_window(client->display);
    const Input *input = window ? window_poll(window) : NULL;
    run_tick(run);
    frame_begin(client);
    frame_draw(run, (FrameLayout){.hud = true}, 1, TICK_SECONDS);
    if (first)
        display_present(client->display);
    else
        display_queue(client->display);
    display_wait_for_driver(client->display);
    return !input || !(input->quit || input_pressed(input, KEY_ESCAPE));
}

static void print_timing(const Client *client, Timing timing) {
    const char *renderer = display_renderer_name(client->display);
    const FrameSummary *times = &timing.times;
    if (!client->options->json) {
        printf("%d frames in %s: mean %.2f ms (%.0f a second), median %.2f ms, slowest 1%% over "
               "%.2f ms, CPU %.2f ms a frame; first frame after %.0f ms\n",
               timing.frames, renderer, times->mean * 1000, 1 / times->mean, times->median * 1000,
               times->slow * 1000, timing.cpu * 1000, timing.first_frame * 1000);
        if (timing.draw_calls > 0)
            printf("%.0f draw calls and %.0f bytes uploaded a frame\n",
                   timing.draw_calls / timing.frames, timing.uploaded / timing.frames);
        if (timing.tested > 0)
            printf("each pixel is tested %.2f times, shaded %.2f and blended %.2f\n",
                   timing.tested / timing.frames, timing.shaded / timing.frames,
                   timing.blended / timing.frames);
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
    json_number(&json, "draws", round(timing.draws / timing.frames));
    json_number(&json, "draw_calls", round(timing.draw_calls / timing.frames));
    json_number(&json, "uploaded_bytes", round(timing.uploaded / timing.frames));
    json_number(&json, "tested_per_pixel", timing.tested / timing.frames);
    json_number(&json, "shaded_per_pixel", timing.shaded / timing.frames);
    json_number(&json, "blended_per_pixel", timing.blended / timing.frames);
    json_end_object(&json);
}

static void add_stats(Timing *timing, RenderStats stats) {
    timing->draws += stats.draws;
    timing->draw_calls += stats.draw_calls;
    timing->uploaded += (double)stats.uploaded;
    timing->tested += stats.overdraw.tested;
    timing->shaded += stats.overdraw.shaded;
    timing->blended += stats.overdraw.blended;
}

bool timed_replay(Run *run, double started, Error *error) {
    const Client *client = run->client;
    int limit = min_int(given_or(client->options->frames, MAX_TIMED_FRAMES), MAX_TIMED_FRAMES);
    float *seconds = malloc((size_t)limit * sizeof *seconds);
    if (!seconds) return FAIL_NO_MEMORY(error);
    bool going = draw_tick(run, true);
    double last = os_clock(), cpu = os_cpu_clock();
    Timing timing = {.first_frame = last - started};
    while (timing.frames < limit && !run->over && going) {
        going = draw_tick(run, false);
        double now = os_clock();
        seconds[timing.frames++] = (float)(now - last);
        last = now;
        add_stats(&timing, client->statistics.drawn);
    }
    timing.times = frames_summarise(seconds, timing.frames);
    free(seconds);
    if (!timing.frames) return FAIL(error, "the recording ends before any frame could be timed");
    timing.cpu = (os_cpu_clock() - cpu) / timing.frames;
    print_timing(client, timing);
    return true;
}
