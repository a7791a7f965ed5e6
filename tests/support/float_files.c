#include "support/float_files.h"

#include <ImfCRgbaFile.h>

#include "platform/files.h"
#include "platform/os.h"

static void write_words(const uint32_t *words, int count, Writer *out) {
    for (int i = 0; i < count; i++) write_u32(out, words[i]);
}

void dds_write_header(DdsDesc desc, Writer *out) {
    enum { ALPHA = 0x1, FOURCC = 0x4, RGB = 0x40, GREY = 0x20000 };
    const char *fourcc = desc.dxgi ? "DX10" : desc.fourcc;
    uint32_t flags = (desc.masks[1] ? RGB : GREY) | (desc.masks[3] ? ALPHA : 0);
    write_text(out, "DDS ");
    write_words((uint32_t[18]){124, 0x21007, desc.height, desc.width, 0, 0, desc.levels}, 18, out);
    write_words((uint32_t[]){32, fourcc ? FOURCC : flags}, 2, out);
    char code[5] = "";
    if (fourcc) strcpy(code, fourcc);
    write_bytes(out, code, 4);
    write_u32(out, desc.bits);
    write_words(desc.masks, 4, out);
    write_words((uint32_t[5]){0x1000, desc.cube && !desc.dxgi ? 0xFE00 : 0}, 5, out);
    if (desc.dxgi) write_words((uint32_t[]){desc.dxgi, 3, desc.cube ? 4 : 0, 1, 0}, 5, out);
}

static void write_attribute(const char *name, const char *type, const void *value, size_t size,
                            Writer *out) {
    write_name(out, name, strlen(name) + 1);
    write_name(out, type, strlen(type) + 1);
    write_u32(out, size);
    write_bytes(out, value, size);
}

void exr_write_floats(const vec4s *pixels, int width, int height, const char *const *names,
                      Writer *out) {
    enum { LEFT = -3, TOP = 7, FLOAT = 2 };
    Writer list = {0};
    int count = 0;
    for (; names[count]; count++) {
        write_name(&list, names[count], strlen(names[count]) + 1);
        write_words((uint32_t[]){FLOAT, 0, 1, 1}, 4, &list);
    }
    write_u8(&list, 0);
    const int32_t window[] = {LEFT, TOP, LEFT + width - 1, TOP + height - 1};
    write_bytes(out, "v/1\x01\x02\0\0", 8);
    write_attribute("channels", "chlist", list.data, list.size, out);
    write_attribute("compression", "compression", "", 1, out);
    write_attribute("dataWindow", "box2i", window, sizeof window, out);
    write_attribute("displayWindow", "box2i", window, sizeof window, out);
    write_attribute("lineOrder", "lineOrder", "", 1, out);
    write_attribute("pixelAspectRatio", "float", &(float){1}, 4, out);
    write_attribute("screenWindowCenter", "v2f", (float[2]){0}, 8, out);
    write_attribute("screenWindowWidth", "float", &(float){1}, 4, out);
    write_u8(out, 0);
    writer_free(&list);
    uint32_t row_size = 4 * count * width, first = out->size + 8 * height;
    for (int y = 0; y < height; y++)
        write_words((uint32_t[]){first + y * (8 + row_size), 0}, 2, out);
    for (int y = 0; pixels && y < height; y++) {
        write_words((uint32_t[]){TOP + y, row_size}, 2, out);
        for (int i = 0; i < count * width; i++)
            write_f32(out, pixels[y * width + i % width].raw[i / width]);
    }
}

static void write_by_library(const char *path, const ImfRgba *pixels, int width, int height,
                             int form) {
    enum { TILE = 4 };
    ImfHeader *header = ImfNewHeader();
    ImfHeaderSetDataWindow(header, 0, 0, width - 1, height - 1);
    ImfHeaderSetCompression(header, form & 0xFF);
    if (form & EXR_IN_TILES) {
        ImfTiledOutputFile *file = ImfOpenTiledOutputFile(path, header, IMF_WRITE_RGBA, TILE, TILE,
                                                          IMF_ONE_LEVEL, IMF_ROUND_DOWN);
        ImfTiledOutputSetFrameBuffer(file, pixels, 1, width);
        ImfTiledOutputWriteTiles(file, 0, (width - 1) / TILE, 0, (height - 1) / TILE, 0, 0);
        ImfCloseTiledOutputFile(file);
    } else {
        ImfOutputFile *file =
            ImfOpenOutputFile(path, header, form & EXR_AS_CHROMA ? IMF_WRITE_YC : IMF_WRITE_RGBA);
        ImfOutputSetFrameBuffer(file, pixels, 1, width);
        ImfOutputWritePixels(file, height);
        ImfCloseOutputFile(file);
    }
    ImfDeleteHeader(header);
}

void exr_write_halves(const vec4s *pixels, int width, int height, int form, Writer *out) {
    Arena arena = {0};
    ImfRgba *halves = ARENA_NEW(&arena, ImfRgba, width * height);
    ImfFloatToHalfArray(4 * width * height, (const float *)pixels, (ImfHalf *)halves);
    char path[PATH_SIZE];
    FILE *file = os_temporary_copy((Bytes){(const uint8_t *)"", 0}, path);
    write_by_library(path, halves, width, height, form);
    Bytes written;
    if (!file_read(path, 1 << 26, &arena, &written, &(Error){0})) abort();
    write_bytes(out, written.data, written.size);
    os_temporary_close(file);
    arena_free(&arena);
}
