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

static const Outline OUTLINES[SCENERY_KIND_COUNT] = {
    [SCENERY_PINE] = {11, {0.3F, 0.5F, 2.5F, 2.1F, 1.7F, 1.3F, 0.95F, 0.55F, 0}, 1.5F, 4.2F},
    [SCENERY_BIRCH] = {7, {0.2F, 0.2F, 0.2F, 1.3F, 2.3F, 2.4F, 2, 1.3F, 0}, 3.2F, 3.4F},
    [SCENERY_SNAG] = {5, {0.3F, 0.25F, 0.22F, 0.2F, 0.2F, 0.2F, 0.15F, 0.1F, 0}, 0.3F, 0.9F},
    [SCENERY_BUSH] = {1.2F, {0.8F, 1, 1.05F, 1, 0.95F, 0.85F, 0.7F, 0.45F, 0}, 0.8F, 1.9F},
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
    float level = max_float(hypotf(to_sun.x, to_sun.z), 1e-3F);
    return (Bearing){to_sun.x / level, to_sun.z / level, max_float(to_sun.y / level, 0.05F)};
}

static float radius_at(const Outline *outline, float height) {
    float place = clamp_float(height / outline->height, 0, 0.999F) * (OUTLINE_POINTS - 1);
    int below = (int)place;
    return lerp(outline->radii[below], outline->radii[below + 1], place - (float)below);
}

// How far inside the outline a ray to the sun passes, from `offset` in the outline's own units.
static float depth_inside(const Outline *outline, Bearing sun, vec3s offset) {
    float behind = -(offset.x * sun.x + offset.z * sun.z);
    float aside = offset.x * sun.z - offset.z * sun.x;
    float height = offset.y + max_float(behind, 0) * sun.rise;
    float miss = behind > 0 ? fabsf(aside) : sqrtf(aside * aside + behind * behind);
    return min_float(radius_at(outline, height) - miss, (outline->height - height) / sun.rise);
}

static int texel_of(const PatchArea *area, double metres) {
    return (int)fmin(fmax(ceil(metres / area->texel), 0), area->side);
}

static void cast(const ShadeJob *job, const Outline *outline, Position foot, float scale,
                 Shade *shades) {
    const PatchArea *area = job->area;
    Bearing sun = bearing_of(job->to_sun);
    // Half as long again, for ground that falls away.
    float length = min_float(1.5F * outline->height * scale / sun.rise, LONGEST_SHADOW);
    float margin = outline->cover_radius * scale + area->texel;
    double x = foot.x - area->x, z = foot.z - area->z;
    int left = texel_of(area, x + min_float(-sun.x * length, 0) - margin);
    int right = texel_of(area, x + max_float(-sun.x * length, 0) + margin);
    int top = texel_of(area, z + min_float(-sun.z * length, 0) - margin);
    int bottom = texel_of(area, z + max_float(-sun.z * length, 0) + margin);
    float shrink = 1 / scale, blur = max_float(0.6F * area->texel, 0.16F) * shrink;

    for (int j = top; j < bottom; j++)
        for (int i = left; i < right; i++) {
            int index = j * area->side + i;
            vec3s offset = vec3_of((float)i * area->texel - (float)x,
                                   job->shapes[index].height - (float)foot.y,
                                   (float)j * area->texel - (float)z);
            if (fabsf(offset.x * sun.z - offset.z * sun.x) > margin) continue;
            float away = sqrtf(offset.x * offset.x + offset.z * offset.z);
            Shade *shade = &shades[index];
            shade->cover += (1 - shade->cover) * smoothstep(margin, 0, away);

            float depth = depth_inside(outline, sun, glms_vec3_scale(offset, shrink));
            if (depth < -blur - outline->ragged * 0.3F) continue;
            float noise = swatch_at(&job->dapple, foot.x + offset.x, foot.z + offset.z).x - 0.5F;
            depth += noise * outline->ragged * smoothstep(0, 3, away);
            float shadow =
                smoothstep(-blur, blur, depth) * smoothstep(length + margin, length, away);
            shade->shadow = max_float(shadow, shade->shadow);
        }
}

static void cast_scenery(const ShadeJob *job, Shade *shades) {
    const PatchArea *area = job->area;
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
static void cast_placed(const ShadeJob *job, const PlacedProp *prop, const Figure *figure,
                        Shade *shades) {
    float radius = min_float(figure->size.x, figure->size.z) / 2;
    Outline outline = {.height = figure->size.y, .cover_radius = 1.5F * radius};
    if (!(outline.height > 0)) return;
    for (int i = 0; i < OUTLINE_POINTS; i++)
        outline.radii[i] = radius * OUTLINES[SCENERY_BOULDER].radii[i] * 0.8F;
    Position foot = {prop->x, terrain_height_at(job->level->terrain, prop->x, prop->z), prop->z};
    if (prop->lift < 1)
        cast(job, &outline, foot, isnan(prop->height) ? 1 : prop->height / outline.height, shades);
}

Shade *ground_shade(const ShadeJob *job, Arena *arena) {
    Shade *shades = ARENA_NEW(arena, Shade, job->area->side * job->area->side);
    if (!shades || job->area->texel > COARSEST_TEXEL) return shades;
    cast_scenery(job, shades);
    for (int i = 0; i < BEACON_COUNT; i++) cast(job, &TOWER, job->level->beacons[i], 1, shades);
    for (int i = 0; i < job->assets->config->prop_count; i++)
        if (job->assets->placed[i].figure)
            cast_placed(job, &job->assets->config->props[i], job->assets->placed[i].figure, shades);
    return shades;
}
