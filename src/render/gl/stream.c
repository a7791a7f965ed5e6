#include "render/gl/stream.h"

#include "core/random.h"

void gl_stream_free(GlStream *stream) {
    if (stream->buffer) glDeleteBuffers(1, &stream->buffer);
    free(stream->bytes);
}

static bool grow(GlStream *stream, size_t needed) {
    uint8_t *bytes = realloc(stream->bytes, 2 * needed);
    if (!bytes) return false;
    stream->bytes = bytes;
    stream->capacity = 2 * needed;
    return true;
}

void *gl_stream_reserve(GlStream *stream, size_t size, size_t alignment, GlArray *out) {
    size_t start = (stream->size + alignment - 1) / alignment * alignment;
    if (start + size > stream->capacity && !grow(stream, start + size)) {
        stream->failed = true;
        return NULL;
    }
    stream->size = start + size;
    *out = (GlArray){stream->buffer, (const void *)start};
    return stream->bytes + start;
}

static uint32_t slot_of(const void *array) {
    return hash_cell(0, 0, (uint32_t)(uintptr_t)array) % STREAM_RECENT;
}

GlArray gl_stream_share(GlStream *stream, const void *array, size_t size) {
    uint32_t slot = slot_of(array);
    if (stream->recent[slot].source == array && stream->recent[slot].size >= size)
        return stream->recent[slot].copy;
    void *room = gl_stream_reserve(stream, size, sizeof(float), &stream->recent[slot].copy);
    if (!room) return (GlArray){0};
    memcpy(room, array, size);
    stream->recent[slot].source = array;
    stream->recent[slot].size = size;
    return stream->recent[slot].copy;
}

void gl_stream_forget(GlStream *stream, const void *array) {
    stream->recent[slot_of(array)].source = NULL;
}

bool gl_stream_upload(GlStream *stream) {
    bool whole = !stream->failed;
    if (stream->size)
        glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)stream->size, stream->bytes, GL_STREAM_DRAW);
    stream->size = 0;
    stream->failed = false;
    memset(stream->recent, 0, sizeof stream->recent);
    return whole;
}
