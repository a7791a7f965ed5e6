// The stages, compiled for any processor.
#include "render/soft/tuned/work.h"

// Vectors never leave this file, so it does not matter how calls would pass them.
#pragma GCC diagnostic ignored "-Wpsabi"

#include "render/soft/tuned/lanes/portable.h"
#include "render/soft/tuned/stages/chunk.h"
#include "render/soft/tuned/stages/tile.h"

const Kernels *kernels_portable(void) {
    static const Kernels KERNELS = {"portable", build_chunk, draw_tile};
    return &KERNELS;
}
