// Decides which patches should exist. A patch gives way to its children only when all four have
// meshes, so the tree never has a hole. What is visible is requested first; the rest of the circle
// is kept nearly as fine, so that turning round shows nothing coarse.
#include "view/terrain/quadtree.h"

enum {
    KEPT_FRAMES = 120,
    // Paint from further up the tree than this is too blurred even to wait with.
    MOST_BORROWED_LEVELS = 2,
};

// A painted texel may grow to this many pixels, on the patch's nearest corner seen square on.
static const float TEXEL_PIXELS[QUALITY_COUNT] = {4.8F, 4.0F, 3.2F};
#define COARSE_OPENING_SIZES 0.3F
#define FEWEST_OPENING_SIZES 0.8F
#define MOST_OPENING_SIZES 2.2F // bounds the number of patches on a very large screen
#define CLOSING_NEED 0.85F      // an open patch closes only below this, so that it does not flicker
#define UNSEEN_SHARE 0.7F       // of the need that a patch would have if visible
#define SHADE_PER_PIXEL 0.06F   // the fault of light that looks as bad as a pixel's error
#define GREATEST_NEED 1e4F

typedef struct {
    bool seen;
    float need;
} Rank;

typedef struct {
    TerrainPatch *patch;
    PatchPart part;
    Rank rank;
} PatchRequest;

// What a patch hands down to its children.
typedef struct {
    float error;
    Rank rank;
    bool wants_paint;  // finer than its own
    int painted_level; // of the nearest ancestor that has paint
} ParentState;

typedef struct {
    Ground *ground;
    const DrawContext *context;
    float hidden_below;
    int count;
    PatchRequest requests[MAX_JOBS]; // the most pressing first
} RefineWalk;

// The ground under a coarse patch may be higher than its mesh.
static float patch_top(const TerrainPatch *patch) {
    return patch->shape.heights.high + patch->shape.error;
}

Box patch_box(const TerrainPatch *patch, const DrawContext *context) {
    HeightRange heights = patch->shape.heights;
    vec3s low = from_eye(context, (Position){patch->area.x, heights.low, patch->area.z});
    vec3s size = vec3_of(patch->area.size, heights.high - heights.low, patch->area.size);
    return (Box){low, glms_vec3_add(low, size)};
}

// Whether any of the ground under it can be seen, which its children's may be though its own
// mesh is not.
static bool patch_is_visible(const TerrainPatch *patch, const DrawContext *context,
                             float hidden_below) {
    Box box = patch_box(patch, context);
    box.max.y += patch->shape.error;
    if (patch_top(patch) < hidden_below || !box_is_visible(context, box.min, box.max)) return false;
    float size = patch->area.size / PATCH_BLOCKS;
    for (int row = 0; row < PATCH_BLOCKS; row++)
        for (int column = 0; column < PATCH_BLOCKS; column++) {
            float top = patch->shape.block_tops[row][column] + patch->shape.error;
            vec3s low = glms_vec3_add(box.min, vec3_of((float)column * size, 0, (float)row * size));
            vec3s high = vec3_of(low.x + size, (float)(top - context->camera.eye.y), low.z + size);
            if (top >= hidden_below && box_is_visible(context, low, high)) return true;
        }
    return false;
}

float box_distance(Box box) {
    vec3s gap;
    for (int axis = 0; axis < 3; axis++)
        gap.raw[axis] = max_float(max_float(box.min.raw[axis], -box.max.raw[axis]), 0);
    return glms_vec3_norm(gap);
}

// Above 1, the mesh is too coarse. Small patches nearby also keep culling tight.
static float shape_need(const Ground *ground, const TerrainPatch *patch, const DrawContext *context,
                        float distance) {
    float for_size = patch->area.size * ground->opening_sizes;
    float allowed = context->pixel_error;
    if (allowed == 0) allowed = patch->unseen ? INFINITY : ground->finest_error;
    return max_float(patch->shape.error * context->focal_length / allowed, for_size) / distance;
}

// Above 1, the paint is too coarse. It is stretched over a steep patch, so that needs more.
static float paint_need(const Ground *ground, const TerrainPatch *patch, float distance) {
    float size = patch->area.size, height = patch->shape.heights.high - patch->shape.heights.low;
    return hypotf(size, min_float(height, 2 * size)) * ground->opening_sizes / distance;
}

bool quad_is_built(const Quad *quad) {
    for (int i = 0; quad && i < 4; i++)
        if (!quad->patches[i].mesh.id) return false;
    return quad;
}

static bool outranks(Rank a, Rank b) {
    return a.seen != b.seen ? a.seen : a.need > b.need;
}

static void queue_request(RefineWalk *walk, TerrainPatch *patch, PatchPart part, Rank rank) {
    if (patch->pending || patch->versions[part] == walk->ground->params.versions[part]) return;
    int at = walk->count;
    if (at < MAX_JOBS) walk->count++;
    for (; at > 0 && outranks(rank, walk->requests[at - 1].rank); at--)
        if (at < MAX_JOBS) walk->requests[at] = walk->requests[at - 1];
    if (at < MAX_JOBS) walk->requests[at] = (PatchRequest){patch, part, rank};
}

static bool opens(bool open, float need) {
    return need > (open ? CLOSING_NEED : 1);
}

// A patch whose paint is fine enough gets it, and keeps its children until then.
static void visit_paint(RefineWalk *walk, TerrainPatch *patch, ParentState parent, Rank rank,
                        bool can_open) {
    int borrowed = parent.painted_level - patch->place.level;
    bool too_coarse = can_open && opens(patch->paint_open, rank.need);
    bool stopgap = !walk->context->waits && borrowed >= MOST_BORROWED_LEVELS && rank.need > 1;
    patch->paint_open = too_coarse || (patch->paint_open && !patch->painted && rank.seen);
    if (!patch->painted) rank.need = ldexpf(rank.need, min_int(borrowed, PATCH_GRID_LEVEL));
    if (!too_coarse || stopgap) queue_request(walk, patch, PATCH_PAINT, rank);
}

static void visit_quad(RefineWalk *walk, Quad *quad, ParentState parent);

static void visit_children(RefineWalk *walk, TerrainPatch *patch, ParentState parent) {
    Ground *ground = walk->ground;
    PatchPlace first = {patch->place.level - 1, 2 * patch->place.column, 2 * patch->place.row};
    if (!patch->children)
        patch_cache_add(&ground->cache, ground->params.source.terrain, first, &patch->children);
    if (patch->children) visit_quad(walk, patch->children, parent);
    ground->starved |= !patch->children;
}

static void visit_patch(RefineWalk *walk, TerrainPatch *patch, ParentState parent) {
    const Ground *ground = walk->ground;
    const DrawContext *context = walk->context;
    Box box = patch_box(patch, context);
    float distance = max_float(box_distance(box), context->near);
    bool seen = patch_is_visible(patch, context, walk->hidden_below);
    patch->unseen = !seen;
    if (!seen && (distance > context->far || patch_top(patch) < walk->hidden_below)) {
        patch->shape_open = patch->paint_open = false;
        return;
    }
    if (!seen) distance /= UNSEEN_SHARE;
    bool can_open = patch->place.level > ground->params.finest_level;
    float need = shape_need(ground, patch, context, distance);
    patch->shape_open = can_open && opens(patch->shape_open, need);
    if (parent.wants_paint)
        visit_paint(walk, patch, parent, (Rank){seen, paint_need(ground, patch, distance)},
                    can_open);
    else
        patch->paint_open = false;
    if (!patch->shape_open && !patch->paint_open) return;
    // Meshes are cheap and paint waits for them, so they go first.
    visit_children(walk, patch,
                   (ParentState){patch->shape.error,
                                 {seen, GREATEST_NEED + need},
                                 patch->paint_open,
                                 patch->painted ? patch->place.level : parent.painted_level});
}

static void visit_quad(RefineWalk *walk, Quad *quad, ParentState parent) {
    quad->wanted_frame = walk->ground->frame;
    for (TerrainPatch *patch = quad->patches; patch < quad->patches + 4; patch++) {
        patch->parent_error = parent.error;
        queue_request(walk, patch, PATCH_MESH, parent.rank);
        if (patch->mesh.id) visit_patch(walk, patch, parent);
    }
}

// Requests what it can, and says whether anything visible is missing.
static bool request_patches(Ground *ground, const DrawContext *context, float hidden_below) {
    RefineWalk walk = {.ground = ground, .context = context, .hidden_below = hidden_below};
    ParentState parent = {.rank = {true, INFINITY},
                          .wants_paint = ground_is_painted(ground),
                          .painted_level =
                              ground->roots->patches[0].place.level + MOST_BORROWED_LEVELS};
    visit_quad(&walk, ground->roots, parent);
    bool missing = walk.count && walk.requests[0].rank.seen;
    // Few unseen patches are requested at a time, so that what comes into view need not wait.
    int most = missing ? MAX_JOBS : MAX_JOBS / 4;
    for (const PatchRequest *request = walk.requests; request < walk.requests + walk.count;
         request++) {
        if (ground->cache.jobs_out >= most || request->rank.seen != missing) break;
        bool may_wait = request->part == PATCH_PAINT && !context->waits;
        if (may_wait && !patch_cache_has_time(&ground->cache)) continue;
        if (!request->patch->pending)
            patch_cache_request(&ground->cache, request->patch, request->part, &ground->params);
    }
    return missing;
}

// A mesh is made just fine enough to last until its paint is too coarse. The tolerance moves in
// steps, so that dragging a window's corner does not rebuild everything at each pixel.
static void fit_params(Ground *ground, const DrawContext *context) {
    const float steps_per_octave = 4;
    float sizes = context->focal_length / (PATCH_TEXELS * TEXEL_PIXELS[context->quality]);
    ground->opening_sizes = clamp_float(sizes, FEWEST_OPENING_SIZES, MOST_OPENING_SIZES);
    float tolerance = context->pixel_error * ground->opening_sizes / context->focal_length;
    tolerance = exp2f(floorf(steps_per_octave * log2f(tolerance)) / steps_per_octave);
    if (tolerance == ground->params.tolerance) return;
    ground->params.tolerance = tolerance;
    ground->params.shade_tolerance = SHADE_PER_PIXEL * max_float(context->pixel_error, 1);
    ground->params.versions[PATCH_MESH]++;
}

static void refine(Ground *ground, const DrawContext *context, float hidden_below) {
    PatchCache *cache = &ground->cache;
    bool waits = context->waits;
    // Memory may have run out; then it draws what it has, and tries again next frame.
    bool healthy = patch_cache_receive(cache, waits);
    while (request_patches(ground, context, hidden_below) && waits && healthy)
        healthy = patch_cache_receive(cache, true);
}

// A new tree is grown at once, but with coarse paint, so that the first frame is whole and soon.
static void refine_coarsely(Ground *ground, DrawContext context, float hidden_below) {
    float sizes = ground->opening_sizes;
    context.waits = true;
    ground->opening_sizes = COARSE_OPENING_SIZES;
    refine(ground, &context, hidden_below);
    ground->opening_sizes = sizes;
}

// A large map has more patches than the cache holds. Full detail then gives way evenly, since
// whichever patches came last would otherwise stay far coarser than the default.
static void refine_within_cache(Ground *ground, const DrawContext *context, float hidden_below) {
    for (;;) {
        ground->starved = false;
        refine(ground, context, hidden_below);
        if (!ground->starved || context->pixel_error > 0 || ground->finest_error > 1) return;
        ground->finest_error *= 2;
        ground->frame++;
        request_patches(ground, context, hidden_below);
        patch_cache_receive(&ground->cache, true);
        patch_cache_evict(&ground->cache, ground->frame);
    }
}

void ground_update(Ground *ground, const DrawContext *context, float hidden_below) {
    PatchCache *cache = &ground->cache;
    ground->frame++;
    fit_params(ground, context);
    if (!context->waits && !quad_is_built(ground->roots))
        refine_coarsely(ground, *context, hidden_below);
    refine_within_cache(ground, context, hidden_below);
    bool crowded = cache->quads[MAX_QUADS - MAX_QUADS / 8].owner;
    patch_cache_evict(cache, ground->frame - (crowded ? 0 : KEPT_FRAMES));
}
