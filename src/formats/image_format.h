// What image_file.c asks of each format. A new one is a file that fills this in, and a table row.
#pragma once

#include "asset/hdr_image.h"
#include "core/writer.h"
#include "formats/raster.h"

typedef struct {
    int64_t width, height;
} ImageSize;

// What a format reports when the file is its own, but the header cannot be read.
#define UNKNOWN_IMAGE_SIZE ((ImageSize){INT64_MIN, INT64_MIN})

// Takes a decoder's pixels, a stretch of a row at a time and in any order, so that no image is ever
// held whole as floats. `index` counts from the top left. Alpha is straight.
typedef struct {
    void (*take)(void *context, size_t index, const vec4s *pixels, int count);
    void *context;
} PixelSink;

typedef enum {
    SAMPLES_BYTES, // sRGB, of no more than 8 bits
    SAMPLES_DEEP,  // sRGB from 0 to 1, of more
    SAMPLES_LIGHT, // linear, and unbounded
} SampleKind;

typedef struct {
    // Whether the bytes are in this format, and if so the size that they claim.
    bool (*recognise)(Bytes file, ImageSize *size);
    // The rest are only called on a recognised file whose size is within the limit.
    bool (*parse)(Bytes file, Arena *arena, Image *out, Error *error);
    // A format that can hold floats has these two in place of `parse`. `face` is 0 but in a cube.
    SampleKind (*sample_kind)(Bytes file);
    bool (*decode)(Bytes file, int face, PixelSink sink, Error *error);
} ImageFormat;

extern const ImageFormat BMP_FORMAT, GIF_FORMAT, HDR_FORMAT, JPEG_FORMAT, PCX_FORMAT, PNG_FORMAT,
    PNM_FORMAT, TGA_FORMAT;
extern const ImageFormat DDS_FORMAT, EXR_FORMAT, WEBP_FORMAT;

bool dds_is_cube(Bytes file);

// pixel_sinks.c: what a format's `decode` gives, as each type that it is wanted in. The caller has
// made `out` at the file's size.
MUST_USE bool decode_to_image(const ImageFormat *format, Bytes file, int face, Image *out,
                              Error *error);
// Without exposure, even if it holds light.
MUST_USE bool decode_to_bytes(const ImageFormat *format, Bytes file, int face, Image *out,
                              Error *error);
MUST_USE bool decode_to_light(const ImageFormat *format, Bytes file, int face, HdrImage *out,
                              Error *error);
// The largest of each pixel's three colours, so that heights may be in any one of them.
MUST_USE bool decode_to_floats(const ImageFormat *format, Bytes file, float *out, Error *error);

extern const ImageFormat TIFF_FORMAT;

// Radiance HDR as it is stored, for heights, which must not be exposed and rolled off as light is.
// For a file that HDR_FORMAT recognises. Each pixel is three bytes and their shared exponent.
MUST_USE bool hdr_read_stored(Bytes file, Arena *arena, Image *out, Error *error);

// The green of a stored pixel.
float hdr_value(Rgba stored);

// Decodes at 1 / `divisor` of the size, turned as the camera's EXIF data says.
MUST_USE bool jpeg_parse_reduced(Bytes file, unsigned divisor, Arena *arena, Image *out,
                                 Error *error);

// `quality` is 1 to 100; above 90, colour is kept at full resolution. Alpha is dropped.
void jpeg_write(const Image *image, int quality, Writer *out);

// Keeps every bit. The file must be one that PNM_FORMAT recognises.
MUST_USE bool pnm_decode(Bytes file, Arena *arena, Raster *out, Error *error);

// The formats left to stb_image: PNG, GIF and TGA.
MUST_USE bool stb_parse(Bytes file, Arena *arena, Image *out, Error *error);

// Keeps the file's depth, and with `channels` of 0 its channels. The caller must stb_free it.
MUST_USE bool stb_decode(Bytes file, int channels, Raster *out, Error *error);
void stb_free(Raster *raster);
