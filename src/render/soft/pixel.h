// Between colours, bytes and the pixels of a FrameBuffer.
#pragma once

#include "core/maths.h"

static inline uint32_t pixel_of_color(vec3s color) {
    return (uint32_t)(byte_of(color.x) << 16 | byte_of(color.y) << 8 | byte_of(color.z));
}

static inline Rgba rgba_of_pixel(uint32_t pixel) {
    return (Rgba){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, 255};
}

static inline vec4s color_of_rgba(Rgba rgba) {
    return glms_vec4(rgba_color(rgba), (float)rgba.a / 255);
}
