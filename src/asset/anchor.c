#include "asset/anchor.h"

#include "asset/pose.h"

// As shares of the figure's height.
#define TUCKED_FEET 0.15F // feet may be this high without the body having leapt
#define SWAYING 0.5F      // hips that stay within this have gone nowhere

enum { MAX_LEAP_FRAMES = 64 };

static bool find_leaps(Figure *figure, const Motion *motion) {
    const Clip *clip = &motion->clip;
    if (motion->stand_in || clip->count > MAX_LEAP_FRAMES) return true;
    for (int frame = clip->first; frame < clip->first + clip->count; frame++) {
        Moment moment = moment_of_playhead(figure, &(Playhead){0});
        moment.drift = glms_vec3_zero();
        moment_set(&moment, figure, 0, (FrameBlend){frame, frame, 0});
        Box box;
        if (!pose_bounds(figure, &moment, false, &box)) return false;
        figure->drifts[frame].y = max_float(box.min.y - TUCKED_FEET * figure->size.y, 0);
    }
    return true;
}

// The hips are the first joint that moves, and `trunk` is the skeleton down to them.
static bool hips_at(const Figure *figure, const Model *trunk, int frame, Arena *scratch,
                    vec3s *out) {
    arena_reset(scratch);
    const mat4s *joints = pose_joints(trunk, &(PartMoment){.now = {frame, frame + 1, 0}}, scratch);
    if (joints)
        *out = glms_mat4_mulv3(figure->fit, glms_vec3(joints[trunk->joint_count - 1].col[3]), 1);
    return joints;
}

static bool find_wandering(Figure *figure, Arena *scratch) {
    Model trunk = figure->parts[0].model;
    int hips = 0;
    while (hips < trunk.joint_count && trunk.joints[hips].moves.count < 2) hips++;
    if (hips == trunk.joint_count) return true;
    trunk.joint_count = hips + 1;
    vec3s home, at;
    float farthest = 0;
    if (!hips_at(figure, &trunk, figure->parts[0].motions[ACTION_STAND].clip.first, scratch, &home))
        return false;
    for (int frame = 0; frame < trunk.frame_count; frame++) {
        if (!hips_at(figure, &trunk, frame, scratch, &at)) return false;
        figure->drifts[frame] = vec3_of(at.x - home.x, 0, at.z - home.z);
        farthest = max_float(glms_vec3_norm(figure->drifts[frame]), farthest);
    }
    for (int frame = 0; farthest < SWAYING * figure->size.y && frame < trunk.frame_count; frame++)
        figure->drifts[frame] = glms_vec3_zero();
    return true;
}

bool anchor_figure(Figure *figure, Arena *arena) {
    const Motion *motions = figure->parts[0].motions;
    Arena scratch = {0};
    figure->drifts = ARENA_NEW(arena, vec3s, figure->parts[0].model.frame_count);
    bool anchored = figure->drifts && find_wandering(figure, &scratch) &&
                    find_leaps(figure, &motions[ACTION_JUMP]) &&
                    find_leaps(figure, &motions[ACTION_FALL]) &&
                    find_leaps(figure, &motions[ACTION_LAND]);
    arena_free(&scratch);
    return anchored;
}
