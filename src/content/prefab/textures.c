#include "content/prefab/textures.h"

#include "asset/baked_material.h"
#include "asset/name_words.h"
#include "asset/skin.h"
#include "content/listing.h"
#include "content/load.h"
#include "content/prefab/texture_search.h"
#include "core/strings.h"

// Of all a prefab's textures together, so that a small archive cannot ask for all memory.
enum { MAX_TEXTURE_PIXELS = 1 << 28 };

typedef struct {
    Prefab *prefab;
    const TextureSources *sources;
    TextureSearch search; // around the part being textured
    int64_t pixels;
    Arena *arena, scratch;
    Warnings *warnings;
} TextureLoader;

static const char *keep_text(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text));
}

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

// One image is two textures if its materials treat it differently.
static int find_texture(const Prefab *prefab, const PrefabTexture *wanted) {
    for (int i = 0; prefab && i < prefab->texture_count; i++) {
        const PrefabTexture *texture = &prefab->textures[i];
        if (same_text(texture->file, wanted->file) && same_text(texture->mask, wanted->mask) &&
            texture->stated == wanted->stated && texture->clamp == wanted->clamp)
            return i;
    }
    return -1;
}

static bool read_image(TextureLoader *loader, const FolderFile *file, Arena *arena, Image *out,
                       Error *error) {
    if (!image_load(loader->sources->folder, file, arena, out, error)) return false;
    loader->pixels += (int64_t)out->width * out->height;
    return model_check_count(loader->pixels, MAX_TEXTURE_PIXELS, "pixels in its textures", error);
}

// Blender names the texture itself as the mask when it means the texture's own alpha. A mask with
// no texture lies over the plain colour.
static bool apply_mask(TextureLoader *loader, const FolderFile *file, const FolderFile *worn,
                       const Image *image, Error *error) {
    if (!file || file == worn) return true;
    if (!worn) {
        skin_apply_mask(image, image);
        for (int i = 0; i < image->width * image->height; i++)
            image->pixels[i] = (Rgba){255, 255, 255, image->pixels[i].a};
        return true;
    }
    Arena scratch = {0};
    Image mask;
    bool read = read_image(loader, file, &scratch, &mask, error);
    if (read) skin_apply_mask(image, &mask);
    arena_free(&scratch);
    return read;
}

// Only skins in Quake II's own format were painted for its doubled brightness.
static bool decode(TextureLoader *loader, const FolderFile *file, const FolderFile *mask,
                   PrefabTexture *out, Error *error) {
    if (!read_image(loader, file ? file : mask, loader->arena, &out->image, error)) return false;
    if (!apply_mask(loader, mask, file, &out->image, error)) return false;
    SkinAlpha alpha = skin_settle_alpha(&out->image, out->stated);
    out->cut_out = alpha == SKIN_CUT_OUT;
    out->translucent = alpha == SKIN_TRANSLUCENT;
    float gain = loader->sources->brightness;
    if (isnan(gain)) gain = string_ends_with(out->file, ".pcx") ? skin_needed_gain(&out->image) : 1;
    skin_brighten(&out->image, gain);
    if (out == loader->prefab->textures) loader->prefab->brightness = gain;
    return true;
}

// One of `file` and `mask` may be NULL.
static bool use_file(TextureLoader *loader, const FolderFile *file, const FolderFile *mask,
                     Surface *surface, Error *error) {
    Prefab *prefab = loader->prefab;
    const SurfaceMaterial *material = &surface->material;
    PrefabTexture wanted = {.file = (file ? file : mask)->path,
                            .mask = mask ? mask->path : NULL,
                            .stated = mask ? ALPHA_OPACITY : material->alpha,
                            .clamp = material->clamp};
    surface->texture = find_texture(prefab, &wanted);
    if (surface->texture >= 0) return true;
    surface->texture = prefab->texture_count++;
    PrefabTexture *texture = &prefab->textures[surface->texture];
    const Prefab *lender = loader->sources->lender;
    int lent = isnan(loader->sources->brightness) ? find_texture(lender, &wanted) : -1;
    if (lent >= 0) {
        *texture = lender->textures[lent];
        return true;
    }
    *texture = wanted;
    texture->file = keep_text(loader->arena, wanted.file);
    if (mask) texture->mask = keep_text(loader->arena, wanted.mask);
    if (!texture->file || (mask && !texture->mask)) return FAIL_NO_MEMORY(error);
    return decode(loader, file, mask, texture, error);
}

static bool use_checker(TextureLoader *loader, Surface *surface, Error *error) {
    const char *wanted = surface->material.texture, *tried = loader->search.tried;
    surface->texture = loader->prefab->texture_count++;
    PrefabTexture *texture = &loader->prefab->textures[surface->texture];
    texture->wanted = keep_text(loader->arena, wanted);
    texture->tried = keep_text(loader->arena, tried);
    if (!texture->wanted || !texture->tried) return FAIL_NO_MEMORY(error);
    warnings_add(loader->warnings, "%s: found no texture%s%s, so it wears a checker; looked for %s",
                 loader->search.model->path, *wanted ? " for " : "", wanted, tried);
    return skin_checker(loader->arena, &texture->image, error);
}

// A modelling format may well mean plain colours; a Quake model always means a texture.
static bool needs_texture(const Model *model, const Surface *surface) {
    return *surface->material.texture || model->axes == AXES_QUAKE;
}

static bool may_have_texture(const Model *model, const Surface *surface) {
    return surface->mapped &&
           (needs_texture(model, surface) || !(surface->material.stated || surface->colors));
}

static bool has_one_texture(const Model *model) {
    const char *first = NULL;
    for (const Surface *surface = model->surfaces; surface < model->surfaces + model->surface_count;
         surface++) {
        if (!may_have_texture(model, surface)) continue;
        if (first && !string_same(first, surface->material.texture)) return false;
        first = surface->material.texture;
    }
    return first;
}

// A download may lie among any pictures, and looks right without one.
static const FolderFile *guess_texture(TextureSearch *search, const Model *model) {
    const FolderFile *file = texture_search_guess(search);
    if (!file || !model->imported) return file;
    static const char WORDS[] = "skin*,texture*,tex,diffuse,albedo,color*,colour*,atlas,palette";
    FileStem stem = file_stem(file->name);
    bool likely = string_find(stem.text, file_stem(search->model->name).text) ||
                  name_has_word(stem.text, WORDS) ||
                  name_has_word(file_folder_name(file).text, WORDS);
    return likely ? file : NULL;
}

// A weapon's stored path often ends in skin.pcx, which beside it is the body's; and it never
// guesses, for the same reason.
static const FolderFile *find_usual(TextureSearch *search, const Model *model,
                                    const Surface *surface) {
    bool weapon = prefab_role_of(search->model, NULL) == PART_WEAPON;
    const FolderFile *file =
        weapon ? texture_search_near(search, file_stem(search->model->name).text) : NULL;
    if (!file) file = texture_search_hint(search, surface->material.texture);
    for (int i = 1; !file && i < model->stored.skin_count; i++)
        file = texture_search_hint(search, model->stored.skins[i]);
    if (!file) file = texture_search_near(search, surface->name);
    if (!file && weapon) return texture_search_near(search, "weapon");
    if (!file && has_one_texture(model)) return guess_texture(search, model);
    return file;
}

// Lists the images that the body could wear, the usual one first, and picks the one asked for.
static bool choose_image(TextureLoader *loader, const FolderFile **file, Error *error) {
    Prefab *prefab = loader->prefab;
    TextureSearch *search = &loader->search;
    const TextureSources *sources = loader->sources;
    if (*file && !sources->folder->given) *file = texture_search_presentable(search, *file);
    if (*file) skins_add(prefab, file_stem((*file)->name).text);
    bool lists = *file && sources->list_skins && prefab_role_of(search->model, NULL) != PART_WEAPON;
    const FolderFile *others[MAX_SKIN_CANDIDATES];
    int count = lists ? texture_search_alternatives(search, *file, others) : 0;
    for (int i = 0; i < count; i++) {
        // Noted, so that no output replaces it.
        if (skins_add(prefab, file_stem(others[i]->name).text) >= 0 && !others[i]->archive)
            sources_note(sources->folder->sources, others[i]->path);
    }
    if (!sources->skin || (*file && string_same(sources->skin, prefab->skins[0]))) return true;
    search->names_render = true;
    *file = texture_search_hint(search, sources->skin);
    search->names_render = false;
    if (!*file) return skins_refuse(prefab, sources, error);
    prefab->skin = max_int(skins_add(prefab, file_stem((*file)->name).text), 0);
    return true;
}

// Exporters leave a grey or black colour under a texture, which would only dim it. A tint is kept.
static void brighten_material(SurfaceMaterial *material) {
    float brightest = glms_vec3_max(glms_vec3(material->color));
    for (int i = 0; i < 3; i++)
        material->color.raw[i] = brightest > 0 ? material->color.raw[i] / brightest : 1;
}

// glTF multiplies the texture that it names by its colours, and means it. So does a baked material.
static bool is_tinted(const Model *model, const Surface *surface) {
    if (material_is_baked(&surface->material)) return true;
    return model->imported && *surface->material.texture && strcmp(model->format, "fbx") != 0;
}

// An image inside the model, as a file. False if it holds none of that name.
static bool find_embedded(TextureLoader *loader, const Model *model, const char *name,
                          FolderFile *out) {
    for (const EmbeddedImage *image = model->images;
         image && image < model->images + model->image_count; image++) {
        if (strcmp(image->name, name) != 0) continue;
        *out = (FolderFile){name, listing_join(&loader->scratch, loader->search.model->path, name),
                            .embedded = image->file};
        return out->path;
    }
    return false;
}

static bool texture_surface(TextureLoader *loader, const Model *model, Surface *surface,
                            bool one_image, Error *error) {
    FolderFile embedded;
    if (find_embedded(loader, model, surface->material.texture, &embedded))
        return use_file(loader, &embedded, NULL, surface, error);
    const FolderFile *mask = texture_search_hint(&loader->search, surface->material.mask),
                     *file = NULL;
    loader->search.tried[0] = '\0';
    if (may_have_texture(model, surface)) {
        file = find_usual(&loader->search, model, surface);
        if (one_image && !choose_image(loader, &file, error)) return false;
    }
    if (file || needs_texture(model, surface)) {
        if (!is_tinted(model, surface)) {
            brighten_material(&surface->material);
            surface->colors = NULL; // a scan has the same colours in both
        }
        if (!file) return use_checker(loader, surface, error);
    }
    if (!file && !mask) return true;
    return use_file(loader, file, mask, surface, error);
}

static bool texture_part(TextureLoader *loader, int part, Error *error) {
    const TextureSources *sources = loader->sources;
    const FolderFile *file = sources->files[part];
    Model *model = &loader->prefab->parts[part].model;
    bool one_image = part == 0 && !loader->prefab->skin_count && has_one_texture(model);
    if (!image_index_update(sources->images, sources->folder, file, error)) return false;
    loader->search = texture_search_begin(sources->folder, file, sources->images, sources->armed);
    for (Surface *surface = model->surfaces; surface < model->surfaces + model->surface_count;
         surface++)
        if (surface->mapped && !texture_surface(loader, model, surface, one_image, error))
            return false;
    return true;
}

bool prefab_load_textures(Prefab *prefab, const TextureSources *sources, Arena *arena,
                          Warnings *warnings, Error *error) {
    int surfaces = 0;
    for (int i = 0; i < prefab->part_count; i++) surfaces += prefab->parts[i].model.surface_count;
    prefab->brightness = 1;
    prefab->textures = ARENA_NEW(arena, PrefabTexture, surfaces);
    if (!prefab->textures) return FAIL_NO_MEMORY(error);
    TextureLoader loader = {prefab, sources, .arena = arena, .warnings = warnings};
    bool loaded = scripts_apply_cube(prefab, sources, &loader.scratch, error);
    if (loaded) loaded = skins_apply_files(prefab, sources, &loader.scratch, error);
    if (loaded) loaded = scripts_apply_shaders(prefab, sources, &loader.scratch, error);
    for (int i = 0; loaded && i < prefab->part_count; i++) loaded = texture_part(&loader, i, error);
    arena_free(&loader.scratch);
    if (loaded && sources->skin && !prefab->skin_count) return skins_refuse(prefab, sources, error);
    return loaded;
}
