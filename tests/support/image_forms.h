// The many forms in which programs save an image, each with a writer that shares no code with the
// game's reader of it (PNG and JPEG aside). They make the tests' files and the fuzzer's seeds.
#pragma once

#include "asset/image.h"
#include "core/writer.h"

typedef struct {
    const char *name; // starts with the format's
    void (*write)(const Image *picture, int variant, Writer *out);
    int variant;
    int colors;    // how many it can hold, up to 16; 0 for shades of grey
    int tolerance; // how far a channel may be off when read back
} ImageForm;

// Ends with a NULL name.
extern const ImageForm IMAGE_FORMS[];

// A small picture that the form can hold: of an odd width, with runs, and with no symmetry.
Image image_form_picture(const ImageForm *form, Arena *arena);
