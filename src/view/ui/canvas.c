#include "view/ui/canvas_batch.h"

#include <cglm/struct/cam.h>

enum { MAX_VERTICES = 32768, MAX_INDICES = MAX_VERTICES * 3, MAX_BATCHES = 512 };

#define SMALLEST_WIDTH 640.0F
#define SMALLEST_HEIGHT 360.0F
#define SMALL_PRINT_BELOW 13.0F

struct Canvas {
    Renderer *renderer;
    Atlas *atlas;
    Texture pages[ATLAS_MAX_PAGES];
    int width, height;
    float scale, opacity;
    float small_print_growth;

    // A batch is a run of polygons with one texture: a draw item and its geometry.
    int batch_count, vertex_count, index_count;
    DrawItem items[MAX_BATCHES];
    MeshDesc batches[MAX_BATCHES];
    vec3s positions[MAX_VERTICES];
    vec2s uvs[MAX_VERTICES];
    Rgba colors[MAX_VERTICES];
    uint32_t indices[MAX_INDICES];
};

Canvas *canvas_create(Renderer *renderer) {
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) return NULL;
    canvas->renderer = renderer;
    canvas->atlas = atlas_create();
    if (canvas->atlas) return canvas;
    free(canvas);
    return NULL;
}

void canvas_destroy(Canvas *canvas) {
    if (!canvas) return;
    for (int i = 0; i < ATLAS_MAX_PAGES; i++)
        if (canvas->pages[i].id)
            canvas->renderer->destroy_texture(canvas->renderer, canvas->pages[i]);
    atlas_destroy(canvas->atlas);
    free(canvas);
}

static float largest_scale(int width, int height) {
    return min_float((float)width / SMALLEST_WIDTH, (float)height / SMALLEST_HEIGHT);
}

// A larger frame gets both larger letters and more room, up to half as much room again.
static float scale_for(int width, int height) {
    const float most_room = 1.5F;
    float fit = largest_scale(width, height);
    return fit <= 1 ? fit : max_float((1 + fit) / 2, fit / most_room);
}

void canvas_begin(Canvas *canvas, int width, int height) {
    canvas->width = max_int(width, 1);
    canvas->height = max_int(height, 1);
    canvas->scale = scale_for(canvas->width, canvas->height);
    canvas->opacity = canvas->small_print_growth = 1;
    canvas->batch_count = canvas->vertex_count = canvas->index_count = 0;
    atlas_begin_frame(canvas->atlas);
}

void canvas_enlarge(Canvas *canvas, float factor) {
    float wanted = scale_for(canvas->width, canvas->height) * factor;
    canvas->scale = min_float(wanted, largest_scale(canvas->width, canvas->height));
    canvas->small_print_growth = wanted / canvas->scale;
}

float canvas_text_size(const Canvas *canvas, float size) {
    return max_float(size, min_float(size * canvas->small_print_growth, SMALL_PRINT_BELOW));
}

static TextureDesc describe_page(const AtlasPage *page) {
    return (TextureDesc){page->image.width, page->image.height, 1, {page->image.pixels}, true};
}

Texture canvas_page_texture(Canvas *canvas, int page) {
    if (!canvas->pages[page].id) {
        TextureDesc desc = describe_page(atlas_page(canvas->atlas, page));
        canvas->pages[page] = canvas->renderer->create_texture(canvas->renderer, &desc);
    }
    return canvas->pages[page];
}

Pass canvas_end(Canvas *canvas) {
    for (int i = 0; atlas_page(canvas->atlas, i); i++) {
        AtlasPage *page = atlas_page(canvas->atlas, i);
        if (page->changed_to <= page->changed_from || !canvas->pages[i].id) continue;
        TextureDesc desc = describe_page(page);
        desc.changed =
            (TexelRect){0, page->changed_from, desc.width, page->changed_to - page->changed_from};
        canvas->renderer->update_texture(canvas->renderer, canvas->pages[i], &desc);
        page->changed_from = page->changed_to = 0;
    }
    return (Pass){
        .view = glms_mat4_identity(),
        .projection = glms_ortho(0, (float)canvas->width, (float)canvas->height, 0, -1, 1),
        .item_count = canvas->batch_count,
        .items = canvas->items,
    };
}

Rect canvas_bounds(const Canvas *canvas) {
    return (Rect){0, 0, (float)canvas->width / canvas->scale,
                  (float)canvas->height / canvas->scale};
}

float canvas_scale(const Canvas *canvas) {
    return canvas->scale;
}

void canvas_set_opacity(Canvas *canvas, float opacity) {
    canvas->opacity = opacity;
}

Atlas *canvas_atlas(Canvas *canvas) {
    return canvas->atlas;
}

static bool is_page(const Canvas *canvas, Texture texture) {
    for (int i = 0; i < ATLAS_MAX_PAGES; i++)
        if (canvas->pages[i].id == texture.id) return true;
    return false;
}

// A GPU pays for draws and not for texels, so there a plain polygon takes the opaque pixel of the
// glyphs before it, and joins their batch.
static Texture texture_for_plain(const Canvas *canvas) {
    if (canvas->renderer->caps.on_cpu || !canvas->batch_count) return (Texture){0};
    Texture last = canvas->items[canvas->batch_count - 1].material.base.texture;
    return is_page(canvas, last) ? last : (Texture){0};
}

static MeshDesc *batch_for(Canvas *canvas, Texture texture) {
    int last = canvas->batch_count - 1;
    if (last >= 0 && canvas->items[last].material.base.texture.id == texture.id)
        return &canvas->batches[last];
    if (canvas->batch_count == MAX_BATCHES) return NULL;
    MeshDesc *batch = &canvas->batches[canvas->batch_count];
    *batch = (MeshDesc){
        .positions = &canvas->positions[canvas->vertex_count],
        .uvs = &canvas->uvs[canvas->vertex_count],
        .colors = &canvas->colors[canvas->vertex_count],
        .indices = &canvas->indices[canvas->index_count],
    };
    canvas->items[canvas->batch_count++] = (DrawItem){
        .transform = glms_mat4_identity(),
        .geometry = batch,
        .material = {.color = MATERIAL_WHITE,
                     .base.texture = texture,
                     // Glyphs lie exactly on pixels, so they need no filtering.
                     .filter = is_page(canvas, texture) ? FILTER_NEAREST : FILTER_BILINEAR,
                     .blend = BLEND_ALPHA,
                     .depth = DEPTH_IGNORE,
                     .sides = SIDES_BOTH},
    };
    return batch;
}

void canvas_add_fan(Canvas *canvas, Texture texture, const CanvasCorner *corners, int count) {
    if (canvas->opacity <= 0 || canvas->vertex_count + count > MAX_VERTICES) return;
    MeshDesc *batch = batch_for(canvas, texture.id ? texture : texture_for_plain(canvas));
    if (!batch) return;
    uint32_t first = (uint32_t)batch->vertex_count;
    for (uint32_t i = 2; i < (uint32_t)count; i++) {
        canvas->indices[canvas->index_count++] = first;
        canvas->indices[canvas->index_count++] = first + i - 1;
        canvas->indices[canvas->index_count++] = first + i;
        batch->index_count += 3;
    }
    for (int i = 0; i < count; i++) {
        int at = canvas->vertex_count++;
        canvas->positions[at] = vec3_of(corners[i].at.x, corners[i].at.y, 0);
        canvas->uvs[at] = texture.id ? corners[i].uv : glms_vec2_zero();
        canvas->colors[at] = faded(corners[i].color, canvas->opacity);
    }
    batch->vertex_count += count;
}

void canvas_add_box(Canvas *canvas, Texture texture, CanvasCorner first, CanvasCorner last) {
    CanvasCorner corners[] = {
        first,
        {vec2_of(last.at.x, first.at.y), vec2_of(last.uv.x, first.uv.y), first.color},
        {last.at, last.uv, first.color},
        {vec2_of(first.at.x, last.at.y), vec2_of(first.uv.x, last.uv.y), first.color},
    };
    canvas_add_fan(canvas, texture, corners, COUNT_OF(corners));
}
