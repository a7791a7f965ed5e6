// What the canvas's shapes and text are both made of: coloured corners in pixels, joined in fans.
#pragma once

#include "view/ui/canvas.h"

typedef struct {
    vec2s at, uv;
    Rgba color;
} CanvasCorner;

// A convex polygon. Once the canvas is full, it and all that follow are dropped.
void canvas_add_fan(Canvas *canvas, Texture texture, const CanvasCorner *corners, int count);

// An upright rectangle between two corners, all in the colour of the first.
void canvas_add_box(Canvas *canvas, Texture texture, CanvasCorner first, CanvasCorner last);

// The texture that will hold this page of the atlas when the pass is drawn.
Texture canvas_page_texture(Canvas *canvas, int page);
