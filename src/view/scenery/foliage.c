#include "view/scenery/foliage.h"

#include "asset/prefab_setup.h"
#include "core/strings.h"
#include "view/outdoors/plant_items.h"
#include "view/prefab_draw.h"
#include "view/scenery/batch.h"
#include "view/scenery/shade_light.h"
#include "view/scenery/wind.h"
#include "view/textures.h"

enum { MOST_BATCH_VERTICES = 120000, HEAVY_VERTICES = 800 };

#define TALLEST_PLANT 16.0F
#define FURTHEST_PLANT 900.0F // at medium quality
#define SHRINK_FROM 0.8F      // of the distance at which a plant is gone
#define CUT_OUT_ALPHA 0.4F
#define CLOSE_PIXELS 260.0F // a plant this tall is worth the extra triangles of its LeafCards

// Distances are at medium quality, for a plant of scale 1.
typedef struct {
    const char *name;
    float height;
    float fringe_to, near_to, far_to;
    float sway;    // how far the top leans in a gust, in metres
    vec3s hues[2]; // what its colour runs between
} FoliageKind;

// clang-format off
// Each row: name, height, the three distances, sway and hues.
static const FoliageKind KINDS[SCENERY_KIND_COUNT] = {
    [SCENERY_PINE] =    {"pine",    11,   62, 130, 1100, 0.35F, {{{0.72F, 0.86F, 0.92F}}, {{1.05F, 1, 0.8F}}}},
    [SCENERY_BIRCH] =   {"birch",   7,    50, 130, 950,  0.4F,  {{{0.62F, 0.86F, 0.8F}}, {{1.18F, 0.98F, 0.72F}}}},
    [SCENERY_MAPLE] =   {"maple",   8,    50, 130, 1000, 0.3F,  {{{0.84F, 0.5F, 0.75F}}, {{1.02F, 1.48F, 1.1F}}}},
    [SCENERY_CHERRY] =  {"cherry",  5.5F, 50, 130, 950,  0.25F, {{{1.04F, 0.86F, 0.95F}}, {{1.1F, 1.2F, 1.15F}}}},
    [SCENERY_SNAG] =    {"snag",    5,    0,  70,  260,  0.05F, {{{0.9F, 0.9F, 0.9F}}, {{1.1F, 1.05F, 1}}}},
    [SCENERY_BUSH] =    {"bush",    1.6F, 32, 55,  190,  0.12F, {{{0.5F, 0.72F, 0.75F}}, {{0.95F, 0.8F, 0.66F}}}},
    [SCENERY_HEATHER] = {"heather", 1.3F, 32, 55,  190,  0.06F, {{{0.52F, 0.48F, 0.68F}}, {{0.76F, 0.56F, 0.76F}}}},
    [SCENERY_BOULDER] = {"boulder", 2,    0,  70,  270,  0,     {{{0.86F, 0.9F, 0.96F}}, {{1.06F, 1.02F, 0.95F}}}},
    [SCENERY_STONE] =   {"stone",   3.5F, 0,  110, 520,  0,     {{{0.86F, 0.9F, 0.96F}}, {{1.06F, 1.02F, 0.95F}}}},
};
// clang-format on

static const float REACH_BY_QUALITY[QUALITY_COUNT] = {0.55F, 1, 1.6F};

// Such a model may be sunk into the ground, or hover above it, on purpose.
static bool is_made_for(const Prefab *prefab, const FoliageKind *kind) {
    const float most_offset = 0.6F; // of its height
    return prefab_scale_for_height(prefab, kind->height) == 1 && prefab->fit.m11 == 1 &&
           glms_vec3_norm(glms_vec3(prefab->fit.col[3])) < most_offset * kind->height;
}

static bool fit_surface(FoliageModel *model, Surface *surface) {
    mat4s fit = model->prefab->fit;
    vec3s *positions = ARENA_NEW(&model->arena, vec3s, surface->vertex_count);
    vec3s *normals = ARENA_NEW(&model->arena, vec3s, surface->vertex_count);
    if (!positions || !normals) return false;
    for (int i = 0; i < surface->vertex_count; i++) {
        positions[i] =
            glms_vec3_scale(glms_mat4_mulv3(fit, surface->positions[i], 1), model->scale);
        normals[i] = glms_vec3_normalize(glms_mat4_mulv3(fit, surface->normals[i], 0));
    }
    surface->positions = positions;
    surface->normals = normals;
    return true;
}

static void load_model(FoliageModel *model, Renderer *renderer, const PrefabAsset *asset,
                       const FoliageKind *kind) {
    if (!asset || !asset->prefab) return;
    const Model *source = &asset->prefab->parts[0].model;
    *model =
        (FoliageModel){asset->prefab, .scale = prefab_scale_for_height(asset->prefab, kind->height),
                       .height = kind->height, .sway = kind->sway};
    for (int i = 0; i < min_int(source->surface_count, FOLIAGE_MAX_SURFACES); i++) {
        Surface *surface = &model->surfaces[i];
        *surface = source->surfaces[i];
        if (!is_made_for(asset->prefab, kind) && !fit_surface(model, surface)) return;
        model->surface_count++;
        model->materials[i] = (Material){.color = surface->material.color};
        if (renderer->caps.outdoors)
            plant_meshes_create(
                model, renderer, i,
                surface->vertex_count < HEAVY_VERTICES ? 1 : asset->prefab->level_count);
        if (surface->texture < 0) continue;
        const PrefabTexture *texture = &asset->prefab->textures[surface->texture];
        model->materials[i].base = (TextureLayer){
            texture_from_image(renderer, &texture->image, (TextureStyle){.clamp = texture->clamp}),
            surface->material.uv_scale, surface->material.uv_offset};
        model->materials[i].alpha_cutoff =
            texture->cut_out || texture->translucent ? CUT_OUT_ALPHA : 0;
        model->materials[i].sides = texture->cut_out ? SIDES_BOTH : SIDES_FRONT;
        if (texture->cut_out)
            model->cards[i] = leaf_cards_of(surface, &texture->image, CUT_OUT_ALPHA, &model->arena);
    }
}

void foliage_free(Foliage *foliage, Renderer *renderer) {
    for (int range = 0; range < RANGE_COUNT; range++)
        for (int kind = 0; kind < SCENERY_KIND_COUNT; kind++) {
            FoliageModel *model = &foliage->models[range][kind];
            for (int i = 0; i < model->surface_count; i++)
                renderer->destroy_texture(renderer, model->materials[i].base.texture);
            plant_meshes_free(model, renderer);
            arena_free(&model->arena);
            *model = (FoliageModel){0};
        }
    plots_reset(&foliage->plots, NULL, glms_vec3_zero());
}

// Whoever replaces a model and leaves our far one does not want it to change as they walk away.
static bool is_far_form_of(const PrefabAsset *far, const PrefabAsset *near,
                           const FoliageKind *kind) {
    if (!far || !near) return far;
    const char *far_file = far->prefab->parts[0].file, *near_file = near->prefab->parts[0].file;
    bool side_by_side =
        strncmp(far_file, near_file, (size_t)(path_extension(near_file) - near_file)) == 0 &&
        strcmp(path_extension(far_file), path_extension(near_file)) == 0;
    return side_by_side && is_made_for(far->prefab, kind) == is_made_for(near->prefab, kind);
}

void foliage_load(Foliage *foliage, Renderer *renderer, const Assets *assets, const Level *level,
                  vec3s to_sun) {
    foliage_free(foliage, renderer);
    plots_reset(&foliage->plots, level, to_sun);
    for (int kind = 0; kind < SCENERY_KIND_COUNT; kind++) {
        char far_name[NAME_SIZE];
        snprintf(far_name, sizeof far_name, "%s_far", KINDS[kind].name);
        const PrefabAsset *near = assets_find_prefab(&assets->props, KINDS[kind].name);
        const PrefabAsset *far = assets_find_prefab(&assets->props, far_name);
        load_model(&foliage->models[RANGE_NEAR][kind], renderer, near, &KINDS[kind]);
        load_model(&foliage->models[RANGE_FAR][kind], renderer,
                   is_far_form_of(far, near, &KINDS[kind]) ? far : near, &KINDS[kind]);
    }
}

// The visible plants, as a list for each model that runs roughly from near to far.
typedef struct {
    const DrawContext *context;
    float reach; // multiplies the distances of KINDS
    float furthest;
    VisiblePlant *entries;
    int count;
    struct {
        int first, last, count;
    } lists[RANGE_COUNT][SCENERY_KIND_COUNT];
} VisibleSet;

static float vanishing_distance(const VisibleSet *visible, const Plant *plant) {
    return min_float(KINDS[plant->kind].far_to * plant->scale * visible->reach, visible->furthest);
}

static void gather_plant(VisibleSet *visible, const Plant *plant, vec3s offset) {
    const float radius_per_height = 0.6F;
    const FoliageKind *kind = &KINDS[plant->kind];
    float distance = glms_vec3_norm(offset), height = kind->height * plant->scale;
    if (distance > vanishing_distance(visible, plant) || visible->count == FOLIAGE_MAX_VISIBLE)
        return;
    vec3s middle = vec3_of(offset.x, offset.y + height / 2, offset.z);
    if (!sphere_is_visible(visible->context, middle, radius_per_height * height)) return;

    FoliageRange range =
        distance < kind->near_to * plant->scale * visible->reach ? RANGE_NEAR : RANGE_FAR;
    int index = visible->count++;
    visible->entries[index] = (VisiblePlant){plant, offset, distance, -1};
    if (visible->lists[range][plant->kind].count++ == 0)
        visible->lists[range][plant->kind].first = index;
    else
        visible->entries[visible->lists[range][plant->kind].last].next = index;
    visible->lists[range][plant->kind].last = index;
}

static void gather_plot(VisibleSet *visible, Plots *plots, int column, int row) {
    const float overhang = 5;
    const Terrain *terrain = plots->level->terrain;
    Position corner = {(double)column * PLOT_SIZE, 0, (double)row * PLOT_SIZE};
    vec3s offset = from_eye(visible->context, corner);
    if (hypotf(offset.x + PLOT_SIZE / 2.0F, offset.z + PLOT_SIZE / 2.0F) >
        visible->furthest + PLOT_SIZE)
        return;
    HeightRange ground =
        terrain_range(terrain, corner.x, corner.z, corner.x + PLOT_SIZE, corner.z + PLOT_SIZE);
    vec3s low = glms_vec3_add(offset, vec3_of(-overhang, ground.low, -overhang));
    vec3s high = glms_vec3_add(
        offset, vec3_of(PLOT_SIZE + overhang, ground.high + TALLEST_PLANT, PLOT_SIZE + overhang));
    if (ground.high < terrain->sea_level - overhang || !box_is_visible(visible->context, low, high))
        return;
    const Plot *plot = plots_get(plots, column, row);
    for (int i = 0; i < plot->count; i++)
        gather_plant(visible, &plot->plants[i], glms_vec3_add(offset, plot->plants[i].foot));
}

// In square rings outwards from the eye's own plot.
static void gather_all(VisibleSet *visible, Plots *plots) {
    int column = (int)floor(visible->context->camera.eye.x / PLOT_SIZE);
    int row = (int)floor(visible->context->camera.eye.z / PLOT_SIZE);
    int rings = min_int((int)(visible->furthest / PLOT_SIZE) + 1, PLOT_SLOTS / 2 - 1);
    for (int ring = 0; ring <= rings; ring++)
        for (int j = -ring; j <= ring; j++) {
            int step = abs(j) == ring ? 1 : 2 * ring;
            for (int i = -ring; i <= ring; i += step)
                gather_plot(visible, plots, column + i, row + j);
        }
}

static float scale_of(const VisibleSet *visible, const VisiblePlant *entry) {
    float gone = vanishing_distance(visible, entry->plant);
    return entry->plant->scale * smoothstep(gone, SHRINK_FROM * gone, entry->distance);
}

static vec3s hue_of(const Plant *plant) {
    return glms_vec3_lerp(KINDS[plant->kind].hues[0], KINDS[plant->kind].hues[1], plant->hue);
}

// Copies one surface of one plant into the batch: turned, scaled, leaning in the wind, and lit.
static void add_plant(SceneryBatch *batch, const VisibleSet *visible, const VisiblePlant *entry,
                      const Surface *surface, const DetailLevel *level, float alpha) {
    const DrawContext *context = visible->context;
    const Plant *plant = entry->plant;
    const FoliageKind *kind = &KINDS[plant->kind];
    float cosine = plant->turn.x, sine = plant->turn.y, scale = scale_of(visible, entry);
    float lean = kind->sway / (kind->height * kind->height) *
                 wind_at(position_moved(context->camera.eye, entry->offset), context->seconds);
    PlantLight lights =
        plant_light_of(&context->atmosphere, plant->turn, hue_of(plant), plant->clearance);

    // Lanes hold x, y and z here, or the four channels.
    Lanes4 per_x = (Lanes4){cosine, 0, sine} * scale, per_y = {0, scale},
           per_z = (Lanes4){-sine, 0, cosine} * scale;
    Lanes4 bend = (Lanes4){WIND_X, 0, WIND_Z} * (lean * scale), foot = lanes_from(entry->offset, 0);
    Lanes4 opacity = {0, 0, 0, alpha};
    SceneryBatch filled = *batch; // a copy, which the compiler can keep in registers
    for (int i = 0, count = level->index_count; i < count; i++)
        filled.indices[filled.index_count++] = (uint32_t)filled.vertex_count + level->indices[i];
    for (int i = 0, count = level->vertex_count; i < count; i++) {
        vec3s point = surface->positions[i], normal = surface->normals[i];
        Lanes4 at = foot + per_x * point.x + (per_y + bend * point.y) * point.y + per_z * point.z;
        Lanes4 light = opacity + plant_light_on(&lights, normal);
        if (surface->colors) light *= lanes_from(rgba_color(surface->colors[i]), 1);
        batch_vertex(&filled, vec3_of(at[0], at[1], at[2]), surface->uvs[i], rgba_of_lanes(light));
    }
    *batch = filled;
}

static bool is_close(const VisibleSet *visible, const VisiblePlant *entry, const LeafCards *cards) {
    float height = KINDS[entry->plant->kind].height * entry->plant->scale;
    return cards->vertex_count &&
           height * visible->context->focal_length > CLOSE_PIXELS * entry->distance;
}

// The way that the eye looks at a plant, in its model's own x and z.
static vec2s sight_of(const VisiblePlant *entry) {
    vec2s turn = entry->plant->turn;
    return vec2_of(entry->offset.x * turn.x + entry->offset.z * turn.y,
                   entry->offset.z * turn.x - entry->offset.x * turn.y);
}

static void draw_surface(const VisibleSet *visible, const FoliageModel *model, int index, int first,
                         int count) {
    const float dissolve_from = 0.55F;
    const Surface *surface = &model->surfaces[index];
    bool is_fringe = strcmp(surface->material.name, "fringe") == 0;
    int vertices = min_int(count, max_int(MOST_BATCH_VERTICES / surface->vertex_count, 1)) *
                   surface->vertex_count;
    int indices = vertices / surface->vertex_count * surface->index_count;
    const LeafCards *cards = &model->cards[index];
    for (int at = first; at >= 0 && cards->vertex_count; at = visible->entries[at].next) {
        if (!is_close(visible, &visible->entries[at], cards)) continue;
        vertices += cards->vertex_count;
        indices += cards->index_count;
    }
    SceneryBatch batch;
    if (!batch_begin(visible->context->builder, vertices, indices / 3, &batch)) return;
    for (int at = first; at >= 0; at = visible->entries[at].next) {
        const VisiblePlant *entry = &visible->entries[at];
        float gone = KINDS[entry->plant->kind].fringe_to * visible->reach;
        if (is_fringe && entry->distance > gone) continue;
        float alpha = is_fringe ? lerp(CUT_OUT_ALPHA, 1,
                                       smoothstep(gone, dissolve_from * gone, entry->distance))
                                : 1;
        // A user's model may be heavy, and then its own coarser levels help.
        int detail = surface->vertex_count < HEAVY_VERTICES
                         ? 0
                         : prefab_level_for(model->prefab, visible->context, entry->distance,
                                            entry->plant->scale * model->scale);
        if (visible->context->outdoors) {
            plant_item_add(visible->context, model, index, detail, entry, scale_of(visible, entry),
                           glms_vec4(hue_of(entry->plant), alpha));
            continue;
        }
        bool close = is_close(visible, entry, cards);
        DetailLevel level = close ? (DetailLevel){surface->vertex_count} : surface->levels[detail];
        int own_first = batch.vertex_count;
        if (own_first + level.vertex_count + (close ? cards->vertex_count : 0) > vertices ||
            batch.index_count + (close ? cards->index_count : level.index_count) > indices)
            break;
        add_plant(&batch, visible, entry, surface, &level, alpha);
        if (close) leaf_cards_add(cards, sight_of(entry), own_first, &batch);
    }
    batch_draw(visible->context->builder, &batch, &model->materials[index]);
}

static void draw_surfaces(const Foliage *foliage, const VisibleSet *visible, bool cut_outs) {
    for (int range = 0; range < RANGE_COUNT; range++)
        for (int kind = 0; kind < SCENERY_KIND_COUNT; kind++) {
            const FoliageModel *model = &foliage->models[range][kind];
            int count = visible->lists[range][kind].count;
            for (int i = 0; count > 0 && i < model->surface_count; i++)
                if ((model->materials[i].alpha_cutoff > 0) == cut_outs)
                    draw_surface(visible, model, i, visible->lists[range][kind].first, count);
        }
}

void foliage_draw(Foliage *foliage, const DrawContext *context) {
    VisibleSet visible = {context, REACH_BY_QUALITY[context->quality], .entries = foliage->entries};
    visible.furthest = min_float(FURTHEST_PLANT * visible.reach, context->far);
    gather_all(&visible, &foliage->plots);
    // What is solid hides cards at less cost than they hide it.
    draw_surfaces(foliage, &visible, false);
    draw_surfaces(foliage, &visible, true);
}
