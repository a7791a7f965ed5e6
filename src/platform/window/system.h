// What differs between window systems and GLFW does not hide. Each has a file that fills in a
// WindowSystem: x11.c and wayland/. Under any other, pixels go through OpenGL.
#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "core/base.h"

// `state` is what `open` returned.
typedef struct {
    // NULL where GLFW is not running on this system.
    void *(*open)(GLFWwindow *handle);
    void (*close)(void *state);

    // window_pixels and window_present, for a window without OpenGL.
    uint32_t *(*pixels)(void *state, int width, int height);
    void (*show_pixels)(void *state);

    // The rest may be left out.

    // False where this window's pixels have some other format.
    bool (*takes_pixels)(void *state);
    // Called just before each frame is shown, in place of the driver's vsync.
    void (*pace)(void *state, bool vsync);
    // Where GLFW cannot tell that nobody sees the window.
    bool (*is_hidden)(void *state);
    // Where a window has no position. Called only once it has shown a frame; NULL if unknown.
    GLFWmonitor *(*monitor)(void *state);
    // Whether GLFW may be asked for a key's name.
    bool (*has_keymap)(void *state);
} WindowSystem;

// Those in this build, ending with NULL. The file that defines it (unix.c) also provides
// window_system_present.
extern const WindowSystem *const WINDOW_SYSTEMS[];
