#define _GNU_SOURCE 1
#include "platform/window/wayland/shm_buffer.h"

#include <sys/mman.h>
#include <unistd.h>

static size_t size_of(const ShmBuffer *buffer) {
    return (size_t)buffer->width * (size_t)buffer->height * sizeof *buffer->pixels;
}

static void on_release(void *data, struct wl_buffer *handle) {
    (void)handle;
    ShmBuffer *buffer = data;
    buffer->is_busy = false;
}

static bool share(ShmBuffer *buffer, struct wl_shm *shm, int file, enum wl_shm_format format) {
    static const struct wl_buffer_listener LISTENER = {on_release};
    size_t size = size_of(buffer);
    if (size > INT32_MAX || ftruncate(file, (off_t)size) != 0) return false;
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (memory == MAP_FAILED) return false;
    buffer->pixels = memory;
    struct wl_shm_pool *pool = wl_shm_create_pool(shm, file, (int32_t)size);
    int stride = buffer->width * (int)sizeof *buffer->pixels;
    buffer->handle =
        wl_shm_pool_create_buffer(pool, 0, buffer->width, buffer->height, stride, format);
    wl_shm_pool_destroy(pool);
    wl_buffer_add_listener(buffer->handle, &LISTENER, buffer);
    return true;
}

bool shm_buffer_create(ShmBuffer *buffer, const WaylandConnection *connection, int width,
                       int height, enum wl_shm_format format) {
    *buffer = (ShmBuffer){.width = width, .height = height};
    int file = memfd_create("skerry-frame", MFD_CLOEXEC);
    bool is_shared = file >= 0 && share(buffer, connection->shm, file, format);
    if (file >= 0) close(file);
    if (!is_shared) *buffer = (ShmBuffer){0};
    return is_shared;
}

void shm_buffer_destroy(ShmBuffer *buffer) {
    if (buffer->handle) wl_buffer_destroy(buffer->handle);
    if (buffer->pixels) munmap(buffer->pixels, size_of(buffer));
    *buffer = (ShmBuffer){0};
}

void shm_buffer_commit(ShmBuffer *buffer, struct wl_surface *surface) {
    buffer->is_busy = true;
    wl_surface_attach(surface, buffer->handle, 0, 0);
    wl_surface_damage(surface, 0, 0, INT32_MAX, INT32_MAX);
    wl_surface_commit(surface);
}
