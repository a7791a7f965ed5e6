// Writes animations that loop for ever. Frames are asked for one at a time, so that a long film
// needs no more memory than its file.
#pragma once

#include "asset/image.h"
#include "core/writer.h"

// What a GIF can time exactly, and browsers play at its true speed.
enum { FILM_FRAMES_PER_SECOND = 25 };

typedef struct {
    int width, height, frame_count;
    bool transparent;
    // Paints that frame into `picture`. It may be asked for any frame, and more than once.
    bool (*paint)(void *context, int frame, const Image *picture, Error *error);
    void *context;
} Film;

// In full colour, with smooth edges where it is transparent.
MUST_USE bool film_write_apng(const Film *film, Writer *out, Error *error);

// In one palette chosen for the whole film. Each pixel is either clear or solid.
MUST_USE bool film_write_gif(const Film *film, Writer *out, Error *error);
