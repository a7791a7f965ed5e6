// The forge makes everything in data/ from seeds. A part writes its own files below `folder`, and
// the same program always writes the same bytes.
#pragma once

#include "core/error.h"
#include "core/maths.h"
#include "core/writer.h"

MUST_USE bool forge_characters(const char *folder, Error *error);
MUST_USE bool forge_weapons(const char *folder, Error *error);
MUST_USE bool forge_island(const char *folder, Error *error);
MUST_USE bool forge_ground(const char *data, Error *error);
MUST_USE bool forge_skies(const char *folder, Error *error);
MUST_USE bool forge_props(const char *folder, Error *error);
MUST_USE bool forge_landmarks(const char *folder, Error *error);
MUST_USE bool forge_sounds(const char *folder, Error *error);
MUST_USE bool forge_wildlife(const char *folder, Error *error);
MUST_USE bool forge_music(const char *folder, Error *error);

// Writes the file whose name below `folder` the format gives, making folders on the way. Frees
// `contents` whatever happens.
MUST_USE bool forge_save(Writer *contents, const char *folder, Error *error, const char *format,
                         ...) PRINTF_LIKE(4, 5);

// Writes shipped.txt for a folder whose files are all made: see content/shipped_list.h.
MUST_USE bool forge_list_shipped(const char *folder, const char *const *names, int count,
                                 Error *error);

// A colour as artists write it, 0xRRGGBB, in sRGB from 0 to 1. The macro is for constants.
static inline vec3s hex(uint32_t rgb) {
    return rgba_color((Rgba){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255});
}

// clang-format off
#define HEX(rgb) {{((rgb) >> 16) / 255.0F, ((rgb) >> 8 & 255) / 255.0F, ((rgb) & 255) / 255.0F}}
// clang-format on
