#include "formats/png.h"

#include <zlib.h>

#include "core/reader.h"
#include "formats/image_format.h"

#define SIGNATURE "\x89PNG\r\n\x1A\n"

enum { SIGNATURE_SIZE = 8, TYPE_SIZE = 4, PAETH_FILTER = 4 };
enum { GREY = 0, RGB = 2, RGBA = 6 };

static uint32_t read_big32(Reader *reader) {
    return __builtin_bswap32(read_u32(reader));
}

void png_write_u32(Writer *out, uint32_t value) {
    write_u32(out, __builtin_bswap32(value));
}

static bool png_recognise(Bytes file, ImageSize *size) {
    Reader reader = reader_of(file);
    read_bytes(&reader, SIGNATURE_SIZE + 4 + TYPE_SIZE);
    size->width = read_big32(&reader);
    size->height = read_big32(&reader);
    return bytes_start_with(file, SIGNATURE);
}

const ImageFormat PNG_FORMAT = {png_recognise, stb_parse};

Bytes png_find_text(Bytes file, const char *keyword) {
    Reader reader = reader_of(file);
    size_t key_size = strlen(keyword) + 1;
    read_bytes(&reader, SIGNATURE_SIZE);
    while (!reader.overrun) {
        size_t size = read_big32(&reader);
        Bytes type = read_bytes(&reader, TYPE_SIZE), contents = read_bytes(&reader, size);
        read_u32(&reader);
        if (bytes_start_with(type, "tEXt") && contents.size >= key_size &&
            memcmp(contents.data, keyword, key_size) == 0)
            return (Bytes){contents.data + key_size, contents.size - key_size};
    }
    return (Bytes){0};
}

void png_write_chunk(const char *type, Bytes contents, Writer *out) {
    png_write_u32(out, (uint32_t)contents.size);
    size_t start = out->size;
    write_bytes(out, type, TYPE_SIZE);
    write_bytes(out, contents.data, contents.size);
    if (!out->failed)
        png_write_u32(out, (uint32_t)crc32_z(0, out->data + start, out->size - start));
}

void png_flush_chunk(const char *type, Writer *contents, Writer *out) {
    out->failed |= contents->failed;
    png_write_chunk(type, writer_bytes(contents), out);
    writer_free(contents);
}

static void write_header(int width, int height, uint8_t bits, uint8_t color_type, Writer *out) {
    Writer header = {0};
    png_write_u32(&header, (uint32_t)width);
    png_write_u32(&header, (uint32_t)height);
    write_bytes(&header, (uint8_t[]){bits, color_type, 0, 0, 0}, 5);
    write_bytes(out, SIGNATURE, SIGNATURE_SIZE);
    png_flush_chunk("IHDR", &header, out);
}

static void write_note(const char *keyword, const char *text, Writer *out) {
    Writer note = {0};
    write_bytes(&note, keyword, strlen(keyword) + 1);
    write_bytes(&note, text, strlen(text));
    png_flush_chunk("tEXt", &note, out);
}

bool png_is_render(Bytes start) {
    return bytes_equal(png_find_text(start, "Software"), bytes_of_text("Skerry"));
}

void png_write_header(int width, int height, Writer *out) {
    write_header(width, height, 8, RGBA, out);
    write_note("Software", "Skerry", out);
}

// Pixels in memory, and which of each one's bytes the file stores, in its order.
typedef struct {
    const uint8_t *data;
    size_t width, height, pixel_size;
    size_t kept_count;
    uint8_t kept[4];
} PngRows;

static int paeth(int left, int above, int corner) {
    int to_left = abs(above - corner), to_above = abs(left - corner);
    int to_corner = abs(left + above - 2 * corner);
    if (to_left <= to_above && to_left <= to_corner) return left;
    return to_above <= to_corner ? above : corner;
}

static void filter_rows(const PngRows *rows, uint8_t *out) {
    size_t step = rows->pixel_size, stride = rows->width * step;
    for (size_t y = 0; y < rows->height; y++) {
        *out++ = PAETH_FILTER;
        for (size_t x = 0; x < rows->width; x++)
            for (size_t i = 0; i < rows->kept_count; i++) {
                const uint8_t *at = rows->data + y * stride + x * step + rows->kept[i];
                *out++ = (uint8_t)(*at - paeth(x ? *(at - step) : 0, y ? *(at - stride) : 0,
                                               x && y ? *(at - stride - step) : 0));
            }
    }
}

static void compress_rows(const PngRows *rows, Writer *out) {
    uLong size = (uLong)(rows->height * (1 + rows->width * rows->kept_count));
    uLongf packed_size = compressBound(size);
    uint8_t *filtered = malloc(size + packed_size);
    if (filtered) filter_rows(rows, filtered);
    if (filtered && compress(filtered + size, &packed_size, filtered, size) == Z_OK)
        write_bytes(out, filtered + size, packed_size);
    else
        out->failed = true;
    free(filtered);
}

static void write_rows_and_end(const PngRows *rows, Writer *out) {
    Writer packed = {0};
    compress_rows(rows, &packed);
    png_flush_chunk("IDAT", &packed, out);
    png_write_chunk("IEND", (Bytes){0}, out);
}

static PngRows rows_of(const Image *image, size_t channels) {
    const uint8_t *data = (const uint8_t *)image->pixels;
    size_t width = (size_t)image->width, height = (size_t)image->height;
    return (PngRows){data, width, height, sizeof(Rgba), channels, {0, 1, 2, 3}};
}

void png_write_pixels(const Image *image, Writer *out) {
    PngRows rows = rows_of(image, 4);
    compress_rows(&rows, out);
}

static size_t channels_used(const Image *image) {
    size_t channels = 1;
    for (int i = 0; i < image->width * image->height; i++) {
        Rgba pixel = image->pixels[i];
        if (pixel.a != 255) return 4;
        if (pixel.r != pixel.g || pixel.r != pixel.b) channels = 3;
    }
    return channels;
}

static void write_image(const Image *image, bool is_render, Writer *out) {
    static const uint8_t COLOR_TYPES[] = {[1] = GREY, [3] = RGB, [4] = RGBA};
    PngRows rows = rows_of(image, channels_used(image));
    write_header(image->width, image->height, 8, COLOR_TYPES[rows.kept_count], out);
    if (is_render) write_note("Software", "Skerry", out);
    write_rows_and_end(&rows, out);
}

void png_write(const Image *image, Writer *out) {
    write_image(image, false, out);
}

void png_write_render(const Image *image, Writer *out) {
    write_image(image, true, out);
}

void png_write_grey16(int width, int height, const uint16_t *samples, const char *keyword,
                      const char *text, Writer *out) {
    enum { HIGH_BYTE = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ };
    write_header(width, height, 16, GREY, out);
    if (keyword) write_note(keyword, text, out);
    PngRows rows = {(const uint8_t *)samples, (size_t)width, (size_t)height, 2, 2,
                    {HIGH_BYTE, !HIGH_BYTE}};
    write_rows_and_end(&rows, out);
}
