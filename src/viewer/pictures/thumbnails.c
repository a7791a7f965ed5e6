// A picture of each of many models.

#include "client/outputs.h"
#include "content/load.h"
#include "platform/files.h"
#include "viewer/model_list.h"
#include "viewer/pictures/pictures.h"

enum { THUMBNAIL_SIDE = 256 };

#define ERASE_LINE "\r\033[K"

typedef struct {
    char *path;
    int entry;
} Thumbnail;

typedef struct {
    const Options *options;
    int width, height;
    ModelList models;
    int count;
    const char **paths; // for each entry
    ListingCache listings;
} Thumbnails;

static int compare_thumbnails(const void *a, const void *b) {
    const Thumbnail *first = a, *second = b;
    int order = strcmp(first->path, second->path);
    return order ? order : first->entry - second->entry;
}

// hero/tris.md2 gives hero-tris.md2.png. Keeping the extension spares a skin named like its model.
// A name that comes twice is numbered.
static bool choose_paths(Thumbnails *all) {
    Arena *arena = &all->models.arena;
    Thumbnail *sorted = ARENA_NEW(arena, Thumbnail, all->count);
    all->paths = ARENA_NEW(arena, const char *, all->count);
    if (!sorted || !all->paths) return false;
    for (int i = 0; i < all->count; i++) {
        const char *name = model_list_entry(&all->models, i)->name;
        sorted[i] = (Thumbnail){arena_copy(arena, name, strlen(name)), i};
        if (!sorted[i].path) return false;
        for (char *at = sorted[i].path; *at; at++)
            if (*at == '/') *at = '-';
    }
    qsort(sorted, (size_t)all->count, sizeof *sorted, compare_thumbnails);
    for (int i = 0, copy = 1; i < all->count; i++) {
        char number[NAME_SIZE] = "", path[PATH_SIZE];
        copy = i && strcmp(sorted[i].path, sorted[i - 1].path) == 0 ? copy + 1 : 1;
        if (copy > 1) snprintf(number, sizeof number, ".%d", copy);
        snprintf(path, sizeof path, "%s/%s%s.png", all->options->thumbnails, sorted[i].path,
                 number);
        all->paths[sorted[i].entry] = arena_copy(arena, path, strlen(path));
        if (!all->paths[sorted[i].entry]) return false;
    }
    return true;
}

static LoadedModel *load_entry(Thumbnails *all, int entry, Sources *sources, Error *error) {
    return loaded_model_load(model_list_entry(&all->models, entry)->place,
                             all->options->content.skin, &all->listings, sources, error);
}

// A picture in the way that the game did not draw may be a model's skin. Only loading them all can
// tell, so that is done only then.
static bool check_paths(Thumbnails *all, Error *error) {
    bool any_foreign = false;
    for (int i = 0; i < all->count; i++) {
        const char *path = all->paths[i];
        if (!output_check(path, OUTPUT_PNG, error)) return false;
        any_foreign |=
            file_kind(path) == FILE_ORDINARY && !image_is_render(&(FolderFile){path, path});
    }
    if (!any_foreign) return true;
    Sources sources = {0};
    for (int i = 0; i < all->count; i++) loaded_model_free(load_entry(all, i, &sources, error));
    bool spared = true;
    for (int i = 0; spared && i < all->count; i++)
        if (sources_include(&sources, all->paths[i]))
            spared = output_refuse_input(all->paths[i], error);
    sources_free(&sources);
    return spared;
}

static bool write_one(Thumbnails *all, Offscreen *offscreen, int entry, Error *error) {
    LoadedModel *model = load_entry(all, entry, NULL, error);
    if (!model) return false;
    Viewer viewer;
    bool written = loaded_model_present(model, all->options, &viewer, error);
    viewer.shown.serial += (Serial)entry;
    if (written)
        written = pictures_save_still(offscreen, viewer, all->width, all->height, all->paths[entry],
                                      error);
    loaded_model_free(model);
    return written;
}

static bool write_each(Thumbnails *all, Offscreen *offscreen, Error *error) {
    int failures = 0;
    bool on_terminal = os_is_terminal(stderr);
    for (int i = 0; i < all->count; i++) {
        if (on_terminal) fprintf(stderr, "%d of %d", i + 1, all->count);
        fflush(stderr);
        bool written = write_one(all, offscreen, i, error);
        if (on_terminal) fputs(ERASE_LINE, stderr);
        if (!written) log_error(error);
        if (!written) failures++;
    }
    log_note("wrote %d of %d thumbnails to %s", all->count - failures, all->count,
             all->options->thumbnails);
    *error = (Error){0}; // each has been told already
    return !failures;
}

static bool write_all(Thumbnails *all, Error *error) {
    const Options *options = all->options;
    if (!all->count) return FAIL_FILE(error, options->paths[0], "holds no model");
    if (!choose_paths(all)) return FAIL_NO_MEMORY(error);
    if (!folder_create(options->thumbnails, error)) return false;
    if (!check_paths(all, error)) return false;
    Offscreen offscreen;
    bool written = offscreen_open(&offscreen, options, all->width, all->height, error);
    if (written) written = write_each(all, &offscreen, error);
    offscreen_close(&offscreen);
    return written;
}

bool pictures_write_thumbnails(const Options *options, Error *error) {
    Thumbnails all = {options, given_or(options->width, THUMBNAIL_SIDE),
                      given_or(options->height, THUMBNAIL_SIDE)};
    for (int i = 0; i < options->path_count; i++) model_list_add(&all.models, options->paths[i]);
    all.count = model_list_count(&all.models);
    bool written = write_all(&all, error);
    listing_cache_free(&all.listings);
    model_list_free(&all.models);
    return written;
}
