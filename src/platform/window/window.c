#include "platform/window/window.h"

#include <utf8proc.h>

#include "core/strings.h"
#include "platform/window/events.h"
#include "platform/window/gl_pixels.h"
#include "platform/window/system.h"

// From GLFW 3.4, which may run an executable that was built with 3.3. That one ignores the hint.
#ifndef GLFW_WAYLAND_APP_ID
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif

// A desktop finds the window's icon in the file of this name: package/skerry.desktop.
#define APP_ID "skerry"

enum { USUAL_REFRESH_RATE = 60, SMALLEST_SIDE = 64 };

struct GameWindow {
    GLFWwindow *handle;
    WindowSystem system; // all NULL under one that has no file
    void *system_state;
    WindowEvents events;
    bool opengl, vsync;
    bool has_shown_frame;
    bool fullscreen_due;          // once it has, since only then is it on some monitor
    int left, top, width, height; // to return to from full screen
    GlPixels gl_pixels;
    char title[PATH_SIZE], key_name[NAME_SIZE];
};

static const char *last_glfw_error(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

// No version or profile is asked for: that gives the best context with fixed function.
static GLFWwindow *create_handle(const WindowDesc *desc) {
    glfwWindowHint(GLFW_CLIENT_API, desc->opengl ? GLFW_OPENGL_API : GLFW_NO_API);
    glfwWindowHint(GLFW_VISIBLE, !desc->hidden);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, !desc->exact_size);
    glfwWindowHint(GLFW_COCOA_RETINA_FRAMEBUFFER, !desc->exact_size);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Skerry");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, APP_ID);
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, APP_ID);
    return glfwCreateWindow(desc->width, desc->height, desc->title, NULL, NULL);
}

static void open_system(GameWindow *window) {
    for (int i = 0; WINDOW_SYSTEMS[i] && !window->system_state; i++) {
        window->system_state = WINDOW_SYSTEMS[i]->open(window->handle);
        if (window->system_state) window->system = *WINDOW_SYSTEMS[i];
    }
}

static bool start(GameWindow *window, const WindowDesc *desc, Error *error) {
    if (!glfwInit()) return FAIL(error, "cannot reach the display (%s)", last_glfw_error());
    window->handle = create_handle(desc);
    if (!window->handle)
        return FAIL(error, "cannot open a window%s (%s)", desc->opengl ? " with OpenGL" : "",
                    last_glfw_error());
    open_system(window);
    window->opengl = desc->opengl;
    if (desc->opengl) glfwMakeContextCurrent(window->handle);
    if (!desc->exact_size)
        glfwSetWindowSizeLimits(window->handle, SMALLEST_SIDE, SMALLEST_SIDE, GLFW_DONT_CARE,
                                GLFW_DONT_CARE);
    events_listen(&window->events, window->handle);
    window_set_fullscreen(window, desc->fullscreen);
    return true;
}

bool window_open(const WindowDesc *desc, GameWindow **out, Error *error) {
    GameWindow *window = calloc(1, sizeof *window);
    if (!window) return FAIL_NO_MEMORY(error);
    if (!start(window, desc, error)) {
        window_close(window);
        return false;
    }
    *out = window;
    return true;
}

void window_close(GameWindow *window) {
    if (!window) return;
    if (window->system_state) window->system.close(window->system_state);
    glfwTerminate();
    free(window->gl_pixels.pixels);
    arena_free(&window->events.dropped_paths);
    free(window);
}

void window_show(GameWindow *window) {
    glfwShowWindow(window->handle);
}

const Input *window_poll(GameWindow *window) {
    return window_wait(window, 0);
}

const Input *window_wait(GameWindow *window, double seconds) {
    events_gather(&window->events, window->handle, seconds);
    if (window->system.is_hidden && window->system.is_hidden(window->system_state))
        window->events.minimised = true;
    return &window->events.input;
}

bool window_is_minimised(const GameWindow *window) {
    return window->events.minimised;
}

bool window_is_focused(const GameWindow *window) {
    return window->events.input.focused;
}

void window_size(const GameWindow *window, int *width, int *height) {
    *width = max_int(window->events.width, 1);
    *height = max_int(window->events.height, 1);
}

// Where the window's units are pixels, as under X11, GLFW scales the size that it is asked for.
void window_asked_size(const GameWindow *window, int *width, int *height) {
    *width = window->width;
    *height = window->height;
    if (!glfwGetWindowMonitor(window->handle)) glfwGetWindowSize(window->handle, width, height);
    float scale;
    glfwGetWindowContentScale(window->handle, &scale, NULL);
    *width = (int)lround(*width * window->events.density / scale);
    *height = (int)lround(*height * window->events.density / scale);
}

void window_capture_mouse(GameWindow *window, bool captured) {
    if (captured == window->events.input.captured) return;
    glfwSetInputMode(window->handle, GLFW_CURSOR,
                     captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (glfwRawMouseMotionSupported())
        glfwSetInputMode(window->handle, GLFW_RAW_MOUSE_MOTION, captured);
    input_set_captured(&window->events.input, captured);
}

bool window_is_fullscreen(const GameWindow *window) {
    return window->fullscreen_due || glfwGetWindowMonitor(window->handle);
}

// The screen that the middle of the window is on, or NULL.
static GLFWmonitor *monitor_under(const GameWindow *window) {
    if (window->system.monitor) return window->system.monitor(window->system_state);
    int x = window->left + window->width / 2, y = window->top + window->height / 2;
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left, top, width, height;
        glfwGetMonitorWorkarea(monitors[i], &left, &top, &width, &height);
        if (x >= left && x < left + width && y >= top && y < top + height) return monitors[i];
    }
    return NULL;
}

void window_set_fullscreen(GameWindow *window, bool fullscreen) {
    if (window->system.monitor && !window->has_shown_frame) window->fullscreen_due = fullscreen;
    if (fullscreen == window_is_fullscreen(window)) return;
    window->events.input.pointer_known = false;
    if (!fullscreen) {
        glfwSetWindowMonitor(window->handle, NULL, window->left, window->top, window->width,
                             window->height, GLFW_DONT_CARE);
        return;
    }
    glfwGetWindowPos(window->handle, &window->left, &window->top);
    glfwGetWindowSize(window->handle, &window->width, &window->height);
    GLFWmonitor *monitor = monitor_under(window);
    if (!monitor) monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode)
        glfwSetWindowMonitor(window->handle, monitor, 0, 0, mode->width, mode->height,
                             mode->refreshRate);
}

void window_set_title(GameWindow *window, const char *title) {
    if (strcmp(title, window->title) == 0) return;
    string_copy(window->title, sizeof window->title, title);
    glfwSetWindowTitle(window->handle, title);
}

// GLFW names a key by its small letter, but keyboards show the capital.
static void write_capital(const char *letter, char out[NAME_SIZE]) {
    int32_t capital = utf8proc_toupper((int32_t)string_next_character(&letter));
    out[utf8proc_encode_char(capital, (uint8_t *)out)] = '\0';
}

const char *window_key_name(GameWindow *window, Key key) {
    // The number pad's keys would read the same as the digits.
    bool is_typed = key != KEY_NONE && key < KEY_NUMPAD_0;
    bool has_keymap = !window->system.has_keymap || window->system.has_keymap(window->system_state);
    const char *printed = is_typed && has_keymap ? glfwGetKeyName(token_of_key(key), 0) : NULL;
    if (!printed) return key_id(key);
    write_capital(printed, window->key_name);
    return window->key_name;
}

int window_refresh_rate(void) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    return mode && mode->refreshRate > 0 ? mode->refreshRate : USUAL_REFRESH_RATE;
}

void window_set_vsync(GameWindow *window, bool vsync) {
    window->vsync = vsync;
    if (window->opengl) glfwSwapInterval(vsync && !window->system.pace);
}

bool window_paces_every_frame(const GameWindow *window) {
    return window->system.pace != NULL;
}

void window_present(GameWindow *window) {
    if (window->system.pace) window->system.pace(window->system_state, window->vsync);
    if (window->opengl) {
        gl_pixels_draw(&window->gl_pixels);
        glfwSwapBuffers(window->handle);
    } else {
        window->system.show_pixels(window->system_state);
    }
    window->has_shown_frame = true;
    if (!window->fullscreen_due) return;
    window->fullscreen_due = false;
    window_set_fullscreen(window, true);
}

bool window_takes_pixels(const GameWindow *window) {
    if (window->opengl) return true;
    if (window->system.takes_pixels) return window->system.takes_pixels(window->system_state);
    return window->system.pixels != NULL;
}

uint32_t *window_pixels(GameWindow *window, int width, int height) {
    if (window->opengl) return gl_pixels_resize(&window->gl_pixels, width, height);
    return window->system.pixels(window->system_state, width, height);
}
