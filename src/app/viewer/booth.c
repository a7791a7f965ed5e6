#include "app/viewer/booth.h"

#include "asset/mipmap.h"
#include "view/view.h"

// Past this, a picture's own pixels are fine enough.
enum { LARGEST_DOUBLED_SIDE = 2048 };

bool booth_open(Booth *booth, const Options *options, int width, int height, Error *error) {
    bool on_black = options->transparent || !(options->show & SHOW_SKY);
    *booth = (Booth){.fineness = max_int(width, height) <= LARGEST_DOUBLED_SIDE ? 2 : 1,
                     .backdrop = on_black ? BACKDROP_BLACK : BACKDROP_STUDIO,
                     .transparent = options->transparent};
    DisplayDesc desc = {.renderer = options->renderer,
                        .width = booth->fineness * width,
                        .height = booth->fineness * height,
                        .offscreen = true,
                        .threads = options->threads};
    return display_open(&desc, &booth->display, error) &&
           studio_open(&booth->studio, display_renderer(booth->display), error);
}

void booth_close(Booth *booth) {
    studio_close(&booth->studio);
    display_close(booth->display);
    builder_free(&booth->builder);
    arena_free(&booth->scratch);
}

static void begin(Booth *booth, const Image *picture) {
    int width = booth->fineness * picture->width, height = booth->fineness * picture->height;
    builder_begin(&booth->builder, width, height);
    canvas_begin(booth->studio.canvas, width, height);
}

static bool expose(Booth *booth, Image *out, Error *error) {
    builder_copy_pass(&booth->builder, canvas_end(booth->studio.canvas));
    display_draw(booth->display, builder_finish(&booth->builder));
    return display_capture(booth->display, &booth->scratch, out, error);
}

static bool expose_model(Booth *booth, Viewer *viewer, Backdrop backdrop, const Image *picture,
                         Image *out, Error *error) {
    begin(booth, picture);
    viewer->stage = viewport_whole(booth->builder.frame.width, booth->builder.frame.height);
    studio_draw(&booth->studio, viewer, backdrop, &booth->builder);
    return expose(booth, out, error);
}

// A pixel shows the background as much as it differs between a black one and a white one. That
// holds for glass and for cut-outs too, and asks nothing of the renderer.
static void lift_from_background(const Image *on_black, const Image *on_white) {
    for (int i = 0; i < on_black->width * on_black->height; i++) {
        Rgba *pixel = &on_black->pixels[i];
        float alpha = 1 - (float)(on_white->pixels[i].g - pixel->g) / UINT8_MAX;
        *pixel = alpha > 0 ? rgba_of(glms_vec3_divs(rgba_color(*pixel), alpha), alpha) : (Rgba){0};
    }
}

bool booth_photograph(Booth *booth, Viewer viewer, const Image *picture, Error *error) {
    Image large, on_white;
    arena_reset(&booth->scratch);
    if (!studio_dress(&booth->studio, viewer.subject, error) ||
        !expose_model(booth, &viewer, booth->backdrop, picture, &large, error))
        return false;
    if (booth->transparent) {
        if (!expose_model(booth, &viewer, BACKDROP_WHITE, picture, &on_white, error)) return false;
        lift_from_background(&large, &on_white);
    }
    image_resample(&large, picture);
    return true;
}

Canvas *booth_begin_card(Booth *booth, const Image *picture, float *unit) {
    begin(booth, picture);
    *unit = (float)booth->fineness / canvas_scale(booth->studio.canvas);
    return booth->studio.canvas;
}

bool booth_develop_card(Booth *booth, const Image *picture, Error *error) {
    Image large;
    arena_reset(&booth->scratch);
    if (!expose(booth, &large, error)) return false;
    image_resample(&large, picture);
    return true;
}
