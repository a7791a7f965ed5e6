// One picture of a model, and one each of many.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/viewer/catalogue.h"
#include "app/viewer/pictures.h"
#include "core/file.h"
#include "core/log.h"
#include "formats/png.h"
#include "viewer/framing.h"

enum { STILL_SIDE = 720, THUMBNAIL_SIDE = 256 };

#define ERASE_LINE "\r\033[K"

bool pictures_save_png(const Image *picture, const char *path, Error *error) {
    Writer file = {0};
    png_write(picture, &file);
    bool saved = file_save(path, &file, error);
    writer_free(&file);
    return saved;
}

bool pictures_save_still(Booth *booth, Viewer viewer, int width, int height, const char *path,
                         Error *error) {
    Arena arena = {0};
    Image picture;
    framing_fit(&viewer.studio_orbit,
                framing_cloud(viewer.subject.figure, &viewer.timeline, false, &arena),
                (float)width / (float)height);
    bool saved = image_create(&arena, width, height, &picture, error) &&
                 booth_photograph(booth, viewer, &picture, error) &&
                 pictures_save_png(&picture, path, error);
    arena_free(&arena);
    return saved;
}

bool pictures_write_still(Viewer viewer, const Options *options, Error *error) {
    int width = given_or(options->width, STILL_SIDE),
        height = given_or(options->height, STILL_SIDE);
    Booth booth;
    bool written = booth_open(&booth, options, width, height, error) &&
                   pictures_save_still(&booth, viewer, width, height, options->shot, error);
    booth_close(&booth);
    return written;
}

static bool same_flat_name(const char *a, const char *b) {
    for (; *a && *b; a++, b++)
        if (*a != *b && !(strchr("/-", *a) && strchr("/-", *b))) return false;
    return *a == *b;
}

// hero/tris.md2 gives hero-tris.md2.png. Keeping the extension spares a skin named like its model.
static void thumbnail_path(const Catalogue *catalogue, int index, const char *folder,
                           char out[PATH_SIZE]) {
    const char *name = catalogue_entry(catalogue, index)->name;
    int copy = 1;
    for (int i = 0; i < index; i++)
        copy += same_flat_name(catalogue_entry(catalogue, i)->name, name);
    if (copy > 1)
        snprintf(out, PATH_SIZE, "%s/%s.%d.png", folder, name, copy);
    else
        snprintf(out, PATH_SIZE, "%s/%s.png", folder, name);
    for (char *c = out + strnlen(folder, PATH_SIZE - 2) + 1; (c = strchr(c, '/'));) *c = '-';
}

static bool write_thumbnail(Booth *booth, const Catalogue *catalogue, int index,
                            const Options *options, Error *error) {
    Specimen *specimen =
        specimen_load(catalogue_entry(catalogue, index)->place, options->content.skin, NULL, error);
    if (!specimen) return false;
    char path[PATH_SIZE];
    thumbnail_path(catalogue, index, options->thumbnails, path);
    Viewer viewer;
    bool written = specimen_present(specimen, options, &viewer, error);
    viewer.subject.serial += (Serial)index;
    written =
        written && pictures_save_still(booth, viewer, given_or(options->width, THUMBNAIL_SIDE),
                                       given_or(options->height, THUMBNAIL_SIDE), path, error);
    specimen_free(specimen);
    return written;
}

static bool write_thumbnails(Booth *booth, const Catalogue *catalogue, const Options *options,
                             Error *error) {
    int count = catalogue_count(catalogue), failures = 0;
    bool on_terminal = isatty(STDERR_FILENO);
    for (int i = 0; i < count; i++) {
        if (on_terminal) fprintf(stderr, "%d of %d", i + 1, count);
        bool written = write_thumbnail(booth, catalogue, i, options, error);
        if (on_terminal) fputs(ERASE_LINE, stderr);
        if (!written) log_error(error);
        failures += !written;
    }
    log_note("wrote %d of %d thumbnails to %s", count - failures, count, options->thumbnails);
    *error = (Error){0}; // each has been told already
    return !failures;
}

bool pictures_write_thumbnails(const Options *options, Error *error) {
    Catalogue catalogue = {0};
    for (int i = 0; i < options->path_count; i++) catalogue_add(&catalogue, options->paths[i]);
    Booth booth = {0};
    bool written = (catalogue_count(&catalogue) || FAIL(error, "holds no model") ||
                    FAIL_IN(error, options->paths[0])) &&
                   folder_create(options->thumbnails, error) &&
                   booth_open(&booth, options, given_or(options->width, THUMBNAIL_SIDE),
                              given_or(options->height, THUMBNAIL_SIDE), error) &&
                   write_thumbnails(&booth, &catalogue, options, error);
    booth_close(&booth);
    catalogue_free(&catalogue);
    return written;
}
