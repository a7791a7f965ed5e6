#include "formats/image_file.h"

#include "core/strings.h"
#include "formats/image_format.h"

// Those with the weakest signs come last.
static const ImageFormat *const FORMATS[] = {&PNG_FORMAT,  &JPEG_FORMAT, &GIF_FORMAT, &HDR_FORMAT,
                                             &WEBP_FORMAT, &DDS_FORMAT,  &EXR_FORMAT, &TIFF_FORMAT,
                                             &BMP_FORMAT,  &PNM_FORMAT,  &PCX_FORMAT, &TGA_FORMAT};

static const char *const EXTENSIONS[] = {".png",  ".jpg", ".jpeg", ".jpe", ".jfif", ".bmp", ".dib",
                                         ".tga",  ".pcx", ".gif",  ".pgm", ".ppm",  ".pnm", ".hdr",
                                         ".webp", ".dds", ".exr",  ".tif", ".tiff", NULL};

typedef struct {
    const char *name, *extension;
    size_t offset;
    char magic[9];
    size_t magic_size;
} ForeignFormat;

static const ForeignFormat FOREIGN[] = {
    {"Photoshop", ".psd", 0, "8BPS", 4}, {"GIMP", ".xcf", 0, "gimp xcf", 8},
    {"AVIF", ".avif", 4, "ftypavif", 8}, {"HEIC", ".heic", 4, "ftypheic", 8},
    {"KTX", ".ktx", 1, "KTX ", 4},       {"JPEG 2000", ".jp2", 4, "jP  ", 4},
    {"PAM", ".pam", 0, "P7\nW", 4},      {"PFM", ".pfm", 0, "Pf\n", 3},
    {"PFM", ".pfm", 0, "PF\n", 3},
};

static const ForeignFormat *find_foreign(Bytes file) {
    for (const ForeignFormat *format = FOREIGN; format < FOREIGN + COUNT_OF(FOREIGN); format++)
        if (file.size >= format->offset + format->magic_size &&
            memcmp(file.data + format->offset, format->magic, format->magic_size) == 0)
            return format;
    return NULL;
}

static const ImageFormat *find_format(Bytes file, ImageSize *size) {
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        if (FORMATS[i]->recognise(file, size)) return FORMATS[i];
    return NULL;
}

static bool check_header(Bytes file, const ImageFormat **format, ImageSize *size, Error *error) {
    const ForeignFormat *foreign = find_foreign(file);
    if (foreign)
        return FAIL(error,
                    "%s images are not read; export it as PNG, with 16 bits if it holds heights",
                    foreign->name);
    *format = find_format(file, size);
    if (*format == &TIFF_FORMAT && !size->width)
        return FAIL(error, "the TIFF is damaged or cut short");
    if (*format && size->width == UNKNOWN_IMAGE_SIZE.width)
        return FAIL(error, "the image's header is damaged or cut short");
    if (*format) return image_check_size(size->width, size->height, error);
    if (!file.size) return FAIL(error, "the file is empty");
    return FAIL(
        error,
        "is not a PNG, JPEG, WebP, DDS, BMP, TGA, PCX, GIF, TIFF, PGM, PPM, HDR or EXR image");
}

// Many programs write 32 bits a pixel and leave the fourth byte zero.
static void ignore_blank_alpha(const Image *image) {
    int count = image->width * image->height;
    for (int i = 0; i < count; i++)
        if (image->pixels[i].a) return;
    for (int i = 0; i < count; i++) image->pixels[i].a = 255;
}

bool image_file_parse_face(Bytes file, int face, Arena *arena, Image *out, Error *error) {
    const ImageFormat *format;
    ImageSize size;
    if (!check_header(file, &format, &size, error)) return false;
    if (format->parse) {
        if (!format->parse(file, arena, out, error)) return false;
    } else {
        if (!image_create(arena, (int)size.width, (int)size.height, out, error)) return false;
        if (!decode_to_image(format, file, face, out, error)) return false;
    }
    ignore_blank_alpha(out);
    return true;
}

bool image_file_parse(Bytes file, Arena *arena, Image *out, Error *error) {
    return image_file_parse_face(file, 0, arena, out, error);
}

bool image_file_is_cube(Bytes file) {
    return dds_is_cube(file);
}

static SampleKind sample_kind_of(Bytes file) {
    const ImageFormat *format = find_format(file, &(ImageSize){0});
    return format && format->sample_kind ? format->sample_kind(file) : SAMPLES_BYTES;
}

bool image_file_holds_light(Bytes file) {
    return sample_kind_of(file) == SAMPLES_LIGHT;
}

bool image_file_parse_light(Bytes file, int face, Arena *arena, HdrImage *out, Error *error) {
    const ImageFormat *format;
    ImageSize size;
    *out = (HdrImage){0};
    if (!check_header(file, &format, &size, error)) return false;
    if (!image_create(arena, (int)size.width, (int)size.height, &out->rgbe, error)) return false;
    return decode_to_light(format, file, face, out, error);
}

bool image_file_holds_floats(Bytes file) {
    return sample_kind_of(file) != SAMPLES_BYTES;
}

bool image_file_parse_floats(Bytes file, float *out, Error *error) {
    const ImageFormat *format;
    if (!check_header(file, &format, &(ImageSize){0}, error)) return false;
    return decode_to_floats(format, file, out, error);
}

static void take_red(void *context, size_t index, const vec4s *pixels, int count) {
    float *out = (float *)context + index;
    for (int i = 0; i < count; i++) out[i] = pixels[i].x;
}

bool image_file_parse_red(Bytes file, float *out, Error *error) {
    const ImageFormat *format;
    if (!check_header(file, &format, &(ImageSize){0}, error)) return false;
    return format->decode(file, 0, (PixelSink){take_red, out}, error);
}

bool image_file_parse_as_stored(Bytes file, Arena *arena, Image *out, Error *error) {
    const ImageFormat *format;
    ImageSize size;
    if (!check_header(file, &format, &size, error)) return false;
    if (!image_create(arena, (int)size.width, (int)size.height, out, error)) return false;
    return decode_to_bytes(format, file, 0, out, error);
}

bool image_file_is_long_panorama(Bytes file) {
    ImageSize size;
    return JPEG_FORMAT.recognise(file, &size) && size.width > IMAGE_MAX_SIDE &&
           size.width <= 2 * (int64_t)IMAGE_MAX_SIDE && size.width > 2 * size.height;
}

bool image_file_parse_panorama(Bytes file, Arena *arena, Image *out, Error *error) {
    if (image_file_is_long_panorama(file)) return jpeg_parse_reduced(file, 2, arena, out, error);
    return image_file_parse(file, arena, out, error);
}

bool image_file_measure(Bytes file, int *width, int *height, Error *error) {
    const ImageFormat *format;
    ImageSize size;
    if (!check_header(file, &format, &size, error)) return false;
    *width = (int)size.width;
    *height = (int)size.height;
    return true;
}

bool image_file_recognise(Bytes file) {
    return find_foreign(file) || find_format(file, &(ImageSize){0});
}

bool image_file_named(const char *name) {
    return string_ends_with_one_of(name, EXTENSIONS);
}

bool image_file_named_foreign(const char *name) {
    for (int i = 0; i < COUNT_OF(FOREIGN); i++)
        if (string_ends_with(name, FOREIGN[i].extension)) return true;
    return false;
}
