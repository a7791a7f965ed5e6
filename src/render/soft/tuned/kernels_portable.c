// The stages, compiled for any processor.
#include "render/soft/tuned/work.h"

#include "render/soft/tuned/lanes/portable.h"
#include "render/soft/tuned/stages/chunk.h"
#include "render/soft/tuned/stages/tile.h"

const Kernels *kernels_portable(void) {
    static const Kernels KERNELS = {"portable", build_chunk, draw_tiles};
    return &KERNELS;
}
