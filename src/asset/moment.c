// The first half of pose.h: from a Playhead to frames.
#include "asset/pose.h"

// Short legs at a sprint would be a blur; better that they slide a little.
#define MOST_LOOPS_A_SECOND 4.0F
#define TOPPLE_SECONDS 0.5F
#define SWAY_ANGLE 0.07F
#define SWAY_STRIDE 2.4F

static bool keeps_in_step(const FigurePart *part) {
    return part->role == PART_WEAPON && part->tag < 0;
}

static void copy_to_followers(Moment *moment, const Figure *figure) {
    for (int i = 1; i < figure->part_count; i++)
        if (keeps_in_step(&figure->parts[i]))
            moment->parts[i] = moment->parts[figure->parts[i].parent];
}

static FrameBlend cue_frames(const FigurePart *part, Cue cue) {
    const Motion *motion = &part->motions[cue.action];
    if (motion->stride == 0) return clip_at(&motion->clip, cue.seconds * motion->clip.rate);
    float loops = min_float(fabsf(cue.metres) / motion->stride, cue.seconds * MOST_LOOPS_A_SECOND);
    return clip_at(&motion->clip, loops * (float)motion->clip.looping);
}

static PartMoment cross_fade(const FigurePart *part, Cue now, Cue before, float fade) {
    PartMoment moment = {.now = cue_frames(part, now)};
    if (fade > 0 && part->model.frame_count > 1) {
        moment.before = cue_frames(part, before);
        moment.fade = min_float(fade, 1);
    }
    return moment;
}

static bool is_death(Action action) {
    return (action >= ACTION_DEATH1 && action <= ACTION_DEATH3) || action == ACTION_CROUCH_DEATH;
}

// The action with which a part shows what the arms do, or ACTION_STAND where it cannot.
static Action upper_action(const FigurePart *part, const Playhead *playhead) {
    Action base = playhead->now.action, upper = playhead->upper.action;
    if (part->role == PART_TORSO) return is_death(base) ? ACTION_STAND : upper;
    if (part->role != PART_BODY) return ACTION_STAND;
    if (base == ACTION_STAND) return upper;
    if (base != ACTION_CROUCH) return ACTION_STAND;
    if (upper == ACTION_ATTACK) return ACTION_CROUCH_ATTACK;
    return upper >= ACTION_PAIN1 && upper <= ACTION_PAIN3 ? ACTION_CROUCH_PAIN : ACTION_STAND;
}

static PartMoment part_moment(const FigurePart *part, const Playhead *playhead) {
    Cue upper = {.action = upper_action(part, playhead), .seconds = playhead->upper.seconds};
    if (upper.action == ACTION_STAND || part->motions[upper.action].stand_in)
        return cross_fade(part, playhead->now, playhead->before, playhead->fade);
    // An attack cuts in at once: it is started again for each shot, and must not dip between them.
    bool attack = playhead->upper.action == ACTION_ATTACK;
    float coming = attack ? 0 : PLAYHEAD_FADE_SECONDS - upper.seconds;
    float going = upper.seconds - action_seconds(playhead->upper.action);
    return cross_fade(part, upper, playhead->now, max_float(coming, going) / PLAYHEAD_FADE_SECONDS);
}

// It comes to rest on its broadest side: a man on his back, a horse on its flank, a car on its
// roof.
static void fall_over(Moment *moment, vec3s size, float share) {
    if (size.z <= min_float(size.x, size.y))
        moment->topple = share * PI / 2;
    else
        moment->sway = share * (size.x <= size.y ? PI / 2 : PI);
}

// A model with no clip for walking or dying still shows that it does.
static void add_stiff_motion(Moment *moment, const Figure *figure, Cue cue) {
    if (!figure->parts[0].motions[cue.action].stand_in) return;
    if (is_death(cue.action)) {
        float fallen = min_float(cue.seconds / TOPPLE_SECONDS, 1);
        fall_over(moment, figure->size, fallen * fallen);
    } else if (cue.action >= ACTION_WALK && cue.action <= ACTION_BACK) {
        moment->sway = SWAY_ANGLE * sinf(cue.metres / SWAY_STRIDE * TAU);
    }
}

static vec3s drift_at(const Figure *figure, FrameBlend blend) {
    int last = figure->parts[0].model.frame_count - 1;
    return glms_vec3_lerp(figure->drifts[min_int(blend.frame, last)],
                          figure->drifts[min_int(blend.next, last)], blend.morph);
}

void moment_anchor(Moment *moment, const Figure *figure) {
    const PartMoment *body = &moment->parts[0];
    if (figure->drifts)
        moment->drift =
            glms_vec3_lerp(drift_at(figure, body->now), drift_at(figure, body->before), body->fade);
}

Moment moment_of_playhead(const Figure *figure, const Playhead *playhead) {
    Moment moment = {.disarmed = is_death(playhead->now.action)};
    for (int i = 0; i < figure->part_count; i++)
        if (!keeps_in_step(&figure->parts[i]))
            moment.parts[i] = part_moment(&figure->parts[i], playhead);
    copy_to_followers(&moment, figure);
    add_stiff_motion(&moment, figure, playhead->now);
    moment_anchor(&moment, figure);
    return moment;
}

void moment_set(Moment *moment, const Figure *figure, int part, FrameBlend frames) {
    moment->parts[part] = (PartMoment){.now = frames};
    copy_to_followers(moment, figure);
}
