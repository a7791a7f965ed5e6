#include "app/viewer/specimen.h"

#include <stdlib.h>
#include <string.h>

#include "content/figure_load.h"
#include "viewer/commands.h"

static bool copy_text(Arena *arena, const char **text) {
    if (!*text) return true;
    *text = arena_copy(arena, *text, strlen(*text));
    return *text;
}

static bool load(Specimen *specimen, const char *skin, Sources *sources, Error *error) {
    Arena *arena = &specimen->arena;
    ModelPlace *place = &specimen->place;
    if (!copy_text(arena, &place->path) || !copy_text(arena, &place->inner))
        return FAIL_NO_MEMORY(error);
    Folder folder;
    if (!folder_open(place->path, sources, arena, &folder, error)) return false;
    if (place->inner) {
        folder.given = folder_find(&folder, place->inner);
        if (!folder.given)
            return FAIL(error, "holds no %s", place->inner) || FAIL_IN(error, place->path);
    }
    FigureRequest request = {.skin = *skin ? skin : NULL, .as_stored = true};
    return figure_load(&folder, &request, arena, &specimen->figure, &specimen->warnings, error);
}

Specimen *specimen_load(ModelPlace place, const char *skin, Sources *sources, Error *error) {
    Specimen *specimen = calloc(1, sizeof *specimen);
    if (!specimen) {
        error_set(error, "out of memory");
        return NULL;
    }
    specimen->place = place;
    if (load(specimen, skin, sources, error)) return specimen;
    specimen_free(specimen);
    return NULL;
}

void specimen_free(Specimen *specimen) {
    if (specimen) arena_free(&specimen->arena);
    free(specimen);
}

// With a clip, the frame counts from that clip's start; without, from the model's.
static bool go_to_frame(Viewer *viewer, const Options *options, Error *error) {
    const Figure *figure = viewer->subject.figure;
    Timeline *timeline = &viewer->timeline;
    int count = options->clip ? 0 : figure->parts[0].model.frame_count;
    for (int i = 0; options->clip && i < timeline->track_count; i++)
        count = max_int(count, timeline->tracks[i].clip.count);
    if (options->frame > count - 1) {
        error_set(error, "%s%s has frames 0 to %d, not %g", options->clip ? "clip " : "the model",
                  options->clip ? options->clip : "", count - 1, options->frame);
        return FAIL_IN(error, figure->parts[0].file);
    }
    for (int i = 0; i < timeline->track_count; i++) {
        Track *track = &timeline->tracks[i];
        if (options->clip)
            track->position = min_float((float)options->frame, (float)track->clip.count - 1);
        else
            timeline_seek(timeline, figure, i, (float)options->frame);
    }
    viewer->on[SWITCH_PLAYING] = false;
    return true;
}

bool specimen_present(const Specimen *specimen, const Options *options, Viewer *out, Error *error) {
    *out = viewer_start();
    viewer_show(out, (Subject){.figure = &specimen->figure, .serial = VIEWER_FIRST_SERIAL});
    Orbit *orbit = &out->studio_orbit;
    if (!isnan(options->around)) orbit->around = glm_rad((float)options->around);
    if (!isnan(options->above)) orbit->above = glm_rad((float)options->above);
    if (!isnan(options->fov)) orbit->fov = out->island_orbit.fov = glm_rad((float)options->fov);
    if (options->overlay && !command_take_options(out, options->overlay, error)) return false;
    if (options->clip &&
        !timeline_choose_named(&out->timeline, &specimen->figure, options->clip, error))
        return false;
    if (!isnan(options->frame) && !go_to_frame(out, options, error)) return false;
    timeline_advance(&out->timeline, (float)options->time, true);
    return true;
}
