// From time to shape, in two steps. A Moment says which frames each part shows; it is small, and
// equal Moments look the same. A Pose says how to draw that: mostly just a transform and two
// keyframes for a back end to morph. Only cross-fades and skeletons need vertices from the CPU.
#pragma once

#include "asset/figure.h"

typedef struct {
    FrameBlend now, before;
    float fade; // how much of `before` shows
} PartMoment;

// Has no padding, so it can be hashed and compared. A zeroed Moment is frame 0.
typedef struct {
    PartMoment parts[FIGURE_MAX_PARTS];
    float topple, sway; // radians back and aside: it falls or rocks where it has no clip for that
    vec3s drift;        // metres that it is moved back by
    int disarmed;       // nonzero once it has let go of its weapon
} Moment;

// One surface's vertices in one pose.
typedef struct {
    const vec3s *positions, *normals;
} PosedSurface;

typedef struct {
    mat4s transform;              // from the part to the figure's metres, `fit` included
    FrameBlend keyframes;         // of the model's surfaces; unless there are
    const PosedSurface *surfaces; // these, one for each
    bool hidden;                  // a weapon that was let go
} PartPose;

typedef struct {
    PartPose parts[FIGURE_MAX_PARTS];
} Pose;

Moment moment_of_playhead(const Figure *figure, const Playhead *playhead);

// Shows these frames on one part, and on any that keeps in step with it. See clip_at.
void moment_set(Moment *moment, const Figure *figure, int part, FrameBlend frames);

// Takes the figure's drifts out of a moment, as moment_of_playhead does.
void moment_anchor(Moment *moment, const Figure *figure);

// Vertices made in `arena` cover detail level `level` and the coarser ones. False when memory has
// run out.
MUST_USE bool pose_figure(const Figure *figure, const Moment *moment, int level, Arena *arena,
                          Pose *out);

// Like the PartPose's `surfaces`, but made for any moment: for those who need the vertices
// themselves. In the model's own space. NULL when memory has run out.
const PosedSurface *pose_surfaces(const Model *model, const PartMoment *moment, int level,
                                  Arena *arena);

// A tag's place in its model.
mat4s pose_tag(const Model *model, int tag, const PartMoment *moment);

// Each joint's place in its model. NULL when memory has run out.
const mat4s *pose_joints(const Model *model, const PartMoment *moment, Arena *arena);

typedef struct {
    int count;
    vec3s *at;
} Points;

// Every vertex of a posed figure, and the box around them, in metres. False when memory has run
// out.
MUST_USE bool pose_points(const Figure *figure, const Moment *moment, bool with_weapon,
                          Arena *arena, Points *out);
MUST_USE bool pose_bounds(const Figure *figure, const Moment *moment, bool with_weapon, Box *out);
