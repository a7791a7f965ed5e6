#include "content/figure_dress.h"

#include <string.h>
#include <strings.h>

#include "asset/skin.h"
#include "content/figure_skins.h"
#include "content/image_load.h"
#include "content/texture_search.h"
#include "core/strings.h"

// Of all a figure's textures together, so that a small archive cannot ask for all memory.
enum { MAX_TEXTURE_PIXELS = 1 << 28 };

typedef struct {
    Figure *figure;
    const Wardrobe *wardrobe;
    TextureSearch search; // around the part being dressed
    int64_t pixels;
    Arena *arena, scratch;
    Warnings *warnings;
} Dresser;

static const char *keep_text(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text));
}

static int find_texture(const Figure *figure, const char *file) {
    for (int i = 0; figure && i < figure->texture_count; i++)
        if (figure->textures[i].file && strcmp(figure->textures[i].file, file) == 0) return i;
    return -1;
}

static bool read_image(Dresser *dresser, const FolderFile *file, Arena *arena, Image *out,
                       Error *error) {
    if (!image_load(dresser->wardrobe->folder, file, arena, out, error)) return false;
    dresser->pixels += (int64_t)out->width * out->height;
    return model_check_count(dresser->pixels, MAX_TEXTURE_PIXELS, "pixels in its textures", error);
}

// Blender names the texture itself as the mask when it means the texture's own alpha.
static bool apply_mask(Dresser *dresser, const char *hint, const FolderFile *worn,
                       const Image *image, Error *error) {
    const FolderFile *file = texture_search_hint(&dresser->search, hint);
    if (!file || file == worn) return true;
    Arena scratch = {0};
    Image mask;
    bool read = read_image(dresser, file, &scratch, &mask, error);
    if (read) skin_apply_mask(image, &mask);
    arena_free(&scratch);
    return read;
}

// Only skins in Quake II's own format were painted for its doubled brightness.
static bool decode(Dresser *dresser, const FolderFile *file, const Finish *finish,
                   FigureTexture *out, Error *error) {
    if (!read_image(dresser, file, dresser->arena, &out->image, error) ||
        !apply_mask(dresser, finish->mask, file, &out->image, error))
        return false;
    out->cut_out = skin_settle_alpha(&out->image);
    float gain = dresser->wardrobe->brightness;
    if (isnan(gain))
        gain = string_ends_with_any_case(file->name, ".pcx") ? skin_needed_gain(&out->image) : 1;
    skin_brighten(&out->image, gain);
    if (out == dresser->figure->textures) dresser->figure->brightness = gain;
    return true;
}

static bool wear_file(Dresser *dresser, const FolderFile *file, Surface *surface, Error *error) {
    Figure *figure = dresser->figure;
    surface->texture = find_texture(figure, file->path);
    if (surface->texture >= 0) return true;
    surface->texture = figure->texture_count++;
    FigureTexture *texture = &figure->textures[surface->texture];
    const Figure *lender = dresser->wardrobe->lender;
    int lent = isnan(dresser->wardrobe->brightness) ? find_texture(lender, file->path) : -1;
    if (lent >= 0) {
        *texture = lender->textures[lent];
        return true;
    }
    texture->file = keep_text(dresser->arena, file->path);
    return texture->file ? decode(dresser, file, &surface->finish, texture, error)
                         : FAIL_NO_MEMORY(error);
}

static bool wear_checker(Dresser *dresser, Surface *surface, Error *error) {
    const char *wanted = surface->finish.texture, *tried = dresser->search.tried;
    surface->texture = dresser->figure->texture_count++;
    FigureTexture *texture = &dresser->figure->textures[surface->texture];
    texture->wanted = keep_text(dresser->arena, wanted);
    texture->tried = keep_text(dresser->arena, tried);
    if (!texture->wanted || !texture->tried) return FAIL_NO_MEMORY(error);
    warnings_add(dresser->warnings,
                 "%s: found no texture%s%s, so it wears a checker; looked for %s",
                 dresser->search.model->path, *wanted ? " for " : "", wanted, tried);
    return skin_checker(dresser->arena, &texture->image, error);
}

// A modelling format may well mean plain colours; a Quake model always means a texture.
static bool needs_texture(const Model *model, const Surface *surface) {
    return *surface->finish.texture || model->axes == AXES_QUAKE;
}

static bool may_have_texture(const Model *model, const Surface *surface) {
    return surface->mapped && (needs_texture(model, surface) || !surface->finish.stated);
}

static bool has_one_texture(const Model *model) {
    const char *first = NULL;
    for (const Surface *surface = model->surfaces; surface < model->surfaces + model->surface_count;
         surface++) {
        if (!may_have_texture(model, surface)) continue;
        if (first && strcasecmp(first, surface->finish.texture) != 0) return false;
        first = surface->finish.texture;
    }
    return first;
}

// A weapon's stored path often ends in skin.pcx, which beside it is the body's; and it never
// guesses, for the same reason.
static const FolderFile *find_usual(TextureSearch *search, const Model *model,
                                    const Surface *surface) {
    bool weapon = figure_role_of(search->model, NULL) == PART_WEAPON;
    const FolderFile *file =
        weapon ? texture_search_near(search, file_stem(search->model->name).text) : NULL;
    if (!file) file = texture_search_hint(search, surface->finish.texture);
    for (int i = 1; !file && i < model->stored.skin_count; i++)
        file = texture_search_hint(search, model->stored.skins[i]);
    if (!file) file = texture_search_near(search, surface->name);
    if (!file && weapon) return texture_search_near(search, "weapon");
    return file || !has_one_texture(model) ? file : texture_search_guess(search);
}

// Lists the images that the body could wear, the usual one first, and picks the one asked for.
static bool choose_image(Dresser *dresser, const FolderFile **file, Error *error) {
    Figure *figure = dresser->figure;
    TextureSearch *search = &dresser->search;
    const Wardrobe *wardrobe = dresser->wardrobe;
    if (*file && !wardrobe->folder->given) *file = texture_search_presentable(search, *file);
    if (*file) skins_add(figure, file_stem((*file)->name).text);
    bool lists =
        *file && wardrobe->list_skins && figure_role_of(search->model, NULL) != PART_WEAPON;
    for (int i = 0; lists && i < search->count; i++)
        if (texture_search_is_alternative(search, &search->images[i], *file))
            skins_add(figure, search->images[i].stem.text);
    if (!wardrobe->skin || (*file && strcasecmp(wardrobe->skin, figure->skins[0]) == 0))
        return true;
    *file = texture_search_hint(search, wardrobe->skin);
    if (!*file) return skins_refuse(figure, wardrobe, error);
    figure->skin = max_int(skins_add(figure, file_stem((*file)->name).text), 0);
    return true;
}

// Exporters leave a grey or black colour under a texture, which would only dim it. A tint is kept.
static void brighten_finish(Finish *finish) {
    float brightest = glms_vec3_max(glms_vec3(finish->color));
    for (int i = 0; i < 3; i++)
        finish->color.raw[i] = brightest > 0 ? finish->color.raw[i] / brightest : 1;
}

static bool dress_part(Dresser *dresser, int part, Error *error) {
    Model *model = &dresser->figure->parts[part].model;
    bool one_image = part == 0 && !dresser->figure->skin_count && has_one_texture(model);
    if (!texture_search_begin(dresser->wardrobe->folder, dresser->wardrobe->files[part],
                              &dresser->scratch, &dresser->search, error))
        return false;
    for (Surface *surface = model->surfaces; surface < model->surfaces + model->surface_count;
         surface++) {
        if (!may_have_texture(model, surface)) continue;
        dresser->search.tried[0] = '\0';
        const FolderFile *file = find_usual(&dresser->search, model, surface);
        if (one_image && !choose_image(dresser, &file, error)) return false;
        if (!file && !needs_texture(model, surface)) continue;
        if (!(file ? wear_file(dresser, file, surface, error)
                   : wear_checker(dresser, surface, error)))
            return false;
        brighten_finish(&surface->finish);
    }
    return true;
}

bool figure_dress(Figure *figure, const Wardrobe *wardrobe, Arena *arena, Warnings *warnings,
                  Error *error) {
    int surfaces = 0;
    for (int i = 0; i < figure->part_count; i++) surfaces += figure->parts[i].model.surface_count;
    figure->brightness = 1;
    figure->textures = ARENA_NEW(arena, FigureTexture, surfaces);
    if (!figure->textures) return FAIL_NO_MEMORY(error);
    Dresser dresser = {figure, wardrobe, .arena = arena, .warnings = warnings};
    bool dressed = skins_apply_files(figure, wardrobe, &dresser.scratch, error);
    for (int i = 0; dressed && i < figure->part_count; i++)
        dressed = dress_part(&dresser, i, error);
    arena_free(&dresser.scratch);
    if (dressed && wardrobe->skin && !figure->skin_count)
        return skins_refuse(figure, wardrobe, error);
    return dressed;
}
