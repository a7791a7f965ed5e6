#include "view/terrain/ground.h"

#include <limits.h>

#include "core/random.h"
#include "view/outdoors/normal_maps.h"
#include "view/terrain/quadtree.h"

// The size of the patches underfoot, in metres. Only paint needs them small.
#define FINEST_PAINTED 9.0
#define FINEST_PLAIN 16.0
#define LEAST_REACH 4000.0 // of the roots beyond the map
#define FINEST_ERROR 0.01F
#define FAINT_GRAIN 3.0F // a spread of values, out of 255, that nobody misses in the distance

Ground *ground_create(Renderer *renderer, int threads) {
    Ground *ground = calloc(1, sizeof *ground);
    if (!ground) return NULL;
    ground->params = (PatchParams){
        .versions = {1, 1}, .deals_layers = renderer->caps.on_cpu && !renderer->caps.outdoors};
    if (patch_cache_open(&ground->cache, renderer, threads)) return ground;
    ground_destroy(ground);
    return NULL;
}

void ground_destroy(Ground *ground) {
    if (!ground) return;
    Renderer *renderer = ground->cache.renderer;
    patch_cache_close(&ground->cache);
    renderer->destroy_texture(renderer, ground->picture.texture);
    renderer->destroy_texture(renderer, ground->detail.texture);
    for (int i = 0; i < GROUND_LAYERS; i++) {
        renderer->destroy_texture(renderer, ground->grains[i].texture);
        renderer->destroy_texture(renderer, ground->normal_maps[i].texture);
    }
    free(ground);
}

// Also finds the mip level from which it is as good as its mean, and so not worth a texture.
static void upload_grain(Renderer *renderer, const MipChain *chain, GrainTexture *out) {
    TextureDesc desc = texture_desc(chain, (TextureStyle){0});
    out->texture = renderer->create_texture(renderer, &desc);
    int level = chain->count - 1;
    Rgba mean = chain->levels[level].pixels[0];
    while (level > 0 && grain_spread(&chain->levels[level - 1], mean) < FAINT_GRAIN) level--;
    out->mean = glms_vec4(rgba_color(mean), (float)mean.a / UINT8_MAX);
    out->finest = 1 / (float)chain->levels[level].width;
}

// Empties it, unless it was made from this key. True if it must be made again.
static bool renew_grain(Renderer *renderer, GrainTexture *grain, uint64_t key) {
    if (grain->key == key) return false;
    renderer->destroy_texture(renderer, grain->texture);
    *grain = (GrainTexture){.key = key};
    return key != 0;
}

static void update_grains(Ground *ground, const GroundSource *source) {
    Renderer *renderer = ground->cache.renderer;
    Arena scratch = {0};
    MipChain chain;
    Error error;
    MipRules rules = texture_rules(&renderer->caps, (TextureStyle){0});
    if (renew_grain(renderer, &ground->detail, source->picture.image ? source->detail.serial : 0) &&
        mipmap_build(source->detail.image, rules, &scratch, &chain, &error))
        upload_grain(renderer, &chain, &ground->detail);
    for (int i = 0; i < GROUND_LAYERS; i++) {
        ImageAsset layer = source->layers[i];
        uint64_t key = hash_bytes((uint64_t)layer.serial << 32 | source->detail.serial,
                                  &source->tiling, sizeof source->tiling);
        if (!renew_grain(renderer, &ground->grains[i],
                         layer.image && !source->picture.image ? key : 0))
            continue;
        arena_reset(&scratch);
        // Our own grains are faint enough to need no more than the cheap filter.
        if (!layer.shipped || !renderer->caps.on_cpu) ground->grains[i].filter = FILTER_TRILINEAR;
        if (grain_build(layer, source->detail, source->tiling, renderer->caps.max_texture_side,
                        &scratch, &chain))
            upload_grain(renderer, &chain, &ground->grains[i]);
    }
    arena_free(&scratch);
}

static void create_roots(Ground *ground, const Terrain *terrain) {
    double reach =
        2 * fmax(terrain->half_width, terrain->half_depth) + fmax(terrain->apron, LEAST_REACH);
    int level = max_int((int)ceil(log2(reach / terrain->cell_size)), ground->params.finest_level);
    patch_cache_evict(&ground->cache, INT_MAX);
    ground->finest_error = FINEST_ERROR;
    patch_cache_add(&ground->cache, terrain, (PatchPlace){level, -1, -1}, &ground->roots);
}

void ground_set_source(Ground *ground, const GroundSource *source, bool same_terrain) {
    PatchParams *params = &ground->params;
    patch_cache_receive(&ground->cache, true);
    bool same_kind = !source->picture.image == !params->source.picture.image;
    double finest = source->picture.image ? FINEST_PLAIN : FINEST_PAINTED;
    params->versions[PATCH_PAINT]++;
    if (source->picture.image || source->tiling.period != params->source.tiling.period)
        params->versions[PATCH_MESH]++;
    params->source = *source;
    params->finest_level =
        min_int((int)round(log2(finest / source->terrain->cell_size)), PATCH_GRID_LEVEL);
    if (!ground->roots || !same_terrain || !same_kind) create_roots(ground, source->terrain);
    texture_update(&ground->picture, ground->cache.renderer, source->picture,
                   (TextureStyle){.clamp = isnan(source->picture_repeat)});
    update_grains(ground, source);
}

void ground_set_normal_maps(Ground *ground, const Assets *assets) {
    for (int i = 0; i < GROUND_LAYERS && !assets->ground[GROUND_PICTURE].image; i++)
        layer_normals_update(&ground->normal_maps[i], ground->cache.renderer, (GroundImage)i,
                             assets->ground[i], assets->normal_maps[i]);
}

void ground_show_shadows(Ground *ground, bool shown) {
    ground->shows_shadows = shown;
}
