// An edition is the whole set of assets as the files stood at one moment. A new one shares with
// the last every parcel whose files are unchanged, and keeps the old asset where a new one fails.
#pragma once

#include "content/parcel.h"
#include "core/pool.h"

typedef struct {
    Assets assets;
    ContentChoice choice;
    NameList skies, characters;

    char loaded[PATH_SIZE]; // a file that was loaded anew; empty if none was
    bool failed;            // something that the last edition did not fail at
    Error error;

    Parcel *used[SLOT_COUNT];  // what the assets point into
    Parcel *tried[SLOT_COUNT]; // the same, or the attempt that failed
    Sources listed;
    Serial next_serial;
    uint64_t strays; // a hash of what was said of them, so that it is not said at each reload
} Edition;

typedef struct {
    const DataFolders *data;
    const ContentChoice *choice;
    unsigned parts;
    const Edition *last; // or NULL
    Pool *pool;          // or NULL, to load on this thread alone
} EditionRequest;

// Warnings go to the log. NULL when memory has run out. Editions that share parcels must be made
// and freed by one thread at a time.
Edition *edition_make(const EditionRequest *request);
void edition_free(Edition *edition);

// As sources_change, for every file and folder behind it.
uint64_t edition_change(const Edition *edition);
