// All that lasts for one pass: its vertices, indices, instances and uniforms. They are gathered in
// memory and sent in one call, which gives the buffer new storage, so the driver need not wait for
// the draws that still read the old.
#pragma once

#include "render/gl/features.h"

// Where GL finds an array: at an offset in a buffer, or else in our memory. Zeroed, there is none.
typedef struct {
    GLuint buffer;
    const void *at;
} GlArray;

enum { STREAM_RECENT = 256 };

// Zeroed, it is empty. Give it a buffer before adding to it.
typedef struct {
    GLuint buffer;
    uint8_t *bytes;
    size_t size, capacity;
    bool failed; // memory ran out since the last upload
    struct {
        const void *source;
        size_t size;
        GlArray copy;
    } recent[STREAM_RECENT];
} GlStream;

void gl_stream_free(GlStream *stream);

// Room for the caller to fill before it asks for more. NULL when memory has run out.
void *gl_stream_reserve(GlStream *stream, size_t size, size_t alignment, GlArray *out);

// Copies an array, unless it has that one already.
GlArray gl_stream_share(GlStream *stream, const void *array, size_t size);

// Call when an array that may have been shared is overwritten.
void gl_stream_forget(GlStream *stream, const void *array);

// Sends what has been gathered to the buffer, which must be bound as GL_ARRAY_BUFFER, and starts
// afresh. False if some of it is missing.
MUST_USE bool gl_stream_upload(GlStream *stream);
