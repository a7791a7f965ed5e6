// Decides which patches should exist. A patch opens only when all four children are built, so the
// tree never has a hole. What is in sight is ordered first; the rest of the circle is kept nearly
// as fine, so that turning round shows nothing coarse.
#include "view/ground/quadtree.h"

enum { KEPT_FRAMES = 120 };

// A painted texel may grow to this many pixels, on the patch's nearest corner seen square on.
static const float TEXEL_PIXELS[QUALITY_COUNT] = {4.8F, 4.0F, 3.2F};
#define FEWEST_OPENING_SIZES 0.8F
#define MOST_OPENING_SIZES 2.2F // bounds the number of patches on a very large screen
#define CLOSING_NEED 0.85F      // an open patch closes only below this, so that it does not flicker
#define UNSEEN_SHARE 0.7F       // of the need that a patch would have in sight
#define SHADE_PER_PIXEL 0.06F   // the fault of light that looks as bad as a pixel's error
#define IN_SIGHT_RANK 1e6F

typedef struct {
    Patch *patch;
    float rank;
} Wish;

typedef struct {
    Ground *ground;
    const Sight *sight;
    float hidden_below;
    int count;
    Wish wishes[MAX_ORDERS]; // the most pressing first
} Survey;

Box patch_box(const Patch *patch, const Sight *sight) {
    HeightRange heights = patch->shape.heights;
    vec3s low = sight_offset(sight, (Position){patch->area.x, heights.low, patch->area.z});
    vec3s size = vec3_of(patch->area.size, heights.high - heights.low, patch->area.size);
    return (Box){low, glms_vec3_add(low, size)};
}

float box_distance(Box box) {
    vec3s gap;
    for (int axis = 0; axis < 3; axis++)
        gap.raw[axis] = max_float(max_float(box.min.raw[axis], -box.max.raw[axis]), 0);
    return glms_vec3_norm(gap);
}

// Above 1, the patch is too coarse for this sight.
static float patch_need(const Ground *ground, const Patch *patch, const Sight *sight,
                        float distance) {
    if (patch->place.level == ground->recipe.finest_level) return 0;
    bool exact = sight->pixel_error == 0;
    if (exact && patch->place.level > PATCH_GRID_LEVEL) return IN_SIGHT_RANK / 2;
    float for_shape = exact ? 0 : patch->shape.error * sight->focal_length / sight->pixel_error;
    // Paint is stretched over a steep patch, so that needs more of it.
    float height =
        min_float(patch->shape.heights.high - patch->shape.heights.low, patch->area.size);
    float for_paint = hypotf(patch->area.size, height) * ground->opening_sizes;
    return max_float(for_shape, for_paint) / max_float(distance, sight->near);
}

bool quad_is_built(const Quad *quad) {
    for (int i = 0; quad && i < 4; i++)
        if (!quad->patches[i].mesh.id) return false;
    return quad;
}

static void wish_for(Survey *survey, Patch *patch, float rank) {
    if (patch->ordered || patch->edition == survey->ground->recipe.edition) return;
    int at = survey->count;
    if (at < MAX_ORDERS) survey->count++;
    for (; at > 0 && survey->wishes[at - 1].rank < rank; at--)
        if (at < MAX_ORDERS) survey->wishes[at] = survey->wishes[at - 1];
    if (at < MAX_ORDERS) survey->wishes[at] = (Wish){patch, rank};
}

static void survey_quad(Survey *survey, Quad *quad, float parent_error, float rank);

static void survey_patch(Survey *survey, Patch *patch) {
    Ground *ground = survey->ground;
    const Sight *sight = survey->sight;
    Box box = patch_box(patch, sight);
    float distance = box_distance(box);
    // The top of a coarse patch may be lower than that of the ground under it.
    box.max.y += patch->shape.error;
    bool seen = sight_sees_box(sight, box.min, box.max);
    bool matters = patch->shape.heights.high + patch->shape.error >= survey->hidden_below &&
                   (seen || distance < sight->far);
    float need = patch_need(ground, patch, sight, distance) * (seen ? 1 : UNSEEN_SHARE);
    patch->open = matters && need > (patch->open ? CLOSING_NEED : 1);
    if (!patch->open) return;
    PatchPlace first = {patch->place.level - 1, 2 * patch->place.column, 2 * patch->place.row};
    if (!patch->children)
        patch_cache_add(&ground->cache, ground->recipe.source.terrain, first, &patch->children);
    if (patch->children)
        survey_quad(survey, patch->children, patch->shape.error,
                    min_float(need, IN_SIGHT_RANK / 2) + (seen ? IN_SIGHT_RANK : 0));
}

static void survey_quad(Survey *survey, Quad *quad, float parent_error, float rank) {
    quad->wanted_frame = survey->ground->frame;
    for (Patch *patch = quad->patches; patch < quad->patches + 4; patch++) {
        patch->parent_error = parent_error;
        wish_for(survey, patch, rank);
        if (patch->mesh.id) survey_patch(survey, patch);
    }
}

// Orders what it can, and says whether anything in sight is missing.
static bool order_patches(Ground *ground, const Sight *sight, float hidden_below) {
    Survey survey = {.ground = ground, .sight = sight, .hidden_below = hidden_below};
    survey_quad(&survey, ground->roots, 0, 2 * IN_SIGHT_RANK);
    bool missing = survey.count && survey.wishes[0].rank >= IN_SIGHT_RANK;
    for (int i = 0; i < survey.count && ground->cache.orders_out < MAX_ORDERS; i++) {
        if (missing && survey.wishes[i].rank < IN_SIGHT_RANK) break;
        patch_cache_order(&ground->cache, survey.wishes[i].patch, &ground->recipe);
    }
    return missing;
}

// A mesh is made just fine enough to last until its paint is too coarse. The tolerance moves in
// steps, so that dragging a window's corner does not rebuild everything at each pixel.
static void fit_recipe(Ground *ground, const Sight *sight) {
    float sizes = sight->focal_length / (PATCH_TEXELS * TEXEL_PIXELS[sight->quality]);
    ground->opening_sizes = clamp_float(sizes, FEWEST_OPENING_SIZES, MOST_OPENING_SIZES);
    float tolerance = sight->pixel_error * ground->opening_sizes / sight->focal_length;
    tolerance = exp2f(floorf(4 * log2f(tolerance)) / 4);
    if (tolerance == ground->recipe.tolerance) return;
    ground->recipe.tolerance = tolerance;
    ground->recipe.shade_tolerance = SHADE_PER_PIXEL * max_float(sight->pixel_error, 1);
    ground->recipe.edition++;
}

void ground_update(Ground *ground, const Sight *sight, float hidden_below) {
    PatchCache *cache = &ground->cache;
    bool waits = sight->waits || !quad_is_built(ground->roots);
    ground->frame++;
    fit_recipe(ground, sight);
    // Memory may have run out; then it draws what it has, and tries again next frame.
    bool healthy = patch_cache_receive(cache, waits);
    while (order_patches(ground, sight, hidden_below) && waits && healthy)
        healthy = patch_cache_receive(cache, true);
    bool crowded = cache->quads[MAX_QUADS - MAX_QUADS / 8].owner;
    patch_cache_evict(cache, ground->frame - (crowded ? 0 : KEPT_FRAMES));
}
