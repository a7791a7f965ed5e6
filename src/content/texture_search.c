#include "content/texture_search.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "core/strings.h"
#include "formats/image_file.h"
#include "formats/model_file.h"

// No more than this many images are weighed as skins, since each is compared with the others.
enum { MAX_SKIN_CANDIDATES = 256, HEADER_PEEK_SIZE = 32 << 10 };

static const char *const OUTLYING[] = {"../skins", "../textures", "../skin.jpg", "../skin.png"};

static bool is_image(const FolderFile *file) {
    return image_file_named(file->name) || image_file_named_foreign(file->name);
}

static bool is_side_image(const char *stem) {
    static const char *const ENDINGS[] = {"_i",    "_glow",      "_norm",     "_normal", "_nm",
                                          "_n",    "_spec",      "_specular", "_gloss",  "_bump",
                                          "_mask", "_roughness", "_metallic", "_ao"};
    static const char *const STARTS[] = {"icon", "weapon", "w_", "screenshot", "preview", "thumb"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (string_ends_with_any_case(stem, ENDINGS[i])) return true;
    for (int i = 0; i < COUNT_OF(STARTS); i++)
        if (strncasecmp(stem, STARTS[i], strlen(STARTS[i])) == 0) return true;
    return false;
}

static bool belongs_to_other_model(const TextureSearch *search, const char *stem) {
    const FolderFile *other =
        figure_companion(search->folder, search->model, stem, path_extension(search->model->name));
    return other && other != search->model;
}

static void add_image(TextureSearch *search, const FolderFile *file, bool near) {
    Candidate image = {file, file_stem(file->name), near, false};
    image.skin = near && search->count < MAX_SKIN_CANDIDATES && image_file_named(file->name) &&
                 !is_side_image(image.stem.text) &&
                 !belongs_to_other_model(search, image.stem.text);
    search->images[search->count++] = image;
}

static bool in_skins_folder(const FolderFile *file) {
    FileStem folder = file_folder_name(file);
    return strcasecmp(folder.text, "skins") == 0 || strcasecmp(folder.text, "textures") == 0 ||
           strcasecmp(file_stem(file->name).text, "skin") == 0;
}

// Those that are absent stay empty.
static int open_outlying(const Folder *folder, const FolderFile *model, Arena *scratch,
                         Folder *out) {
    int total = 0;
    for (int i = 0; i < COUNT_OF(OUTLYING); i++) {
        char path[2 * PATH_SIZE];
        Error absent;
        snprintf(path, sizeof path, "%.*s%s", (int)(path_base_name(model->path) - model->path),
                 model->path, OUTLYING[i]);
        if (!folder_open(path, folder->sources, scratch, &out[i], &absent)) out[i] = (Folder){0};
        if (out[i].given) out[i] = (Folder){.files = out[i].given, .count = 1};
        total += out[i].count;
    }
    return total;
}

bool texture_search_begin(const Folder *folder, const FolderFile *model, Arena *scratch,
                          TextureSearch *out, Error *error) {
    int images = 0, beside = 0;
    for (const FolderFile *file = folder->files; file < folder->files + folder->count; file++) {
        images += is_image(file);
        beside += is_image(file) && folder_side_by_side(file, model);
    }
    Folder outlying[COUNT_OF(OUTLYING)] = {0};
    if (!images && !model->archive) images = open_outlying(folder, model, scratch, outlying);
    *out = (TextureSearch){folder, model, .images = ARENA_NEW(scratch, Candidate, images)};
    if (!out->images) return FAIL_NO_MEMORY(error);
    for (int near = 1; near >= 0; near--)
        for (const FolderFile *file = folder->files; file < folder->files + folder->count; file++)
            if (is_image(file) &&
                near == (beside ? folder_side_by_side(file, model) : in_skins_folder(file)))
                add_image(out, file, near);
    for (int i = 0; i < COUNT_OF(OUTLYING); i++)
        for (int k = 0; k < outlying[i].count; k++)
            if (is_image(&outlying[i].files[k])) add_image(out, &outlying[i].files[k], true);
    return true;
}

static void note_tried(TextureSearch *search, const char *stem) {
    char entry[TEXTURE_NAME_SIZE + 4];
    size_t length = strlen(search->tried);
    snprintf(entry, sizeof entry, "%s.*", stem);
    if (!strcasestr(search->tried, entry))
        snprintf(search->tried + length, TRIED_SIZE - length, "%s%s", length ? ", " : "", entry);
}

// How many folders the two paths have in common just above their files.
static int shared_folders(const char *a, const char *b) {
    const char *in_a = path_base_name(a), *in_b = path_base_name(b);
    int shared = 0;
    while (in_a > a && in_b > b) {
        char x = *--in_a, y = *--in_b;
        bool slash = strchr("/\\", x) && strchr("/\\", y);
        if (!slash && tolower((uint8_t)x) != tolower((uint8_t)y)) return max_int(shared - 1, 0);
        shared += slash;
    }
    return shared;
}

static const FolderFile *find_stem(TextureSearch *search, const char *stem, const char *hint,
                                   bool only_near) {
    const FolderFile *best = NULL;
    int best_score = -1;
    for (const Candidate *image = search->images; image < search->images + search->count; image++) {
        if (strcasecmp(image->stem.text, stem) != 0 || (only_near && !image->near)) continue;
        bool same_extension =
            strcasecmp(path_extension(image->file->name), path_extension(hint)) == 0;
        int score = shared_folders(image->file->name, hint) * 8 + image->near * 4 +
                    image_file_named(image->file->name) * 2 + same_extension;
        if (score <= best_score) continue;
        best = image->file;
        best_score = score;
    }
    if (!best) note_tried(search, stem);
    return best;
}

const FolderFile *texture_search_hint(TextureSearch *search, const char *hint) {
    if (!*path_base_name(hint)) return NULL;
    const FolderFile *exact = folder_find_beside(search->folder, search->model, hint);
    if (!exact || !image_file_named(exact->name))
        exact = folder_find_beside(search->folder, search->model, path_base_name(hint));
    bool elsewhere = path_base_name(hint) != hint && folder_find(search->folder, hint);
    if (exact && image_file_named(exact->name) && !elsewhere) return exact;
    // "body.v2" has no extension to drop, and "glass.tga.tga" has two.
    FileStem stem;
    string_copy(stem.text, sizeof stem.text, path_base_name(hint));
    while (image_file_named(stem.text) || image_file_named_foreign(stem.text))
        stem = file_stem(stem.text);
    const FolderFile *found = find_stem(search, stem.text, hint, false);
    return found || !*path_extension(stem.text)
               ? found
               : find_stem(search, file_stem(stem.text).text, hint, false);
}

const FolderFile *texture_search_near(TextureSearch *search, const char *stem) {
    return *stem ? find_stem(search, stem, "", true) : NULL;
}

static bool has_portrait(const TextureSearch *search, const FolderFile *image) {
    return figure_companion(search->folder, search->model, file_stem(image->name).text, "_i.pcx");
}

// A skin comes with a portrait, is not a team's, and is seldom a photograph's format.
static int skin_likelihood(const TextureSearch *search, const Candidate *image) {
    const char *name = image->file->name;
    bool team = strcasestr(image->stem.text, "ctf");
    return !team * 4 + has_portrait(search, image->file) * 2 +
           string_ends_with_any_case(name, ".pcx");
}

const FolderFile *texture_search_guess(TextureSearch *search) {
    FileStem own = file_stem(search->model->name), folder = file_folder_name(search->model);
    const char *const usual[] = {own.text, "skin", folder.text, "default", "base"};
    const FolderFile *best = NULL;
    for (int i = 0; !best && i < COUNT_OF(usual); i++) best = texture_search_near(search, usual[i]);
    int best_score = best ? INT32_MAX : -1;
    for (const Candidate *image = search->images; image < search->images + search->count; image++) {
        if (!image->skin) continue;
        int score =
            skin_likelihood(search, image) + 8 * (strcasestr(image->stem.text, own.text) != NULL);
        if (score <= best_score) continue;
        best = image->file;
        best_score = score;
    }
    return best;
}

const FolderFile *texture_search_presentable(TextureSearch *search, const FolderFile *stored) {
    const FolderFile *guess = has_portrait(search, stored) ? NULL : texture_search_guess(search);
    return guess && has_portrait(search, guess) ? guess : stored;
}

static float aspect_of(const FolderFile *file) {
    uint8_t start[HEADER_PEEK_SIZE];
    int width, height;
    Error unreadable;
    if (!image_file_measure(folder_peek(file, start, sizeof start), &width, &height, &unreadable))
        return NAN;
    return (float)width / (float)height;
}

bool texture_search_is_alternative(const TextureSearch *search, const Candidate *image,
                                   const FolderFile *worn) {
    if (!image->skin) return false;
    if (strcasecmp(path_extension(image->file->name), path_extension(worn->name)) == 0 ||
        has_portrait(search, image->file))
        return true;
    return fabsf(aspect_of(image->file) / aspect_of(worn) - 1) < 0.02F;
}
