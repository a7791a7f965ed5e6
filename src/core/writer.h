// Builds a file in memory, little-endian. A zeroed Writer is empty and ready. If memory runs out,
// `failed` is set and stays set, so the caller checks once at the end.
#pragma once

#include "core/base.h"

typedef struct {
    uint8_t *data;
    size_t size, capacity;
    bool failed;
} Writer;

void write_bytes(Writer *writer, const void *data, size_t size);
void write_u8(Writer *writer, uint8_t value);
void write_u16(Writer *writer, uint16_t value);
void write_u32(Writer *writer, uint32_t value);
void write_f32(Writer *writer, float value);

// A fixed-size name, cut or padded with NULs.
void write_name(Writer *writer, const char *name, size_t stored_size);

// Text without its NUL.
void write_text(Writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);

Bytes writer_bytes(const Writer *writer);
void writer_free(Writer *writer);
