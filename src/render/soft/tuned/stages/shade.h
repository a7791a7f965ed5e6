// Stage 8: shade times textures, the alpha test, fog and blending, in 16-bit fixed point.
// reference/pixel.c has the same sums for one pixel.
#pragma once

#include "render/soft/tuned/stages/interpolate.h"
#include "render/soft/tuned/stages/sample.h"

// A draw's constants, in the form that the loops want.
typedef struct {
    Colors tint, fog_color;
    Floats fog_scale, fog_offset;
    Ints alpha_cutoff;
    Blend blend;
    bool textured, detailed, shaded, tinted, fogged, deferred, writes_depth;
} Paint;

INLINE Colors uniform_colors(vec4s color, float one) {
    Floats rgba = floats_clamp((Floats){color.x, color.y, color.z, color.w}, 0, 1);
    Ints scaled = to_ints(rgba * one);
    return colors_of(ints_of(scaled[0]), ints_of(scaled[1]), ints_of(scaled[2]),
                     ints_of(scaled[3]));
}

INLINE Paint paint_of(const Draw *draw) {
    const Material *material = draw->material;
    vec4s color = material->color;
    vec3s fog = draw->fog_color;
    return (Paint){.tint = uniform_colors(color, FACTOR_ONE),
                   .fog_color = uniform_colors(vec4_of(fog.x, fog.y, fog.z, 1), COLOR_ONE),
                   .fog_scale =
                       floats_of((draw->pass->fog.per_w + draw->pass->fog.per_depth) * FACTOR_ONE),
                   .fog_offset = floats_of(draw->pass->fog.offset * FACTOR_ONE),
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

INLINE Colors with_detail(Colors colors, Colors detail) {
    Colors twice = colors_of(ints_of(2), ints_of(2), ints_of(2), ints_of(1));
    Shorts white = (Shorts){0} + COLOR_ONE;
    colors = (Colors){colors.low * twice.low, colors.high * twice.high};
    colors = colors_scale(colors, factors_of_colors(detail));
    return (Colors){shorts_min(colors.low, white), shorts_min(colors.high, white)};
}

INLINE Colors surface_colors(const Paint *paint, const Batch *batch, int i) {
    Colors colors = paint->textured ? batch->base[i] : colors_of_gray(ints_of(COLOR_ONE));
    if (paint->shaded) colors = colors_scale(colors, batch->shades[i]);
    if (!paint->shaded && paint->tinted) colors = colors_scale(colors, paint->tint);
    return paint->detailed ? with_detail(colors, batch->detail[i]) : colors;
}

INLINE Colors with_fog(const Paint *paint, Colors colors, Floats distances) {
    if (!paint->fogged) return colors;
    Ints shares = factors_of(mul_add(distances, paint->fog_scale, paint->fog_offset));
    return colors_lerp(colors, paint->fog_color, colors_of_gray(shares));
}

INLINE Colors blended(Blend blend, Colors source, Colors alphas, Ints pixels) {
    if (blend == BLEND_NONE) return source;
    Colors target = colors_unpack(pixels), factors = factors_of_colors(alphas);
    if (blend == BLEND_ALPHA) return colors_lerp(target, source, factors);
    source = colors_scale(source, factors);
    return (Colors){target.low + source.low, target.high + source.high};
}

static void write_deferred(Tile *restrict tile, const Paint *paint, const Batch *batch) {
    for (int i = 0; i < batch->count; i++) {
        Colors colors = with_fog(paint, surface_colors(paint, batch, i), batch->fog[i]);
        Ints *pixels = &tile->pixels[batch->blocks[i]];
        *pixels = ints_choose(batch->owners[i], *pixels, colors_pack(colors));
    }
}

// Depth is tested again, as an earlier block of the same queue may have written it.
static void write_in_order(Tile *restrict tile, const Paint *paint, const Batch *batch) {
    for (int i = 0; i < batch->count; i++) {
        int block = batch->blocks[i];
        Colors colors = surface_colors(paint, batch, i), alphas = colors_of_alphas(colors);
        Ints dropped = batch->owners[i] | ((colors_pack(alphas) & 255) - paint->alpha_cutoff);
        if (paint->writes_depth) {
            dropped |= batch->depths[i] < tile->depths[block];
            tile->depths[block] = floats_choose(dropped, tile->depths[block], batch->depths[i]);
        }
        colors = with_fog(paint, colors, batch->fog[i]);
        colors = blended(paint->blend, colors, alphas, tile->pixels[block]);
        tile->pixels[block] = ints_choose(dropped, tile->pixels[block], colors_pack(colors));
        tile->owners[block] &= dropped >> 31;
    }
}

// Takes every block of the queue through stages 6 to 8, and empties it.
static void shade_queue(Tile *tile, Queue *queue) {
    const Draw *draw = queue->draw;
    Filter filter = draw->material->filter;
    Paint paint = paint_of(draw);
    Batch batch;
    for (int first = 0; first < queue->count; first += BATCH_SIZE) {
        batch.blocks = queue->blocks + first;
        batch.owners = queue->owners + first;
        batch.depths = queue->depths + first;
        batch.count = min_int(queue->count - first, BATCH_SIZE);
        interpolate(tile, queue, &batch);
        if (paint.textured) sample(&draw->base, &batch, batch.base_spans, filter, batch.base);
        if (paint.detailed) sample(&draw->detail, &batch, batch.detail_spans, filter, batch.detail);
        (paint.deferred ? write_deferred : write_in_order)(tile, &paint, &batch);
    }
    queue->count = 0;
}
