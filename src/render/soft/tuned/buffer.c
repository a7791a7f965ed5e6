#include "render/soft/tuned/buffer.h"

#include "platform/os.h"

void *buffer_grow(Buffer *buffer, size_t size, size_t kept) {
    size = (2 * size / CACHE_LINE + 1) * CACHE_LINE;
    void *data = os_aligned_alloc(CACHE_LINE, size);
    if (!data) return NULL;
    if (kept) memcpy(data, buffer->data, kept);
    os_aligned_free(buffer->data);
    *buffer = (Buffer){data, size};
    return data;
}

void buffer_free(Buffer *buffer) {
    os_aligned_free(buffer->data);
    *buffer = (Buffer){0};
}
