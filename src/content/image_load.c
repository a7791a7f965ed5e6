#include "content/image_load.h"

#include "formats/image_file.h"

bool image_load(const Folder *folder, const FolderFile *file, Arena *arena, Image *out,
                Error *error) {
    Arena scratch = {0};
    Bytes bytes;
    bool loaded = folder_read(folder, file, IMAGE_FILE_LIMIT, &scratch, &bytes, error) &&
                  image_file_parse(bytes, arena, out, error);
    arena_free(&scratch);
    return loaded || FAIL_IN(error, file->path);
}
