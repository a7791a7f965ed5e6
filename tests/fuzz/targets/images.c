// Every image format, as a picture and as a heightmap.
#include <string.h>

#include "content/sky/meter.h"
#include "formats/heightmap_file.h"
#include "formats/image_file.h"
#include "formats/image_format.h"
#include "formats/pcx_write.h"
#include "formats/stamp.h"
#include "fuzz/fuzz.h"
#include "support/image_forms.h"

// Larger images reach no other code, and would take all the time.
enum { MOST_PIXELS = 128 * 128 };

static void run_image(const ImageFormat *format, Bytes input, Arena *arena) {
    int width, height;
    Error error = {0};
    (void)stamp_is_intact(input, format == &PCX_FORMAT ? STAMP_PCX : STAMP_PNG);
    if (format == &PCX_FORMAT)
        fuzz_accepted(pcx_read_palette(input, &(PcxPalette){0}, &error), &error);
    if (!format->recognise(input, &(ImageSize){0}) ||
        !fuzz_accepted(image_file_measure(input, &width, &height, &error), &error) ||
        width * height > MOST_PIXELS)
        return;
    Image image;
    if (!fuzz_accepted(image_file_parse(input, arena, &image, &error), &error)) return;
    FUZZ_REQUIRE(image.width * image.height == width * height);
    fuzz_draw_image(&image);
    if (image_file_is_cube(input))
        FUZZ_REQUIRE(image_file_parse_face(input, SKY_FACES - 1, arena, &image, &error));
    HdrImage light;
    MeterReading reading;
    if (image_file_holds_light(input)) {
        FUZZ_REQUIRE(image_file_parse_light(input, 0, arena, &light, &error));
        FUZZ_REQUIRE(meter_panorama(&light.rgbe, 0.5F, &reading, &error));
        FUZZ_REQUIRE(isfinite(reading.gain) && isfinite(glms_vec3_norm(reading.sun_direction)));
    }
    if (image_file_holds_floats(input))
        fuzz_accepted(image_file_parse_as_stored(input, arena, &image, &error), &error);
    HeightFile heights;
    fuzz_accepted(height_file_parse(input, arena, &heights, NULL, &error), &error);
}

static void seed_forms(const char *extension, Arena *arena) {
    for (const ImageForm *form = IMAGE_FORMS; form->name; form++) {
        if (strncmp(form->name, extension, strlen(extension)) != 0) continue;
        Image picture = image_form_picture(form, arena);
        Writer file = {0};
        form->write(&picture, form->variant, &file);
        fuzz_seed(&file);
    }
}

#define IMAGE_TARGET(name, format)                                                                 \
    static void run_##name(Bytes input, Arena *arena) {                                            \
        run_image(&(format), input, arena);                                                        \
    }                                                                                              \
    static void seed_##name(Arena *arena) {                                                        \
        seed_forms(#name, arena);                                                                  \
    }                                                                                              \
    FUZZ_TARGET(name, run_##name, seed_##name)

IMAGE_TARGET(bmp, BMP_FORMAT)
IMAGE_TARGET(dds, DDS_FORMAT)
IMAGE_TARGET(exr, EXR_FORMAT)
IMAGE_TARGET(hdr, HDR_FORMAT)
IMAGE_TARGET(pcx, PCX_FORMAT)
IMAGE_TARGET(pnm, PNM_FORMAT)

// Of these we read only the headers, the EXIF turn and a PNG's text; libraries do the rest.
static void run_wrapped(Bytes input, Arena *arena) {
    const ImageFormat *formats[] = {&GIF_FORMAT, &JPEG_FORMAT, &PNG_FORMAT, &TGA_FORMAT,
                                    &WEBP_FORMAT};
    for (int i = 0; i < COUNT_OF(formats); i++) run_image(formats[i], input, arena);
}

static void seed_wrapped(Arena *arena) {
    const char *extensions[] = {"gif", "jpeg", "png", "tga", "webp"};
    for (int i = 0; i < COUNT_OF(extensions); i++) seed_forms(extensions[i], arena);
}

FUZZ_TARGET(wrapped_images, run_wrapped, seed_wrapped)
