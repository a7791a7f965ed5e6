#define _GNU_SOURCE 1
#include "platform/window/wayland/connection.h"

#include <math.h>
#include <poll.h>
#include <unistd.h>

#include "platform/os.h"

// Of each interface. Every compositor has it, and it has all that we use.
enum { FIRST_VERSION = 1 };
enum { MILLISECONDS_PER_SECOND = 1000 };

// A listener would need a function for each of the other events, which are GLFW's business.
static int on_keyboard_event(const void *unused, void *keyboard, uint32_t opcode,
                             const struct wl_message *message, union wl_argument *arguments) {
    (void)unused;
    (void)opcode;
    if (strcmp(message->name, "keymap") != 0) return 0;
    WaylandConnection *connection = wl_keyboard_get_user_data(keyboard);
    if (arguments[0].u == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1) connection->has_keymap = true;
    close(arguments[1].h);
    return 0;
}

static void on_capabilities(void *data, struct wl_seat *seat, uint32_t capabilities) {
    WaylandConnection *connection = data;
    if (connection->keyboard) wl_keyboard_destroy(connection->keyboard);
    connection->keyboard = NULL;
    if (connection->has_keymap || !(capabilities & WL_SEAT_CAPABILITY_KEYBOARD)) return;
    connection->keyboard = wl_seat_get_keyboard(seat);
    wl_proxy_add_dispatcher((struct wl_proxy *)connection->keyboard, on_keyboard_event, NULL,
                            connection);
}

// The seat's events go to GLFW's queue, where they follow GLFW's own copies. So by the time that we
// hear of a keymap, GLFW has it.
static void watch_seat(WaylandConnection *connection) {
    static const struct wl_seat_listener LISTENER = {.capabilities = on_capabilities};
    wl_proxy_set_queue((struct wl_proxy *)connection->seat, NULL);
    wl_seat_add_listener(connection->seat, &LISTENER, connection);
}

static void on_global(void *data, struct wl_registry *registry, uint32_t name,
                      const char *interface, uint32_t version) {
    (void)version;
    WaylandConnection *connection = data;
    if (strcmp(interface, wl_compositor_interface.name) == 0)
        connection->compositor =
            wl_registry_bind(registry, name, &wl_compositor_interface, FIRST_VERSION);
    if (strcmp(interface, wl_subcompositor_interface.name) == 0)
        connection->subcompositor =
            wl_registry_bind(registry, name, &wl_subcompositor_interface, FIRST_VERSION);
    if (strcmp(interface, wl_shm_interface.name) == 0)
        connection->shm = wl_registry_bind(registry, name, &wl_shm_interface, FIRST_VERSION);
    if (strcmp(interface, wl_seat_interface.name) == 0 && !connection->seat) {
        connection->seat = wl_registry_bind(registry, name, &wl_seat_interface, FIRST_VERSION);
        watch_seat(connection);
    }
}

static void on_global_removed(void *data, struct wl_registry *registry, uint32_t name) {
    (void)data;
    (void)registry;
    (void)name;
}

bool connection_open(WaylandConnection *connection, struct wl_display *display) {
    static const struct wl_registry_listener LISTENER = {on_global, on_global_removed};
    connection->display = display;
    connection->queue = wl_display_create_queue(display);
    if (!connection->queue) return false;
    connection->registry = wl_display_get_registry(display);
    wl_proxy_set_queue((struct wl_proxy *)connection->registry, connection->queue);
    wl_registry_add_listener(connection->registry, &LISTENER, connection);
    // The first brings the globals, the second the seat's devices, and the third its keymap.
    wl_display_roundtrip_queue(display, connection->queue);
    wl_display_roundtrip(display);
    wl_display_roundtrip(display);
    return connection->compositor && connection->shm;
}

void connection_close(WaylandConnection *connection) {
    if (connection->keyboard) wl_keyboard_destroy(connection->keyboard);
    if (connection->seat) wl_seat_destroy(connection->seat);
    if (connection->shm) wl_shm_destroy(connection->shm);
    if (connection->subcompositor) wl_subcompositor_destroy(connection->subcompositor);
    if (connection->compositor) wl_compositor_destroy(connection->compositor);
    if (connection->registry) wl_registry_destroy(connection->registry);
    if (connection->queue) wl_event_queue_destroy(connection->queue);
}

static void read_events(struct wl_display *display, double seconds) {
    wl_display_flush(display);
    struct pollfd socket = {.fd = wl_display_get_fd(display), .events = POLLIN};
    if (poll(&socket, 1, (int)ceil(seconds * MILLISECONDS_PER_SECOND)) > 0)
        wl_display_read_events(display);
    else
        wl_display_cancel_read(display);
}

bool connection_wait(WaylandConnection *connection, double deadline) {
    double seconds = deadline - os_clock();
    if (seconds <= 0) return false;
    bool is_queue_empty =
        wl_display_prepare_read_queue(connection->display, connection->queue) == 0;
    if (is_queue_empty) read_events(connection->display, seconds);
    return wl_display_dispatch_queue_pending(connection->display, connection->queue) >= 0;
}
