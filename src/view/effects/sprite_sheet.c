#include "view/effects/sprite_sheet.h"

#include "core/noise.h"
#include "view/textures.h"

enum { COLUMNS = 4, CELL = 64, SIDE = COLUMNS * CELL };

// The share of a cell that its shape covers; the rest keeps small mip levels apart.
#define FILL 0.94F
#define RING_HOLE 0.45F

typedef struct {
    float shade, alpha;
} SpriteTexel;

// From 0 to 1, and the same all along a ray from the middle.
static float rays(vec2s at, float count, uint32_t seed) {
    vec2s round = glms_vec2_scale(glms_vec2_normalize(at), count / TAU);
    return clamp_float(0.5F + noise_at(round.x, round.y, seed), 0, 1);
}

static SpriteTexel glow(vec2s at) {
    float inside = max_float(1 - glms_vec2_norm(at), 0);
    return (SpriteTexel){1, inside * inside * (2 - inside)};
}

static SpriteTexel blot(vec2s at) {
    const float solid_within = 0.3F;
    return (SpriteTexel){1, smoothstep(1, solid_within, glms_vec2_norm(at))};
}

static SpriteTexel dot(vec2s at) {
    const float solid_within = 0.75F;
    return (SpriteTexel){1, smoothstep(1, solid_within, glms_vec2_norm(at))};
}

static SpriteTexel star(vec2s at) {
    const float edge = 1.12F, core = 0.62F, halo = 0.35F;
    float pinched = sqrtf(fabsf(at.x)) + sqrtf(fabsf(at.y));
    return (SpriteTexel){1, smoothstep(edge, core, pinched) + halo * glow(at).alpha};
}

static SpriteTexel burst(vec2s at) {
    const float ray_count = 17, shortest_ray = 0.38F, solid_share = 0.45F;
    float spike = rays(at, ray_count, 1), reach = lerp(shortest_ray, 1, spike * spike);
    return (SpriteTexel){1, smoothstep(reach, reach * solid_share, glms_vec2_norm(at))};
}

static SpriteTexel puff(vec2s at) {
    const float billows = 1.9F, lumpiness = 0.34F;
    const float grey = 0.86F, top_light = 0.1F, billow_light = 0.2F, crease_shade = 0.14F,
                edge = 1.04F, solid_within = 0.7F;
    NoiseCell billow = noise_cell(at.x * billows, at.y * billows, NOISE_ENDLESS, 2);
    float reach = glms_vec2_norm(at) + lumpiness * billow.nearest;
    return (SpriteTexel){grey + top_light * at.y + billow_light * billow.offset.y -
                             crease_shade * billow.nearest,
                         smoothstep(edge, solid_within, reach)};
}

static SpriteTexel flame(vec2s at) {
    const float wiggle = 0.22F, wiggle_rate = 8, solid_share = 0.35F;
    float up = (at.y + 1) / 2, width = 2 * sqrtf(max_float(up, 0)) * (1 - up) * (1 - up / 3);
    float across = fabsf(at.x + wiggle * up * sinf(up * wiggle_rate));
    return (SpriteTexel){1, width > 0 ? smoothstep(width, width * solid_share, across) : 0};
}

static SpriteTexel ring(vec2s at) {
    const float haze = 0.4F, haze_to = 0.9F;
    const float rim = 0.6F, rim_from = 0.82F, rim_to = 0.91F, fade_from = 0.93F;
    float reach = glms_vec2_norm(at);
    float inside =
        haze * smoothstep(RING_HOLE, haze_to, reach) + rim * smoothstep(rim_from, rim_to, reach);
    return (SpriteTexel){1, inside * smoothstep(1, fade_from, reach)};
}

static SpriteTexel scorch(vec2s at) {
    const float shortest_ray = 0.8F, ray_count = 30, solid_within = 0.3F;
    const float mean_alpha = 0.92F, mottle = 0.3F, mottle_rate = 5, usual_dip = 0.2F;
    float reach = min_float(shortest_ray + (rays(at, ray_count, 3) - usual_dip) / 2, 1);
    return (SpriteTexel){
        1, smoothstep(reach, solid_within, glms_vec2_norm(at)) *
               (mean_alpha + mottle * noise_at(at.x * mottle_rate, at.y * mottle_rate, 4))};
}

static SpriteTexel chip(vec2s at) {
    const float narrowness = 1.3F, foot_cut = 1.6F, shaded = 0.7F, edge = 0.95F,
                solid_within = 0.85F;
    float reach = max_float(fabsf(at.x) * narrowness + fabsf(at.y + at.x / 3), -at.y * foot_cut);
    return (SpriteTexel){at.x > at.y / 4 ? shaded : 1, smoothstep(edge, solid_within, reach)};
}

static SpriteTexel beam(vec2s at) {
    const float brightest_at = -0.8F, foot_fades_at = -0.9F;
    float across = max_float(1 - fabsf(at.x), 0);
    return (SpriteTexel){1, across * across * smoothstep(1, brightest_at, at.y) *
                                smoothstep(-1, foot_fades_at, at.y)};
}

static SpriteTexel rod(vec2s at) {
    const float solid_within = 0.2F;
    return (SpriteTexel){1, smoothstep(1, solid_within, fabsf(at.x))};
}

static SpriteTexel (*const SHAPES[SPRITE_COUNT])(vec2s) = {
    [SPRITE_GLOW] = glow,     [SPRITE_BLOT] = blot, [SPRITE_DOT] = dot,     [SPRITE_STAR] = star,
    [SPRITE_BURST] = burst,   [SPRITE_PUFF] = puff, [SPRITE_FLAME] = flame, [SPRITE_RING] = ring,
    [SPRITE_SCORCH] = scorch, [SPRITE_CHIP] = chip, [SPRITE_BEAM] = beam,   [SPRITE_ROD] = rod,
};

static void paint_cell(const Image *sheet, int shape) {
    for (int y = 0; y < CELL; y++) {
        for (int x = 0; x < CELL; x++) {
            vec2s at = vec2_of((float)(2 * x + 1 - CELL), (float)(CELL - 2 * y - 1));
            SpriteTexel texel = SHAPES[shape](glms_vec2_divs(at, CELL * FILL));
            *image_at(sheet, shape % COLUMNS * CELL + x, shape / COLUMNS * CELL + y) =
                rgba_of(glms_vec3_broadcast(texel.shade), texel.alpha);
        }
    }
}

Texture sprite_sheet_create(Renderer *renderer) {
    Arena arena = {0};
    Image sheet;
    Error error;
    Texture texture = {0};
    if (image_create(&arena, SIDE, SIDE, &sheet, &error)) {
        for (int shape = 0; shape < SPRITE_COUNT; shape++) paint_cell(&sheet, shape);
        texture = texture_from_image(renderer, &sheet, (TextureStyle){0});
    }
    arena_free(&arena);
    return texture;
}

vec2s sprite_sheet_uv(SpriteShape shape, vec2s place) {
    int column = (int)shape % COLUMNS, row = (int)shape / COLUMNS;
    return vec2_of(((float)column + 0.5F + place.x * FILL / 2) / COLUMNS,
                   ((float)row + 0.5F - place.y * FILL / 2) / COLUMNS);
}

float sprite_sheet_alpha(SpriteShape shape, vec2s place) {
    return SHAPES[shape](place).alpha;
}

bool sprite_sheet_shows(SpriteShape shape, vec2s low, vec2s high) {
    bool is_round = shape == SPRITE_GLOW || shape == SPRITE_BLOT || shape == SPRITE_RING ||
                    shape == SPRITE_SCORCH;
    vec2s nearest = glms_vec2_maxv(low, glms_vec2_minv(high, glms_vec2_zero()));
    vec2s furthest = glms_vec2_maxv(glms_vec2_negate(low), high);
    if (is_round && glms_vec2_norm2(nearest) >= 1) return false;
    return shape != SPRITE_RING || glms_vec2_norm(furthest) > RING_HOLE;
}
