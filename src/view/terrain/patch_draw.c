// Patches to draw items. A far patch is one item. A near one has an item for each layer, with that
// layer's grain; each triangle is covered by its lowest layer, and the others are cut out over it.
#include "view/scenery/ground_layers.h"
#include "view/terrain/quadtree.h"

#define GRAIN_PIXELS 2.0F      // ground is seen at a slant, which blurs it by at least this
#define HUGE_TEXEL_PIXELS 6.0F // seen square on; only the flattest slant makes it under a pixel
#define HUGE_PAINT_PIXELS 2.2F // paint is smoother than a picture, and its grain hides the rest
#define NEARLY_WHITE 1.03F

// The part of an ancestor's paint, or its own, that lies on a patch. Paint has the centres of its
// outer texels on the border.
static TextureLayer painted_layer(const TerrainPatch *patch, const TerrainPatch *painted,
                                  int sheet) {
    float per_metre = (1 - 1.0F / PATCH_TEXELS) / painted->area.size, edge = 0.5F / PATCH_TEXELS;
    float scale = patch->area.size * per_metre;
    return (TextureLayer){painted->sheets[sheet].texture, vec2_of(scale, scale),
                          vec2_of(edge + (float)(patch->area.x - painted->area.x) * per_metre,
                                  edge + (float)(patch->area.z - painted->area.z) * per_metre)};
}

// Nearby, a texture may be so enlarged that its smaller levels would hardly ever be read.
static bool has_huge_texels(const DrawContext *context, Box box, float texel, float least_pixels) {
    float furthest = glms_vec3_norm(glms_vec3_maxv(glms_vec3_abs(box.min), glms_vec3_abs(box.max)));
    return texel * context->focal_length * context->pixel_error > least_pixels * furthest;
}

static TextureLayer picture_layer(const Ground *ground, const TerrainPatch *patch,
                                  const DrawContext *context, Box box) {
    const GroundSource *source = &ground->params.source;
    if (patch->baked || !ground->picture.texture.id) return (TextureLayer){0};
    TextureLayer layer = layer_of_picture(source, patch->place);
    layer.texture = ground->picture.texture;
    const Image *image = source->picture.image;
    float texels =
        max_float(layer.scale.x * (float)image->width, layer.scale.y * (float)image->height);
    layer.finest_only = has_huge_texels(context, box, patch->area.size / texels, HUGE_TEXEL_PIXELS);
    return layer;
}

// Far away its mean can go into the colour, unless that would have to pass white.
static void add_grain(Material *material, const GrainTexture *grain, TextureLayer mapping,
                      float repeat, const DrawContext *context, float distance) {
    if (!grain->texture.id) return;
    vec3s color =
        glms_vec3_mul(glms_vec3(material->color), glms_vec3_scale(glms_vec3(grain->mean), 2));
    float pixels = grain->finest * repeat * context->focal_length / distance;
    if (pixels < GRAIN_PIXELS * context->pixel_error && glms_vec3_max(color) < NEARLY_WHITE) {
        material->color = glms_vec4(glms_vec3_clamp(color, 0, 1), grain->mean.w);
        return;
    }
    material->filter = grain->filter;
    material->detail = mapping;
    material->detail.texture = grain->texture;
}

static int cell_at(const TextureLayer *mapping, int axis, int grid, int side, float margin) {
    float place = mapping->offset.raw[axis] + mapping->scale.raw[axis] * (float)grid / (float)side;
    return clamp_int((int)((place + margin) * SHEET_CELLS), 0, SHEET_CELLS - 1);
}

// Those of the `wanted` slices in which a sheet shows.
static uint64_t slices_under(const TerrainPatch *patch, const TextureLayer *mapping,
                             const PatchSheet *sheet, uint64_t wanted) {
    const float margin = 1.0F / PATCH_TEXELS; // that filtering reaches
    int side = patch_side(patch->place);
    uint64_t slices = 0;
    for (; wanted; wanted &= wanted - 1) {
        PatchSlice slice = patch->shape.slices[__builtin_ctzll(wanted)];
        unsigned columns = (2U << cell_at(mapping, 0, slice.last_x, side, margin)) -
                           (1U << cell_at(mapping, 0, slice.first_x, side, -margin)),
                 found = 0;
        for (int row = cell_at(mapping, 1, slice.first_z, side, -margin),
                 last = cell_at(mapping, 1, slice.last_z, side, margin);
             row <= last; row++)
            found |= sheet->cells[row];
        if (found & columns) slices |= wanted & -wanted;
    }
    return slices;
}

// For a sheet that is clear wherever it does not show, so that a renderer may leave those slices
// out.
static void add_where_shown(FrameBuilder *builder, DrawItem item, const TerrainPatch *patch,
                            const PatchSheet *sheet) {
    item.hidden_slices = ~slices_under(patch, &item.material.base, sheet, ~item.hidden_slices);
    if (~item.hidden_slices) builder_add(builder, &item);
}

static void add_layer_mesh(FrameBuilder *builder, DrawItem item, Mesh mesh) {
    item.mesh = mesh;
    item.hidden_slices = 0;
    if (mesh.id) builder_add(builder, &item);
}

// With borrowed paint, or no meshes for its layers, the lowest layer covers the whole patch.
static void draw_layers(const Ground *ground, const TerrainPatch *patch,
                        const TerrainPatch *painted, const DrawContext *context,
                        const DrawItem *plain, Box box) {
    const GroundSource *source = &ground->params.source;
    float period = source->tiling.period;
    float distance = box_distance(box);
    bool huge = has_huge_texels(context, box, painted->area.size / PATCH_TEXELS, HUGE_PAINT_PIXELS);
    bool own = patch == painted && ground->params.deals_layers, covered = false;
    TextureLayer mapping = (own ? patch->layers_have_cliffs : patch->shape.has_cliffs)
                               ? (TextureLayer){0}
                               : layer_repeated(source->terrain, patch->place, period);
    for (int i = 0; i < GROUND_LAYERS; i++) {
        int layer = (int)LAYER_ORDER[i];
        const PatchSheet *sheet = &painted->sheets[layer];
        if (!sheet->texture.id) continue;
        DrawItem item = *plain;
        item.material.base = painted_layer(patch, painted, layer);
        item.material.base.finest_only = item.material.base.off_edges = huge;
        add_grain(&item.material, &ground->grains[layer], mapping, period, context, distance);
        item.material.normal_map = ground->normal_maps[layer].texture;
        item.material.normal_repeats = period / source->tiling.repeat;
        if (own) add_layer_mesh(context->builder, item, sheet->meshes[LAYER_COVERS]);
        if (!own && !covered) builder_add(context->builder, &item);
        item.material.alpha_cutoff = GRAIN_CUTOFF;
        item.material.depth = DEPTH_TEST;
        if (own) add_layer_mesh(context->builder, item, sheet->meshes[LAYER_CUT_OUT]);
        if (!own && covered) add_where_shown(context->builder, item, patch, sheet);
        covered = true;
    }
}

static void draw_picture(const Ground *ground, const TerrainPatch *patch,
                         const TerrainPatch *painted, const DrawContext *context,
                         const DrawItem *plain, Box box) {
    const GroundSource *source = &ground->params.source;
    DrawItem item = *plain;
    item.material.base = picture_layer(ground, patch, context, box);
    add_grain(&item.material, &ground->detail,
              layer_repeated(source->terrain, patch->place, source->detail_repeat),
              source->detail_repeat, context, box_distance(box));
    builder_add(context->builder, &item);
    if (!ground_is_painted(ground) || !painted->sheets->texture.id) return;

    item = *plain;
    item.material.base = painted_layer(patch, painted, 0);
    item.material.blend = BLEND_ALPHA;
    item.material.depth = DEPTH_TEST;
    add_where_shown(context->builder, item, patch, painted->sheets);
}

// Bits past the last slice are set too.
static uint64_t hidden_slices(const TerrainPatch *patch, vec3s origin, const DrawContext *context,
                              float hidden_below) {
    float spacing = patch->area.size / (float)patch_side(patch->place);
    uint64_t seen = 0;
    for (int i = 0; i < patch->shape.slice_count; i++) {
        PatchSlice slice = patch->shape.slices[i];
        vec3s low = vec3_of(slice.first_x * spacing, slice.heights.low, slice.first_z * spacing);
        vec3s high = vec3_of(slice.last_x * spacing, slice.heights.high, slice.last_z * spacing);
        if (high.y >= hidden_below &&
            box_is_visible(context, glms_vec3_add(origin, low), glms_vec3_add(origin, high)))
            seen |= 1ULL << i;
    }
    return ~seen;
}

static void draw_patch(const Ground *ground, const TerrainPatch *patch, const TerrainPatch *painted,
                       const DrawContext *context, float hidden_below) {
    vec3s origin = from_eye(context, (Position){patch->area.x, 0, patch->area.z});
    uint64_t hidden = hidden_slices(patch, origin, context, hidden_below);
    if (hidden == UINT64_MAX) return;
    Box box = patch_box(patch, context);
    DrawItem item = {.transform = glms_mat4_identity(),
                     .mesh = patch->mesh,
                     .hidden_slices = hidden,
                     .material = {.color = glms_vec4(context->atmosphere.tint, 1),
                                  .no_fog = box_is_unfogged(context, box.min, box.max),
                                  .surface = SURFACE_GROUND}};
    item.transform.col[3] = glms_vec4(origin, 1);
    if (ground->params.source.picture.image) {
        draw_picture(ground, patch, painted, context, &item, box);
    } else if (painted->layered) {
        draw_layers(ground, patch, painted, context, &item, box);
    } else {
        item.material.base = painted_layer(patch, painted, 0);
        builder_add(context->builder, &item);
    }
}

// `ancestor` is the nearest one with paint. Paint from before a reload yields to any newer.
static void draw_quad(const Ground *ground, const Quad *quad, const TerrainPatch *ancestor,
                      const DrawContext *context, float hidden_below) {
    PatchArea last = quad->patches[3].area;
    int nearest = context->camera.eye.x >= last.x ? 1 : 0;
    if (context->camera.eye.z >= last.z) nearest += 2;
    for (int i = 0; i < 4; i++) {
        const TerrainPatch *patch = &quad->patches[i ^ nearest];
        if (patch->unseen) continue;
        bool own_paint =
            !ancestor || patch->versions[PATCH_PAINT] >= ancestor->versions[PATCH_PAINT];
        const TerrainPatch *painted = own_paint ? patch : ancestor;
        if ((patch->shape_open || patch->paint_open) && quad_is_built(patch->children))
            draw_quad(ground, patch->children, painted, context, hidden_below);
        else
            draw_patch(ground, patch, painted, context, hidden_below);
    }
}

void ground_draw(const Ground *ground, const DrawContext *context, float hidden_below) {
    if (quad_is_built(ground->roots)) draw_quad(ground, ground->roots, NULL, context, hidden_below);
}
