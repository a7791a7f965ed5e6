// Stage 8: the alpha test, fog and blending, in 16-bit fixed point.
// reference/pixel.c has the same sums for one pixel.
#pragma once

#include "render/soft/tuned/stages/interpolate.h"
#include "render/soft/tuned/stages/sample.h"

// A draw's constants, in the form that the loops want.
typedef struct {
    Colors16 tint, fog_color;
    Ints alpha_cutoff;
    Blend blend;
    bool textured, detailed, shaded, tinted, fogged, deferred, writes_depth;
} ShadeParams;

INLINE Colors16 uniform_colors(vec4s color) {
    Floats rgba = floats_clamp((Floats){color.x, color.y, color.z, color.w}, 0, 1);
    Ints scaled = to_ints(rgba * COLOR_ONE);
    return colors_of(ints_of(scaled[0]), ints_of(scaled[1]), ints_of(scaled[2]),
                     ints_of(scaled[3]));
}

INLINE ShadeParams shade_params_of(const Draw *draw) {
    const Material *material = &draw->material;
    vec4s color = material->color;
    vec3s fog = draw->fog_color;
    return (ShadeParams){.tint = uniform_colors(color),
                         .fog_color = uniform_colors(vec4_of(fog.x, fog.y, fog.z, 1)),
                         .alpha_cutoff = ints_of(byte_of(material->alpha_cutoff)),
                         .blend = material->blend,
                         .textured = draw->base.texture != NULL,
                         .detailed = draw->detail.texture != NULL,
                         .shaded = has_shades(draw),
                         .tinted = color.x != 1 || color.y != 1 || color.z != 1 || color.w != 1,
                         .fogged = draw->fogged,
                         .deferred = is_deferred(draw),
                         .writes_depth = draw->writes_depth};
}

INLINE Colors16 with_fog(const ShadeParams *params, Colors16 colors, Ints fog) {
    return colors_lerp(colors, params->fog_color, colors_of_gray(fog));
}

INLINE Colors16 blended(Blend blend, Colors16 source, Colors16 alphas, Ints pixels) {
    if (blend == BLEND_NONE) return source;
    Colors16 target = colors_unpack(pixels), factors = factors_of_colors(alphas);
    if (blend == BLEND_ALPHA) return colors_lerp(target, source, factors);
    source = colors_scale(source, factors);
    return (Colors16){target.low + source.low, target.high + source.high};
}

// `fogged` is a constant at each call.
INLINE void write_claimed(RasterTile *restrict tile, const ShadeParams *restrict params,
                          const BlockBatch *restrict batch, bool fogged) {
#pragma GCC unroll 2
    for (int i = 0; i < batch->count; i++) {
        Colors16 colors =
            fogged ? with_fog(params, batch->colors[i], batch->fog[i]) : batch->colors[i];
        Ints *pixels = &tile->pixels[batch->blocks[i]];
        *pixels = ints_choose(signs_of_bits(batch->masks[i]), colors_pack(colors), *pixels);
    }
}

OUT_OF_LINE void write_deferred(RasterTile *restrict tile, const ShadeParams *restrict params,
                                const BlockBatch *restrict batch) {
    if (params->fogged)
        write_claimed(tile, params, batch, true);
    else
        write_claimed(tile, params, batch, false);
}

// Negative for the pixels that pass the alpha test.
INLINE Ints passing_alpha(const ShadeParams *params, Colors16 colors) {
    return params->alpha_cutoff - 1 - (Ints)((Words)colors_pack(colors) >> 24);
}

// Depth is tested again, as an earlier block of the same queue may have written it. The last two
// parameters are constants at each call.
INLINE void write_blocks(RasterTile *restrict tile, const ShadeParams *restrict params,
                         const BlockBatch *restrict batch, Blend blend, bool cuts) {
    for (int i = 0; i < batch->count; i++) {
        int block = batch->blocks[i];
        Colors16 colors = batch->colors[i], alphas = colors_of_alphas(colors);
        Ints kept = signs_of_bits(batch->masks[i]);
        if (cuts) kept &= passing_alpha(params, colors);
        if (params->writes_depth) {
            kept &= batch->depths[i] >= tile->depths[block];
            tile->depths[block] = floats_choose(kept, batch->depths[i], tile->depths[block]);
        }
        if (params->fogged) colors = with_fog(params, colors, batch->fog[i]);
        colors = blended(blend, colors, alphas, tile->pixels[block]);
        tile->pixels[block] = ints_choose(kept, colors_pack(colors), tile->pixels[block]);
        // Before blending, every claim has been resolved.
        if (blend == BLEND_NONE) tile->owners[block] &= ~(kept >> 31);
    }
}

OUT_OF_LINE void write_in_order(RasterTile *restrict tile, const ShadeParams *restrict params,
                                const BlockBatch *restrict batch) {
    if (params->blend == BLEND_NONE)
        write_blocks(tile, params, batch, BLEND_NONE, true);
    else if (params->alpha_cutoff[0])
        write_blocks(tile, params, batch, params->blend, true);
    else if (params->blend == BLEND_ALPHA)
        write_blocks(tile, params, batch, BLEND_ALPHA, false);
    else
        write_blocks(tile, params, batch, BLEND_ADD, false);
}

// The detail can only lower the alpha.
static bool is_all_cut_out(const ShadeParams *params, const BlockBatch *batch) {
    for (int i = 0; i < batch->count; i++)
        if (sign_bits(passing_alpha(params, batch->colors[i])) & (unsigned)batch->masks[i])
            return false;
    return true;
}

// Takes every block of the queue through stages 6 to 8, and empties it.
static void shade_queue(RasterTile *tile, BlockQueue *queue) {
    const Draw *draw = queue->draw;
    Filter filter = draw->material.filter;
    ShadeParams params = shade_params_of(draw);
    BlockBatch batch;
    tile->shaded += queue->count;
    if (params.blend != BLEND_NONE) tile->blended += queue->count;
    for (int first = 0; first < queue->count; first += BATCH_SIZE) {
        begin_batch(tile, queue, first, &batch);
        interpolate(tile, queue, &batch);
        bool white = !params.shaded && !params.tinted;
        if (!params.shaded && (params.tinted || !params.textured))
            for (int i = 0; i < batch.count; i++) batch.colors[i] = params.tint;
        if (params.textured)
            sample(&draw->base, &batch, false, filter, white ? TEXELS_REPLACE : TEXELS_MULTIPLY);
        if (!params.deferred && params.detailed && is_all_cut_out(&params, &batch)) continue;
        if (params.detailed) sample(&draw->detail, &batch, draw->detail_uvs, filter, TEXELS_DETAIL);
        if (params.deferred)
            write_deferred(tile, &params, &batch);
        else
            write_in_order(tile, &params, &batch);
    }
    queue->count = 0;
}
