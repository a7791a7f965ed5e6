// The program's one window and the input that arrives through it. All sizes and positions are in
// framebuffer pixels, so callers never meet the difference that HiDPI screens make.
#pragma once

#include "core/error.h"
#include "core/input.h"

// Not "Window", which Xlib has taken.
typedef struct GameWindow GameWindow;

typedef struct {
    const char *title;
    int width, height;
    bool fullscreen;
    bool hidden;
    bool exact_size; // in pixels, however dense the screen
    bool opengl;     // with a context, made current
} WindowDesc;

// Whether the environment names a display. Starts nothing.
bool window_system_present(void);

MUST_USE bool window_open(const WindowDesc *desc, GameWindow **out, Error *error);
void window_close(GameWindow *window);

// For one that was opened hidden.
void window_show(GameWindow *window);

// Gathers what has happened since the last call. The result lasts until the next one.
// While the window is minimised or hidden it sleeps a little first; draw nothing then.
const Input *window_poll(GameWindow *window);

// The same, but first sleeps until something happens or `seconds` have passed.
const Input *window_wait(GameWindow *window, double seconds);

bool window_is_minimised(const GameWindow *window);
bool window_is_focused(const GameWindow *window);

// Never less than 1 by 1.
void window_size(const GameWindow *window, int *width, int *height);

// What a WindowDesc must ask for to get a window as large as this one is when not full screen.
void window_asked_size(const GameWindow *window, int *width, int *height);

// Hides the pointer and reports raw motion without bounds.
void window_capture_mouse(GameWindow *window, bool captured);

bool window_is_fullscreen(const GameWindow *window);
void window_set_fullscreen(GameWindow *window, bool fullscreen);
void window_set_title(GameWindow *window, const char *title);

// What is printed on that key in the player's layout ("Z" for KEY_W in France), else its id.
// The text lasts until the next call.
const char *window_key_name(GameWindow *window, Key key);

// Of the main screen, in frames a second.
int window_refresh_rate(void);

// A frame that the CPU drew is shown at once all the same, unless window_paces_every_frame.
void window_set_vsync(GameWindow *window, bool vsync);
bool window_paces_every_frame(const GameWindow *window);

// Whether it can show a picture that the CPU drew. One with OpenGL always can.
bool window_takes_pixels(const GameWindow *window);

// Memory to draw the whole of the next frame into: packed rows of 0xXXRRGGBB, row 0 at the top.
// It may differ from one frame to the next. NULL when memory has run out.
uint32_t *window_pixels(GameWindow *window, int width, int height);

// Shows those pixels, or else what OpenGL has drawn.
void window_present(GameWindow *window);
