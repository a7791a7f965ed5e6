#include "viewer/captions.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/strings.h"

Caption caption_of(const char *format, ...) {
    Caption caption;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(caption.text, sizeof caption.text, format, arguments);
    va_end(arguments);
    string_make_printable(caption.text);
    return caption;
}

Caption caption_counts(const Figure *figure) {
    int vertices = 0, triangles = 0;
    for (const FigurePart *part = figure->parts; part < figure->parts + figure->part_count;
         part++) {
        if (part->role == PART_WEAPON && part != figure->parts) continue;
        vertices += part->model.stored.vertices;
        triangles += part->model.stored.triangles;
    }
    const Model *model = &figure->parts[0].model;
    return caption_of("%s, %d vertices, %d triangles, %d frame%s", model->format, vertices,
                      triangles, model->frame_count, model->frame_count == 1 ? "" : "s");
}

Caption caption_range(const Clip *clip) {
    if (clip->count == 1) return caption_of("%d", clip->first);
    return caption_of("%d-%d", clip->first, clip->first + clip->count - 1);
}

Caption caption_frame(const Figure *figure, const Track *track) {
    const FrameName *names = figure->parts[track->part].model.frame_names;
    int frame = track_frames(track, false).frame;
    return names ? caption_of("%d %s", frame, names[frame].text) : caption_of("%d", frame);
}

const char *caption_track(const Figure *figure, const Track *track) {
    PartRole role = figure->parts[track->part].role;
    return role == PART_LEGS ? "Legs" : role == PART_TORSO ? "Torso" : "Clips";
}
