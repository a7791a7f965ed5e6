// The tuned path draws a frame in two parallel loops. The first takes the items in chunks, and
// turns each chunk into screen triangles listed by the tiles that they touch. The second takes the
// tiles, and draws each from every chunk's list in order. No two threads write the same memory,
// and neither chunks nor tiles depend on the number of threads, so nor does the picture.
#pragma once

#include "render/soft/draw.h"
#include "render/soft/soft.h"

typedef struct Tuned Tuned;

// NULL when memory has run out.
Tuned *tuned_create(int threads, SoftPath path);
void tuned_destroy(Tuned *tuned);

// As "AVX2, 2 threads".
void tuned_describe(const Tuned *tuned, char *out, size_t size);

// False when `scratch` cannot grow.
MUST_USE bool tuned_draw(Tuned *tuned, const Resources *resources, const Frame *frame,
                         FrameBuffer target, Arena *scratch);

// Until this returns, workers may still be reading the frame's textures and `scratch`, and writing
// its target. Call it once after each draw, before anything else.
Overdraw tuned_finish(Tuned *tuned);
