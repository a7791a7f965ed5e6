// OpenEXR, through two of its library's interfaces. The Core one reads from memory, and keeps every
// bit of any channel. In version 3.1 it cannot unpack DWA, and it never joins luminance with
// chroma; those go through the RGBA one, which gives halves and opens files only by name.
// Only the first part's data window is read, at its largest level.
#include "formats/image_format.h"

#include <ImfCRgbaFile.h>
#include <errno.h>
#include <openexr.h>

#include "core/reader.h"
#include "core/strings.h"
#include "formats/small_float.h"
#include "platform/os.h"

// DWAB, whose chunks are the tallest, packs this many rows together.
enum { BAND_ROWS = 256 };
// Room for a largest image that is one tile of four floats.
#define CHUNK_LIMIT ((uint64_t)IMAGE_MAX_SIDE * IMAGE_MAX_SIDE * sizeof(vec4s))

enum { NO_CHANNEL = -1 };

typedef struct {
    Bytes bytes;
    exr_context_t context;
    exr_attr_box2i_t window;
    ImageSize size;
    const exr_attr_chlist_t *channels;
    int picks[4]; // the channels for red, green, blue and alpha
} ExrFile;

static int64_t read_at(exr_const_context_t context, void *user, void *buffer, uint64_t size,
                       uint64_t offset, exr_stream_error_func_ptr_t report) {
    (void)context;
    (void)report;
    const Bytes *bytes = user;
    if (offset >= bytes->size) return 0;
    if (size > bytes->size - offset) size = bytes->size - offset;
    memcpy(buffer, bytes->data + offset, size);
    return (int64_t)size;
}

static int64_t size_of(exr_const_context_t context, void *user) {
    (void)context;
    return (int64_t)((const Bytes *)user)->size;
}

// Left to itself, the library prints its faults.
static void keep_quiet(exr_const_context_t context, exr_result_t code, const char *message) {
    (void)context;
    (void)code;
    (void)message;
}

// The caller must exr_finish the context, whatever this returns.
static bool read_header(ExrFile *file) {
    exr_context_initializer_t setup = EXR_DEFAULT_CONTEXT_INITIALIZER;
    setup.error_handler_fn = keep_quiet;
    setup.user_data = &file->bytes;
    setup.read_fn = read_at;
    setup.size_fn = size_of;
    setup.max_tile_width = setup.max_tile_height = 2 * IMAGE_MAX_SIDE;
    if (exr_start_read(&file->context, "image", &setup)) return false;
    if (exr_get_data_window(file->context, 0, &file->window)) return false;
    if (exr_get_channels(file->context, 0, &file->channels)) return false;
    file->size = (ImageSize){(int64_t)file->window.max.x - file->window.min.x + 1,
                             (int64_t)file->window.max.y - file->window.min.y + 1};
    return file->channels->num_channels > 0;
}

static bool exr_recognise(Bytes bytes, ImageSize *size) {
    if (!bytes_start_with(bytes, "v/1\x01")) return false;
    ExrFile file = {bytes};
    *size = read_header(&file) ? file.size : UNKNOWN_IMAGE_SIZE;
    exr_finish(&file.context);
    return true;
}

static const char *channel_name(const ExrFile *file, int channel) {
    return file->channels->entries[channel].name.str;
}

// The channel that is named as `like` is, but for its last letter.
static int find_sibling(const ExrFile *file, const char *like, const char *letter) {
    size_t layer = strlen(like) - 1;
    for (int i = 0; i < file->channels->num_channels; i++) {
        const char *name = channel_name(file, i);
        if (strncmp(name, like, layer) == 0 && string_same(name + layer, letter)) return i;
    }
    return NO_CHANNEL;
}

// Plain names first. Blender keeps a picture in the layer "Combined", beside its other passes.
static int merit_as_red(const char *name) {
    if (string_same(name, "R")) return 5;
    if (string_same(name, "Y")) return 4;
    if (string_ends_with(name, "Combined.R")) return 3;
    if (string_ends_with(name, ".R")) return 2;
    return string_same(name, "A") ? 0 : 1;
}

// A channel with no green and blue beside it is grey.
static void pick_channels(ExrFile *file) {
    int red = 0;
    for (int i = 1; i < file->channels->num_channels; i++)
        if (merit_as_red(channel_name(file, i)) > merit_as_red(channel_name(file, red))) red = i;
    const char *name = channel_name(file, red);
    int green = find_sibling(file, name, "G"), blue = find_sibling(file, name, "B");
    if (green == NO_CHANNEL || blue == NO_CHANNEL) green = blue = red;
    int alpha = find_sibling(file, name, "A");
    memcpy(file->picks, (int[]){red, green, blue, alpha == red ? NO_CHANNEL : alpha},
           sizeof file->picks);
}

// EXR's colours are multiplied by alpha.
static void give_row(PixelSink sink, size_t index, vec4s *pixels, int count) {
    for (vec4s *pixel = pixels; pixel < pixels + count; pixel++)
        if (pixel->w > 0 && pixel->w < 1)
            *pixel = glms_vec4(glms_vec3_divs(glms_vec3(*pixel), pixel->w), pixel->w);
    sink.take(sink.context, index, pixels, count);
}

static bool refuse_damaged(Error *error) {
    return FAIL(error, "the EXR image is damaged, or the file ends before it does");
}

// The Core interface.

static float read_sample(Reader *reader, int type) {
    if (type == EXR_PIXEL_HALF) return float_of_half(read_u16(reader));
    return type == EXR_PIXEL_FLOAT ? read_f32(reader) : (float)read_u32(reader);
}

// An unpacked row holds all of each channel in turn.
static void read_row(const ExrFile *file, Reader *reader, int width, vec4s *out) {
    for (int x = 0; x < width; x++) out[x] = vec4_of(0, 0, 0, 1);
    for (int channel = 0; channel < file->channels->num_channels; channel++) {
        int type = (int)file->channels->entries[channel].pixel_type;
        Bytes samples = read_bytes(reader, (size_t)width * (type == EXR_PIXEL_HALF ? 2 : 4));
        for (int i = 0; i < 4; i++) {
            if (file->picks[i] != channel) continue;
            Reader own = reader_of(samples);
            for (int x = 0; x < width; x++) out[x].raw[i] = read_sample(&own, type);
        }
    }
}

static bool unpack_chunk(const ExrFile *file, const exr_chunk_info_t *chunk,
                         exr_decode_pipeline_t *pipeline) {
    if (chunk->unpacked_size > CHUNK_LIMIT) return false;
    if (exr_decoding_initialize(file->context, 0, chunk, pipeline)) return false;
    if (exr_decoding_choose_default_routines(file->context, 0, pipeline)) return false;
    pipeline->unpack_and_convert_fn = NULL;
    if (exr_decoding_run(file->context, 0, pipeline)) return false;
    return pipeline->unpacked_buffer;
}

static bool give_chunk(const ExrFile *file, const exr_chunk_info_t *chunk, int left, int top,
                       vec4s *row, PixelSink sink) {
    exr_decode_pipeline_t pipeline = EXR_DECODE_PIPELINE_INITIALIZER;
    bool unpacked = unpack_chunk(file, chunk, &pipeline);
    Reader reader = reader_of((Bytes){pipeline.unpacked_buffer, chunk->unpacked_size});
    for (int y = top; unpacked && y < top + chunk->height; y++) {
        read_row(file, &reader, chunk->width, row);
        give_row(sink, (size_t)(y * file->size.width + left), row, chunk->width);
    }
    exr_decoding_destroy(file->context, &pipeline);
    return unpacked && !reader.overrun;
}

// From the bottom up, so that a cut file fails at once.
static bool decode_chunks(const ExrFile *file, bool tiled, vec4s *row, PixelSink sink) {
    int32_t width = (int32_t)file->size.width, height = (int32_t)file->size.height;
    int32_t across = width, down;
    if (tiled ? exr_get_tile_sizes(file->context, 0, 0, 0, &across, &down)
              : exr_get_scanlines_per_chunk(file->context, 0, &down))
        return false;
    if (across < 1 || down < 1) return false;
    for (int top = (height - 1) / down * down; top >= 0; top -= down)
        for (int left = 0; left < width; left += across) {
            exr_chunk_info_t chunk;
            if (tiled ? exr_read_tile_chunk_info(file->context, 0, left / across, top / down, 0, 0,
                                                 &chunk)
                      : exr_read_scanline_chunk_info(file->context, 0, file->window.min.y + top,
                                                     &chunk))
                return false;
            if (chunk.width != min_int(across, width - left)) return false;
            if (chunk.height != min_int(down, height - top)) return false;
            if (!give_chunk(file, &chunk, left, top, row, sink)) return false;
        }
    return true;
}

// The RGBA interface.

static bool decode_bands(const ExrFile *file, ImfInputFile *input, ImfRgba *band, vec4s *row,
                         PixelSink sink) {
    int width = (int)file->size.width, height = (int)file->size.height;
    // This interface reads the header anew, and must not find a window larger than the band.
    exr_attr_box2i_t window;
    ImfHeaderDataWindow(ImfInputHeader(input), &window.min.x, &window.min.y, &window.max.x,
                        &window.max.y);
    if (memcmp(&window, &file->window, sizeof window) != 0) return false;
    bool only_red = file->picks[1] == file->picks[0] && ImfInputChannels(input) & IMF_WRITE_R;
    for (int top = (height - 1) / BAND_ROWS * BAND_ROWS; top >= 0; top -= BAND_ROWS) {
        int rows = min_int(BAND_ROWS, height - top), first = file->window.min.y + top;
        // It wants the address that pixel (0, 0) would have, which may lie outside the band.
        uintptr_t offset = (uintptr_t)((int64_t)first * width + file->window.min.x) * sizeof *band;
        if (!ImfInputSetFrameBuffer(input, (ImfRgba *)((uintptr_t)band - offset), 1, (size_t)width))
            return false;
        if (!ImfInputReadPixels(input, first, first + rows - 1)) return false;
        const ImfRgba *pixel = band;
        for (int y = top; y < top + rows; y++) {
            for (int x = 0; x < width; x++, pixel++) {
                row[x] = vec4_of(float_of_half(pixel->r), float_of_half(pixel->g),
                                 float_of_half(pixel->b), float_of_half(pixel->a));
                if (only_red) row[x].y = row[x].z = row[x].x;
            }
            give_row(sink, (size_t)y * (size_t)width, row, width);
        }
    }
    return true;
}

static bool decode_by_name(const ExrFile *file, Arena *scratch, vec4s *row, PixelSink sink,
                           Error *error) {
    const char *red = channel_name(file, file->picks[0]);
    if (strcmp(red, "R") != 0 && strcmp(red, "Y") != 0)
        return FAIL(
            error,
            "with this compression only the channels R, G, B and Y are read, not %s; save it with ZIP or PIZ",
            red);
    ImfRgba *band =
        ARENA_NEW(scratch, ImfRgba, file->size.width * min_int(BAND_ROWS, (int)file->size.height));
    if (!band) return FAIL_NO_MEMORY(error);
    char path[PATH_SIZE];
    FILE *copy = os_temporary_copy(file->bytes, path);
    if (!copy) return FAIL(error, "cannot make a temporary copy: %s", strerror(errno));
    ImfInputFile *input = ImfOpenInputFile(path);
    bool decoded = input && decode_bands(file, input, band, row, sink);
    if (input) ImfCloseInputFile(input);
    os_temporary_close(copy);
    return decoded ? true : refuse_damaged(error);
}

static bool needs_rgba_interface(const ExrFile *file, exr_compression_t compression) {
    for (int i = 0; i < file->channels->num_channels; i++)
        if (file->channels->entries[i].x_sampling != 1 ||
            file->channels->entries[i].y_sampling != 1)
            return true;
    return compression == EXR_COMPRESSION_DWAA || compression == EXR_COMPRESSION_DWAB;
}

static bool decode_file(ExrFile *file, Arena *scratch, PixelSink sink, Error *error) {
    exr_storage_t storage;
    exr_compression_t compression;
    if (!read_header(file)) return refuse_damaged(error);
    if (exr_get_storage(file->context, 0, &storage)) return refuse_damaged(error);
    if (exr_get_compression(file->context, 0, &compression)) return refuse_damaged(error);
    if (storage != EXR_STORAGE_SCANLINE && storage != EXR_STORAGE_TILED)
        return FAIL(error, "deep EXR images are not read; flatten it");
    pick_channels(file);
    vec4s *row = ARENA_NEW(scratch, vec4s, file->size.width);
    if (!row) return FAIL_NO_MEMORY(error);
    if (needs_rgba_interface(file, compression))
        return decode_by_name(file, scratch, row, sink, error);
    if (!decode_chunks(file, storage == EXR_STORAGE_TILED, row, sink)) return refuse_damaged(error);
    return true;
}

static bool exr_decode(Bytes bytes, int face, PixelSink sink, Error *error) {
    (void)face;
    ExrFile file = {bytes};
    Arena scratch = {0};
    bool decoded = decode_file(&file, &scratch, sink, error);
    arena_free(&scratch);
    exr_finish(&file.context);
    return decoded;
}

static SampleKind exr_sample_kind(Bytes file) {
    (void)file;
    return SAMPLES_LIGHT;
}

const ImageFormat EXR_FORMAT = {exr_recognise, .sample_kind = exr_sample_kind,
                                .decode = exr_decode};
