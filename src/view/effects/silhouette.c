#include "view/effects/silhouette.h"

#include "asset/grip.h"

// Each texel is the mean of BLUR x BLUR samples, and so overlaps its neighbours.
enum { SAMPLES_PER_TEXEL = 2, BLUR = 4, SAMPLE_SIDE = SAMPLES_PER_TEXEL * SILHOUETTE_SIDE };
enum { MARGIN = BLUR, OVERHANG = (BLUR - SAMPLES_PER_TEXEL) / 2 }; // in samples
enum { MOST_TRIANGLES = 2500 };

// At first, by how many triangles more each sample is covered than the one above it; then 0 or 1.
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
static int level_for(const Prefab *prefab, float error) {
    float allowed = error * glms_vec3_max(prefab->size);
    int level = 0;
    while (level + 1 < prefab->level_count && prefab->level_errors[level + 1] < allowed) level++;
    while (level < prefab->level_count && triangles_at(prefab, level) > MOST_TRIANGLES) level++;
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

static void order_by_x(vec2s *left, vec2s *right) {
    if (left->x <= right->x) return;
    vec2s kept = *left;
    *left = *right;
    *right = kept;
}

// The columns beside the edge from `from` to `to`, as far as the long edge from `left`.
static void mark_columns(SampleGrid samples, vec2s from, vec2s to, vec2s left, float long_slope) {
    int first = sample_after(from.x), end = sample_after(to.x);
    if (first >= end) return;
    float slope = (to.y - from.y) / (to.x - from.x), x = (float)first + 0.5F;
    float short_y = from.y + (x - from.x) * slope, long_y = left.y + (x - left.x) * long_slope;
    for (int column = OVERHANG + first; column < OVERHANG + end; column++) {
        samples[OVERHANG + sample_after(min_float(short_y, long_y))][column]++;
        samples[OVERHANG + sample_after(max_float(short_y, long_y))][column]--;
        short_y += slope;
        long_y += long_slope;
    }
}

static void mark_triangle(SampleGrid samples, vec2s left, vec2s middle, vec2s right) {
    order_by_x(&left, &middle);
    order_by_x(&middle, &right);
    order_by_x(&left, &middle);
    if (left.x == right.x) return;
    float long_slope = (right.y - left.y) / (right.x - left.x);
    mark_columns(samples, left, middle, left, long_slope);
    mark_columns(samples, middle, right, left, long_slope);
}

static void mark_surface(SampleGrid samples, const SunSurface *surface, vec2s low, vec2s scale) {
    for (int i = 0; i < surface->level->index_count; i += 3) {
        vec2s at[3];
        for (int corner = 0; corner < 3; corner++) {
            vec3s point = surface->points[surface->level->indices[i + corner]];
            at[corner] = vec2_of((point.x - low.x) * scale.x, (point.y - low.y) * scale.y);
        }
        mark_triangle(samples, at[0], at[1], at[2]);
    }
}

static void fill_between_marks(SampleGrid samples) {
    uint8_t depths[SAMPLE_SIDE] = {0};
    for (int row = OVERHANG; row <= OVERHANG + SAMPLE_SIDE; row++)
        for (int x = 0; x < SAMPLE_SIDE; x++) {
            depths[x] += samples[row][OVERHANG + x];
            samples[row][OVERHANG + x] = depths[x] != 0;
        }
}

static void average(SampleGrid samples, Silhouette *out) {
    for (int y = 0; y < SILHOUETTE_SIDE; y++) {
        uint8_t columns[SAMPLE_SIDE + BLUR] = {0}, means[SAMPLE_SIDE];
        for (int row = 0; row < BLUR; row++)
            for (int x = 0; x < SAMPLE_SIDE; x++)
                columns[OVERHANG + x] += samples[SAMPLES_PER_TEXEL * y + row][OVERHANG + x];
        // Every sample gets its mean, since whole rows are what the compiler makes vectors of.
        for (int x = 0; x < SAMPLE_SIDE; x++)
            means[x] =
                (uint8_t)((uint8_t)(columns[x] + columns[x + 1] + columns[x + 2] + columns[x + 3]) *
                          UINT8_MAX / (BLUR * BLUR));
        for (int x = 0; x < SILHOUETTE_SIDE; x++) out->cover[y][x] = means[SAMPLES_PER_TEXEL * x];
    }
}

bool silhouette_of(const Prefab *prefab, const Actor *actor, vec3s to_sun, float error,
                   Arena *arena, Silhouette *out) {
    SunModel model = {prefab, actor, level_for(prefab, error), arena, .box = BOX_EMPTY};
    mat4s from_sun = transform_of(glms_vec3_zero(), yaw_of(to_sun) + PI, -asinf(to_sun.y), 0, 1);
    if (model.level < 0 || !pose_in_sunlight(&model, glms_mat4_transpose(from_sun))) return false;
    vec3s size = box_size(model.box);
    if (!(size.x > 0 && size.y > 0)) return false;

    vec2s sample = glms_vec2_divs(vec2_of(size.x, size.y), SAMPLE_SIDE - 2 * MARGIN);
    vec2s low = vec2_of(model.box.min.x - MARGIN * sample.x, model.box.min.y - MARGIN * sample.y);
    SampleGrid samples = {0};
    for (const SunSurface *surface = model.surfaces; surface; surface = surface->next)
        mark_surface(samples, surface, low, vec2_of(1 / sample.x, 1 / sample.y));
    fill_between_marks(samples);
    average(samples, out);
    out->corner = glms_mat4_mulv3(from_sun, vec3_of(low.x, low.y, model.box.max.z), 1);
    out->across = glms_vec3_scale(glms_vec3(from_sun.col[0]), sample.x * SAMPLE_SIDE);
    out->down = glms_vec3_scale(glms_vec3(from_sun.col[1]), sample.y * SAMPLE_SIDE);
    return true;
}
