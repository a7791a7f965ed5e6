#include "render/soft/soft.h"

#include "render/soft/reference/reference.h"
#include "render/soft/tuned/tuned.h"

// A change to a texture that has to wait for the frame that is being drawn.
typedef struct TextureChange {
    SoftTexture *texture;
    TextureDesc pixels; // with no levels, it is freed
    struct TextureChange *next;
} TextureChange;

typedef struct {
    Renderer renderer;
    Resources resources;
    Tuned *tuned;                          // NULL on the reference path
    Arena scratch;                         // for one frame
    TextureChange *changes, **last_change; // in the scratch; the second is NULL between frames
    uint32_t *own_pixels;
    int own_capacity;
    FrameBuffer last; // where the last frame went; no pixels when it was not drawn
    int last_width, last_height;
    Overdraw overdraw; // of the last finished frame
} Soft;

static uint32_t add_or_free(HandleTable *table, void *object) {
    uint32_t id = object ? handles_add(table, object) : 0;
    if (!id) free(object);
    return id;
}

static Texture create_texture(Renderer *self, const TextureDesc *desc) {
    return (Texture){add_or_free(&((Soft *)self)->resources.textures, soft_texture_create(desc))};
}

static Mesh create_mesh(Renderer *self, const MeshDesc *desc) {
    void *memory = calloc(1, soft_mesh_size(desc));
    SoftMesh *mesh = memory ? soft_mesh_build(desc, memory) : NULL;
    return (Mesh){add_or_free(&((Soft *)self)->resources.meshes, mesh)};
}

static void apply_change(const TextureChange *change) {
    if (change->pixels.level_count)
        soft_texture_update(change->texture, &change->pixels);
    else
        free(change->texture);
}

static void finish(Renderer *self) {
    Soft *soft = (Soft *)self;
    if (!soft->last_change) return;
    soft->overdraw = tuned_finish(soft->tuned);
    for (; soft->changes; soft->changes = soft->changes->next) apply_change(soft->changes);
    soft->last_change = NULL;
}

// False when memory has run out.
static bool postpone_change(Soft *soft, TextureChange change) {
    TextureDesc *desc = &change.pixels;
    for (int level = 0; level < desc->level_count; level++) {
        size_t count =
            (size_t)level_side(desc->width, level) * (size_t)level_side(desc->height, level);
        if (!desc->levels[level]) continue;
        desc->levels[level] = arena_copy(&soft->scratch, desc->levels[level], count * sizeof(Rgba));
        if (!desc->levels[level]) return false;
    }
    *soft->last_change = arena_copy(&soft->scratch, &change, sizeof change);
    if (!*soft->last_change) return false;
    soft->last_change = &(*soft->last_change)->next;
    return true;
}

static void change_texture(Soft *soft, TextureChange change) {
    if (!change.texture) return;
    if (soft->last_change && postpone_change(soft, change)) return;
    finish(&soft->renderer);
    apply_change(&change);
}

static void update_texture(Renderer *self, Texture handle, const TextureDesc *desc) {
    Soft *soft = (Soft *)self;
    TextureChange change = {handles_find(&soft->resources.textures, handle.id), *desc};
    change.pixels.level_count = clamp_int(desc->level_count, 1, RENDER_MAX_LEVELS);
    change_texture(soft, change);
}

static void destroy_texture(Renderer *self, Texture texture) {
    Soft *soft = (Soft *)self;
    change_texture(soft, (TextureChange){handles_remove(&soft->resources.textures, texture.id)});
}

static void destroy_mesh(Renderer *self, Mesh mesh) {
    free(handles_remove(&((Soft *)self)->resources.meshes, mesh.id));
}

static FrameBuffer own_buffer(Soft *soft, const Frame *frame) {
    int count = frame->width * frame->height;
    if (count > soft->own_capacity) {
        free(soft->own_pixels);
        soft->own_pixels = malloc((size_t)count * sizeof *soft->own_pixels);
        soft->own_capacity = soft->own_pixels ? count : 0;
    }
    return (FrameBuffer){soft->own_pixels, frame->width};
}

static RenderStats count_work(const Resources *resources, const Frame *frame) {
    RenderStats stats = {0};
    for (int p = 0; p < frame->pass_count; p++)
        for (int i = 0; i < frame->passes[p].item_count; i++) {
            const DrawItem *item = &frame->passes[p].items[i];
            const SoftMesh *mesh = handles_find(&resources->meshes, item->mesh.id);
            if (!item->geometry && !mesh) continue;
            stats.draws++;
            if (item->geometry)
                stats.triangles += item->geometry->lines ? 0 : item->geometry->index_count / 3;
            else
                stats.triangles += mesh->lines ? 0 : mesh->primitive_count;
        }
    return stats;
}

static bool draw_to(Soft *soft, const Frame *frame, FrameBuffer buffer) {
    arena_reset(&soft->scratch);
    if (!soft->tuned) return reference_draw(&soft->resources, frame, buffer, &soft->scratch);
    soft->last_change = &soft->changes;
    return tuned_draw(soft->tuned, &soft->resources, frame, buffer, &soft->scratch);
}

static RenderStats draw(Renderer *self, const Frame *frame, const FrameBuffer *target) {
    Soft *soft = (Soft *)self;
    finish(self);
    soft->last = (FrameBuffer){0};
    soft->last_width = frame->width;
    soft->last_height = frame->height;
    if (min_int(frame->width, frame->height) < 1) return (RenderStats){0};
    if (max_int(frame->width, frame->height) > SOFT_MAX_SIDE) return (RenderStats){0};
    FrameBuffer buffer = target ? *target : own_buffer(soft, frame);
    if (buffer.pixels && draw_to(soft, frame, buffer)) soft->last = buffer;
    RenderStats stats = count_work(&soft->resources, frame);
    stats.overdraw = soft->overdraw;
    return stats;
}

static bool read_pixels(Renderer *self, Rgba *out) {
    const Soft *soft = (Soft *)self;
    finish(self);
    FrameBuffer last = soft->last;
    if (!last.pixels) return false;
    for (int y = 0; y < soft->last_height; y++)
        for (int x = 0; x < soft->last_width; x++)
            *out++ = rgba_of_pixel(last.pixels[y * last.stride + x]);
    return true;
}

static void destroy(Renderer *self) {
    Soft *soft = (Soft *)self;
    finish(self);
    tuned_destroy(soft->tuned);
    handles_free(&soft->resources.textures, free);
    handles_free(&soft->resources.meshes, free);
    free(soft->resources.level_colors);
    arena_free(&soft->scratch);
    free(soft->own_pixels);
    free(soft);
}

static bool start(Soft *soft, int threads, SoftPath path) {
    char how[NAME_SIZE] = "reference";
    if (path != SOFT_REFERENCE) {
        soft->tuned = tuned_create(threads, path);
        if (!soft->tuned) return false;
        tuned_describe(soft->tuned, how, sizeof how);
    }
    snprintf(soft->renderer.caps.name, sizeof soft->renderer.caps.name, "soft (%s)", how);
    soft->resources.level_colors = soft_texture_of_level_colors();
    return soft->resources.level_colors != NULL;
}

Renderer *soft_create(int threads, SoftPath path) {
    Soft *soft = calloc(1, sizeof *soft);
    if (!soft) return NULL;
    soft->renderer = (Renderer){
        .caps = {.max_texture_side = SOFT_MAX_TEXTURE_SIDE, .on_cpu = true},
        .destroy = destroy,
        .create_texture = create_texture,
        .create_mesh = create_mesh,
        .update_texture = update_texture,
        .destroy_texture = destroy_texture,
        .destroy_mesh = destroy_mesh,
        .draw = draw,
        .finish = finish,
        .read_pixels = read_pixels,
    };
    if (start(soft, threads, path)) return &soft->renderer;
    destroy(&soft->renderer);
    return NULL;
}
