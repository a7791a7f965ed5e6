#include "view/scenery/ground_shade.h"

#include "game/scenery.h"

enum { OUTLINE_POINTS = 9 };

#define COARSEST_TEXEL 3.2F // beyond this a tree's shadow is a speck, and a patch holds thousands
#define LONGEST_SHADOW 36.0F
#define WIDEST_CROWN 5.0F

typedef struct {
    float height;
    float radii[OUTLINE_POINTS]; // at even steps from the foot to the top
    float ragged;                // how far noise moves the edge, in metres
    float cover_radius;          // of the dark ground at its foot
} Outline;

// Each row: height, radii, ragged and cover_radius.
static const Outline OUTLINES[SCENERY_KIND_COUNT] = {
    [SCENERY_PINE] = {11, {0.3F, 0.3F, 2.5F, 2.1F, 1.7F, 1.3F, 0.95F, 0.55F, 0}, 1.5F, 4.2F},
    [SCENERY_BIRCH] = {7, {0.2F, 0.2F, 0.2F, 1.3F, 2.3F, 2.4F, 2, 1.3F, 0}, 3.2F, 3.4F},
    [SCENERY_MAPLE] = {8, {0.3F, 0.3F, 0.3F, 2.2F, 2.9F, 2.8F, 2.3F, 1.4F, 0}, 3.2F, 3.8F},
    [SCENERY_CHERRY] = {5.5F, {0.2F, 0.2F, 0.2F, 1.2F, 2.4F, 2.6F, 2.2F, 1.4F, 0}, 3.2F, 3.2F},
    [SCENERY_SNAG] = {5, {0.3F, 0.25F, 0.22F, 0.2F, 0.2F, 0.2F, 0.15F, 0.1F, 0}, 0.3F, 0.9F},
    [SCENERY_BUSH] = {1.2F, {0.8F, 1, 1.05F, 1, 0.95F, 0.85F, 0.7F, 0.45F, 0}, 0.8F, 1.9F},
    [SCENERY_HEATHER] = {0.8F, {1.1F, 1.2F, 1.2F, 1.1F, 1, 0.9F, 0.7F, 0.45F, 0}, 0.8F, 1.9F},
    [SCENERY_BOULDER] = {1.5F, {1.2F, 1.25F, 1.25F, 1.2F, 1.1F, 1, 0.85F, 0.6F, 0}, 0.2F, 2.2F},
    [SCENERY_STONE] = {3.5F, {0.7F, 0.7F, 0.65F, 0.65F, 0.6F, 0.55F, 0.5F, 0.4F, 0}, 0.1F, 1.5F},
};
static const Outline TOWER = {
    BEACON_HEIGHT, {2.3F, 2.1F, 1.9F, 1.7F, 1.6F, 1.5F, 1.7F, 1.2F, 1.5F}, 0, 5};

// The sun as seen from above: which way it lies, and how far a ray climbs in a metre.
typedef struct {
    float x, z, rise;
} Bearing;

static Bearing bearing_of(vec3s to_sun) {
    const float least_level = 1e-3F, least_rise = 0.05F;
    float level = max_float(sqrtf(to_sun.x * to_sun.x + to_sun.z * to_sun.z), least_level);
    return (Bearing){to_sun.x / level, to_sun.z / level, max_float(to_sun.y / level, least_rise)};
}

static Lanes4 radii_at(const Outline *outline, Lanes4 height) {
    const float under_top = 0.999F; // keeps the next point within the outline
    Lanes4 place =
        lanes_clamp(height / outline->height, 0, under_top) * (float)(OUTLINE_POINTS - 1);
    IntLanes4 at = __builtin_convertvector(place, IntLanes4);
    const float *r = outline->radii;
    return lanes_lerp((Lanes4){r[at[0]], r[at[1]], r[at[2]], r[at[3]]},
                      (Lanes4){r[at[0] + 1], r[at[1] + 1], r[at[2] + 1], r[at[3] + 1]},
                      place - __builtin_convertvector(at, Lanes4));
}

// One thing that throws a shadow.
typedef struct {
    const Outline *outline;
    Position foot;
    float scale;
    Bearing sun;
    float length, margin; // of its shadow, and the room around that
} Caster;

// `x` and `z` are from the caster's foot.
static void darken(const ShadeJob *job, const Caster *caster, Lanes4 x, float z, Lanes4 ground,
                   Shade *shade) {
    const float blur_texels = 0.6F, least_blur = 0.13F, most_noise = 0.3F;
    const Outline *outline = caster->outline;
    Lanes4 away = lanes_sqrt(x * x + z * z);
    shade->cover += (1 - shade->cover) * lanes_step(caster->margin, 0, away);

    // How far inside the outline a ray to the sun passes, in the outline's own units.
    Bearing sun = caster->sun;
    float shrink = 1 / caster->scale,
          blur = max_float(blur_texels * (float)job->area->texel, least_blur) * shrink;
    Lanes4 behind = lanes_max(-(x * sun.x + z * sun.z), lanes_of(0));
    Lanes4 height = (ground - (float)caster->foot.y + behind * sun.rise) * shrink;
    Lanes4 miss = lanes_sqrt(lanes_abs(away * away - behind * behind)) * shrink;
    Lanes4 radius = radii_at(outline, height);
    Lanes4 depth = lanes_min(radius - miss, (outline->height - height) / sun.rise);
    Lanes4 ragged = outline->ragged * lanes_min(radius, lanes_of(1));
    if (!lanes_any(depth > -blur - most_noise * ragged)) return;

    Lanes4 noise =
        sampler_at(&job->dapple, (float)caster->foot.x + x, lanes_of((float)caster->foot.z + z)).r;
    Lanes4 shadow = lanes_step(-blur, blur, depth + (noise - 0.5F) * ragged) *
                    lanes_step(caster->length + caster->margin, caster->length, away);
    shade->shadow = lanes_max(shadow, shade->shadow);
}

static int texel_of(const PaintArea *area, double metres) {
    return (int)clamp_float((float)(metres / area->texel) + 1, 0, (float)area->side);
}

static void cast(const ShadeJob *job, const Outline *outline, Position foot, float scale,
                 Shade *shades) {
    const float downhill_room = 1.5F;
    const PaintArea *area = job->area;
    Caster caster = {outline, foot, scale, bearing_of(job->to_sun),
                     .margin = outline->cover_radius * scale + (float)area->texel};
    // Half as long again, for ground that falls away.
    caster.length =
        min_float(downhill_room * outline->height * scale / caster.sun.rise, LONGEST_SHADOW);
    vec2s tip = vec2_of(-caster.sun.x * caster.length, -caster.sun.z * caster.length);
    float x = (float)(foot.x - area->x), z = (float)(foot.z - area->z), texel = (float)area->texel;
    int left = texel_of(area, x + min_float(tip.x, 0) - caster.margin);
    int right = texel_of(area, x + max_float(tip.x, 0) + caster.margin);
    int top = texel_of(area, z + min_float(tip.y, 0) - caster.margin);
    int bottom = texel_of(area, z + max_float(tip.y, 0) + caster.margin);
    for (int row = top; row < bottom; row++)
        for (int group = left / LANES; group * LANES < right; group++) {
            float across = (float)(group * LANES) * texel - x, down = (float)row * texel - z;
            if (fabsf(across * caster.sun.z - down * caster.sun.x) > caster.margin + LANES * texel)
                continue;
            darken(job, &caster, across + LANE_NUMBERS * texel, down,
                   lattice_at(job->shape, group, row).height, &shades[row * area->groups + group]);
        }
}

static void cast_scenery(const ShadeJob *job, Shade *shades) {
    const PaintArea *area = job->area;
    Bearing sun = bearing_of(job->to_sun);
    double x = sun.x * LONGEST_SHADOW, z = sun.z * LONGEST_SHADOW;
    double margin = 2 * WIDEST_CROWN + area->texel;
    int left = scenery_cell_of(area->x + fmin(x, 0) - margin);
    int right = scenery_cell_of(area->x + area->size + fmax(x, 0) + margin);
    int top = scenery_cell_of(area->z + fmin(z, 0) - margin);
    int bottom = scenery_cell_of(area->z + area->size + fmax(z, 0) + margin);
    Scenery thing;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            if (scenery_in_cell(job->level, column, row, &thing))
                cast(job, &OUTLINES[thing.kind], thing.position, thing.scale, shades);
}

// A user's prop is taken for a dome of its own size.
static void cast_placed(const ShadeJob *job, const PlacedProp *prop, const Prefab *prefab,
                        Shade *shades) {
    const float cover_radii = 1.5F, boulder_to_unit = 0.8F;
    float radius = min_float(prefab->size.x, prefab->size.z) / 2;
    Outline outline = {.height = prefab->size.y, .cover_radius = cover_radii * radius};
    if (!(outline.height > 0)) return;
    for (int i = 0; i < OUTLINE_POINTS; i++)
        outline.radii[i] = radius * OUTLINES[SCENERY_BOULDER].radii[i] * boulder_to_unit;
    Position foot = {prop->x, terrain_height_at(job->level->terrain, prop->x, prop->z), prop->z};
    if (prop->lift < 1)
        cast(job, &outline, foot, isnan(prop->height) ? 1 : prop->height / outline.height, shades);
}

static void cast_landmark(const ShadeJob *job, const LandmarkShadow *shadow, Shade *shades) {
    const PaintArea *area = job->area;
    vec3s corner = position_offset(shadow->origin, (Position){area->x, 0, area->z});
    float texel = (float)area->texel, half = (float)area->size / 2;
    if (max_float(fabsf(corner.x + half), fabsf(corner.z + half)) > shadow->reach + half) return;
    for (int row = 0; row < area->side; row++)
        for (int group = 0; group < area->groups; group++) {
            Lanes4 x = corner.x + ((float)(group * LANES) + LANE_NUMBERS) * texel;
            Lanes4 y = corner.y + lattice_at(job->shape, group, row).height, hidden = {0};
            for (int lane = 0; lane < LANES; lane++)
                hidden[lane] = landmark_shadow_at(
                    shadow, vec3_of(x[lane], y[lane], corner.z + (float)row * texel));
            Shade *shade = &shades[row * area->groups + group];
            shade->shadow = lanes_max(shade->shadow, hidden);
        }
}

Shade *ground_shade(const ShadeJob *job, Arena *arena) {
    Shade *shades = ARENA_NEW(arena, Shade, job->area->side * job->area->groups);
    for (int i = 0; shades && i < LANDMARK_COUNT; i++)
        if (job->landmarks[i]) cast_landmark(job, job->landmarks[i], shades);
    if (!shades || job->area->texel > COARSEST_TEXEL) return shades;
    cast_scenery(job, shades);
    for (int i = 0; i < BEACON_COUNT; i++) cast(job, &TOWER, job->level->beacons[i], 1, shades);
    for (int i = 0; i < job->assets->config->prop_count; i++)
        if (job->assets->placed[i].prefab)
            cast_placed(job, &job->assets->config->props[i], job->assets->placed[i].prefab, shades);
    return shades;
}
