// Stage 7: applies one texture to the colours of a batch. The first loop gives each fragment a mip
// level and a place in it, the second finds each pixel's texels, and the third blends them.
#pragma once

#include "render/soft/tuned/stages/blocks.h"

// Places within a fragment are in 256ths of a texel, so it may reach 128 texels from its middle.
enum { PLACE_BITS = 8, PLACES = 1 << PLACE_BITS, FRAGMENT_REACH = 1 << (15 - PLACE_BITS) };

// A lane is a fragment. All but `corners` hold x in the low half and y in the high.
typedef struct {
    Ints corners[MOST_GROUPS], sides[MOST_GROUPS]; // of its level
    Ints texels[MOST_GROUPS];                      // at its middle, counted from the border's
    Ints places[MOST_GROUPS];                      // of its block's first pixel, from that texel
    Ints per_x[MOST_GROUPS], per_y[MOST_GROUPS];
} Footprints;

typedef struct {
    int32_t indices[BATCH_SIZE][LANES];
    Ints weights[BATCH_SIZE];
} Texels;

// What a texture does to the colours that are there.
typedef enum { TEXELS_REPLACE, TEXELS_MULTIPLY, TEXELS_DETAIL } TexelUse;

// How to find texels.
typedef struct {
    bool detail_uvs, nearest;
    int rounding; // added to a level before its fraction is dropped
} SamplerMode;

// A float's bits are nearly its logarithm, and the level is half the logarithm of a squared span.
// The result has LEVEL_BITS bits of fraction.
enum { LEVEL_BITS = MANTISSA_BITS + 1 };

INLINE Floats squared_span(const SoftLayer *layer, Floats u, Floats v) {
    u *= layer->density.x;
    v *= layer->density.y;
    return mul_add(u, u, v * v);
}

INLINE Ints ideal_levels(const SoftLayer *layer, const UvGradient *uv) {
    Floats spans = floats_max(squared_span(layer, uv->u.per_x, uv->v.per_x),
                              squared_span(layer, uv->u.per_y, uv->v.per_y));
    Ints levels = ints_max((Ints)spans, (Ints)floats_of(1)) - (EXPONENT_OF_ONE << MANTISSA_BITS);
    return ints_min(levels, ints_of(layer->last_level << LEVEL_BITS));
}

INLINE const UvGradient *uvs_of(const FragmentGroup *group, SamplerMode how) {
    return how.detail_uvs ? &group->detail_uv : &group->uv;
}

// Along one axis of the texture.
typedef struct {
    Ints texels, places, per_x, per_y;
} AxisFootprint;

INLINE AxisFootprint footprint_along(const SoftLayer *layer, int axis, Gradient value, Ints side,
                                     const FragmentGroup *group, SamplerMode how) {
    Floats size = to_floats(side << PLACE_BITS), scale = floats_of(layer->scale.raw[axis]);
    Floats unit = mul_add(value.at, scale, floats_of(layer->offset.raw[axis]));
    if (!layer->texture->clamp) unit -= floats_floor(unit);
    Floats at = mul_add(unit, size, floats_of(how.nearest ? PLACES : PLACES / 2.0F));
    Ints middle = to_ints(floats_clamp(at, -FRAGMENT_REACH * PLACES,
                                       (SOFT_MAX_TEXTURE_SIDE + FRAGMENT_REACH) * PLACES));
    scale *= size;
    Floats per_x = value.per_x * scale, per_y = value.per_y * scale;
    Ints back = to_ints(mul_add(per_x, group->middle_x, per_y * group->middle_y));
    return (AxisFootprint){middle >> PLACE_BITS,
                           (Ints)((Words)(middle & (PLACES - 1)) - (Words)back), to_ints(per_x),
                           to_ints(per_y)};
}

INLINE void find_footprints(const SoftLayer *layer, const BlockBatch *batch, SamplerMode how,
                            Footprints *restrict out) {
    const SoftTexture *texture = layer->texture;
    for (int i = 0; i < group_count(batch); i++) {
        const FragmentGroup *group = &batch->groups[i];
        const UvGradient *uv = uvs_of(group, how);
        Ints levels = ints_of(0);
        if (layer->last_level) levels = (ideal_levels(layer, uv) + how.rounding) >> LEVEL_BITS;
        Ints width = ints_max(ints_of(texture->width) >> levels, ints_of(1));
        Ints height = ints_max(ints_of(texture->height) >> levels, ints_of(1));
        AxisFootprint x = footprint_along(layer, 0, uv->u, width, group, how);
        AxisFootprint y = footprint_along(layer, 1, uv->v, height, group, how);
        out->corners[i] = ints_look_up(texture->corners, levels);
        out->sides[i] = width | height << 16;
        out->texels[i] = ints_paired(x.texels, y.texels);
        out->places[i] = ints_paired(x.places, y.places);
        out->per_x[i] = ints_paired(x.per_x, y.per_x);
        out->per_y[i] = ints_paired(x.per_y, y.per_y);
    }
}

// Any input lands within the level. A repeating one is right for a side's length past each edge,
// which only a fragment that shrinks all of a texture into itself goes beyond.
INLINE Halves within_level(Halves texels, Halves sides, bool clamp) {
    if (clamp) return (Halves)shorts_min(shorts_max((Shorts)texels, (Shorts){0}), (Shorts)sides);
    return halves_min(halves_min(texels, sides), halves_min(texels - sides, texels + sides));
}

typedef struct {
    Ints indices, weights;
} FragmentTexels;

INLINE FragmentTexels texels_of(const Footprints *from, int fragment, int pitch, bool clamp,
                                Halves share_mask) {
    Halves places = stepped(
        (Halves)ints_of_one(from->places, fragment), (Halves)ints_of_one(from->per_x, fragment),
        (Halves)ints_of_one(from->per_y, fragment), (Halves)ints_paired(LANE_X, LANE_X),
        (Halves)ints_paired(LANE_Y, LANE_Y));
    Halves texels =
        (Halves)((Shorts)places >> PLACE_BITS) + (Halves)ints_of_one(from->texels, fragment);
    texels = within_level(texels, (Halves)ints_of_one(from->sides, fragment), clamp);
    return (FragmentTexels){ints_of_one(from->corners, fragment) +
                                shorts_dot((Shorts)texels, (Shorts)ints_of(1 | pitch << 16)),
                            bilinear_weights(places >> (PLACE_BITS - FRACTION_BITS) & share_mask)};
}

// `clamp` is a constant at each call.
INLINE void find_texels(const Footprints *from, const BlockBatch *batch, const SoftTexture *texture,
                        bool clamp, bool nearest, Texels *restrict out) {
    int pitch = texture->pitch;
    const Rgba *next_row = texture->texels + pitch;
    Halves share_mask = (Halves){0} + (uint16_t)(nearest ? 0 : (1 << FRACTION_BITS) - 1);
#pragma GCC unroll 2
    for (int i = 0; i < batch->count; i++) {
        FragmentTexels own = texels_of(from, i, pitch, clamp, share_mask);
        memcpy(out->indices[i], &own.indices, sizeof own.indices);
        out->weights[i] = own.weights;
        __builtin_prefetch(texture->texels + (uint32_t)own.indices[0]);
        __builtin_prefetch(next_row + (uint32_t)out->indices[i][LANES - 1]);
    }
    for (int i = batch->count; i < batch->fragments.count; i++) {
        FragmentTexels own = texels_of(from, i, pitch, clamp, share_mask);
        int slot = batch->fragments.slots[i];
        Ints signs = signs_of_bits(batch->fragments.masks[i]);
        own.indices = ints_choose(signs, own.indices, ints_load(out->indices[slot]));
        memcpy(out->indices[slot], &own.indices, sizeof own.indices);
        out->weights[slot] = ints_choose(signs, own.weights, out->weights[slot]);
    }
}

INLINE Colors16 with_texels(Colors16 colors, Colors16 texels, TexelUse use) {
    if (use == TEXELS_REPLACE) return texels;
    if (use == TEXELS_MULTIPLY) return colors_scale(colors, factors_of_colors(texels));
    Colors16 twice = colors_of(ints_of(2), ints_of(2), ints_of(2), ints_of(1));
    Shorts white = (Shorts){0} + COLOR_ONE;
    colors = colors_scale((Colors16){colors.low * twice.low, colors.high * twice.high},
                          factors_of_colors(texels));
    return (Colors16){shorts_min(colors.low, white), shorts_min(colors.high, white)};
}

// `use` is a constant at each call.
INLINE void fetch_for(const SoftTexture *texture, const Texels *texels, int count, TexelUse use,
                      Colors16 *restrict colors) {
    int pitch = texture->pitch;
    for (int i = 0; i < count; i++)
        colors[i] = with_texels(
            colors[i], bilinear(texture->texels, pitch, texels->indices[i], texels->weights[i]),
            use);
}

OUT_OF_LINE void fetch_texels(const SoftTexture *texture, const Texels *texels, int count,
                              TexelUse use, Colors16 *restrict colors) {
    if (use == TEXELS_REPLACE) fetch_for(texture, texels, count, TEXELS_REPLACE, colors);
    if (use == TEXELS_MULTIPLY) fetch_for(texture, texels, count, TEXELS_MULTIPLY, colors);
    if (use == TEXELS_DETAIL) fetch_for(texture, texels, count, TEXELS_DETAIL, colors);
}

OUT_OF_LINE void sample_level(const SoftLayer *layer, const BlockBatch *batch, SamplerMode how,
                              TexelUse use, Colors16 *colors) {
    const SoftTexture *texture = layer->texture;
    Footprints footprints;
    Texels texels;
    find_footprints(layer, batch, how, &footprints);
    if (texture->clamp)
        find_texels(&footprints, batch, texture, true, how.nearest, &texels);
    else
        find_texels(&footprints, batch, texture, false, how.nearest, &texels);
    fetch_texels(texture, &texels, batch->count, use, colors);
}

// How far each pixel is from the finer of its two levels to the coarser, as a factor.
static void find_level_shares(const SoftLayer *layer, const BlockBatch *batch, SamplerMode how,
                              Ints *out) {
    Ints shares[MOST_GROUPS];
    for (int i = 0; i < group_count(batch); i++)
        shares[i] =
            (ideal_levels(layer, uvs_of(&batch->groups[i], how)) >> (LEVEL_BITS - 15)) & FACTOR_ONE;
    for (int i = 0; i < batch->count; i++) out[i] = ints_of_one(shares, i);
    for (int i = batch->count; i < batch->fragments.count; i++) {
        Ints *to = &out[batch->fragments.slots[i]];
        *to = ints_choose(signs_of_bits(batch->fragments.masks[i]), ints_of_one(shares, i), *to);
    }
}

// False, with nothing done, if one level will do.
static bool sample_two_levels(const SoftLayer *layer, BlockBatch *batch, bool detail_uvs,
                              TexelUse use) {
    SamplerMode finer = {detail_uvs}, coarser = {detail_uvs, .rounding = (1 << LEVEL_BITS) - 1};
    Ints shares[BATCH_SIZE], any_share = ints_of(0);
    find_level_shares(layer, batch, finer, shares);
    for (int i = 0; i < batch->count; i++) any_share |= shares[i];
    if (!sign_bits(-any_share)) return false;
    Colors16 fine[BATCH_SIZE], coarse[BATCH_SIZE];
    sample_level(layer, batch, finer, TEXELS_REPLACE, fine);
    sample_level(layer, batch, coarser, TEXELS_REPLACE, coarse);
    for (int i = 0; i < batch->count; i++)
        batch->colors[i] = with_texels(
            batch->colors[i], colors_lerp(fine[i], coarse[i], colors_of_gray(shares[i])), use);
    return true;
}

INLINE void sample(const SoftLayer *layer, BlockBatch *batch, bool detail_uvs, Filter filter,
                   TexelUse use) {
    bool trilinear = filter == FILTER_TRILINEAR && layer->last_level;
    if (trilinear && sample_two_levels(layer, batch, detail_uvs, use)) return;
    SamplerMode how = {detail_uvs, filter == FILTER_NEAREST, .rounding = 1 << (LEVEL_BITS - 1)};
    sample_level(layer, batch, how, use, batch->colors);
}
