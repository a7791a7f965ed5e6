#include "content/material.h"

#include <ctype.h>

#include "asset/mipmap.h"
#include "content/load.h"
#include "core/strings.h"
#include "formats/image_file.h"

enum { HEIGHT_SIDE = 512, NORMAL_SIDE = 1024 };
// Occlusion dims only the sky's light, which is about this share of all.
#define OCCLUSION_SHARE 0.6F

typedef enum { MAP_UNNAMED, MAP_COLOR, MAP_OCCLUSION, MAP_HEIGHT, MAP_NORMAL, MAP_OTHER } MapKind;

// Occlusion is in the red of "arm" and "orm", as it is of a grey image.
static const char *const MAP_WORDS[] = {
    [MAP_COLOR] =
        " color colour basecolor basecolour colormap albedo albedotransparency diffuse diff dif col alb basemap ",
    [MAP_OCCLUSION] = " ao occlusion ambientocclusion occ arm orm ",
    [MAP_HEIGHT] = " height heightmap displacement disp displace bump ",
    [MAP_NORMAL] = " normal normals normalgl normaldx normalmap nor nrm norm nmap ",
    [MAP_OTHER] =
        " roughness rough rgh gloss glossiness smoothness metallic metalness metallicsmoothness specular spec refl opacity mask maskmap emission cavity translucency preview thumb thumbnail render sphere cube ",
};
// These count only at the very end, as in T_Moss_D.
static const char *const MAP_LETTERS[] = {[MAP_COLOR] = " d c bc ",
                                          [MAP_OCCLUSION] = "",
                                          [MAP_HEIGHT] = " h ",
                                          [MAP_NORMAL] = " n ",
                                          [MAP_OTHER] = " r m s "};

// The last word that names a map decides, since a material may itself be called "rough plaster".
static MapKind kind_of(const FolderFile *file) {
    if (!image_file_named(file->name) || string_find(file->name, "preview")) return MAP_OTHER;
    MapKind kind = MAP_UNNAMED;
    const char *start = path_base_name(file->name), *end = path_extension(start);
    for (const char *at = start; at < end; at++) {
        int length = 0;
        while (at + length < end && isalpha((uint8_t)at[length])) length++;
        char word[NAME_SIZE];
        snprintf(word, sizeof word, " %.*s ", length, at);
        for (MapKind each = MAP_COLOR; length && each <= MAP_OTHER; each++) {
            bool by_letter =
                at > start && at + length == end && string_find(MAP_LETTERS[each], word);
            if (by_letter || string_find(MAP_WORDS[each], word)) kind = each;
        }
        at += length;
    }
    return kind;
}

static int count_of(const Folder *folder, MapKind kind) {
    int count = 0;
    for (int i = 0; i < folder->count; i++)
        if (kind_of(&folder->files[i]) == kind) count++;
    return count;
}

// The one whose name starts most as `like`'s does, and then the largest. NULL if there is none.
static const FolderFile *best_of(const Folder *folder, MapKind kind, const char *like) {
    const FolderFile *best = NULL;
    size_t best_shared = 0;
    for (const FolderFile *file = folder->files; file < folder->files + folder->count; file++) {
        if (kind_of(file) != kind) continue;
        size_t shared = 0;
        while (like[shared] && like[shared] == file->name[shared]) shared++;
        if (best && shared < best_shared) continue;
        if (best && shared == best_shared && folder_file_size(file) <= folder_file_size(best))
            continue;
        best = file;
        best_shared = shared;
    }
    return best;
}

bool material_find(const Folder *folder, MaterialFiles *out, Warnings *notes, Error *error) {
    *out = (MaterialFiles){folder->given};
    if (folder->given) return true;
    MapKind kind = count_of(folder, MAP_COLOR) ? MAP_COLOR : MAP_UNNAMED;
    int count = count_of(folder, kind);
    if (count == 0 || (kind == MAP_UNNAMED && count > 1))
        return FAIL_FILE(
            error, folder->path,
            "holds no image with color, albedo or diff in its name; name the one to use");
    out->color = best_of(folder, kind, "");
    out->occlusion = best_of(folder, MAP_OCCLUSION, out->color->name);
    out->height = best_of(folder, MAP_HEIGHT, out->color->name);
    out->normal = best_of(folder, MAP_NORMAL, out->color->name);
    if (count > 1)
        warnings_add(notes, "%s holds %d colour maps; using %s", folder->path, count,
                     out->color->name);
    return true;
}

bool material_recognise(const Folder *folder) {
    if (folder->given) return kind_of(folder->given) == MAP_COLOR;
    if (!count_of(folder, MAP_COLOR)) return false;
    for (const FolderFile *file = folder->files; file < folder->files + folder->count; file++)
        if (image_file_named(file->name) && kind_of(file) > MAP_COLOR) return true;
    return false;
}

// Heights may be in any unit, so they are stretched over all the greys.
static void store_levels(const float *levels, MapKind kind, const Image *out) {
    int count = out->width * out->height;
    float low = kind == MAP_HEIGHT ? INFINITY : 0, high = kind == MAP_HEIGHT ? -INFINITY : 1;
    for (int i = 0; kind == MAP_HEIGHT && i < count; i++) {
        if (!isfinite(levels[i])) continue;
        low = min_float(levels[i], low);
        high = max_float(levels[i], high);
    }
    for (int i = 0; i < count; i++) {
        float share = (levels[i] - low) / (high - low);
        uint8_t grey = isfinite(share) ? byte_of(share) : UINT8_MAX;
        out->pixels[i] = (Rgba){grey, grey, grey, UINT8_MAX};
    }
}

// Occlusion, heights and normals that are stored as floats are data: no exposure or sRGB curve
// applies.
static bool parse_map(Bytes file, MapKind kind, Arena *arena, Image *out, Error *error) {
    int width, height;
    if (kind == MAP_COLOR || !image_file_holds_floats(file))
        return image_file_parse(file, arena, out, error);
    if (kind == MAP_NORMAL) return image_file_parse_as_stored(file, arena, out, error);
    if (!image_file_measure(file, &width, &height, error)) return false;
    if (!image_create(arena, width, height, out, error)) return false;
    float *levels = ARENA_NEW(arena, float, (size_t)width *(size_t)height);
    if (!levels) return FAIL_NO_MEMORY(error);
    if (!image_file_parse_red(file, levels, error)) return false;
    store_levels(levels, kind, out);
    return true;
}

static bool load_map(const Folder *folder, const FolderFile *file, MapKind kind, Arena *arena,
                     Image *out, Error *error) {
    Bytes bytes;
    bool loaded = folder_read(folder, file, IMAGE_FILE_LIMIT, arena, &bytes, error);
    if (loaded) loaded = parse_map(bytes, kind, arena, out, error);
    if (!loaded) error_set_file(error, file->path);
    return loaded;
}

// An oblong image is repeated along its short side, so that it keeps its proportions.
static bool load_square(const Folder *folder, const FolderFile *file, MapKind kind, int most,
                        Arena *arena, Arena *scratch, Image *out, Error *error) {
    enum { MOST_COPIES = 8 };
    Image stored, copy;
    arena_reset(scratch);
    if (!load_map(folder, file, kind, scratch, &stored, error)) return false;
    for (int i = 0; i < stored.width * stored.height; i++) stored.pixels[i].a = UINT8_MAX;
    int longest = max_int(stored.width, stored.height), side = 1;
    while (side < most && 4 * side < 3 * longest) side *= 2;
    int across = 1, down = 1;
    while (across < MOST_COPIES && 3 * across * stored.width < 2 * longest) across *= 2;
    while (down < MOST_COPIES && 3 * down * stored.height < 2 * longest) down *= 2;
    if (!image_create(arena, side, side, out, error)) return false;
    copy = stored;
    if (stored.width != side / across || stored.height != side / down) {
        if (!image_create(scratch, max_int(side / across, 1), max_int(side / down, 1), &copy,
                          error))
            return false;
        image_resample(&stored, &copy);
    }
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x += copy.width)
            memcpy(image_at(out, x, y), image_at(&copy, 0, y % copy.height),
                   (size_t)copy.width * sizeof(Rgba));
    return true;
}

static void darken(const Image *color, const Image *occlusion) {
    for (int y = 0; y < color->height; y++)
        for (int x = 0; x < color->width; x++) {
            uint8_t open = image_at(occlusion, x * occlusion->width / color->width,
                                    y * occlusion->height / color->height)
                               ->r;
            float light = lerp(1, (float)open / UINT8_MAX, OCCLUSION_SHARE);
            Rgba *pixel = image_at(color, x, y);
            *pixel = (Rgba){srgb_of_light(light * light_of_srgb(pixel->r)),
                            srgb_of_light(light * light_of_srgb(pixel->g)),
                            srgb_of_light(light * light_of_srgb(pixel->b)), UINT8_MAX};
        }
}

bool material_load(const Folder *folder, const MaterialFiles *files, Arena *arena,
                   GroundMaterial *out, Warnings *warnings, Error *error) {
    Arena scratch = {0}, lesser = {0};
    Image occlusion;
    Error trouble;
    bool loaded = load_square(folder, files->color, MAP_COLOR, MATERIAL_MAX_SIDE, arena, &scratch,
                              &out->color, error);
    if (loaded && files->occlusion) {
        if (load_square(folder, files->occlusion, MAP_OCCLUSION, out->color.width, &lesser,
                        &scratch, &occlusion, &trouble))
            darken(&out->color, &occlusion);
        else
            warnings_add(warnings, "%s; it is left out", error_text(&trouble).text);
    }
    if (loaded && files->height &&
        !load_square(folder, files->height, MAP_HEIGHT, HEIGHT_SIDE, arena, &scratch, &out->height,
                     &trouble)) {
        out->height = (Image){0};
        warnings_add(warnings, "%s; it is left out", error_text(&trouble).text);
    }
    arena_free(&scratch);
    arena_free(&lesser);
    return loaded;
}

void material_load_normals(const Folder *folder, const MaterialFiles *files, Arena *arena,
                           Image *out, Warnings *warnings) {
    Arena scratch = {0};
    Error trouble;
    if (!load_square(folder, files->normal, MAP_NORMAL, NORMAL_SIDE, arena, &scratch, out,
                     &trouble)) {
        *out = (Image){0};
        warnings_add(warnings, "%s; it is left out", error_text(&trouble).text);
    }
    arena_free(&scratch);
}
