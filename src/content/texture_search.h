// Finds the image that a model means. A stored path is only a hint: it was right on its author's
// disk, once. Hints only ever pick from a list of files, so none can lead outside.
#pragma once

#include "content/figure_files.h"

enum { TRIED_SIZE = 320 };

typedef struct {
    const FolderFile *file;
    FileStem stem;
    bool near; // beside the model, or where skins are kept when nothing is
    bool skin; // near, and not a portrait, a map of some other kind or another model's texture
} Candidate;

typedef struct {
    const Folder *folder;
    const FolderFile *model;
    int count;
    Candidate *images;      // the near ones first
    char tried[TRIED_SIZE]; // the names asked for in vain, for a message; clear it at will
} TextureSearch;

// Lists the folder's images. A lone file with none beside it also gets those of ../skins and
// ../textures, and ../skin.jpg or ../skin.png, where Cube 2 and web packs keep them.
MUST_USE bool texture_search_begin(const Folder *folder, const FolderFile *model, Arena *scratch,
                                   TextureSearch *out, Error *error);

// By path, then by base name, then with any extension; the nearest wins. NULL if nothing fits.
const FolderFile *texture_search_hint(TextureSearch *search, const char *hint);

// Only near the model, with any extension.
const FolderFile *texture_search_near(TextureSearch *search, const char *stem);

// What a model of one texture most likely wears when its hint fails; NULL if nothing is near.
const FolderFile *texture_search_guess(TextureSearch *search);

// Quake II offers only skins that have a portrait, and a stored name is often the bare template.
// The guess, if it has a portrait and `stored` has none; otherwise `stored`.
const FolderFile *texture_search_presentable(TextureSearch *search, const FolderFile *stored);

// Whether an image looks like another skin for the model that wears `worn`, and not a screenshot.
bool texture_search_is_alternative(const TextureSearch *search, const Candidate *image,
                                   const FolderFile *worn);
