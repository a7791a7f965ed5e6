#include "client/display.h"

#include "core/strings.h"
#include "platform/files.h"
#include "platform/os.h"
#include "render/gl/gl.h"
#include "render/soft/soft.h"

#define TRY_SOFT "--renderer soft needs no OpenGL"
#define TRY_GL "--renderer gl needs no shaders"

typedef struct BackEnd BackEnd;

struct GameDisplay {
    DisplayDesc desc;
    const BackEnd *back_end;
    Renderer *renderer;
    GameWindow *window; // hidden when a GL renderer is off-screen
    bool shows_pixels;  // soft, in a window
    bool queued;        // other threads are finishing a frame, which is yet to be shown
    double presented_at;
    int drawn_width, drawn_height;
    double screen_period; // in seconds, with vsync; else 0
    double frame_period;  // the same, where we keep the pace ourselves
    double next_frame;
    bool timing;
    bool unseen;
    bool probing; // its window stays hidden until the driver is known to be a GPU's
};

struct BackEnd {
    const char *name;
    bool (*start)(GameDisplay *display, Error *error);
};

// Adds what the user can do about it to the reason.
static bool advise(Error *error, const char *advice) {
    string_append(error->reason, sizeof error->reason, "; ", advice);
    return false;
}

static bool open_window(GameDisplay *display, bool opengl, Error *error) {
    const DisplayDesc *desc = &display->desc;
    if (!window_system_present())
        return FAIL(error, "there is no display%s: run it on a desktop, or set DISPLAY",
                    desc->offscreen ? " for OpenGL" : " to open a window on");
    bool hidden = desc->offscreen || display->probing;
    WindowDesc window = {.title = desc->title ? desc->title : "Skerry",
                         .width = desc->width,
                         .height = desc->height,
                         .fullscreen = desc->fullscreen && !hidden,
                         .hidden = hidden,
                         .exact_size = desc->offscreen || desc->plain,
                         .opengl = opengl};
    return window_open(&window, &display->window, error);
}

static GlDesc gl_desc_of(const GameDisplay *display) {
    return (GlDesc){.offscreen = display->desc.offscreen, .plain = display->desc.plain};
}

static bool start_gl(GameDisplay *display, Error *error) {
    GlDesc desc = gl_desc_of(display);
    if (!open_window(display, true, error)) return advise(error, TRY_SOFT);
    if (!gl_create(&desc, &display->renderer, error)) return advise(error, TRY_SOFT);
    return true;
}

static bool start_glsl(GameDisplay *display, Error *error) {
    GlDesc desc = gl_desc_of(display);
    char shaders[PATH_SIZE];
    if (!open_window(display, true, error)) return advise(error, TRY_SOFT);
    if (!folder_find_shipped("shaders", shaders, error)) return advise(error, TRY_GL);
    if (!glsl_create(&desc, shaders, &display->renderer, error)) return advise(error, TRY_GL);
    return true;
}

static bool start_soft(GameDisplay *display, Error *error) {
    display->renderer = soft_create(display->desc.threads, SOFT_TUNED);
    if (!display->renderer) return FAIL_NO_MEMORY(error);
    if (display->desc.offscreen) return true;

    if (!open_window(display, false, error))
        return advise(error, "--shot FILE.png draws a picture without one");
    display->shows_pixels = true;
    if (window_takes_pixels(display->window)) return true;
    window_close(display->window);
    display->window = NULL;
    return open_window(display, true, error);
}

enum { BACK_END_GL, BACK_END_GLSL, BACK_END_SOFT };

static const BackEnd BACK_ENDS[] = {
    [BACK_END_GL] = {"gl", start_gl},
    [BACK_END_GLSL] = {"glsl", start_glsl},
    [BACK_END_SOFT] = {"soft", start_soft},
};

static void stop(GameDisplay *display) {
    if (display->renderer) display->renderer->destroy(display->renderer);
    window_close(display->window);
    *display = (GameDisplay){.desc = display->desc};
}

static bool start(GameDisplay *display, const BackEnd *back_end, Error *error) {
    stop(display);
    display->back_end = back_end;
    return back_end->start(display, error);
}

// Each back end needs less of the machine than the one before it.
static bool start_or_fall_back(GameDisplay *display, int wanted, bool may_fall_back, Error *error) {
    while (!start(display, &BACK_ENDS[wanted], error)) {
        if (!may_fall_back || wanted == BACK_END_SOFT) return false;
        wanted = wanted == BACK_END_GLSL ? BACK_END_GL : BACK_END_SOFT;
        log_note("using %s: %s", BACK_ENDS[wanted].name, error_text(error).text);
    }
    return true;
}

static bool start_on_gpu(GameDisplay *display) {
    Error ignored;
    display->back_end = &BACK_ENDS[BACK_END_GL];
    display->probing = true;
    if (!start_gl(display, &ignored) || display->renderer->caps.on_cpu) return false;
    if (display->desc.offscreen) return true;
    window_show(display->window);
    window_set_fullscreen(display->window, display->desc.fullscreen);
    return true;
}

static bool start_chosen(GameDisplay *display, Error *error) {
    const char *name = display->desc.renderer;
    bool is_default = !name || !name[0], may_fall_back = is_default || display->desc.fall_back;
    bool is_auto = !is_default && string_same(name, "auto");
    if (is_auto && start_on_gpu(display)) return true;
    if (is_auto || (may_fall_back && !window_system_present()))
        return start(display, &BACK_ENDS[BACK_END_SOFT], error);
    for (int i = 0; i < COUNT_OF(BACK_ENDS); i++)
        if (is_default || string_same(name, BACK_ENDS[i].name))
            return start_or_fall_back(display, i, may_fall_back, error);
    return FAIL(error, "there is no renderer \"%s\"; choose auto, gl, glsl or soft", name);
}

// Where frames that the CPU drew are shown at once, whatever we ask for, a clock keeps the pace.
static void choose_pace(GameDisplay *display) {
    if (!display_window(display)) return;
    bool vsync = display->desc.vsync;
    bool is_unpaced = display->renderer->caps.on_cpu && !window_paces_every_frame(display->window);
    bool by_clock = vsync && (is_unpaced || display->timing);
    window_set_vsync(display->window, vsync && !by_clock);
    display->screen_period = vsync ? 1.0 / window_refresh_rate() : 0;
    display->frame_period = by_clock ? display->screen_period : 0;
}

DisplayDesc display_desc_from(const Options *options) {
    return (DisplayDesc){.renderer = options->renderer,
                         .width = given_or(options->width, DEFAULT_WIDTH),
                         .height = given_or(options->height, DEFAULT_HEIGHT),
                         .fullscreen = options->fullscreen,
                         .threads = options->threads};
}

bool display_open(const DisplayDesc *desc, GameDisplay **out, Error *error) {
    GameDisplay *display = calloc(1, sizeof *display);
    if (!display) return FAIL_NO_MEMORY(error);
    display->desc = *desc;
    if (!start_chosen(display, error)) {
        display_close(display);
        return false;
    }
    choose_pace(display);
    *out = display;
    return true;
}

void display_close(GameDisplay *display) {
    if (display) stop(display);
    free(display);
}

Renderer *display_renderer(const GameDisplay *display) {
    return display->renderer;
}

const char *display_renderer_name(const GameDisplay *display) {
    return display->back_end->name;
}

GameWindow *display_window(const GameDisplay *display) {
    return display->desc.offscreen ? NULL : display->window;
}

void display_size(const GameDisplay *display, int *width, int *height) {
    *width = display->desc.width;
    *height = display->desc.height;
    if (display_window(display)) window_size(display->window, width, height);
}

void display_begin_frame(const GameDisplay *display, FrameBuilder *builder) {
    int width, height;
    display_size(display, &width, &height);
    builder_begin(builder, width, height);
}

void display_set_timing(GameDisplay *display, bool timing) {
    if (timing == display->timing) return;
    display->timing = timing;
    choose_pace(display);
}

void display_announce(const GameDisplay *display) {
    log_note("ready, drawing with %s", display->back_end->name);
}

static void show(GameDisplay *display) {
    if (display->shows_pixels || display->queued) display->renderer->finish(display->renderer);
    window_present(display->window);
    display->queued = false;
}

RenderStats display_draw(GameDisplay *display, const Frame *frame) {
    if (display->queued) show(display);
    display->drawn_width = frame->width;
    display->drawn_height = frame->height;
    FrameBuffer target = {.stride = frame->width};
    if (display->shows_pixels && !display->unseen)
        target.pixels = window_pixels(display->window, frame->width, frame->height);
    return display->renderer->draw(display->renderer, frame, target.pixels ? &target : NULL);
}

int display_begin_unseen(GameDisplay *display) {
    display->unseen = true;
    if (display->back_end == &BACK_ENDS[BACK_END_SOFT]) return SOFT_MAX_SIDE;
    return gl_set_offscreen(display->renderer, true);
}

void display_end_unseen(GameDisplay *display) {
    display->unseen = false;
    if (display->back_end != &BACK_ENDS[BACK_END_SOFT])
        gl_set_offscreen(display->renderer, display->desc.offscreen);
}

bool display_capture(GameDisplay *display, Arena *arena, Image *out, Error *error) {
    if (!image_create(arena, display->drawn_width, display->drawn_height, out, error)) return false;
    if (display->renderer->read_pixels(display->renderer, out->pixels)) return true;
    return FAIL(error, "there is no room to draw a picture of %dx%d", out->width, out->height);
}

// A late frame starts the count afresh, so that the next ones do not hurry to catch up.
static void keep_pace(GameDisplay *display) {
    if (display->frame_period > 0) os_sleep_until(display->next_frame);
    display->presented_at = os_clock();
    display->next_frame = fmax(display->next_frame + display->frame_period, display->presented_at);
}

void display_present(GameDisplay *display) {
    if (!display_window(display)) return;
    show(display);
    keep_pace(display);
}

void display_queue(GameDisplay *display) {
    const double nearly_late = 0.75; // of the screen's period, with the last tiles still to come
    bool in_time = os_clock() - display->presented_at < nearly_late * display->screen_period;
    if (!display_window(display) || !display->renderer->caps.on_cpu || in_time) {
        display_present(display);
        return;
    }
    display->queued = true;
    keep_pace(display);
}

void display_wait_for_driver(GameDisplay *display) {
    if (!display->queued) display->renderer->finish(display->renderer);
}

const char *display_shader_log(const GameDisplay *display) {
    return display->back_end == &BACK_ENDS[BACK_END_GLSL] ? glsl_log(display->renderer) : NULL;
}
