#include "render/soft/tuned/tuned.h"

#include "platform/os.h"
#include "platform/pool.h"
#include "render/soft/tuned/work.h"

// Enough chunks to keep threads evenly busy, and few enough that tiles visit them all cheaply.
// Costs are in triangles.
enum { CHUNKS_WANTED = 24, LEAST_CHUNK_COST = 2048, ITEM_COST = 32 };

// Neighbouring tiles share texels and triangles, so a thread takes several in a row.
enum { JOBS_PER_THREAD = 64 };

// The share of a frame's tiles that each worker is left with, while the caller prepares the next
// frame. That takes about as long, and leaving more would only age the player's input.
#define LEFT_TO_A_WORKER 0.25F

struct Tuned {
    ThreadScratch thread_scratch[POOL_MAX_THREADS];
    Pool *pool;
    const Kernels *kernels;
    Buffer chunks; // each keeps its memory for the next frame
    int chunks_made, tiles_per_job;
    Work work;
};

static const Kernels *widest_kernels(SoftPath path) {
    if (path == SOFT_TUNED && kernels_avx512()) return kernels_avx512();
    if (path != SOFT_PORTABLE && kernels_avx2()) return kernels_avx2();
    if (path == SOFT_TUNED && kernels_neon()) return kernels_neon();
    return kernels_portable();
}

Tuned *tuned_create(int threads, SoftPath path) {
    Tuned *tuned = os_aligned_alloc(alignof(Tuned), sizeof *tuned);
    if (!tuned) return NULL;
    *tuned = (Tuned){0};
    tuned->kernels = widest_kernels(path);
    tuned->pool = pool_create(threads);
    if (tuned->pool) return tuned;
    os_aligned_free(tuned);
    return NULL;
}

static void scratch_free(ThreadScratch *scratch) {
    arena_free(&scratch->mesh);
    buffer_free(&scratch->vertices);
    buffer_free(&scratch->boxes);
    buffer_free(&scratch->triangles);
}

static void chunk_free(Chunk *chunk) {
    buffer_free(&chunk->bin_starts);
    buffer_free(&chunk->bin_entries);
}

void tuned_destroy(Tuned *tuned) {
    if (!tuned) return;
    pool_destroy(tuned->pool);
    for (int i = 0; i < POOL_MAX_THREADS; i++) scratch_free(&tuned->thread_scratch[i]);
    for (int i = 0; i < tuned->chunks_made; i++) chunk_free((Chunk *)tuned->chunks.data + i);
    buffer_free(&tuned->chunks);
    os_aligned_free(tuned);
}

void tuned_describe(const Tuned *tuned, char *out, size_t size) {
    int threads = pool_threads(tuned->pool);
    snprintf(out, size, "%s, %d thread%s", tuned->kernels->name, threads, threads > 1 ? "s" : "");
}

static int64_t cost_of(const Work *work, const DrawItem *item) {
    if (item->geometry) return ITEM_COST + item->geometry->index_count / 3;
    const SoftMesh *mesh = handles_find(&work->resources->meshes, item->mesh.id);
    return ITEM_COST + (mesh ? mesh->primitive_count : 0);
}

static int64_t cost_of_a_chunk(const Work *work) {
    int64_t total = 0;
    for (int p = 0; p < work->frame.pass_count; p++)
        for (int i = 0; i < work->frame.passes[p].item_count; i++)
            total += cost_of(work, &work->frame.passes[p].items[i]);
    return total / CHUNKS_WANTED > LEAST_CHUNK_COST ? total / CHUNKS_WANTED : LEAST_CHUNK_COST;
}

static Chunk *add_chunk(Tuned *tuned) {
    Work *work = &tuned->work;
    size_t made = (size_t)tuned->chunks_made * sizeof(Chunk);
    work->chunks = buffer_reserve(&tuned->chunks, made + sizeof(Chunk), made);
    if (!work->chunks) return NULL;
    if (work->chunk_count == tuned->chunks_made) work->chunks[tuned->chunks_made++] = (Chunk){0};
    return &work->chunks[work->chunk_count++];
}

// Even an empty pass gets a chunk, since it may clear the depth.
static bool split_pass(Tuned *tuned, const SoftPass *pass, int64_t chunk_cost, Arena *scratch) {
    const Pass *source = pass->pass;
    Draw *draws = ARENA_NEW(scratch, Draw, source->item_count);
    if (!draws) return false;
    int next = 0;
    do {
        Chunk *chunk = add_chunk(tuned);
        if (!chunk) return false;
        int first = next;
        for (int64_t cost = 0; cost < chunk_cost && next < source->item_count; next++)
            cost += cost_of(&tuned->work, &source->items[next]);
        chunk->pass = pass;
        chunk->items = next > first ? &source->items[first] : NULL;
        chunk->draws = &draws[first];
        chunk->item_count = next - first;
        chunk->clears_depth = source->clear_depth && first == 0;
    } while (next < source->item_count);
    return true;
}

static bool split_frame(Tuned *tuned, Arena *scratch) {
    const Frame *frame = &tuned->work.frame;
    SoftPass *passes = ARENA_NEW(scratch, SoftPass, frame->pass_count);
    if (!passes) return false;
    int64_t chunk_cost = cost_of_a_chunk(&tuned->work);
    for (int p = 0; p < frame->pass_count; p++) {
        passes[p] = soft_pass_prepare(frame, &frame->passes[p]);
        if (!split_pass(tuned, &passes[p], chunk_cost, scratch)) return false;
    }
    return true;
}

static void build_chunk(void *context, int index, int thread) {
    Tuned *tuned = context;
    Chunk *chunk = &tuned->work.chunks[index];
    ThreadScratch *scratch = &tuned->thread_scratch[thread];
    chunk->scratch = scratch;
    chunk->first_triangle = scratch->triangle_count;
    chunk->triangle_count = 0;
    tuned->kernels->build_chunk(&tuned->work, chunk);
    bins_fill(chunk, &tuned->work);
    scratch->triangle_count += (size_t)chunk->triangle_count;
}

static void number_triangles(const Work *work) {
    int next = 1;
    for (int i = 0; i < work->chunk_count; i++) {
        Chunk *chunk = &work->chunks[i];
        chunk->triangles = chunk->triangle_count ? chunk_triangles(chunk) : NULL;
        chunk->first_owner = next;
        next += chunk->triangle_count;
    }
}

static void draw_tiles(void *context, int index, int thread) {
    Tuned *tuned = context;
    int first = index * tuned->tiles_per_job;
    int end = min_int(first + tuned->tiles_per_job, tuned->work.tile_count);
    tuned->kernels->draw_tiles(&tuned->work, first, end, &tuned->thread_scratch[thread].counts);
}

bool tuned_draw(Tuned *tuned, const Resources *resources, const Frame *frame, FrameBuffer target,
                Arena *scratch) {
    int columns = (frame->width + TILE_WIDTH - 1) / TILE_WIDTH;
    int rows = (frame->height + TILE_HEIGHT - 1) / TILE_HEIGHT;
    tuned->work = (Work){.resources = resources,
                         .frame = *frame,
                         .target = target,
                         .tile_columns = columns,
                         .tile_count = columns * rows};
    if (!split_frame(tuned, scratch)) return false;
    for (int i = 0; i < POOL_MAX_THREADS; i++) tuned->thread_scratch[i].triangle_count = 0;
    pool_run(tuned->pool, tuned->work.chunk_count, build_chunk, tuned);
    number_triangles(&tuned->work);
    tuned->tiles_per_job = 1 + columns * rows / (JOBS_PER_THREAD * pool_threads(tuned->pool));
    int jobs = 1 + (columns * rows - 1) / tuned->tiles_per_job;
    float left = LEFT_TO_A_WORKER * (float)(pool_threads(tuned->pool) - 1);
    pool_begin(tuned->pool, jobs, (int)((float)jobs * (1 - left)), draw_tiles, tuned);
    return true;
}

Overdraw tuned_finish(Tuned *tuned) {
    pool_end(tuned->pool);
    Overdraw sum = {0};
    float pixels = (float)tuned->work.frame.width * (float)tuned->work.frame.height;
    for (int i = 0; i < pool_threads(tuned->pool); i++) {
        PixelCounts *counts = &tuned->thread_scratch[i].counts;
        sum.tested += (float)counts->tested / pixels;
        sum.shaded += (float)counts->shaded / pixels;
        sum.blended += (float)counts->blended / pixels;
        *counts = (PixelCounts){0};
    }
    return sum;
}
