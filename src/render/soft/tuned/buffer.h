// Memory that only grows, and stays from frame to frame. A zeroed Buffer is empty and ready.
#pragma once

#include "core/base.h"

enum { CACHE_LINE = 64 };

typedef struct {
    void *data; // aligned to a cache line
    size_t size;
} Buffer;

// Makes room for `size` bytes, keeping the first `kept`. NULL when memory has run out.
MUST_USE void *buffer_grow(Buffer *buffer, size_t size, size_t kept);

void buffer_free(Buffer *buffer);

MUST_USE static inline void *buffer_reserve(Buffer *buffer, size_t size, size_t kept) {
    return size < buffer->size ? buffer->data : buffer_grow(buffer, size, kept);
}

#define BUFFER_OF(buffer, Type, count)                                                             \
    ((Type *)buffer_reserve(buffer, (size_t)(count) * sizeof(Type), 0))
