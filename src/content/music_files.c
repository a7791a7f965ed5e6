#include "content/music_files.h"

#include <errno.h>

#include "asset/music.h"
#include "content/shipped_list.h"
#include "core/strings.h"
#include "formats/ogg.h"
#include "platform/os.h"

enum { USER_MUSIC, SHIPPED_MUSIC, MUSIC_ORIGINS };

// For all the tracks that lie in archives, which are held in memory.
enum { UNPACKED_LIMIT = 256 << 20 };

static bool is_music(const FolderFile *file) {
    return string_starts_with(file->name, "music/") && ogg_named(file->name);
}

// MUSIC_CUES for a song.
static MusicCue cue_of(const FolderFile *file) {
    int cue = 0;
    while (cue < MUSIC_CUES &&
           !layers_name_has_stem(path_base_name(file->name), MUSIC_CUE_NAMES[cue]))
        cue++;
    return (MusicCue)cue;
}

// The upper layers' files come first.
static bool list_music(const AssetSearch *search, bool shipped, Folder *out, Error *error) {
    const Layers *layers = search->layers;
    Writer list = {0};
    for (const Folder *layer = layers->folders + layers->count; layer-- > layers->folders;)
        for (const FolderFile *file = layer->files; file < layer->files + layer->count; file++)
            if (is_music(file) && file_is_shipped(layer, file) == shipped)
                write_bytes(&list, file, sizeof *file);
    out->count = (int)(list.size / sizeof *out->files);
    if (out->count) out->files = arena_copy(search->arena, list.data, list.size);
    bool failed = list.failed || (out->count && !out->files);
    writer_free(&list);
    if (failed) return FAIL_NO_MEMORY(error);
    return true;
}

bool music_find(const AssetSearch *search, int index, AssetFiles *out, Error *error) {
    (void)index;
    AssetFiles *origins = ARENA_NEW(search->arena, AssetFiles, MUSIC_ORIGINS);
    if (!origins) return FAIL_NO_MEMORY(error);
    *out = (AssetFiles){"music", .item_count = MUSIC_ORIGINS, .items = origins};
    if (!list_music(search, false, &origins[USER_MUSIC].folder, error)) return false;
    return list_music(search, true, &origins[SHIPPED_MUSIC].folder, error);
}

typedef struct {
    AssetLoad *load;
    Music *music;
    size_t unpacked;
} MusicLoad;

static void close_copy(void *file) {
    os_temporary_close(file);
}

static bool unpack(MusicLoad *job, const FolderFile *file, char path[PATH_SIZE], Error *error) {
    if (file->size > UNPACKED_LIMIT - job->unpacked)
        return FAIL(error, "is past the limit of %d MB of music in archives; unpack it",
                    UNPACKED_LIMIT >> 20);
    job->unpacked += file->size;
    AssetLoad *load = job->load;
    arena_reset(&load->scratch);
    Bytes bytes;
    if (!folder_read(&load->files.folder, file, UNPACKED_LIMIT, &load->scratch, &bytes, error))
        return false;
    FILE *copy = os_temporary_copy(bytes, path);
    if (!copy) return FAIL(error, "cannot be unpacked: %s", strerror(errno));
    if (arena_defer(&load->asset->arena, close_copy, copy)) return true;
    os_temporary_close(copy);
    return FAIL_NO_MEMORY(error);
}

static bool measure_track(MusicTrack *track, Error *error) {
    OggReader *reader = ogg_open(track->path, error);
    if (!reader) return false;
    track->rate = ogg_rate(reader);
    track->frames = ogg_frames(reader);
    ogg_close(reader);
    return true;
}

// A song is not opened until its turn, so that a long playlist does not slow the start.
static bool add_track(MusicLoad *job, const FolderFile *file, Error *error) {
    Music *music = job->music;
    MusicCue cue = cue_of(file);
    if (cue == MUSIC_CUES && music->song_count == MAX_SONGS)
        return FAIL(error, "is past the playlist's limit of %d files", MAX_SONGS);
    if (cue < MUSIC_CUES && music->cues[cue].name) return true;

    char path[PATH_SIZE];
    string_copy(path, sizeof path, file->path);
    if (!file->archive) sources_note(&job->load->asset->sources, path);
    if (file->archive && !unpack(job, file, path, error)) return false;
    uint8_t start[OGG_SIGN_SIZE];
    if (!ogg_check_start(folder_peek(&(FolderFile){.path = path}, start, sizeof start), error))
        return false;
    Arena *arena = &job->load->asset->arena;
    MusicTrack track = {arena_copy(arena, file->path, strlen(file->path)),
                        arena_copy(arena, path, strlen(path))};
    if (!track.name || !track.path) return FAIL_NO_MEMORY(error);
    if (cue == MUSIC_CUES) {
        music->songs[music->song_count++] = track;
        return true;
    }
    if (!measure_track(&track, error)) return false;
    music->cues[cue] = track;
    return true;
}

static void add_tracks(MusicLoad *job, const Folder *folder) {
    for (int i = 0; i < folder->count; i++) {
        Error error;
        if (add_track(job, &folder->files[i], &error)) continue;
        error_set_file(&error, folder->files[i].path);
        warnings_add(&job->load->warnings, "%s", error_text(&error).text);
    }
}

static void note_user_music(const Music *music, Warnings *notes) {
    const MusicTrack *cues = music->cues;
    for (int cue = 0; cue < MUSIC_CUES; cue++)
        if (cues[cue].name)
            warnings_add(notes, "%s is the %s music", cues[cue].name, MUSIC_CUE_NAMES[cue]);
    if (!music->song_count) return;
    const char *first = music->songs[0].name;
    if (cues[MUSIC_CALM].name && cues[MUSIC_TRIAL].name && cues[MUSIC_BOSS].name)
        warnings_add(notes, "%s is not used, since calm, trial and boss have their own", first);
    else
        warnings_add(notes, "%s starts a playlist of %d", first, music->song_count);
}

bool music_load(AssetLoad *load, void *music, Error *error) {
    (void)error;
    MusicLoad job = {load, music};
    add_tracks(&job, &load->files.items[USER_MUSIC].folder);
    note_user_music(music, &load->notes);
    if (!job.music->song_count) add_tracks(&job, &load->files.items[SHIPPED_MUSIC].folder);
    return true;
}

void music_publish(const Asset *asset, int index, Assets *out) {
    (void)index;
    out->music = asset->data;
    out->music_serial = asset->serial;
}
