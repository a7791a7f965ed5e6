#include "platform/window/events.h"

#include "platform/os.h"

// It still wakes, so that the program can notice a signal.
#define MINIMISED_SECONDS 0.5

static WindowEvents *events_of(GLFWwindow *window) {
    return glfwGetWindowUserPointer(window);
}

static void add_button(GLFWwindow *window, InputEventKind press, Key key, int action,
                       int modifiers) {
    input_add(&events_of(window)->input,
              (InputEvent){.kind = action == GLFW_RELEASE ? EVENT_RELEASE : press,
                           .key = key,
                           .repeat = action == GLFW_REPEAT,
                           .shift = modifiers & GLFW_MOD_SHIFT,
                           .control = modifiers & GLFW_MOD_CONTROL,
                           .alt = modifiers & GLFW_MOD_ALT});
}

static void on_key(GLFWwindow *window, int token, int scancode, int action, int modifiers) {
    (void)scancode;
    add_button(window, EVENT_KEY, key_of_token(token), action, modifiers);
}

static void on_mouse_button(GLFWwindow *window, int button, int action, int modifiers) {
    if (button <= GLFW_MOUSE_BUTTON_5)
        add_button(window, EVENT_CLICK, (Key)(KEY_MOUSE_LEFT + button), action, modifiers);
}

static void on_character(GLFWwindow *window, unsigned int character) {
    input_add(&events_of(window)->input, (InputEvent){.kind = EVENT_TEXT, .character = character});
}

static void on_wheel(GLFWwindow *window, double sideways, double away) {
    (void)sideways;
    if (away != 0)
        input_add(&events_of(window)->input,
                  (InputEvent){.kind = EVENT_WHEEL, .wheel = (float)away});
}

// How many framebuffer pixels make one of the units that the pointer is measured in.
static double pixel_density(GLFWwindow *window) {
    int pixels = 0, units = 0;
    glfwGetFramebufferSize(window, &pixels, NULL);
    glfwGetWindowSize(window, &units, NULL);
    return pixels && units ? (double)pixels / units : 1;
}

static void on_pointer(GLFWwindow *window, double x, double y) {
    WindowEvents *events = events_of(window);
    double scale = events->input.captured ? 1 : events->density;
    input_move_pointer(&events->input, x * scale, y * scale);
}

static void on_resize(GLFWwindow *window, int width, int height) {
    events_of(window)->density = pixel_density(window);
    events_of(window)->width = width;
    events_of(window)->height = height;
}

static void on_focus(GLFWwindow *window, int focused) {
    input_set_focused(&events_of(window)->input, focused);
}

static void on_iconify(GLFWwindow *window, int iconified) {
    events_of(window)->iconified = iconified;
}

// GLFW's own copies die when this returns.
static void on_drop(GLFWwindow *window, int count, const char **paths) {
    WindowEvents *events = events_of(window);
    const char **copies = ARENA_NEW(&events->dropped_paths, const char *, count);
    if (!copies) return;
    for (int i = 0; i < count; i++) {
        char *copy = arena_copy(&events->dropped_paths, paths[i], strlen(paths[i]));
        if (!copy) return;
        os_tidy_path(copy);
        copies[i] = copy;
    }
    input_add(&events->input,
              (InputEvent){.kind = EVENT_DROP, .path_count = count, .paths = copies});
}

void events_listen(WindowEvents *events, GLFWwindow *window) {
    events->gamepads = gamepads_open();
    glfwSetWindowUserPointer(window, events);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetMouseButtonCallback(window, on_mouse_button);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetFramebufferSizeCallback(window, on_resize);
    glfwSetWindowFocusCallback(window, on_focus);
    glfwSetWindowIconifyCallback(window, on_iconify);
    glfwSetDropCallback(window, on_drop);

    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    on_resize(window, width, height);
    double x, y;
    glfwGetCursorPos(window, &x, &y);
    on_pointer(window, x, y);
    events->input.focused = glfwGetWindowAttrib(window, GLFW_FOCUSED);
}

void events_gather(WindowEvents *events, GLFWwindow *window, double seconds) {
    input_begin_poll(&events->input);
    arena_reset(&events->dropped_paths);
    if (events->minimised) seconds = MINIMISED_SECONDS;
    if (seconds > 0)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
    events->minimised = !events->width || !events->height || events->iconified;

    // A gamepad knows nothing of focus, and must not steer a game in the background.
    GamepadReading gamepad = gamepads_read(&events->gamepads);
    if (!events->input.focused) gamepad = (GamepadReading){.connected = gamepad.connected};
    input_set_gamepad(&events->input, &gamepad);
    events->input.quit = glfwWindowShouldClose(window);
}
