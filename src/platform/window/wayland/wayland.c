// Wayland. A window is told neither where it is nor that it is hidden, but the compositor answers
// each frame when it wants the next. That keeps the pace, and silence means that nobody sees it.
#include "platform/window/system.h"

#define GLFW_EXPOSE_NATIVE_WAYLAND
#include <GLFW/glfw3native.h>

#include "platform/os.h"
#include "platform/window/wayland/shm_buffer.h"

// A GLFW built only for X11 lacks these.
#pragma weak glfwGetWaylandDisplay
#pragma weak glfwGetWaylandMonitor
#pragma weak glfwGetWaylandWindow

// One on the screen, one that waits its turn, and one to draw into.
enum { BUFFER_COUNT = 3 };

// In seconds.
#define LONGEST_WAIT 0.1
#define SILENCE_WHEN_HIDDEN 0.5
#define LONGEST_WAIT_FOR_MONITOR 0.5

typedef struct {
    GLFWwindow *handle;
    struct wl_surface *surface; // GLFW's
    WaylandConnection connection;
    struct wl_callback *unanswered; // for the oldest frame without an answer, or NULL
    double unanswered_since;
    ShmBuffer buffers[BUFFER_COUNT];
    ShmBuffer *drawn;
} WaylandWindow;

static void forget_unanswered(WaylandWindow *window) {
    if (window->unanswered) wl_callback_destroy(window->unanswered);
    window->unanswered = NULL;
}

static void wayland_close(void *state) {
    WaylandWindow *window = state;
    forget_unanswered(window);
    for (int i = 0; i < BUFFER_COUNT; i++) shm_buffer_destroy(&window->buffers[i]);
    connection_close(&window->connection);
    free(window);
}

static void *wayland_open(GLFWwindow *handle) {
    struct wl_display *display = glfwGetWaylandDisplay ? glfwGetWaylandDisplay() : NULL;
    WaylandWindow *window = display ? calloc(1, sizeof *window) : NULL;
    if (!window) return NULL;
    window->handle = handle;
    window->surface = glfwGetWaylandWindow(handle);
    if (connection_open(&window->connection, display)) return window;
    wayland_close(window);
    return NULL;
}

static ShmBuffer *idle_buffer(WaylandWindow *window) {
    for (int i = 0; i < BUFFER_COUNT; i++)
        if (!window->buffers[i].is_busy) return &window->buffers[i];
    return NULL;
}

static uint32_t *wayland_pixels(void *state, int width, int height) {
    WaylandWindow *window = state;
    double deadline = os_clock() + LONGEST_WAIT;
    while (!idle_buffer(window) && connection_wait(&window->connection, deadline)) continue;
    ShmBuffer *buffer = window->drawn = idle_buffer(window);
    if (!buffer) return NULL;
    if (buffer->width == width && buffer->height == height) return buffer->pixels;
    shm_buffer_destroy(buffer);
    if (!shm_buffer_create(buffer, &window->connection, width, height, WL_SHM_FORMAT_XRGB8888))
        window->drawn = NULL;
    return buffer->pixels;
}

// GLFW has promised the compositor a size and a scale. A frame that was begun before they changed
// is dropped, since showing it would be a fatal error.
static void wayland_show_pixels(void *state) {
    WaylandWindow *window = state;
    int width, height;
    glfwGetFramebufferSize(window->handle, &width, &height);
    if (!window->drawn || window->drawn->width != width || window->drawn->height != height) {
        forget_unanswered(window);
        return;
    }
    shm_buffer_commit(window->drawn, window->surface);
    wl_display_flush(window->connection.display);
}

static void on_frame_answered(void *data, struct wl_callback *callback, uint32_t milliseconds) {
    (void)callback;
    (void)milliseconds;
    forget_unanswered(data);
}

// The driver's vsync is the same wait without the limit, so it would hold a hidden window for good.
static void wayland_pace(void *state, bool vsync) {
    static const struct wl_callback_listener LISTENER = {on_frame_answered};
    WaylandWindow *window = state;
    double deadline = os_clock() + (vsync ? LONGEST_WAIT : 0);
    while (window->unanswered && connection_wait(&window->connection, deadline)) continue;
    if (window->unanswered) return;
    window->unanswered = wl_surface_frame(window->surface);
    window->unanswered_since = os_clock();
    wl_proxy_set_queue((struct wl_proxy *)window->unanswered, window->connection.queue);
    wl_callback_add_listener(window->unanswered, &LISTENER, window);
}

// With the focus it is in use, and the compositor is only slow.
static bool wayland_is_hidden(void *state) {
    WaylandWindow *window = state;
    wl_display_dispatch_queue_pending(window->connection.display, window->connection.queue);
    if (!window->unanswered || glfwGetWindowAttrib(window->handle, GLFW_FOCUSED)) return false;
    return os_clock() - window->unanswered_since > SILENCE_WHEN_HIDDEN;
}

static void on_output_entered(void *data, struct wl_surface *surface, struct wl_output *output) {
    (void)surface;
    GLFWmonitor **found = data;
    int count = 0;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++)
        if (glfwGetWaylandMonitor(monitors[i]) == output) *found = monitors[i];
}

static void on_output_left(void *data, struct wl_surface *surface, struct wl_output *output) {
    (void)data;
    (void)surface;
    (void)output;
}

// A surface is told which outputs it enters, but GLFW keeps what it hears to itself. So for a
// moment we lay one clear pixel of our own over the middle of the window.
static GLFWmonitor *wayland_monitor(void *state) {
    static const struct wl_surface_listener LISTENER = {on_output_entered, on_output_left};
    WaylandWindow *window = state;
    WaylandConnection *connection = &window->connection;
    ShmBuffer clear;
    if (!connection->subcompositor) return NULL;
    if (!shm_buffer_create(&clear, connection, 1, 1, WL_SHM_FORMAT_ARGB8888)) return NULL;

    GLFWmonitor *found = NULL;
    struct wl_surface *probe = wl_compositor_create_surface(connection->compositor);
    wl_surface_add_listener(probe, &LISTENER, &found);
    struct wl_region *nowhere = wl_compositor_create_region(connection->compositor);
    wl_surface_set_input_region(probe, nowhere);
    wl_region_destroy(nowhere);
    struct wl_subsurface *child =
        wl_subcompositor_get_subsurface(connection->subcompositor, probe, window->surface);
    int width, height;
    glfwGetWindowSize(window->handle, &width, &height);
    wl_subsurface_set_position(child, width / 2, height / 2);
    shm_buffer_commit(&clear, probe);
    wl_surface_commit(window->surface);

    double deadline = os_clock() + LONGEST_WAIT_FOR_MONITOR;
    while (!found && connection_wait(connection, deadline)) continue;
    wl_subsurface_destroy(child);
    wl_surface_destroy(probe);
    shm_buffer_destroy(&clear);
    return found;
}

static bool wayland_has_keymap(void *state) {
    const WaylandWindow *window = state;
    return window->connection.has_keymap;
}

const WindowSystem WAYLAND_SYSTEM = {.open = wayland_open,
                                     .close = wayland_close,
                                     .pixels = wayland_pixels,
                                     .show_pixels = wayland_show_pixels,
                                     .pace = wayland_pace,
                                     .is_hidden = wayland_is_hidden,
                                     .monitor = wayland_monitor,
                                     .has_keymap = wayland_has_keymap};
