// Animated PNG: an ordinary PNG of the first frame, with chunks that time it and add the others.
#include "formats/film.h"
#include "formats/png.h"

typedef struct {
    Writer *file;
    Writer chunk;
    uint32_t sequence; // numbers the fcTL and fdAT chunks together
} Animation;

static void write_big_u32(Writer *writer, uint32_t value) {
    write_u32(writer, __builtin_bswap32(value));
}

static void end_chunk(Animation *animation, const char *type) {
    png_write_chunk(type, writer_bytes(&animation->chunk), animation->file);
    animation->file->failed |= animation->chunk.failed;
    animation->chunk.size = 0;
}

static void write_frame(Animation *animation, const Image *picture, bool is_first) {
    Writer *chunk = &animation->chunk;
    write_big_u32(chunk, animation->sequence++);
    write_big_u32(chunk, (uint32_t)picture->width);
    write_big_u32(chunk, (uint32_t)picture->height);
    write_big_u32(chunk, 0);                                // from the left
    write_big_u32(chunk, 0);                                // and the top
    write_big_u32(chunk, 1 << 16 | FILM_FRAMES_PER_SECOND); // the delay, as a fraction
    write_u16(chunk, 0);                                    // it replaces the frame before
    end_chunk(animation, "fcTL");

    if (!is_first) write_big_u32(chunk, animation->sequence++);
    png_write_pixels(picture, chunk);
    end_chunk(animation, is_first ? "IDAT" : "fdAT");
}

bool film_write_apng(const Film *film, Writer *out, Error *error) {
    Animation animation = {.file = out};
    png_write_header(film->width, film->height, out);
    write_big_u32(&animation.chunk, (uint32_t)film->frame_count);
    write_big_u32(&animation.chunk, 0); // plays for ever
    end_chunk(&animation, "acTL");

    Arena arena = {0};
    Image picture;
    bool painted = image_create(&arena, film->width, film->height, &picture, error);
    for (int frame = 0; painted && frame < film->frame_count; frame++) {
        painted = film->paint(film->context, frame, &picture, error);
        if (painted) write_frame(&animation, &picture, frame == 0);
    }
    end_chunk(&animation, "IEND");
    writer_free(&animation.chunk);
    arena_free(&arena);
    return painted && (!out->failed || FAIL_NO_MEMORY(error));
}
