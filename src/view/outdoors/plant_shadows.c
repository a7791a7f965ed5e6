#include "view/outdoors/plant_shadows.h"

#include "core/writer.h"
#include "view/outdoors/plant_items.h"
#include "view/prefab_draw.h"

enum { BLOCK_PLOTS = 2, BLOCK_SIZE = BLOCK_PLOTS * PLOT_SIZE, MOST_BLOCK_VERTICES = 200000 };

// In a block, a surface of this many vertices gives way to its coarsest level of detail.
enum { HEAVY_MODEL = 200 };

#define TALLEST_PLANT 16.0F
#define DEEP_IN_SHADE (-0.25F) // a clearance at which even the top has no sun

// Surfaces, on their way to being one mesh of bare positions.
typedef struct {
    Writer positions, indices;
    int vertex_count;
} JoinedMesh;

static void join_surface(JoinedMesh *joined, const Surface *surface, int level, mat4s transform) {
    const DetailLevel *detail = &surface->levels[level];
    if (joined->vertex_count + detail->vertex_count > MOST_BLOCK_VERTICES) return;
    for (int i = 0; i < detail->vertex_count; i++) {
        vec3s position = glms_mat4_mulv3(transform, surface->positions[i], 1);
        write_bytes(&joined->positions, &position, sizeof position);
    }
    for (int i = 0; i < detail->index_count; i++) {
        uint32_t index = (uint32_t)joined->vertex_count + detail->indices[i];
        write_bytes(&joined->indices, &index, sizeof index);
    }
    joined->vertex_count += detail->vertex_count;
}

// Frees what was joined.
static Mesh upload_joined(Renderer *renderer, JoinedMesh *joined) {
    MeshDesc desc = {joined->vertex_count, (int)(joined->indices.size / sizeof(uint32_t)),
                     .positions = (const void *)joined->positions.data,
                     .indices = (const void *)joined->indices.data};
    Mesh mesh = {0};
    if (desc.index_count && !joined->positions.failed && !joined->indices.failed)
        mesh = renderer->create_mesh(renderer, &desc);
    writer_free(&joined->positions);
    writer_free(&joined->indices);
    return mesh;
}

void plant_shadows_free(PlantShadows *shadows, Renderer *renderer) {
    for (int j = 0; j < SHADOW_BLOCK_SLOTS; j++)
        for (int i = 0; i < SHADOW_BLOCK_SLOTS; i++)
            renderer->destroy_mesh(renderer, shadows->blocks[j][i].mesh);
    *shadows = (PlantShadows){0};
}

// The first and last of the squares of this size, along one axis, that are within a pass's reach.
typedef struct {
    int first, last;
} SquareSpan;

static SquareSpan squares_within(double eye, float reach, int size) {
    return (SquareSpan){(int)floor((eye - reach) / size), (int)floor((eye + reach) / size)};
}

static bool square_is_wanted(const ShadowPass *pass, const Terrain *terrain, Position corner,
                             float size) {
    HeightRange ground =
        terrain_range(terrain, corner.x, corner.z, corner.x + size, corner.z + size);
    vec3s offset = from_eye(&pass->context, corner);
    vec3s low = glms_vec3_add(offset, vec3_of(-TALLEST_PLANT, ground.low, -TALLEST_PLANT));
    vec3s high =
        glms_vec3_adds(glms_vec3_add(offset, vec3_of(size, ground.high, size)), TALLEST_PLANT);
    return (terrain->dry || ground.high > terrain->sea_level - TALLEST_PLANT) &&
           hypotf(offset.x + size / 2, offset.z + size / 2) < pass->reach + size / GLM_SQRT2f &&
           box_is_visible(&pass->context, low, high);
}

typedef struct NearPlant {
    VisiblePlant entry;
    struct NearPlant *next;
} NearPlant;

static void gather_plot(const FoliageModel *models, const DrawContext *context, const Plot *plot,
                        NearPlant *lists[SCENERY_KIND_COUNT]) {
    const float radius_per_height = 0.6F;
    vec3s corner = from_eye(
        context, (Position){(double)plot->column * PLOT_SIZE, 0, (double)plot->row * PLOT_SIZE});
    for (const Plant *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
        float height = models[plant->kind].height * plant->scale;
        vec3s foot = glms_vec3_add(corner, plant->foot),
              middle = vec3_of(foot.x, foot.y + height / 2, foot.z);
        if (plant->clearance < DEEP_IN_SHADE ||
            !sphere_is_visible(context, middle, radius_per_height * height))
            continue;
        NearPlant found = {{plant, foot, glms_vec3_norm(foot)}, lists[plant->kind]};
        NearPlant *kept = arena_copy(&context->builder->arena, &found, sizeof found);
        if (kept) lists[plant->kind] = kept;
    }
}

// A heavy model has coarser meshes too.
static void draw_kind(const DrawContext *context, const FoliageModel *model,
                      const NearPlant *first) {
    for (int i = 0; i < model->surface_count; i++)
        for (const NearPlant *each = first; each; each = each->next) {
            float scale = each->entry.plant->scale;
            int level = prefab_level_for(model->prefab, context, each->entry.distance,
                                         scale * model->scale);
            plant_item_add(context, model, i, model->meshes[i][level].id ? level : 0, &each->entry,
                           scale, MATERIAL_WHITE);
        }
}

static void draw_near(Foliage *foliage, const ShadowPass *pass) {
    const FoliageModel *models = foliage->models[RANGE_NEAR];
    Position eye = pass->context.camera.eye;
    SquareSpan columns = squares_within(eye.x, pass->reach, PLOT_SIZE),
               rows = squares_within(eye.z, pass->reach, PLOT_SIZE);
    NearPlant *lists[SCENERY_KIND_COUNT] = {0};
    for (int row = rows.first; row <= rows.last; row++)
        for (int column = columns.first; column <= columns.last; column++) {
            Position corner = {(double)column * PLOT_SIZE, 0, (double)row * PLOT_SIZE};
            if (square_is_wanted(pass, foliage->plots.level->terrain, corner, PLOT_SIZE))
                gather_plot(models, &pass->context, plots_get(&foliage->plots, column, row), lists);
        }
    for (int kind = 0; kind < SCENERY_KIND_COUNT; kind++)
        draw_kind(&pass->context, &models[kind], lists[kind]);
}

static void join_plot(JoinedMesh *joined, const Foliage *foliage, const Plot *plot, vec3s corner) {
    for (const Plant *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
        const FoliageModel *model = &foliage->models[RANGE_FAR][plant->kind];
        mat4s transform =
            plant_transform(model, plant, glms_vec3_add(corner, plant->foot), plant->scale, 0);
        for (int i = 0; i < model->surface_count && plant->clearance >= DEEP_IN_SHADE; i++) {
            const Surface *surface = &model->surfaces[i];
            int level = surface->vertex_count < HEAVY_MODEL ? 0 : model->prefab->level_count - 1;
            join_surface(joined, surface, level, transform);
        }
    }
}

static void fill_block(ShadowBlock *block, Renderer *renderer, Foliage *foliage, int column,
                       int row) {
    JoinedMesh joined = {0};
    for (int j = 0; j < BLOCK_PLOTS; j++)
        for (int i = 0; i < BLOCK_PLOTS; i++)
            join_plot(&joined, foliage,
                      plots_get(&foliage->plots, column * BLOCK_PLOTS + i, row * BLOCK_PLOTS + j),
                      vec3_of((float)(i * PLOT_SIZE), 0, (float)(j * PLOT_SIZE)));
    renderer->destroy_mesh(renderer, block->mesh);
    *block = (ShadowBlock){true, column, row, upload_joined(renderer, &joined)};
}

static int slot_of(int place) {
    return (place % SHADOW_BLOCK_SLOTS + SHADOW_BLOCK_SLOTS) % SHADOW_BLOCK_SLOTS;
}

// A pass fills only one block, unless the frame waits.
static void draw_far(PlantShadows *shadows, Renderer *renderer, Foliage *foliage,
                     const ShadowPass *pass) {
    const DrawContext *context = &pass->context;
    SquareSpan columns = squares_within(context->camera.eye.x, pass->reach, BLOCK_SIZE),
               rows = squares_within(context->camera.eye.z, pass->reach, BLOCK_SIZE);
    bool may_fill = true;
    for (int row = rows.first; row <= rows.last; row++)
        for (int column = columns.first; column <= columns.last; column++) {
            Position corner = {(double)column * BLOCK_SIZE, 0, (double)row * BLOCK_SIZE};
            if (!square_is_wanted(pass, foliage->plots.level->terrain, corner, BLOCK_SIZE))
                continue;
            ShadowBlock *block = &shadows->blocks[slot_of(row)][slot_of(column)];
            if (!block->filled || block->column != column || block->row != row) {
                if (!may_fill) continue;
                fill_block(block, renderer, foliage, column, row);
                may_fill = context->waits;
            }
            DrawItem item = {glms_mat4_identity(), {MATERIAL_WHITE}, block->mesh};
            item.transform.col[3] = glms_vec4(from_eye(context, corner), 1);
            if (block->mesh.id) builder_add(context->builder, &item);
        }
}

void plant_shadows_draw(PlantShadows *shadows, Renderer *renderer, Foliage *foliage,
                        const ShadowPass *pass) {
    if (pass->casters == CASTERS_ALL)
        draw_near(foliage, pass);
    else
        draw_far(shadows, renderer, foliage, pass);
}
