#include "formats/jpeg.h"

#include "asset/image_turn.h"
#include "core/reader.h"
#include "formats/image_format.h"
#include "formats/stb.h"

enum { FIRST_FRAME = 0xC0, LAST_FRAME = 0xC3, START_OF_SCAN = 0xDA, EXIF = 0xE1, FILL = 0xFF };
enum { ORIENTATION_TAG = 0x0112, EXIF_ENTRY_SIZE = 12 };

static uint16_t read_ordered16(Reader *reader, bool big_endian) {
    uint16_t value = read_u16(reader);
    return big_endian ? __builtin_bswap16(value) : value;
}

// The first segment whose marker is in the range and whose contents start with `opening`.
static Reader find_segment(Bytes file, int first, int last, const char *opening) {
    Reader reader = reader_of(file);
    read_u16(&reader);
    while (!reader.overrun) {
        if (read_u8(&reader) != FILL) continue;
        int marker = read_u8(&reader);
        while (marker == FILL) marker = read_u8(&reader);
        if (marker == START_OF_SCAN) break;
        Bytes contents = read_bytes(&reader, (size_t)read_ordered16(&reader, true) - 2);
        if (marker >= first && marker <= last && contents.size &&
            bytes_start_with(contents, opening))
            return reader_of(contents);
    }
    return (Reader){.overrun = true};
}

static ImageTurn exif_turn(Bytes file) {
    static const ImageTurn TURNS[] = {{false, 0}, {false, 0}, {true, 0}, {false, 2}, {true, 2},
                                      {true, 3},  {false, 1}, {true, 1}, {false, 3}};
    Reader segment = find_segment(file, EXIF, EXIF, "Exif");
    read_bytes(&segment, 6);
    Reader tiff = reader_of(read_bytes(&segment, reader_left(&segment)));
    bool big = read_u8(&tiff) == 'M';
    read_bytes(&tiff, 3);
    uint32_t start = read_u32(&tiff);
    read_bytes(&tiff, (size_t)(big ? __builtin_bswap32(start) : start) - tiff.at);
    for (int left = read_ordered16(&tiff, big); left > 0 && !tiff.overrun; left--) {
        Reader entry = reader_of(read_bytes(&tiff, EXIF_ENTRY_SIZE));
        if (read_ordered16(&entry, big) != ORIENTATION_TAG) continue;
        read_bytes(&entry, 6);
        int orientation = read_ordered16(&entry, big);
        return TURNS[orientation < COUNT_OF(TURNS) ? orientation : 0];
    }
    return TURNS[0];
}

static bool jpeg_recognise(Bytes file, ImageSize *size) {
    if (!bytes_start_with(file, "\xFF\xD8\xFF")) return false;
    Reader frame = find_segment(file, FIRST_FRAME, LAST_FRAME, "");
    read_u8(&frame);
    size->height = read_ordered16(&frame, true);
    size->width = read_ordered16(&frame, true);
    if (frame.overrun) *size = (ImageSize){1, 1}; // the decoder will say what is wrong
    return true;
}

static bool jpeg_parse(Bytes file, Arena *arena, Image *out, Error *error) {
    return stb_parse(file, arena, out, error) &&
           image_turn(out, exif_turn(file), arena, out, error);
}

const ImageFormat JPEG_FORMAT = {jpeg_recognise, jpeg_parse};

#define STBI_WRITE_NO_STDIO
#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

static void append(void *writer, void *data, int size) {
    write_bytes(writer, data, (size_t)size);
}

void jpeg_write(const Image *image, int quality, Writer *out) {
    if (!stbi_write_jpg_to_func(append, out, image->width, image->height, 4, image->pixels,
                                quality))
        out->failed = true;
}
