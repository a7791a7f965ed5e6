#include "view/terrain/patch_cache.h"

#include <limits.h>

#include "platform/os.h"
#include "view/textures.h"

// Underfoot the mesh is the ground itself, to within this share of a patch.
#define FINEST_TOLERANCE 1e-4F

// A grain is flat by the time that paint is this coarse: in repeats, but at least in metres.
#define LAYERED_TEXEL 0.1F
#define LEAST_LAYERED_TEXEL 0.3F

// A worker is busy for about a third of this. Without the rest, a turn of the head would slow the
// frames that share its core by half.
#define SECONDS_A_PAINT 0.01
#define MOST_SAVED_SECONDS 0.015

static const TextureStyle PAINT_STYLE = {.clamp = true};

// A worker reads the first half and writes the second; only the owner touches the patch.
struct PatchJob {
    TerrainPatch *patch; // NULL while the job is free
    PatchPart part;
    PatchPlace place;
    float parent_error;
    PatchParams params;
    MipRules mip_rules;
    Arena *scratches; // the cache's

    Arena arena;
    bool built;
    MeshDesc mesh;
    PatchShape shape;
    bool baked;
    bool layered;
    PaintSheet sheets[GROUND_LAYERS];
    MipChain chains[GROUND_LAYERS];
    LayerMeshes layer_meshes;
};

static bool is_layered(const GroundSource *source, PatchArea area) {
    return !source->picture.image &&
           area.size / PATCH_TEXELS <=
               max_float(LAYERED_TEXEL * source->tiling.repeat, LEAST_LAYERED_TEXEL);
}

static MeshRules mesh_rules(const PatchJob *job, PatchArea area) {
    const PatchParams *params = &job->params;
    const GroundSource *source = &params->source;
    bool finest = job->place.level == params->finest_level;
    float share = finest ? min_float(params->tolerance, FINEST_TOLERANCE) : params->tolerance;
    return (MeshRules){.tolerance = share * area.size,
                       .neighbour_error = job->parent_error,
                       .light = source->picture.image ? &source->daylight : NULL,
                       .shade_tolerance = params->shade_tolerance,
                       .grain_period = is_layered(source, area) ? source->tiling.period : 0};
}

static bool paint_sheets(PatchJob *job, PatchArea area, Arena *scratch) {
    const GroundSource *source = &job->params.source;
    if (job->layered)
        return ground_paint_layers(source->paint, area.x, area.z, area.size, scratch, job->sheets);
    if (source->picture.image)
        return ground_paint_shadows(source->paint, area.x, area.z, area.size, scratch, job->sheets);
    memset(job->sheets->cells, UINT8_MAX, sizeof job->sheets->cells);
    return ground_paint_patch(source->paint, area.x, area.z, area.size, scratch,
                              &job->sheets->image);
}

static bool build_paint(PatchJob *job, PatchArea area, Arena *scratch) {
    static const uint16_t NOWHERE[SHEET_CELLS];
    job->layered = is_layered(&job->params.source, area);
    int count = job->layered ? GROUND_LAYERS : 1;
    for (int i = 0; i < count; i++) {
        job->sheets[i].image = (Image){PATCH_TEXELS, PATCH_TEXELS,
                                       ARENA_UNSET(&job->arena, Rgba, PATCH_TEXELS * PATCH_TEXELS)};
        if (!job->sheets[i].image.pixels) return false;
    }
    if (!paint_sheets(job, area, scratch)) return false;
    Error error;
    for (int i = 0; i < count; i++) {
        if (memcmp(job->sheets[i].cells, NOWHERE, sizeof NOWHERE) == 0) continue;
        if (!mipmap_build(&job->sheets[i].image, job->mip_rules, &job->arena, &job->chains[i],
                          &error))
            return false;
    }
    if (!job->layered || !job->params.deals_layers) return true;
    return patch_layers_build(job->params.source.terrain, job->place, mesh_rules(job, area),
                              job->sheets, &job->arena, &job->layer_meshes);
}

static bool build_mesh(PatchJob *job, PatchArea area) {
    const PatchParams *params = &job->params;
    MeshRules rules = mesh_rules(job, area);
    if (job->place.level == params->finest_level && rules.tolerance > 0)
        rules.baked = patch_bake_colors(&params->source, job->place, &job->arena);
    job->baked = rules.baked;
    if (job->baked) rules.tolerance = 0;
    return patch_mesh_build(params->source.terrain, job->place, rules, &job->arena, &job->mesh,
                            &job->shape);
}

static void build(void *task, int thread) {
    PatchJob *job = task;
    Arena *scratch = &job->scratches[thread];
    arena_reset(scratch);
    PatchArea area = patch_area(job->params.source.terrain, job->place);
    arena_reset(&job->arena);
    job->built = job->part == PATCH_MESH ? build_mesh(job, area) : build_paint(job, area, scratch);
}

bool patch_cache_open(PatchCache *cache, Renderer *renderer, int threads) {
    cache->renderer = renderer;
    cache->jobs = calloc(MAX_JOBS, sizeof *cache->jobs);
    cache->workers =
        pool_create(clamp_int(threads ? threads : os_cores(), POOL_ONE_WORKER, MAX_PATCH_THREADS));
    return cache->jobs && cache->workers;
}

void patch_cache_close(PatchCache *cache) {
    pool_destroy(cache->workers);
    for (int i = 0; cache->jobs && i < MAX_JOBS; i++) {
        if (cache->jobs[i].patch) cache->jobs[i].patch->pending = false;
        arena_free(&cache->jobs[i].arena);
    }
    for (int i = 0; i < MAX_PATCH_THREADS; i++) arena_free(&cache->scratches[i]);
    free(cache->jobs);
    patch_cache_evict(cache, INT_MAX);
}

void patch_cache_add(PatchCache *cache, const Terrain *terrain, PatchPlace first, Quad **owner) {
    Quad *quad = cache->quads;
    while (quad < cache->quads + MAX_QUADS && quad->owner) quad++;
    if (quad == cache->quads + MAX_QUADS) return;
    *quad = (Quad){.owner = owner};
    for (int i = 0; i < 4; i++) {
        PatchPlace place = {first.level, first.column + i % 2, first.row + i / 2};
        quad->patches[i] = (TerrainPatch){.place = place, .area = patch_area(terrain, place)};
    }
    *owner = quad;
}

static void destroy_sheets(Renderer *renderer, const PatchSheet *sheets) {
    for (int i = 0; i < GROUND_LAYERS; i++) {
        renderer->destroy_texture(renderer, sheets[i].texture);
        for (LayerUse use = 0; use < LAYER_USES; use++)
            renderer->destroy_mesh(renderer, sheets[i].meshes[use]);
    }
}

// Children first. False if the quad has to stay.
static bool evict_quad(Renderer *renderer, Quad *quad) {
    bool idle = true;
    for (TerrainPatch *patch = quad->patches; patch < quad->patches + 4; patch++)
        if (patch->pending || (patch->children && !evict_quad(renderer, patch->children)))
            idle = false;
    if (!idle) return false;
    for (int i = 0; i < 4; i++) {
        renderer->destroy_mesh(renderer, quad->patches[i].mesh);
        destroy_sheets(renderer, quad->patches[i].sheets);
    }
    *quad->owner = NULL;
    quad->owner = NULL;
    return true;
}

void patch_cache_evict(PatchCache *cache, int frame) {
    for (Quad *quad = cache->quads; quad < cache->quads + MAX_QUADS; quad++)
        if (quad->owner && quad->wanted_frame < frame) evict_quad(cache->renderer, quad);
}

bool patch_cache_has_time(const PatchCache *cache) {
    return !cache->renderer->caps.on_cpu || cache->rested_at <= os_clock();
}

static void count_paint(PatchCache *cache) {
    int workers = pool_threads(cache->workers) - 1;
    double now = os_clock();
    cache->rested_at = fmin(fmax(cache->rested_at, now - MOST_SAVED_SECONDS), now) +
                       SECONDS_A_PAINT / max_int(workers, 1);
}

void patch_cache_request(PatchCache *cache, TerrainPatch *patch, PatchPart part,
                         const PatchParams *params) {
    PatchJob *job = cache->jobs;
    while (job->patch) job++;
    *job = (PatchJob){.patch = patch,
                      .part = part,
                      .place = patch->place,
                      .parent_error = patch->parent_error,
                      .params = *params,
                      .mip_rules = texture_rules(&cache->renderer->caps, PAINT_STYLE),
                      .scratches = cache->scratches,
                      .arena = job->arena};
    patch->pending = true;
    cache->jobs_out++;
    if (part == PATCH_PAINT) count_paint(cache);
    pool_submit(cache->workers, build, job);
}

static bool upload_mesh(Renderer *renderer, const PatchJob *job) {
    Mesh mesh = renderer->create_mesh(renderer, &job->mesh);
    if (!mesh.id) return false;
    renderer->destroy_mesh(renderer, job->patch->mesh);
    job->patch->mesh = mesh;
    job->patch->shape = job->shape;
    job->patch->baked = job->baked;
    return true;
}

static bool upload_sheet(Renderer *renderer, const PatchJob *job, int layer, PatchSheet *out) {
    TextureDesc desc = texture_desc(&job->chains[layer], PAINT_STYLE);
    out->texture = renderer->create_texture(renderer, &desc);
    memcpy(out->cells, job->sheets[layer].cells, sizeof out->cells);
    for (LayerUse use = 0; use < LAYER_USES; use++) {
        const MeshDesc *mesh = &job->layer_meshes.meshes[layer][use];
        if (!mesh->index_count) continue;
        out->meshes[use] = renderer->create_mesh(renderer, mesh);
        if (!out->meshes[use].id) return false;
    }
    return out->texture.id;
}

static bool upload_paint(Renderer *renderer, const PatchJob *job) {
    PatchSheet sheets[GROUND_LAYERS] = {0};
    for (int i = 0; i < GROUND_LAYERS; i++) {
        if (!job->chains[i].count || upload_sheet(renderer, job, i, &sheets[i])) continue;
        destroy_sheets(renderer, sheets);
        return false;
    }
    destroy_sheets(renderer, job->patch->sheets);
    memcpy(job->patch->sheets, sheets, sizeof sheets);
    job->patch->painted = true;
    job->patch->layered = job->layered;
    job->patch->layers_have_cliffs = job->layer_meshes.has_cliffs;
    return true;
}

static bool upload(Renderer *renderer, const PatchJob *job) {
    PatchPart part = job->part;
    bool made = part == PATCH_MESH ? upload_mesh(renderer, job) : upload_paint(renderer, job);
    if (made) job->patch->versions[part] = job->params.versions[part];
    return made;
}

bool patch_cache_receive(PatchCache *cache, bool wait) {
    bool all_made = true;
    for (PatchJob *job; (job = pool_collect(cache->workers, wait));) {
        if (!job->built || !upload(cache->renderer, job)) all_made = false;
        job->patch->pending = false;
        job->patch = NULL;
        cache->jobs_out--;
    }
    return all_made;
}
