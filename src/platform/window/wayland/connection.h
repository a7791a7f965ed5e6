// Our share of GLFW's connection to the compositor. The objects that we wait for have an event
// queue of their own, so that waiting never runs GLFW's handlers in the middle of a frame.
#pragma once

#include <wayland-client.h>

#include "core/base.h"

typedef struct {
    struct wl_display *display;
    struct wl_event_queue *queue;
    struct wl_registry *registry;
    struct wl_compositor *compositor;
    struct wl_subcompositor *subcompositor; // NULL if the compositor has none
    struct wl_shm *shm;
    struct wl_seat *seat; // the first, which is the one that GLFW uses; may be NULL
    struct wl_keyboard *keyboard;
    bool has_keymap;
} WaylandConnection;

// `connection` is zeroed, and stays where it is until it is closed. Close it after a failure too.
MUST_USE bool connection_open(WaylandConnection *connection, struct wl_display *display);
void connection_close(WaylandConnection *connection);

// Waits for events and handles those in our queue. False once os_clock has passed `deadline`, or
// the compositor has gone.
bool connection_wait(WaylandConnection *connection, double deadline);
