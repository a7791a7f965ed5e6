#include "forge/cast/coat.h"

#include "forge/cast/mark.h"
#include "forge/cast/stuff.h"

static Coat coat_of(Stuff stuff, const Palette *palette, const Spot *spot) {
    const StuffKind *kind = stuff_kind(stuff);
    float grain = kind->grain(spot);
    vec3s color = glms_vec3_scale(stuff_worn_color(stuff, palette, spot), 1 + grain);
    if (kind->glows) return (Coat){.glow = color};
    return (Coat){.color = color, .gloss = kind->gloss, .height = kind->relief * grain};
}

// Swells do not add up: the highest shows, so a crease forms where two of them meet.
static void coat_swell(Coat *coat, const Mark *marks, const Spot *spot) {
    float highest = 0, hollow = 0;
    for (const Mark *mark = marks; mark->kind != MARK_PAST_END; mark++) {
        if (mark->kind != MARK_SWELL) continue;
        Swell swell = mark_swell(mark, spot);
        hollow = max_float(hollow, swell.furrow);
        highest = max_float(highest, swell.height);
    }
    coat->height += highest;
    coat->furrow = hollow / (1 + highest * highest);
}

// A mark stands a little proud of what it is painted on: its border catches the light and casts a
// shadow. One that glows lights its surroundings instead.
static void coat_mark(Coat *coat, const Mark *mark, const Palette *palette, const Spot *spot,
                      float pixel) {
    float distance = mark_distance(mark, spot);
    bool raised = mark->blur == 0;
    if (raised && mark->stuff == STUFF_GLOW) {
        float halo = 0.4F * smoothstep(4 * pixel, -pixel, distance);
        coat->glow = glms_vec3_muladds(stuff_plain_color(STUFF_GLOW, palette), halo, coat->glow);
    } else if (raised) {
        coat->color =
            glms_vec3_scale(coat->color, 1 - 0.5F * smoothstep(2.6F * pixel, 0, distance));
    }
    float soft = raised ? pixel / 2 : mark->blur, cover = smoothstep(soft, -soft, distance);
    if (cover == 0) return;
    Coat over = coat_of(mark->stuff, palette, spot);
    coat->color = glms_vec3_lerp(coat->color, over.color, cover);
    coat->glow = glms_vec3_lerp(coat->glow, over.glow, cover);
    coat->gloss = lerp(coat->gloss, over.gloss, cover);
    if (!raised) return;
    coat->rim = max_float(coat->rim, 0.5F * cover * smoothstep(-2.2F * pixel, -pixel, distance));
    coat->furrow *= 1 - cover;
    coat->height = lerp(coat->height, over.height, cover);
}

Coat coat_at(const Spot *spot, const Palette *palette) {
    const Piece *piece = spot->piece;
    const Mark *marks = piece->part->marks;
    float pixel = piece->girth / (float)piece->width;
    Coat coat = coat_of(piece->part->stuff, palette, spot);
    coat.rim = smoothstep(2.6F * pixel, 0.4F * pixel, spot->edge);
    if (!marks) return coat;
    coat_swell(&coat, marks, spot);
    for (const Mark *mark = marks; mark->kind != MARK_PAST_END; mark++)
        if (mark->kind != MARK_SWELL) coat_mark(&coat, mark, palette, spot, pixel);
    return coat;
}
