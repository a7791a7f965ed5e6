// The software renderer: the whole pipeline of render.h in our own code, with no graphics library.
// docs/rendering.md follows one triangle through it.
#pragma once

#include "render/render.h"

typedef enum {
    SOFT_TUNED,     // tiles, threads, and the widest vectors that the processor has
    SOFT_AVX2,      // the tuned path as it runs on processors without AVX-512
    SOFT_PORTABLE,  // and on those without AVX2
    SOFT_REFERENCE, // one triangle and one pixel at a time, on one thread
} SoftPath;

// Larger frames are not drawn.
enum { SOFT_MAX_SIDE = 8192 };

// 0 threads asks for one for each core; the picture is the same for any number.
// NULL when memory has run out.
Renderer *soft_create(int threads, SoftPath path);
