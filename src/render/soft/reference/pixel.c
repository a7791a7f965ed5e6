#include "render/soft/reference/reference.h"

// In texels, with whole numbers at their centres. NaN gives the first.
static float texel_coordinate(float unit, int side, bool clamp) {
    return clamp_float(clamp ? unit : unit - floorf(unit), 0, 1) * (float)side - 0.5F;
}

static vec4s sample_level(const SoftTexture *texture, int level, vec2s uv, Filter filter) {
    float x = texel_coordinate(uv.x, level_side(texture->width, level), texture->clamp);
    float y = texel_coordinate(uv.y, level_side(texture->height, level), texture->clamp);
    if (filter == FILTER_NEAREST)
        return color_of_rgba(soft_texel(texture, level, (int)(x + 0.5F), (int)(y + 0.5F)));
    int left = (int)floorf(x), top = (int)floorf(y);
    vec4s rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = glms_vec4_lerp(color_of_rgba(soft_texel(texture, level, left, top + i)),
                                 color_of_rgba(soft_texel(texture, level, left + 1, top + i)),
                                 x - (float)left);
    return glms_vec4_lerp(rows[0], rows[1], y - (float)top);
}

// The level at which the longer of a pixel's two sides spans one texel.
static float ideal_level(const SoftLayer *layer, const FragmentUv *at) {
    float across = glms_vec2_norm(glms_vec2_mul(at->per_x, layer->density));
    float down = glms_vec2_norm(glms_vec2_mul(at->per_y, layer->density));
    return clamp_float(log2f(max_float(across, down)), 0, (float)layer->last_level);
}

static vec4s sample(const SoftLayer *layer, const FragmentUv *at, Filter filter) {
    vec2s uv = glms_vec2_muladd(at->uv, layer->scale, layer->offset);
    float level = ideal_level(layer, at);
    if (filter != FILTER_TRILINEAR)
        return sample_level(layer->texture, (int)(level + 0.5F), uv, filter);
    int finer = (int)level, coarser = min_int(finer + 1, layer->last_level);
    return glms_vec4_lerp(sample_level(layer->texture, finer, uv, filter),
                          sample_level(layer->texture, coarser, uv, filter), level - (float)finer);
}

static vec4s textured(const Draw *draw, const Fragment *fragment) {
    Filter filter = draw->material.filter;
    vec4s color = fragment->color;
    if (draw->base.texture)
        color = glms_vec4_mul(color, sample(&draw->base, &fragment->base, filter));
    if (draw->detail.texture) {
        vec4s detail = sample(&draw->detail, &fragment->detail, filter);
        color = glms_vec4_mul(color, glms_vec4_mul(detail, vec4_of(2, 2, 2, 1)));
    }
    return glms_vec4_clamp(color, 0, 1);
}

static vec3s fogged(const Draw *draw, const Fragment *fragment, vec3s color) {
    if (!draw->fogged) return color;
    const SoftPass *pass = draw->pass;
    float share = pass->fog.per_w * fragment->w + pass->fog.per_depth * fragment->depth;
    return glms_vec3_lerp(color, draw->fog_color, clamp_float(share + pass->fog.offset, 0, 1));
}

static vec3s blended(Blend blend, vec3s source, float alpha, vec3s target) {
    if (blend == BLEND_ALPHA) return glms_vec3_lerp(target, source, alpha);
    if (blend == BLEND_ADD) return glms_vec3_muladds(source, alpha, target);
    return source;
}

bool reference_shade(const Draw *draw, const Fragment *fragment, uint32_t *pixel) {
    vec4s color = textured(draw, fragment);
    if (byte_of(color.w) < byte_of(draw->material.alpha_cutoff)) return false;
    vec3s source = fogged(draw, fragment, glms_vec3(color));
    vec3s target = rgba_color(rgba_of_pixel(*pixel));
    *pixel = pixel_of_color(blended(draw->material.blend, source, color.w, target));
    return true;
}
