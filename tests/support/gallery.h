// Small scenes that between them use everything in render.h, and a check that a renderer draws
// them as soft's plain reference path does.
#pragma once

#include "asset/image.h"
#include "render/render.h"

enum { GALLERY_WIDTH = 161, GALLERY_HEIGHT = 120 };

typedef enum { LIGHTS_PER_VERTEX, LIGHTS_PER_PIXEL } Lighting;

// Fails the test at a scene that differs, leaving both pictures and their difference in
// build/tests/LABEL-SCENE.png.
void gallery_compare(Renderer *renderer, Lighting lighting, const char *label);

// One scene by name, left in the renderer as its last frame, and read back.
Image gallery_draw(Renderer *renderer, const char *name, Arena *arena);

// In dB; higher is closer.
double image_psnr(const Image *a, const Image *b);
