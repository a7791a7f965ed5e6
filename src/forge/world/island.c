#include "core/noise.h"
#include "forge/output.h"
#include "forge/parts.h"

enum { SIDE = 257 };

// A round, rough hill as raw 16-bit samples.
bool forge_island(const char *folder, Error *error) {
    Writer file = {0};
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++) {
            float x = 2.0F * (float)column / SIDE - 1, z = 2.0F * (float)row / SIDE - 1;
            float height = smoothstep(1, 0, hypotf(x, z)) * (2 + noise_fractal(4 * x, 4 * z, 5, 1));
            write_u16(&file, (uint16_t)(height / 3 * UINT16_MAX));
        }
    return forge_save(&file, folder, error, "terrain/height.r16");
}
