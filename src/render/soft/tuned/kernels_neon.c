// The stages, compiled for NEON, which every 64-bit ARM processor has.
#include "render/soft/tuned/work.h"

#ifdef __aarch64__
#include "render/soft/tuned/lanes/neon.h"
#include "render/soft/tuned/stages/chunk.h"
#include "render/soft/tuned/stages/tile.h"

const Kernels *kernels_neon(void) {
    static const Kernels KERNELS = {"NEON", build_chunk, draw_tiles};
    return &KERNELS;
}
#else
const Kernels *kernels_neon(void) {
    return NULL;
}
#endif
