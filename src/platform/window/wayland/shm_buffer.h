// Pixels in memory that the compositor shares.
#pragma once

#include "platform/window/wayland/connection.h"

// Zeroed, it is empty.
typedef struct {
    struct wl_buffer *handle;
    uint32_t *pixels;
    int width, height;
    bool is_busy; // the compositor may be reading it
} ShmBuffer;

// Its pixels start as zeros. It must stay where it is. After a failure it is empty.
MUST_USE bool shm_buffer_create(ShmBuffer *buffer, const WaylandConnection *connection, int width,
                                int height, enum wl_shm_format format);
void shm_buffer_destroy(ShmBuffer *buffer);

// Makes it the whole of the surface's picture.
void shm_buffer_commit(ShmBuffer *buffer, struct wl_surface *surface);
