// JPEG through libjpeg-turbo: a damaged file makes stb_image 2.27 write past its tables.
#include <setjmp.h>
#include <stdio.h>

// In this order, which the library needs.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "core/reader.h"
#include "formats/image_format.h"

enum { EXIF = JPEG_APP0 + 1, ORIENTATION_TAG = 0x0112, EXIF_ENTRY_SIZE = 12 };

// Encoders write about ten, and each takes a pass over the whole image.
enum { MOST_SCANS = 100 };

static uint16_t read_ordered16(Reader *reader, bool big_endian) {
    uint16_t value = read_u16(reader);
    return big_endian ? __builtin_bswap16(value) : value;
}

static Reader exif_of(const struct jpeg_decompress_struct *jpeg) {
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        Bytes contents = {marker->data, marker->data_length};
        if (bytes_start_with(contents, "Exif")) return reader_of(contents);
    }
    return (Reader){.overrun = true};
}

static ImageTurn exif_turn(Reader segment) {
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
        return image_turn_of_orientation(read_ordered16(&entry, big));
    }
    return (ImageTurn){0};
}

typedef struct {
    struct jpeg_decompress_struct jpeg; // first, so that callbacks can find the rest
    struct jpeg_error_mgr faults;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    Error *error;
} Decoder;

static void on_error(j_common_ptr jpeg) {
    Decoder *decoder = (Decoder *)jpeg;
    char reason[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, reason);
    if (jpeg->err->msg_code == JWRN_JPEG_EOF)
        (void)FAIL_CUT_SHORT(decoder->error);
    else
        error_set(decoder->error, "the image cannot be decoded (%s)", reason);
    longjmp(decoder->escape, 1);
}

// The library would fill a cut file in grey. Its other warnings are of harmless quirks.
static void on_warning(j_common_ptr jpeg, int level) {
    (void)level;
    if (jpeg->err->msg_code == JWRN_JPEG_EOF) on_error(jpeg);
}

static void count_scans(j_common_ptr jpeg) {
    Decoder *decoder = (Decoder *)jpeg;
    if (decoder->jpeg.input_scan_number <= MOST_SCANS) return;
    error_set(decoder->error, "the image has more than the limit of %d scans", MOST_SCANS);
    longjmp(decoder->escape, 1);
}

// Inks are stored inverted, as Photoshop began it, with black in the fourth byte.
static void cmyk_to_rgb(const Image *image) {
    for (int i = 0; i < image->width * image->height; i++) {
        Rgba ink = image->pixels[i];
        image->pixels[i] = (Rgba){(uint8_t)(ink.r * ink.a / 255), (uint8_t)(ink.g * ink.a / 255),
                                  (uint8_t)(ink.b * ink.a / 255), 255};
    }
}

// Starts from a zeroed decoder, which is to be destroyed whatever the result.
static bool read_header(Decoder *decoder, Bytes file, Error *error) {
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    decoder->error = error;
    decoder->progress.progress_monitor = count_scans;
    jpeg->err = jpeg_std_error(&decoder->faults);
    decoder->faults.error_exit = on_error;
    decoder->faults.emit_message = on_warning;
    if (setjmp(decoder->escape)) return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoder->progress;
    jpeg_mem_src(jpeg, file.data, (unsigned long)file.size);
    jpeg_save_markers(jpeg, EXIF, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    return true;
}

static bool read_pixels(Decoder *decoder, Arena *arena, Image *out) {
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    if (setjmp(decoder->escape)) return false;
    jpeg_calc_output_dimensions(jpeg);
    if (!image_create(arena, (int)jpeg->output_width, (int)jpeg->output_height, out,
                      decoder->error))
        return false;
    if (jpeg->out_color_space != JCS_CMYK) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    for (int y = 0; y < out->height; y++)
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)image_at(out, 0, y)}, 1);
    if (jpeg->out_color_space == JCS_CMYK) cmyk_to_rgb(out);
    return true;
}

// A header that fails may still have told its size; otherwise parsing will say what is wrong.
static bool jpeg_recognise(Bytes file, ImageSize *size) {
    if (!bytes_start_with(file, "\xFF\xD8\xFF")) return false;
    Decoder decoder = {0};
    read_header(&decoder, file, &(Error){0});
    *size = (ImageSize){max_int((int)decoder.jpeg.image_width, 1),
                        max_int((int)decoder.jpeg.image_height, 1)};
    jpeg_destroy_decompress(&decoder.jpeg);
    return true;
}

bool jpeg_parse_reduced(Bytes file, unsigned divisor, Arena *arena, Image *out, Error *error) {
    Decoder decoder = {0};
    bool decoded = read_header(&decoder, file, error);
    decoder.jpeg.scale_num = 1;
    decoder.jpeg.scale_denom = divisor;
    if (decoded) decoded = read_pixels(&decoder, arena, out);
    if (decoded) decoded = image_turn(out, exif_turn(exif_of(&decoder.jpeg)), arena, out, error);
    jpeg_destroy_decompress(&decoder.jpeg);
    return decoded;
}

static bool jpeg_parse(Bytes file, Arena *arena, Image *out, Error *error) {
    return jpeg_parse_reduced(file, 1, arena, out, error);
}

const ImageFormat JPEG_FORMAT = {jpeg_recognise, jpeg_parse};
