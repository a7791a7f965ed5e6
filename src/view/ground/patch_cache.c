#include "view/ground/patch_cache.h"

#include <limits.h>
#include <stdlib.h>

#include "view/ground/patch_picture.h"
#include "view/textures.h"

// Underfoot the mesh is the ground itself, to within this share of a patch.
#define FINEST_TOLERANCE 1e-4F

static const TextureStyle PAINT_STYLE = {.clamp = true};

// A worker reads the first half and writes the second; only the owner touches the patch.
struct PatchOrder {
    Patch *patch; // NULL while the order is free
    Piece piece;
    PatchPlace place;
    float parent_error;
    PatchRecipe recipe;
    MipRules mip_rules;

    Arena arena;
    bool built;
    MeshDesc mesh;
    PatchShape shape;
    bool dyed;
    MipChain paint;
};

static bool build_paint(PatchOrder *order, PatchArea area, Arena *scratch) {
    Image image;
    Error error;
    return image_create(&order->arena, PATCH_TEXELS, PATCH_TEXELS, &image, &error) &&
           ground_paint_patch(order->recipe.source.paint, area.x, area.z, area.size, scratch,
                              &image) &&
           mipmap_build(&image, order->mip_rules, &order->arena, &order->paint, &error);
}

static bool build_mesh(PatchOrder *order, PatchArea area) {
    const PatchRecipe *recipe = &order->recipe;
    const GroundSource *source = &recipe->source;
    bool finest = order->place.level == recipe->finest_level;
    float share = finest ? min_float(recipe->tolerance, FINEST_TOLERANCE) : recipe->tolerance;
    const vec3s *dye = finest && share > 0 ? patch_dye(source, order->place, &order->arena) : NULL;
    order->dyed = dye;
    MeshRules rules = {.tolerance = dye ? 0 : share * area.size,
                       .neighbour_error = order->parent_error,
                       .light = source->paint ? NULL : &source->daylight,
                       .shade_tolerance = recipe->shade_tolerance,
                       .dye = dye};
    return patch_mesh_build(source->terrain, order->place, rules, &order->arena, &order->mesh,
                            &order->shape);
}

static void build(void *task, Arena *scratch) {
    PatchOrder *order = task;
    PatchArea area = patch_area(order->recipe.source.terrain, order->place);
    arena_reset(&order->arena);
    order->built =
        order->piece == PIECE_MESH ? build_mesh(order, area) : build_paint(order, area, scratch);
}

bool patch_cache_open(PatchCache *cache, Renderer *renderer, int threads) {
    cache->renderer = renderer;
    cache->orders = calloc(MAX_ORDERS, sizeof *cache->orders);
    cache->workers = workers_create(threads, build);
    return cache->orders && cache->workers;
}

void patch_cache_close(PatchCache *cache) {
    workers_destroy(cache->workers);
    for (int i = 0; cache->orders && i < MAX_ORDERS; i++) {
        if (cache->orders[i].patch) cache->orders[i].patch->ordered = false;
        arena_free(&cache->orders[i].arena);
    }
    free(cache->orders);
    patch_cache_evict(cache, INT_MAX);
}

void patch_cache_add(PatchCache *cache, const Terrain *terrain, PatchPlace first, Quad **owner) {
    Quad *quad = cache->quads;
    while (quad->owner)
        if (++quad == cache->quads + MAX_QUADS) return;
    *quad = (Quad){.owner = owner};
    for (int i = 0; i < 4; i++) {
        PatchPlace place = {first.level, first.column + i % 2, first.row + i / 2};
        quad->patches[i] = (Patch){.place = place, .area = patch_area(terrain, place)};
    }
    *owner = quad;
}

// Children first. False if the quad has to stay.
static bool evict_quad(Renderer *renderer, Quad *quad) {
    bool idle = true;
    for (Patch *patch = quad->patches; patch < quad->patches + 4; patch++)
        if (patch->ordered || (patch->children && !evict_quad(renderer, patch->children)))
            idle = false;
    if (!idle) return false;
    for (int i = 0; i < 4; i++) {
        renderer->destroy_mesh(renderer, quad->patches[i].mesh);
        renderer->destroy_texture(renderer, quad->patches[i].paint);
    }
    *quad->owner = NULL;
    quad->owner = NULL;
    return true;
}

void patch_cache_evict(PatchCache *cache, int frame) {
    for (Quad *quad = cache->quads; quad < cache->quads + MAX_QUADS; quad++)
        if (quad->owner && quad->wanted_frame < frame) evict_quad(cache->renderer, quad);
}

void patch_cache_order(PatchCache *cache, Patch *patch, Piece piece, const PatchRecipe *recipe) {
    PatchOrder *order = cache->orders;
    while (order->patch) order++;
    *order = (PatchOrder){.patch = patch,
                          .piece = piece,
                          .place = patch->place,
                          .parent_error = patch->parent_error,
                          .recipe = *recipe,
                          .mip_rules = texture_rules(&cache->renderer->caps, PAINT_STYLE),
                          .arena = order->arena};
    patch->ordered = true;
    cache->orders_out++;
    workers_submit(cache->workers, order);
}

static bool upload_mesh(Renderer *renderer, const PatchOrder *order) {
    Mesh mesh = renderer->create_mesh(renderer, &order->mesh);
    if (!mesh.id) return false;
    renderer->destroy_mesh(renderer, order->patch->mesh);
    order->patch->mesh = mesh;
    order->patch->shape = order->shape;
    order->patch->dyed = order->dyed;
    return true;
}

static bool upload_paint(Renderer *renderer, const PatchOrder *order) {
    TextureDesc desc = texture_desc(&order->paint, PAINT_STYLE);
    Texture paint = renderer->create_texture(renderer, &desc);
    if (!paint.id) return false;
    renderer->destroy_texture(renderer, order->patch->paint);
    order->patch->paint = paint;
    return true;
}

static bool upload(Renderer *renderer, const PatchOrder *order) {
    Piece piece = order->piece;
    if (!(piece == PIECE_MESH ? upload_mesh : upload_paint)(renderer, order)) return false;
    order->patch->editions[piece] = order->recipe.editions[piece];
    return true;
}

bool patch_cache_receive(PatchCache *cache, bool wait) {
    bool all_made = true;
    for (PatchOrder *order; (order = workers_collect(cache->workers, wait));) {
        all_made &= order->built && upload(cache->renderer, order);
        order->patch->ordered = false;
        order->patch = NULL;
        cache->orders_out--;
    }
    return all_made;
}
