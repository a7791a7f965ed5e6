// From clip space to screen space: triangles and lines are clipped, projected and culled, and what
// is left goes on as clockwise screen triangles. A line becomes a strip one pixel wide.
#pragma once

#include "render/soft/clip.h"
#include "render/soft/draw.h"
#include "render/soft/screen.h"

typedef void EmitTriangle(void *context, const ScreenVertex *a, const ScreenVertex *b,
                          const ScreenVertex *c);

typedef struct {
    const Draw *draw;
    vec2s guard; // as in clip.h
    EmitTriangle *emit;
    void *context;
} Assembler;

// A line uses the first two corners. Any values are safe, infinite and NaN included.
void assemble_primitive(const Assembler *assembler, const ClipVertex corners[3]);
