#include "content/sources.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/random.h"

struct Source {
    Source *next;
    uint64_t stamp;
    char path[];
};

// The inode's own time is in it, so a file copied in with an old date still counts as changed.
static uint64_t stamp_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return hash_bytes(1, facts, sizeof facts);
}

void sources_note(Sources *sources, const char *path) {
    if (!sources) return;
    Source *newest = atomic_load(&sources->first);
    if (newest && strcmp(newest->path, path) == 0) return; // an archive, read again
    size_t size = strlen(path) + 1;
    Source *source = malloc(sizeof *source + size);
    if (!source) return; // the load goes on; only a change to this file will be missed
    source->stamp = stamp_of(path);
    memcpy(source->path, path, size);
    source->next = newest;
    while (!atomic_compare_exchange_weak(&sources->first, &source->next, source)) continue;
}

uint64_t sources_change(const Sources *sources) {
    uint64_t change = 0;
    for (const Source *source = sources->first; source; source = source->next) {
        uint64_t stamp = stamp_of(source->path);
        if (stamp != source->stamp) change = hash_bytes(change, &stamp, sizeof stamp) | 1;
    }
    return change;
}

void sources_free(Sources *sources) {
    for (Source *source = atomic_exchange(&sources->first, NULL), *next; source; source = next) {
        next = source->next;
        free(source);
    }
}
