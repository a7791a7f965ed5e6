// The cache holds one set of assets. A reload makes the next set beside it on a worker thread,
// which also frees the last, so that a frame never waits for a disk or for memory to be given back.
#include "content/asset_cache.h"

#include <assert.h>

#include "content/asset.h"
#include "core/load_progress.h"
#include "core/random.h"
#include "core/strings.h"
#include "platform/os.h"
#include "platform/pool.h"

enum { MAX_ASSETS = 112 };
// A change must look the same twice, this far apart, so that most writers have finished. But a
// folder that never rests, as during a download, must not hold up what has been saved.
#define LOOK_SECONDS 0.12
enum { MOST_RESTLESS_LOOKS = 5 };

// Every asset has a slot: the rows of ASSET_KINDS, each as often as its count.
typedef struct {
    Content content;
    Asset *used[MAX_ASSETS];  // what the content points into
    Asset *tried[MAX_ASSETS]; // the same, or the attempt that failed
    Sources listed;
    uint64_t unused_files; // a hash of what was said of them, so that it is said once
} AssetSet;

struct AssetCache {
    DataFolders data;
    unsigned wanted_groups;
    AssetSet *current;
    Pool *worker;
    bool working, has_request;
    ContentChoice request;
    double next_look;

    // The worker's own, while it is `working`.
    unsigned groups;
    bool has_new_groups;
    AssetSet *next, *retired;
    ContentChoice choice;
    Reload reload;
    Serial next_serial;
    uint64_t last_change;
    int restless_looks;
};

static Asset *hold(Asset *asset) {
    if (asset) asset->references++;
    return asset;
}

static void release(Asset *asset) {
    if (!asset || --asset->references) return;
    sources_free(&asset->sources);
    arena_free(&asset->arena);
    free(asset);
}

static void set_free(AssetSet *set) {
    if (!set) return;
    for (int slot = 0; slot < MAX_ASSETS; slot++) {
        release(set->used[slot]);
        release(set->tried[slot]);
    }
    sources_free(&set->listed);
    free(set);
}

// As sources_change, for every file and folder behind the set.
static uint64_t set_change(const AssetSet *set) {
    uint64_t change = sources_change(&set->listed);
    for (int slot = 0; slot < MAX_ASSETS; slot++) {
        uint64_t own = set->tried[slot] ? sources_change(&set->tried[slot]->sources) : 0;
        if (own) change = hash_bytes(change, &own, sizeof own) | 1;
    }
    return change;
}

static Asset *set_find(const AssetSet *set, uint64_t key) {
    for (int slot = 0; set && slot < MAX_ASSETS; slot++)
        if (set->tried[slot] && set->tried[slot]->key == key) return set->tried[slot];
    return NULL;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

static uint64_t hash_file(uint64_t hash, const FolderFile *file) {
    return hash_text(hash, file ? file->path : "");
}

static uint64_t hash_files(uint64_t key, const AssetFiles *files) {
    const SkyOverride *sky = &files->sky_override;
    const double numbers[] = {files->raw.columns, files->raw.rows,  files->raw.type, sky->top_turn,
                              sky->bottom_turn,   sky->upside_down, sky->horizon,    sky->gain};
    key = hash_bytes(key, numbers, sizeof numbers);
    key = hash_text(hash_text(hash_text(key, files->name), files->skin), sky->sides);
    key = hash_file(hash_file(key, files->folder.given), files->sky.whole);
    key = hash_file(key, files->material.color);
    for (int i = 0; i < SKY_FACES; i++) key = hash_file(key, files->sky.faces[i]);
    for (int i = 0; i < files->folder.count; i++) key = hash_file(key, &files->folder.files[i]);
    for (int i = 0; i < files->item_count; i++) key = hash_files(key, &files->items[i]);
    return key;
}

// One slot of the next set, on its way.
typedef struct {
    const AssetKind *kind;
    int index;
    bool found;
    AssetLoad load; // its asset is NULL unless it must be loaded
    Error error;
} SlotJob;

static void note_failure(Reload *reload, const Error *error) {
    if (!reload->failed) reload->error = *error;
    reload->failed = true;
}

// Gives the slot an asset: one that the next set or the current one has already, or an empty one.
static bool find_asset(AssetCache *cache, AssetSearch search, int slot, SlotJob *job) {
    AssetLoad *load = &job->load;
    search.notes = &load->notes;
    if (slot != ASSET_CONFIG && !(job->kind->groups & cache->groups)) return true;
    if (!job->kind->find(&search, job->index, &load->files, &job->error)) return false;
    if (!load->files.path) return true;

    uint64_t key = hash_files((uint64_t)(job->kind - ASSET_KINDS), &load->files);
    Asset *asset = set_find(cache->next, key), *old = set_find(cache->current, key);
    if (!asset && old && !sources_change(&old->sources)) asset = old;
    if (!asset) {
        asset = load->asset = calloc(1, sizeof *asset);
        if (!asset) return FAIL_NO_MEMORY(&job->error);
        *asset = (Asset){.serial = cache->next_serial, .key = key};
        cache->next_serial += MAX_NAMED_PREFABS;
        const Asset *used = cache->current ? cache->current->used[slot] : NULL;
        if (used && used->key == key) load->previous = used->data;
    }
    cache->next->tried[slot] = hold(asset);
    return true;
}

static void load_asset(void *jobs, int index, int thread) {
    (void)thread;
    SlotJob *job = (SlotJob *)jobs + index;
    Asset *asset = job->load.asset;
    if (!asset) return;
    job->load.files.folder.sources = &asset->sources;
    void *data = arena_alloc(&asset->arena, 1, job->kind->size);
    if (!data) error_set(&job->error, "out of memory");
    load_progress_begin(job->load.files.path);
    if (data && job->kind->load(&job->load, data, &job->error)) {
        asset->data = data;
    } else {
        error_set_file(&job->error, job->load.files.path);
        arena_free(&asset->arena);
    }
    load_progress_end();
    arena_free(&job->load.scratch);
}

static void report_load(Reload *reload, const SlotJob *job) {
    const AssetLoad *load = &job->load;
    if (!load->asset->data) {
        note_failure(reload, &job->error);
        return;
    }
    string_copy(reload->file, PATH_SIZE, load->files.path);
    for (int i = 0; i < load->notes.count; i++) log_note("%s", load->notes.text[i]);
    log_warnings(&load->warnings);
}

// Fills the slots from `first` up to `end`. Where one fails, the current set's asset stays.
static void fill_slots(AssetCache *cache, const AssetSearch *search, SlotJob *jobs, int first,
                       int end, Pool *pool) {
    for (int slot = first; slot < end; slot++) {
        jobs[slot].found = find_asset(cache, *search, slot, &jobs[slot]);
        if (!jobs[slot].found) note_failure(&cache->reload, &jobs[slot].error);
    }
    if (cache->reload.failed && !cache->current) return; // no need to wait for the rest
    pool_run(pool, end - first, load_asset, jobs + first);
    for (int slot = first; slot < end; slot++) {
        const SlotJob *job = &jobs[slot];
        if (job->load.asset) report_load(&cache->reload, job);
        Asset *asset = cache->next->tried[slot];
        bool failed = !job->found || (asset && !asset->data);
        if (failed) asset = cache->current ? cache->current->used[slot] : NULL;
        cache->next->used[slot] = hold(asset);
        if (asset) job->kind->publish(asset, job->index, &cache->next->content.assets);
    }
}

static void report_unused_files(AssetCache *cache, const AssetSearch *search) {
    Warnings notes = {0};
    unused_files_note(search->layers, search->config, &notes);
    cache->next->unused_files = hash_bytes(0, &notes, sizeof notes);
    if (cache->current && cache->current->unused_files == cache->next->unused_files) return;
    for (int i = 0; i < notes.count; i++) log_note("%s", notes.text[i]);
}

static void keep_current_assets(AssetCache *cache) {
    if (!cache->current) return;
    cache->next->content = cache->current->content;
    for (int slot = 0; slot < MAX_ASSETS; slot++)
        cache->next->used[slot] = hold(cache->current->used[slot]);
}

static void fill_set(AssetCache *cache, SlotJob *jobs, Arena *scratch, Pool *pool) {
    Content *content = &cache->next->content;
    content->choice = cache->choice;
    Layers layers;
    AssetSearch search = {&layers,       &content->choice,     NULL,
                          cache->groups, &cache->next->listed, scratch};
    if (!layers_open(&cache->data, search.choice, search.listed, scratch, &layers,
                     &cache->reload.error)) {
        cache->reload.failed = true;
        keep_current_assets(cache);
        return;
    }
    layers_list(&layers, layers.count, SKY_COLLECTION, &content->skies);
    layers_list(&layers, layers.count, CHARACTER_COLLECTION, &content->characters);

    int count = 0;
    for (const AssetKind *kind = ASSET_KINDS; kind->count; kind++)
        for (int index = 0; index < kind->count; index++, count++) {
            assert(count < MAX_ASSETS);
            jobs[count].kind = kind;
            jobs[count].index = index;
        }
    fill_slots(cache, &search, jobs, ASSET_CONFIG, ASSET_CONFIG + 1, pool);
    search.config = content->assets.config;
    if (!search.config) return;
    report_unused_files(cache, &search);
    fill_slots(cache, &search, jobs, ASSET_CONFIG + 1, count, pool);
}

// Makes cache->next from cache->choice, and says in cache->reload how that went.
static void load_next_set(AssetCache *cache, int threads) {
    Arena scratch = {0};
    SlotJob *jobs = ARENA_NEW(&scratch, SlotJob, MAX_ASSETS);
    Pool *pool = pool_create(threads);
    if (jobs && pool) cache->next = calloc(1, sizeof *cache->next);
    if (cache->next) {
        fill_set(cache, jobs, &scratch, pool);
    } else {
        error_set(&cache->reload.error, "out of memory");
        cache->reload.failed = true;
    }
    pool_destroy(pool);
    arena_free(&scratch);
}

AssetCache *asset_cache_open(const DataFolders *data, const ContentChoice *choice, unsigned groups,
                             int threads, Error *error) {
    AssetCache *cache = calloc(1, sizeof *cache);
    if (!cache) return NULL_NO_MEMORY(error);
    *cache = (AssetCache){*data, groups, .groups = groups, .choice = *choice, .next_serial = 1};
    choice_settle(&cache->choice);
    load_next_set(cache, threads);
    cache->current = cache->next;
    cache->next = NULL;
    if (!cache->reload.failed) return cache;
    *error = cache->reload.error;
    asset_cache_close(cache);
    return NULL;
}

void asset_cache_close(AssetCache *cache) {
    if (!cache) return;
    pool_destroy(cache->worker);
    set_free(cache->current);
    set_free(cache->next);
    set_free(cache->retired);
    free(cache);
}

const Content *asset_cache_content(const AssetCache *cache) {
    return &cache->current->content;
}

bool asset_cache_has_read(const AssetCache *cache, const char *path) {
    for (int slot = 0; slot < MAX_ASSETS; slot++) {
        const Asset *asset = cache->current->used[slot];
        if (asset && sources_include(&asset->sources, path)) return true;
    }
    return false;
}

static bool next_set_differs(const AssetCache *cache) {
    if (!cache->next || !cache->current) return false;
    return memcmp(cache->next->used, cache->current->used, sizeof cache->next->used) != 0;
}

static void take_next_set(AssetCache *cache) {
    if (!cache->next) return;
    cache->retired = cache->current;
    cache->current = cache->next;
    cache->next = NULL;
}

bool asset_cache_add_groups(AssetCache *cache, unsigned groups) {
    bool is_new = groups & ~cache->wanted_groups;
    cache->wanted_groups |= groups;
    if (!is_new || cache->worker) return false;
    cache->groups = cache->wanted_groups;
    set_free(cache->retired);
    cache->retired = NULL;
    load_next_set(cache, 0);
    bool differs = next_set_differs(cache);
    take_next_set(cache);
    return differs;
}

bool asset_cache_watch(AssetCache *cache, Error *error) {
    if (!cache->worker) cache->worker = pool_create(POOL_ONE_WORKER);
    if (!cache->worker) return FAIL_NO_MEMORY(error);
    return true;
}

void asset_cache_choose(AssetCache *cache, const ContentChoice *choice) {
    cache->request = *choice;
    cache->has_request = true;
}

static bool change_has_settled(AssetCache *cache) {
    uint64_t before = cache->last_change;
    cache->last_change = set_change(cache->current);
    cache->restless_looks = cache->last_change ? cache->restless_looks + 1 : 0;
    if (!cache->last_change) return false;
    return cache->last_change == before || cache->restless_looks >= MOST_RESTLESS_LOOKS;
}

static void reload_in_background(void *context, int thread) {
    (void)thread;
    AssetCache *cache = context;
    Reload *reload = &cache->reload;
    set_free(cache->retired);
    cache->retired = NULL;
    if (!reload->chosen && !cache->has_new_groups && !change_has_settled(cache)) return;
    cache->restless_looks = 0;
    load_next_set(cache, 1);
    if (reload->chosen && reload->failed) {
        set_free(cache->next);
        cache->next = NULL;
        reload->chosen = false;
    }
    reload->changed = next_set_differs(cache);
}

bool asset_cache_poll(AssetCache *cache, Reload *out) {
    if (cache->working && pool_collect(cache->worker, false)) {
        cache->working = false;
        cache->next_look = os_clock() + LOOK_SECONDS;
        take_next_set(cache);
        *out = cache->reload;
        out->overtaken = cache->has_request;
        return out->changed || out->chosen || out->failed;
    }
    if (cache->worker && !cache->working &&
        (cache->has_request || os_clock() >= cache->next_look)) {
        cache->choice = cache->has_request ? cache->request : cache->current->content.choice;
        cache->reload = (Reload){.chosen = cache->has_request};
        cache->has_request = false;
        cache->has_new_groups = cache->groups != cache->wanted_groups;
        cache->groups = cache->wanted_groups;
        cache->working = true;
        pool_submit(cache->worker, reload_in_background, cache);
    }
    return false;
}
