#include "view/effects/silhouette.h"

#include "asset/grip.h"

// Each texel is the mean of BLUR x BLUR samples, and so overlaps its neighbours.
enum { SAMPLES_PER_TEXEL = 2, BLUR = 4, SAMPLE_SIDE = SAMPLES_PER_TEXEL * SILHOUETTE_SIDE };
enum { MARGIN = BLUR, OVERHANG = (BLUR - SAMPLES_PER_TEXEL) / 2 }; // in samples

#define SHAPE_ERROR 0.012F // of the model's size

typedef uint8_t SampleGrid[SAMPLE_SIDE + 2 * OVERHANG][SAMPLE_SIDE + 2 * OVERHANG];

// A surface's triangles, with x and y across the sunlight and z towards the sun.
typedef struct SunSurface {
    const DetailLevel *level;
    vec3s *points;
    struct SunSurface *next;
} SunSurface;

typedef struct {
    const Prefab *prefab;
    const Actor *actor;
    int level;
    Arena *arena;
    SunSurface *surfaces;
    Box box;
} SunModel;

static bool casts_shadow(const Actor *actor, const Surface *surface) {
    const float least_alpha = 0.5F;
    if (surface->in_hand && actor->holds_gun) return false;
    return surface->material.alpha != ALPHA_GLOW && surface->material.color.w >= least_alpha;
}

static int triangles_at(const Prefab *prefab, int level) {
    int indices = 0;
    for (const PrefabPart *part = prefab->parts; part < prefab->parts + prefab->part_count; part++)
        for (int i = 0; i < part->model.surface_count; i++)
            indices += part->model.surfaces[i].levels[level].index_count;
    return indices / 3;
}

// -1 if even the coarsest has too many triangles.
static int level_for(const Prefab *prefab, int most_triangles) {
    float allowed = SHAPE_ERROR * glms_vec3_max(prefab->size);
    int level = 0;
    while (level + 1 < prefab->level_count && prefab->level_errors[level + 1] < allowed) level++;
    while (level < prefab->level_count && triangles_at(prefab, level) > most_triangles) level++;
    return level < prefab->level_count ? level : -1;
}

static bool add_part(SunModel *model, int part, const PartPose *pose, mat4s to_sun) {
    const Model *source = &model->prefab->parts[part].model;
    const PosedSurface *posed = pose->surfaces;
    if (!posed)
        posed =
            pose_surfaces(source, &model->actor->sample.parts[part], model->level, model->arena);
    if (!posed) return false;
    mat4s transform = glms_mat4_mul(to_sun, pose->transform);
    for (int i = 0; i < source->surface_count; i++) {
        if (!casts_shadow(model->actor, &source->surfaces[i])) continue;
        const DetailLevel *level = &source->surfaces[i].levels[model->level];
        SunSurface surface = {level, ARENA_UNSET(model->arena, vec3s, level->vertex_count),
                              model->surfaces};
        model->surfaces = arena_copy(model->arena, &surface, sizeof surface);
        if (!surface.points || !model->surfaces) return false;
        for (int v = 0; v < level->vertex_count; v++)
            surface.points[v] = glms_mat4_mulv3(transform, posed[i].positions[v], 1);
        box_merge(&model->box, box_around(surface.points, level->vertex_count));
    }
    return true;
}

static bool pose_in_sunlight(SunModel *model, mat4s to_sun) {
    const Actor *actor = model->actor;
    Pose pose;
    mat4s handle;
    pose_place(model->prefab, &actor->sample, &pose);
    if (actor->holds_gun &&
        !grip_pose(model->prefab, &actor->sample, model->level, model->arena, &pose, &handle))
        return false;
    to_sun = glms_mat4_mul(to_sun, transform_of(glms_vec3_zero(), actor->yaw, 0, 0, actor->scale));
    for (int part = 0; part < model->prefab->part_count; part++)
        if (!pose.parts[part].hidden && !add_part(model, part, &pose.parts[part], to_sun))
            return false;
    return true;
}

// The first sample whose centre is past a place, within the grid.
static int sample_after(float place) {
    return (int)clamp_float(place + 0.5F, 0, SAMPLE_SIDE);
}

static void order_by_y(vec2s *upper, vec2s *lower) {
    if (upper->y <= lower->y) return;
    vec2s kept = *upper;
    *upper = *lower;
    *lower = kept;
}

// The rows beside the edge from `upper` to `lower`, as far as the long edge from `top`.
static void fill_rows(SampleGrid samples, vec2s upper, vec2s lower, vec2s top, float long_slope) {
    int first = sample_after(upper.y), end = sample_after(lower.y);
    if (first >= end) return;
    float slope = (lower.x - upper.x) / (lower.y - upper.y);
    for (int row = first; row < end; row++) {
        float y = (float)row + 0.5F;
        int a = sample_after(upper.x + (y - upper.y) * slope);
        int b = sample_after(top.x + (y - top.y) * long_slope);
        memset(&samples[OVERHANG + row][OVERHANG + min_int(a, b)], 1, (size_t)abs(a - b));
    }
}

static void fill_triangle(SampleGrid samples, vec2s top, vec2s middle, vec2s bottom) {
    order_by_y(&top, &middle);
    order_by_y(&middle, &bottom);
    order_by_y(&top, &middle);
    if (top.y == bottom.y) return;
    float long_slope = (bottom.x - top.x) / (bottom.y - top.y);
    fill_rows(samples, top, middle, top, long_slope);
    fill_rows(samples, middle, bottom, top, long_slope);
}

static void fill_surface(SampleGrid samples, const SunSurface *surface, vec2s low, vec2s scale) {
    for (int i = 0; i < surface->level->index_count; i += 3) {
        vec2s at[3];
        for (int corner = 0; corner < 3; corner++) {
            vec3s point = surface->points[surface->level->indices[i + corner]];
            at[corner] = vec2_of((point.x - low.x) * scale.x, (point.y - low.y) * scale.y);
        }
        fill_triangle(samples, at[0], at[1], at[2]);
    }
}

static void average(SampleGrid samples, Silhouette *out) {
    for (int y = 0; y < SILHOUETTE_SIDE; y++) {
        uint8_t sums[sizeof *samples] = {0};
        for (int row = 0; row < BLUR; row++)
            for (int x = 0; x < SAMPLE_SIDE; x++)
                sums[OVERHANG + x] += samples[SAMPLES_PER_TEXEL * y + row][OVERHANG + x];
        for (int x = 0; x < SILHOUETTE_SIDE; x++) {
            const uint8_t *four = &sums[SAMPLES_PER_TEXEL * x];
            unsigned sum = (unsigned)(four[0] + four[1] + four[2] + four[3]);
            out->cover[y][x] = (uint8_t)(sum * UINT8_MAX / (BLUR * BLUR));
        }
    }
}

bool silhouette_of(const Prefab *prefab, const Actor *actor, vec3s to_sun, int most_triangles,
                   Arena *arena, Silhouette *out) {
    SunModel model = {prefab, actor, level_for(prefab, most_triangles), arena, .box = BOX_EMPTY};
    mat4s from_sun = transform_of(glms_vec3_zero(), yaw_of(to_sun) + PI, -asinf(to_sun.y), 0, 1);
    if (model.level < 0 || !pose_in_sunlight(&model, glms_mat4_transpose(from_sun))) return false;
    vec3s size = box_size(model.box);
    if (!(size.x > 0 && size.y > 0)) return false;

    vec2s sample = glms_vec2_divs(vec2_of(size.x, size.y), SAMPLE_SIDE - 2 * MARGIN);
    vec2s low = vec2_of(model.box.min.x - MARGIN * sample.x, model.box.min.y - MARGIN * sample.y);
    SampleGrid samples = {0};
    for (const SunSurface *surface = model.surfaces; surface; surface = surface->next)
        fill_surface(samples, surface, low, vec2_of(1 / sample.x, 1 / sample.y));
    average(samples, out);
    out->corner = glms_mat4_mulv3(from_sun, vec3_of(low.x, low.y, model.box.max.z), 1);
    out->across = glms_vec3_scale(glms_vec3(from_sun.col[0]), sample.x * SAMPLE_SIDE);
    out->down = glms_vec3_scale(glms_vec3(from_sun.col[1]), sample.y * SAMPLE_SIDE);
    return true;
}
