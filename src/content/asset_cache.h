// Turns the data folders and the user's choice into the Assets, and keeps them true: once watched,
// it loads in the background whatever is saved or chosen anew. An asset whose files are unchanged
// is kept, and so is one whose new files cannot be loaded. All of these are for one thread.
#pragma once

#include "asset/assets.h"
#include "content/choice.h"
#include "content/layers.h"

typedef struct AssetCache AssetCache;

typedef struct {
    Assets assets;
    ContentChoice choice;       // that they were made from, with absolute paths
    NameList skies, characters; // for menus; each name is good in a ContentChoice
} Content;

// Of the AssetGroup bits, the sky, the map, the ground and the roles must be there, and the rest
// may be. Warnings go to the log. NULL on failure.
AssetCache *asset_cache_open(const DataFolders *data, const ContentChoice *choice, unsigned groups,
                             int threads, Error *error);
// Takes NULL.
void asset_cache_close(AssetCache *cache);

// Good until the next asset_cache_poll. The assets that it points to last for one poll more, so
// there is a frame in which to let go of them.
const Content *asset_cache_content(const AssetCache *cache);
// Whether an asset was made from this file.
bool asset_cache_has_read(const AssetCache *cache, const char *path);

// Loads these AssetGroup bits too. Until the cache is watched that is done at once, and true means
// that the Assets differ; the old ones last until the first poll. After that, a poll brings them.
bool asset_cache_add_groups(AssetCache *cache, unsigned groups);

// From now on, saved files are noticed and asset_cache_choose is served.
MUST_USE bool asset_cache_watch(AssetCache *cache, Error *error);
// Asks for other content, by absolute path or by name, which a later poll brings. If any of it
// cannot be loaded, the choice stays as it was.
void asset_cache_choose(AssetCache *cache, const ContentChoice *choice);

typedef struct {
    bool changed;         // the Assets differ: compare serials
    bool chosen;          // the choice is now what asset_cache_choose asked for
    bool overtaken;       // by a later asset_cache_choose, whose own result is still to come
    char file[PATH_SIZE]; // one that was loaded, to show
    bool failed;          // something could not be loaded, and its old asset stays
    Error error;          // the first such
} Reload;

// Call once a frame; it never waits. True, with `out` filled, if there is something to report.
bool asset_cache_poll(AssetCache *cache, Reload *out);
