// Takes the viewer's pictures with no window. Each is drawn at twice its size and reduced, which
// smooths its edges on any renderer.
#pragma once

#include "app/display.h"
#include "app/options.h"
#include "viewer/studio.h"

typedef struct {
    GameDisplay *display;
    Studio studio;
    FrameBuilder builder;
    Arena scratch;
    int fineness; // pixels drawn along each side of a pixel kept
    Backdrop backdrop;
    bool transparent;
} Booth;

// For pictures up to this size. Close it even if it failed to open.
MUST_USE bool booth_open(Booth *booth, const Options *options, int width, int height, Error *error);
void booth_close(Booth *booth);

// Fills `picture` with the model, through the viewer's own camera.
MUST_USE bool booth_photograph(Booth *booth, Viewer viewer, const Image *picture, Error *error);

// For lettering: draw on the canvas that this gives, whose units are `*unit` to a pixel, and then
// develop it into the same picture.
Canvas *booth_begin_card(Booth *booth, const Image *picture, float *unit);
MUST_USE bool booth_develop_card(Booth *booth, const Image *picture, Error *error);
