#include "view/effects/sprites.h"

#include "asset/model.h"
#include "view/scenery/batch.h"

enum { CHUNK_VERTICES = 512, CHUNK_INDICES = 4 * CHUNK_VERTICES, MOST_CELLS = 10 };
enum { FAINTEST_SUM = 5 }; // of the light that a smooth triangle's corners add, each out of 255

// The ground and the air each have these layers. Large sprites take cheaper ones: a mark on the
// ground needs no mip levels, and a glow is smooth enough to be drawn by its vertices' colours.
enum { LAYER_ENLARGED, LAYER_COVERS, LAYER_SHINES, LAYER_SMOOTH, LAYER_KINDS };
enum { LAYER_GROUND = 0, LAYER_AIR = LAYER_KINDS };

// How many times a batch may cover the picture.
static const float COVERAGE[QUALITY_COUNT] = {1.0F, 1.6F, 2.5F};

// A billboard fades between these ratios of its radius to its distance.
#define LOOMING 0.45F
#define ENGULFING 0.8F
#define SMALLEST_PIXELS 0.3F
#define FAINTEST (2.0F / 255)
#define LEAST_CELL_PIXELS 12.0F
#define LARGE_PIXELS 250.0F // of radius
// Marks are moved towards the eye, which lifts them clear of the ground without shifting them in
// the picture: by these metres, and this share of their distance.
#define MARK_PULL 0.12F
#define MARK_PULL_SHARE 0.02F
#define MARK_LIFT 0.02F

struct SpriteChunk {
    SpriteChunk *next;
    int vertex_count, index_count;
    vec3s positions[CHUNK_VERTICES];
    vec2s uvs[CHUNK_VERTICES];
    Rgba colors[CHUNK_VERTICES];
    uint32_t indices[CHUNK_INDICES];
};

// A sprite's square, cut into cells.
typedef struct {
    vec3s right, up; // from its middle to its edges
    int cells;       // each way
} SpriteGrid;

Sprites sprites_begin(const DrawContext *context, Texture sheet) {
    const Frame *frame = &context->builder->frame;
    mat4s camera = glms_mat4_transpose(context->view);
    return (Sprites){.context = context,
                     .sheet = sheet,
                     .right = glms_vec3(camera.col[0]),
                     .up = glms_vec3(camera.col[1]),
                     .pixels_left =
                         COVERAGE[context->quality] * (float)(frame->width * frame->height)};
}

static SpriteChunk *chunk_with_room(Sprites *sprites, int layer, int cells) {
    SpriteChunk *last = sprites->last[layer];
    if (last && last->vertex_count + (cells + 1) * (cells + 1) <= CHUNK_VERTICES &&
        last->index_count + 6 * cells * cells <= CHUNK_INDICES)
        return last;
    SpriteChunk *chunk = ARENA_NEW(&sprites->context->builder->arena, SpriteChunk, 1);
    if (!chunk) return NULL;
    if (last)
        last->next = chunk;
    else
        sprites->first[layer] = chunk;
    sprites->last[layer] = chunk;
    return chunk;
}

static int light_of(Rgba color) {
    return max_int(color.r, max_int(color.g, color.b)) * color.a / UINT8_MAX;
}

static void add_triangle(SpriteChunk *chunk, bool smooth, uint32_t a, uint32_t b, uint32_t c) {
    const Rgba *colors = chunk->colors;
    if (smooth && light_of(colors[a]) + light_of(colors[b]) + light_of(colors[c]) < FAINTEST_SUM)
        return;
    memcpy(chunk->indices + chunk->index_count, (uint32_t[]){a, b, c}, 3 * sizeof a);
    chunk->index_count += 3;
}

static int layer_kind(const Sprites *sprites, const Sprite *sprite, bool on_ground) {
    const DrawContext *context = sprites->context;
    bool large = context->pixel_error > 0 &&
                 sprite->radius * context->focal_length > LARGE_PIXELS * glms_vec3_norm(sprite->at);
    if (sprite->shines) return large && sprite->shape == SPRITE_GLOW ? LAYER_SMOOTH : LAYER_SHINES;
    return large && on_ground ? LAYER_ENLARGED : LAYER_COVERS;
}

// Gives the grid's new positions, for the caller to adjust; or NULL. It may make the grid finer.
static vec3s *add_grid(Sprites *sprites, int layer, const Sprite *sprite, SpriteGrid *grid) {
    int kind = layer_kind(sprites, sprite, layer == LAYER_GROUND);
    bool smooth = kind == LAYER_SMOOTH;
    if (smooth) grid->cells = MOST_CELLS;
    SpriteChunk *chunk = chunk_with_room(sprites, layer + kind, grid->cells);
    if (!chunk) return NULL;
    vec3s *positions = &chunk->positions[chunk->vertex_count];
    Rgba color = rgba_of(sprite->color, sprite->alpha);
    uint32_t row = (uint32_t)grid->cells + 1;
    float step = 2 / (float)grid->cells;
    for (int y = 0; y <= grid->cells; y++) {
        for (int x = 0; x <= grid->cells; x++) {
            vec2s place = vec2_of((float)x * step - 1, (float)y * step - 1);
            uint32_t at = (uint32_t)chunk->vertex_count++;
            chunk->positions[at] = glms_vec3_muladds(
                grid->right, place.x, glms_vec3_muladds(grid->up, place.y, sprite->at));
            chunk->uvs[at] = sprite_sheet_uv(sprite->shape, place);
            if (smooth)
                color = rgba_of(sprite->color,
                                min_float(sprite->alpha, 1) *
                                    min_float(sprite_sheet_alpha(sprite->shape, place), 1));
            chunk->colors[at] = color;
            if (x == 0 || y == 0 ||
                !sprite_sheet_shows(sprite->shape, glms_vec2_subs(place, step), place))
                continue;
            // Diagonals run round the middle, as a round shape's edge does.
            const uint32_t square[] = {at - row - 1, at - row, at, at - 1, at - row - 1};
            const uint32_t *from =
                square + ((2 * x > grid->cells) == (2 * y > grid->cells) && smooth);
            add_triangle(chunk, smooth, from[0], from[1], from[2]);
            add_triangle(chunk, smooth, from[0], from[2], from[3]);
        }
    }
    return positions;
}

// Takes a sprite's pixels out of the batch's allowance, unless it would not be seen. `facing` is
// the share of its area that is turned to the eye.
static bool charge_pixels(Sprites *sprites, const Sprite *sprite, float facing) {
    const DrawContext *context = sprites->context;
    float length = max_float(glms_vec3_norm(sprite->stretch), sprite->radius);
    float pixels_per_metre = context->focal_length / max_float(glms_vec3_norm(sprite->at), length);
    if (sprite->alpha < FAINTEST || length * pixels_per_metre < SMALLEST_PIXELS ||
        sprites->pixels_left <= 0 ||
        !frustum_holds_sphere(&context->frustum, sprite->at, length + sprite->radius))
        return false;
    sprites->pixels_left -=
        4 * facing * sprite->radius * length * pixels_per_metre * pixels_per_metre;
    return true;
}

// `right` and `up` span the plane in which the sprite turns, and `normal` stands on it.
static SpriteGrid grid_of(const Sprite *sprite, vec3s right, vec3s up, vec3s normal) {
    SpriteGrid grid = {.up = sprite->stretch, .cells = 1};
    if (glms_vec3_norm2(grid.up) == 0)
        grid.up = glms_vec3_muladds(right, -sinf(sprite->turn) * sprite->radius,
                                    glms_vec3_scale(up, cosf(sprite->turn) * sprite->radius));
    grid.right = glms_vec3_scale(glms_vec3_crossn(grid.up, normal), sprite->radius);
    return grid;
}

void sprites_add(Sprites *sprites, const Sprite *sprite) {
    Sprite faded = *sprite;
    faded.alpha *= smoothstep(ENGULFING, LOOMING, sprite->radius / glms_vec3_norm(sprite->at));
    if (!charge_pixels(sprites, &faded, 1)) return;
    SpriteGrid grid = grid_of(sprite, sprites->right, sprites->up, glms_vec3_negate(sprite->at));
    add_grid(sprites, LAYER_AIR, &faded, &grid);
}

static float surface_height(const DrawContext *context, const Terrain *terrain, vec3s at) {
    Position eye = context->camera.eye;
    float ground = terrain_height_at(terrain, eye.x + at.x, eye.z + at.z);
    return (float)(max_float(ground, terrain->sea_level) - eye.y);
}

void sprites_lay(Sprites *sprites, const Terrain *terrain, const Sprite *sprite) {
    const float least_facing = 0.2F;
    const DrawContext *context = sprites->context;
    Sprite laid = *sprite;
    if (terrain) laid.at.y = surface_height(context, terrain, laid.at);
    float distance = glms_vec3_norm(laid.at);
    if (!charge_pixels(sprites, &laid, clamp_float(fabsf(laid.at.y) / distance, least_facing, 1)))
        return;

    SpriteGrid grid = grid_of(&laid, vec3_of(1, 0, 0), vec3_of(0, 0, -1), vec3_of(0, 1, 0));
    if (terrain) {
        float cell = max_float((float)terrain->cell_size / 3,
                               LEAST_CELL_PIXELS * distance / context->focal_length);
        grid.cells = (int)clamp_float(ceilf(2 * glms_vec3_norm(grid.up) / cell), 1, MOST_CELLS);
    }
    vec3s *positions = add_grid(sprites, LAYER_GROUND, &laid, &grid);
    // Distant ground is drawn coarsely, and may be this much higher than it really is.
    float lift = MARK_LIFT + distance * context->pixel_error / context->focal_length;
    for (int i = 0; positions && i < (grid.cells + 1) * (grid.cells + 1); i++) {
        vec3s at = positions[i];
        at.y = lift + (terrain ? surface_height(context, terrain, at) : at.y);
        positions[i] =
            glms_vec3_scale(at, 1 - MARK_PULL_SHARE - MARK_PULL / max_float(glms_vec3_norm(at), 1));
    }
}

void sprites_end(const Sprites *sprites) {
    if (!sprites->sheet.id) return;
    for (int layer = 0; layer < SPRITE_LAYERS; layer++) {
        int kind = layer % LAYER_KINDS;
        Material material = {.color = MATERIAL_WHITE,
                             .base = {kind == LAYER_SMOOTH ? (Texture){0} : sprites->sheet,
                                      .finest_only = kind == LAYER_ENLARGED},
                             .blend = kind < LAYER_SHINES ? BLEND_ALPHA : BLEND_ADD,
                             .depth = DEPTH_TEST,
                             .sides = SIDES_BOTH};
        for (SpriteChunk *chunk = sprites->first[layer]; chunk; chunk = chunk->next) {
            Box box = box_around(chunk->positions, chunk->vertex_count);
            material.no_fog = box_is_unfogged(sprites->context, box.min, box.max);
            batch_draw(sprites->context->builder,
                       &(SceneryBatch){chunk->vertex_count, chunk->index_count, chunk->positions,
                                       chunk->uvs, chunk->colors, chunk->indices},
                       &material);
        }
    }
}

void sprites_add_stroke(Sprites *sprites, vec3s from, vec3s to, float width, vec3s color,
                        float alpha) {
    const float dot_size = 1.8F;
    Sprite stroke = {SPRITE_ROD, glms_vec3_center(from, to), width, color, alpha};
    stroke.stretch = glms_vec3_sub(to, stroke.at);
    if (glms_vec3_norm2(stroke.stretch) == 0)
        stroke = (Sprite){SPRITE_DOT, from, dot_size * width, color, alpha};
    sprites_add(sprites, &stroke);
}
