// The window systems of Linux and its like. One executable serves whichever GLFW chooses.
#include "platform/window/system.h"
#include "platform/window/window.h"

extern const WindowSystem X11_SYSTEM, WAYLAND_SYSTEM;

const WindowSystem *const WINDOW_SYSTEMS[] = {
#ifdef WITH_x11
    &X11_SYSTEM,
#endif
#ifdef WITH_wayland
    &WAYLAND_SYSTEM,
#endif
    NULL,
};

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

bool window_system_present(void) {
    return is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
}
