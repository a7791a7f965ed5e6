#include "formats/image_format.h"

static void take_bytes(void *context, size_t index, const vec4s *pixels, int count) {
    Rgba *out = (Rgba *)context + index;
    for (int i = 0; i < count; i++) out[i] = rgba_of(glms_vec3(pixels[i]), pixels[i].w);
}

static void take_light(void *context, size_t index, const vec4s *pixels, int count) {
    const HdrImage *out = context;
    for (int i = 0; i < count; i++, index++) {
        out->rgbe.pixels[index] = rgbe_of_light(glms_vec3(pixels[i]));
        if (out->alpha) out->alpha[index] = byte_of(pixels[i].w);
    }
}

static void take_floats(void *context, size_t index, const vec4s *pixels, int count) {
    float *out = (float *)context + index;
    for (int i = 0; i < count; i++) out[i] = glms_vec3_max(glms_vec3(pixels[i]));
}

bool decode_to_light(const ImageFormat *format, Bytes file, int face, HdrImage *out, Error *error) {
    return format->decode(file, face, (PixelSink){take_light, out}, error);
}

bool decode_to_floats(const ImageFormat *format, Bytes file, float *out, Error *error) {
    return format->decode(file, 0, (PixelSink){take_floats, out}, error);
}

bool decode_to_bytes(const ImageFormat *format, Bytes file, int face, Image *out, Error *error) {
    return format->decode(file, face, (PixelSink){take_bytes, out->pixels}, error);
}

bool decode_to_image(const ImageFormat *format, Bytes file, int face, Image *out, Error *error) {
    if (format->sample_kind(file) != SAMPLES_LIGHT)
        return decode_to_bytes(format, file, face, out, error);
    HdrImage light = {*out, calloc((size_t)out->width, (size_t)out->height)};
    if (!light.alpha) return FAIL_NO_MEMORY(error);
    bool decoded = decode_to_light(format, file, face, &light, error);
    if (decoded) hdr_image_to_texture(&light, out);
    free(light.alpha);
    return decoded;
}
