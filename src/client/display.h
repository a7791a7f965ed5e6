// Where frames go: a renderer, chosen by name, and the window that shows its work, if there is one.
//
//     display_begin_frame, build it, display_draw, maybe display_capture, display_present
#pragma once

#include "asset/image.h"
#include "client/options.h"
#include "platform/window/window.h"
#include "render/render.h"
#include "view/frame_builder.h"

typedef struct {
    // "gl", "glsl" or "soft". "auto" is gl on a GPU, and otherwise soft. NULL or "" is gl, or soft
    // where gl cannot run.
    const char *renderer;
    bool fall_back; // if it cannot run, say why and use gl, then soft: for a saved setting
    int width, height;
    bool offscreen; // no window to see, and exactly that size; soft then never starts GLFW
    bool fullscreen;
    bool vsync;
    bool plain;  // for bench: no multisampling or anisotropy, and a window of exactly that size
    int threads; // for soft; 0 is one for each core
    const char *title; // NULL is "Skerry"
} DisplayDesc;

// The renderer, size, full screen and threads that the command line asks for.
DisplayDesc display_desc_from(const Options *options);

// Not "Display", which Xlib has taken.
typedef struct GameDisplay GameDisplay;

// The error says what is missing and what to do about it.
MUST_USE bool display_open(const DisplayDesc *desc, GameDisplay **out, Error *error);

// Destroys the renderer too. Takes NULL.
void display_close(GameDisplay *display);

Renderer *display_renderer(const GameDisplay *display);

// The name of the renderer that runs.
const char *display_renderer_name(const GameDisplay *display);

// NULL when off-screen.
GameWindow *display_window(const GameDisplay *display);

// The size that the next frame must have.
void display_size(const GameDisplay *display, int *width, int *height);
void display_begin_frame(const GameDisplay *display, FrameBuilder *builder);

// A driver may wait for the screen inside any call, so while frames are being timed, a clock keeps
// the pace in place of vsync.
void display_set_timing(GameDisplay *display, bool timing);

// The line that scripts wait for: the window is mapped and takes input.
void display_announce(const GameDisplay *display);

RenderStats display_draw(GameDisplay *display, const Frame *frame);

// Frames drawn between these two are only to be captured, and may be larger than the window. The
// first returns their longest side, which is 0 if the driver can draw only in the window.
int display_begin_unseen(GameDisplay *display);
void display_end_unseen(GameDisplay *display);

// The frame just drawn. Call it before display_present, after which GL has no frame to give.
MUST_USE bool display_capture(GameDisplay *display, Arena *arena, Image *out, Error *error);

// Shows the frame just drawn and, with vsync, keeps to the screen's pace. Off-screen it does
// nothing.
void display_present(GameDisplay *display);

// The same, when another frame follows at once. If the CPU draws and has no time to spare, other
// threads finish this one while that is prepared, and the next display_draw shows it.
void display_queue(GameDisplay *display);

// For benchmarks: waits until the last frame is drawn, unless it is queued. A GPU may be several
// behind.
void display_wait_for_driver(GameDisplay *display);

// The compiler's log while a saved shader does not compile; otherwise NULL.
const char *display_shader_log(const GameDisplay *display);
