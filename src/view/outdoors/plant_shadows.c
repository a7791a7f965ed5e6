#include "view/outdoors/plant_shadows.h"

#include "core/writer.h"
#include "view/scenery/wind.h"

enum { BLOCK_PLOTS = 2, BLOCK_SIZE = BLOCK_PLOTS * PLOT_SIZE, MOST_BLOCK_VERTICES = 200000 };

// In a block, a surface of this many vertices gives way to its coarsest level of detail.
enum { HEAVY_MODEL = 200 };

#define TALLEST_PLANT 16.0F
#define LEAFY_LEAN 0.03F       // in a gust, for each metre of height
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
    for (int kind = 0; kind < SCENERY_KIND_COUNT; kind++) {
        renderer->destroy_mesh(renderer, shadows->kinds[kind].solid);
        for (int i = 0; i < FOLIAGE_MAX_SURFACES; i++)
            renderer->destroy_mesh(renderer, shadows->kinds[kind].cut_outs[i]);
    }
    for (int j = 0; j < SHADOW_BLOCK_SLOTS; j++)
        for (int i = 0; i < SHADOW_BLOCK_SLOTS; i++)
            renderer->destroy_mesh(renderer, shadows->blocks[j][i].mesh);
    *shadows = (PlantShadows){0};
}

static void make_caster(PlantCaster *caster, Renderer *renderer, const FoliageModel *model) {
    JoinedMesh solid = {0};
    for (int i = 0; i < model->surface_count; i++) {
        const Surface *surface = &model->surfaces[i];
        const DetailLevel *whole = surface->levels;
        caster->height =
            max_float(box_around(surface->positions, whole->vertex_count).max.y, caster->height);
        MeshDesc desc = {whole->vertex_count, whole->index_count, .positions = surface->positions,
                         .uvs = surface->uvs, .indices = whole->indices};
        if (model->materials[i].alpha_cutoff > 0)
            caster->cut_outs[i] = renderer->create_mesh(renderer, &desc);
        else
            join_surface(&solid, surface, 0, glms_mat4_identity());
    }
    caster->solid = upload_joined(renderer, &solid);
    caster->made = true;
}

static mat4s plant_transform(const Plant *plant, vec3s foot, float lean) {
    float cosine = plant->turn.x * plant->scale, sine = plant->turn.y * plant->scale;
    return (mat4s){
        .col = {vec4_of(cosine, 0, sine, 0),
                glms_vec4_scale(vec4_of(WIND_X * lean, 1, WIND_Z * lean, 0), plant->scale),
                vec4_of(-sine, 0, cosine, 0), glms_vec4(foot, 1)}};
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
    vec3s half = vec3_of(size / 2, (ground.high + TALLEST_PLANT - ground.low) / 2, size / 2);
    vec3s center = glms_vec3_add(from_eye(&pass->context, corner),
                                 vec3_of(half.x, ground.low + half.y, half.z));
    return (terrain->dry || ground.high > terrain->sea_level - TALLEST_PLANT) &&
           hypotf(center.x, center.z) - hypotf(half.x, half.z) < pass->reach &&
           shadow_pass_wants(pass, center, glms_vec3_norm(half), INFINITY);
}

typedef struct NearPlant {
    const Plant *plant;
    vec3s foot;
    struct NearPlant *next;
} NearPlant;

static void gather_plot(const PlantShadows *shadows, const ShadowPass *pass, const Plot *plot,
                        NearPlant *lists[SCENERY_KIND_COUNT]) {
    const float radius_per_height = 0.7F, lowest_sun = 0.15F, downhill_room = 1.5F;
    const DrawContext *context = &pass->context;
    vec3s corner = from_eye(
        context, (Position){(double)plot->column * PLOT_SIZE, 0, (double)plot->row * PLOT_SIZE});
    float stretch = downhill_room / max_float(context->atmosphere.to_sun.y, lowest_sun);
    for (const Plant *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
        float height = shadows->kinds[plant->kind].height * plant->scale;
        NearPlant found = {plant, glms_vec3_add(corner, plant->foot), lists[plant->kind]};
        vec3s middle = vec3_of(found.foot.x, found.foot.y + height / 2, found.foot.z);
        if (plant->clearance < DEEP_IN_SHADE ||
            !shadow_pass_wants(pass, middle, radius_per_height * height + 1, stretch * height))
            continue;
        NearPlant *kept = arena_copy(&context->builder->arena, &found, sizeof found);
        if (kept) lists[plant->kind] = kept;
    }
}

static void draw_instances(const DrawContext *context, const NearPlant *first, Mesh mesh,
                           Material material, float most_lean) {
    for (const NearPlant *each = first; each && mesh.id; each = each->next) {
        float gust = wind_at(position_moved(context->camera.eye, each->foot), context->seconds);
        builder_add(context->builder,
                    &(DrawItem){plant_transform(each->plant, each->foot, most_lean * gust),
                                material, mesh});
    }
}

static void draw_kind(const DrawContext *context, const PlantCaster *caster,
                      const FoliageModel *model, const NearPlant *first) {
    float lean = 0;
    for (int i = 0; i < model->surface_count; i++) {
        if (caster->cut_outs[i].id) lean = LEAFY_LEAN;
        draw_instances(context, first, caster->cut_outs[i], model->materials[i], LEAFY_LEAN);
    }
    draw_instances(context, first, caster->solid, (Material){MATERIAL_WHITE}, lean);
}

static void draw_near(PlantShadows *shadows, Renderer *renderer, Foliage *foliage,
                      const ShadowPass *pass) {
    const FoliageModel *models = foliage->models[RANGE_NEAR];
    Position eye = pass->context.camera.eye;
    SquareSpan columns = squares_within(eye.x, pass->reach, PLOT_SIZE),
               rows = squares_within(eye.z, pass->reach, PLOT_SIZE);
    NearPlant *lists[SCENERY_KIND_COUNT] = {0};
    for (int kind = 0; kind < SCENERY_KIND_COUNT; kind++)
        if (!shadows->kinds[kind].made) make_caster(&shadows->kinds[kind], renderer, &models[kind]);
    for (int row = rows.first; row <= rows.last; row++)
        for (int column = columns.first; column <= columns.last; column++) {
            Position corner = {(double)column * PLOT_SIZE, 0, (double)row * PLOT_SIZE};
            if (square_is_wanted(pass, foliage->plots.level->terrain, corner, PLOT_SIZE))
                gather_plot(shadows, pass, plots_get(&foliage->plots, column, row), lists);
        }
    for (int kind = 0; kind < SCENERY_KIND_COUNT; kind++)
        draw_kind(&pass->context, &shadows->kinds[kind], &models[kind], lists[kind]);
}

static void join_plot(JoinedMesh *joined, const Foliage *foliage, const Plot *plot, vec3s corner) {
    for (const Plant *plant = plot->plants; plant < plot->plants + plot->count; plant++) {
        const FoliageModel *model = &foliage->models[RANGE_FAR][plant->kind];
        mat4s transform = plant_transform(plant, glms_vec3_add(corner, plant->foot), 0);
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
        draw_near(shadows, renderer, foliage, pass);
    else
        draw_far(shadows, renderer, foliage, pass);
}
