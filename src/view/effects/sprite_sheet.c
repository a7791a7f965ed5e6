#include "view/effects/sprite_sheet.h"

#include "core/noise.h"
#include "view/textures.h"

enum { COLUMNS = 4, CELL = 64, SIDE = COLUMNS * CELL };

// The share of a cell that its shape covers; the rest keeps small mip levels apart.
#define FILL 0.94F

typedef struct {
    float shade, alpha;
} Ink;

// From 0 to 1, and the same all along a ray from the middle.
static float rays(vec2s at, float count, uint32_t seed) {
    vec2s round = glms_vec2_scale(glms_vec2_normalize(at), count / TAU);
    return clamp_float(0.5F + noise_at(round.x, round.y, seed), 0, 1);
}

static Ink glow(vec2s at) {
    float inside = max_float(1 - glms_vec2_norm(at), 0);
    return (Ink){1, inside * inside * (2 - inside)};
}

static Ink blot(vec2s at) {
    return (Ink){1, smoothstep(1, 0.3F, glms_vec2_norm(at))};
}

static Ink dot(vec2s at) {
    return (Ink){1, smoothstep(1, 0.75F, glms_vec2_norm(at))};
}

static Ink star(vec2s at) {
    float pinched = sqrtf(fabsf(at.x)) + sqrtf(fabsf(at.y));
    return (Ink){1, smoothstep(1.12F, 0.62F, pinched) + 0.35F * glow(at).alpha};
}

static Ink burst(vec2s at) {
    float spike = rays(at, 17, 1), reach = lerp(0.38F, 1, spike * spike);
    return (Ink){1, smoothstep(reach, reach * 0.45F, glms_vec2_norm(at))};
}

static Ink puff(vec2s at) {
    NoiseCell billow = noise_cell(at.x * 1.9F, at.y * 1.9F, NOISE_ENDLESS, 2);
    float reach = glms_vec2_norm(at) + 0.34F * billow.nearest;
    return (Ink){0.86F + 0.1F * at.y + 0.2F * billow.offset.y - 0.14F * billow.nearest,
                 smoothstep(1.04F, 0.7F, reach)};
}

static Ink flame(vec2s at) {
    float up = (at.y + 1) / 2, width = 2 * sqrtf(max_float(up, 0)) * (1 - up) * (1 - up / 3);
    float across = fabsf(at.x + 0.22F * up * sinf(up * 8));
    return (Ink){1, width > 0 ? smoothstep(width, width * 0.35F, across) : 0};
}

static Ink ring(vec2s at) {
    float reach = glms_vec2_norm(at);
    float inside = 0.4F * smoothstep(0.45F, 0.9F, reach) + 0.6F * smoothstep(0.82F, 0.91F, reach);
    return (Ink){1, inside * smoothstep(1, 0.93F, reach)};
}

static Ink scorch(vec2s at) {
    float reach = lerp(0.62F, 1, rays(at, 30, 3));
    return (Ink){1, smoothstep(reach, 0.2F, glms_vec2_norm(at)) *
                        (0.92F + 0.3F * noise_at(at.x * 6, at.y * 6, 4))};
}

static Ink chip(vec2s at) {
    float reach = max_float(fabsf(at.x) * 1.3F + fabsf(at.y + at.x / 3), -at.y * 1.6F);
    return (Ink){at.x > at.y / 4 ? 0.7F : 1, smoothstep(0.95F, 0.85F, reach)};
}

static Ink beam(vec2s at) {
    float across = max_float(1 - fabsf(at.x), 0);
    return (Ink){1, across * across * smoothstep(1, -0.8F, at.y) * smoothstep(-1, -0.9F, at.y)};
}

static Ink rod(vec2s at) {
    return (Ink){1, smoothstep(1, 0.2F, fabsf(at.x))};
}

static void paint_cell(const Image *sheet, int shape) {
    static Ink (*const SHAPES[SPRITE_COUNT])(vec2s) = {
        [SPRITE_GLOW] = glow,   [SPRITE_BLOT] = blot,   [SPRITE_DOT] = dot,
        [SPRITE_STAR] = star,   [SPRITE_BURST] = burst, [SPRITE_PUFF] = puff,
        [SPRITE_FLAME] = flame, [SPRITE_RING] = ring,   [SPRITE_SCORCH] = scorch,
        [SPRITE_CHIP] = chip,   [SPRITE_BEAM] = beam,   [SPRITE_ROD] = rod,
    };
    for (int y = 0; y < CELL; y++) {
        for (int x = 0; x < CELL; x++) {
            vec2s at = vec2_of((float)(2 * x + 1 - CELL), (float)(CELL - 2 * y - 1));
            Ink ink = SHAPES[shape](glms_vec2_divs(at, CELL * FILL));
            *image_at(sheet, shape % COLUMNS * CELL + x, shape / COLUMNS * CELL + y) =
                rgba_of(glms_vec3_broadcast(ink.shade), ink.alpha);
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
