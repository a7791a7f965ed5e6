#include "app/viewer/run.h"

#include "app/viewer/loop.h"
#include "app/viewer/pictures.h"
#include "core/log.h"

static bool write_pictures(const Options *options, Error *error) {
    if (options->path_count > 1)
        return FAIL(error, "one picture shows one model; use --thumbnails FOLDER for several");
    Specimen *specimen =
        specimen_load((ModelPlace){options->paths[0], NULL}, options->content.skin, NULL, error);
    if (!specimen) return false;
    log_warnings(&specimen->warnings);
    Viewer viewer;
    bool written =
        specimen_present(specimen, options, &viewer, error) &&
        (!options->shot || pictures_write_still(viewer, options, error)) &&
        (!options->sheet || pictures_write_sheet(viewer, options, error)) &&
        (!options->animation || pictures_write_film(viewer, options, FILM_CLIP, error)) &&
        (!options->turntable || pictures_write_film(viewer, options, FILM_TURNTABLE, error));
    specimen_free(specimen);
    return written;
}

bool viewer_run(const Options *options, Error *error) {
    bool pictures = options->shot || options->sheet || options->animation || options->turntable;
    if (!pictures && !options->thumbnails) return viewer_loop_run(options, error);
    return (!pictures || write_pictures(options, error)) &&
           (!options->thumbnails || pictures_write_thumbnails(options, error));
}
