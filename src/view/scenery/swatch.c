#include "view/scenery/swatch.h"

enum { LARGEST_SIDE = 1024 };

bool swatch_chain(const Image *image, Arena *arena, MipChain *out) {
    Error ignored; // only memory can run out
    MipRules rules = {.max_side = LARGEST_SIDE, .power_of_two = true};
    return mipmap_build(image, rules, arena, out, &ignored);
}

Swatch swatch_of(const MipChain *chain, float repeat, float spacing) {
    const float most_texels_a_step = 1.5F;
    const Image *level = chain->levels;
    while (level + 1 < chain->levels + chain->count &&
           (float)level->width * spacing > repeat * most_texels_a_step)
        level++;
    return (Swatch){level->pixels, level->width, level->height, (float)level->width / repeat,
                    (float)level->height / repeat};
}
