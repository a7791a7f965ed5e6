#include "forge/cast/skin.h"

#include "forge/cast/atlas.h"
#include "forge/cast/mark.h"
#include "forge/cast/stuff.h"

static const vec3s SHADE = {{0.30F, 0.31F, 0.46F}}, SUNLIGHT = {{1.2F, 1.16F, 1.06F}};
static const vec3s KEY_LIGHT = {{0, 0.87F, 0.5F}};
static const Rgba BACKGROUND = {72, 70, 76, 255};

// The paint at one spot, before it is lit.
typedef struct {
    vec3s color;
    vec3s glow;  // what shines whatever the light
    float gloss; // from 0 to 1
    float rim;   // how much it lies on a raised edge
} Coat;

static Coat coat_of(Stuff stuff, const Palette *palette, const Spot *spot) {
    const StuffKind *kind = stuff_kind(stuff);
    vec3s color = stuff_color(stuff, palette, spot);
    return kind->glows ? (Coat){.glow = color} : (Coat){.color = color, .gloss = kind->gloss};
}

// A mark stands a little proud of what it is painted on: its border catches the light and casts a
// shadow. One that glows lights its surroundings instead.
static Coat coat_mark(Coat under, const Mark *mark, const Palette *palette, const Spot *spot,
                      float pixel) {
    float distance = mark_distance(mark, spot);
    float soft = mark->blur > 0 ? mark->blur : pixel / 2;
    if (mark->blur == 0 && mark->stuff == STUFF_GLOW) {
        float halo = 0.4F * smoothstep(4 * pixel, -pixel, distance);
        under.glow = glms_vec3_muladds(stuff_plain_color(STUFF_GLOW, palette), halo, under.glow);
    } else if (mark->blur == 0) {
        under.color =
            glms_vec3_scale(under.color, 1 - 0.5F * smoothstep(2.6F * pixel, 0, distance));
    }
    float cover = smoothstep(soft, -soft, distance);
    if (cover == 0) return under;
    Coat over = coat_of(mark->stuff, palette, spot);
    over.rim = max_float(under.rim,
                         mark->blur > 0 ? 0 : 0.5F * smoothstep(-2.2F * pixel, -pixel, distance));
    return (Coat){glms_vec3_lerp(under.color, over.color, cover),
                  glms_vec3_lerp(under.glow, over.glow, cover),
                  lerp(under.gloss, over.gloss, cover), lerp(under.rim, over.rim, cover)};
}

static Coat coat_at(const Spot *spot, const Palette *palette) {
    const Piece *piece = spot->piece;
    float pixel = piece->girth / (float)piece->width;
    Coat coat = coat_of(piece->part->stuff, palette, spot);
    coat.rim = smoothstep(2.6F * pixel, 0.4F * pixel, spot->edge);
    for (const Mark *mark = piece->part->marks; mark && mark->kind != MARK_PAST_END; mark++)
        coat = coat_mark(coat, mark, palette, spot, pixel);
    return coat;
}

// Polished things mirror a bright sky over a dark horizon.
static float reflection(vec3s normal) {
    float sky = smoothstep(0.25F, 0.6F, normal.y) * smoothstep(1.05F, 0.7F, normal.y);
    float horizon = smoothstep(0.35F, 0, fabsf(normal.y + 0.15F));
    float streak = smoothstep(0.3F, 0, fabsf(fabsf(normal.x) - 0.55F));
    return 0.4F * sky - 0.16F * horizon + 0.25F * streak;
}

static vec3s coat_lit(const Coat *coat, vec3s normal, float openness) {
    float facing = 0.5F + 0.5F * glms_vec3_dot(normal, KEY_LIGHT);
    float light = lerp(0.72F, 1.1F, facing) * lerp(0.14F, 1, smoothstep(0.02F, 1.02F, openness));
    vec3s color = glms_vec3_mul(coat->color, glms_vec3_lerp(SHADE, SUNLIGHT, light));
    float shine = coat->gloss * reflection(normal) + coat->rim * lerp(0.25F, 0.65F, coat->gloss);
    color = glms_vec3_muladds(glms_vec3_adds(color, 0.12F), shine * openness, color);
    return glms_vec3_add(color, coat->glow);
}

static void paint_piece(const Easel *easel, const Piece *piece, const Palette *palette,
                        const Image *skin) {
    float crease = piece->part->boxy ? 25 : stuff_kind(piece->part->stuff)->crease;
    for (int y = piece->top - ATLAS_MARGIN; y <= piece->top + piece->height + ATLAS_MARGIN; y++) {
        for (int x = piece->left - ATLAS_MARGIN; x <= piece->left + piece->width + ATLAS_MARGIN;
             x++) {
            Spot spot =
                spot_at(easel->sculpture, easel->posed, piece, vec2_of((float)x, (float)y), crease);
            Coat coat = coat_at(&spot, palette);
            float openness = occlusion_openness(easel->occlusion, spot.position, spot.normal);
            *image_at(skin, x, y) = rgba_of(coat_lit(&coat, spot.normal, openness), 1);
        }
    }
}

void skin_paint(const Easel *easel, const Palette *palette, const Image *skin) {
    for (int i = 0; i < skin->width * skin->height; i++) skin->pixels[i] = BACKGROUND;
    for (int i = 0; i < easel->sculpture->piece_count; i++) {
        const Piece *piece = &easel->sculpture->pieces[i];
        if (!piece->twin) paint_piece(easel, piece, palette, skin);
    }
}
