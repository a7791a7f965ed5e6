#include "asset/action.h"

float action_seconds(Action action) {
    static const float SECONDS[ACTION_COUNT] = {
        [ACTION_LAND] = 0.3F,         [ACTION_ATTACK] = 0.7F,        [ACTION_PAIN1] = 0.3F,
        [ACTION_PAIN2] = 0.3F,        [ACTION_PAIN3] = 0.3F,         [ACTION_DEATH1] = 0.5F,
        [ACTION_DEATH2] = 0.5F,       [ACTION_DEATH3] = 0.7F,        [ACTION_FLIP] = 1.1F,
        [ACTION_SALUTE] = 1.0F,       [ACTION_TAUNT] = 1.6F,         [ACTION_WAVE] = 1.0F,
        [ACTION_POINT] = 1.1F,        [ACTION_CROUCH_ATTACK] = 0.8F, [ACTION_CROUCH_PAIN] = 0.3F,
        [ACTION_CROUCH_DEATH] = 0.4F,
    };
    return SECONDS[action];
}

void playhead_restart(Playhead *playhead, Action action) {
    // Only two cues can show. In the middle of a fade, the one that shows more is kept.
    if (playhead->fade < 0.5F) playhead->before = playhead->now;
    playhead->fade = 1;
    playhead->now = (Cue){.action = action};
}

void playhead_play(Playhead *playhead, Action action) {
    if (playhead->now.action != action) playhead_restart(playhead, action);
}

void playhead_play_upper(Playhead *playhead, Action action) {
    playhead->upper = (Cue){.action = action};
}

static void cue_advance(Cue *cue, float seconds, float metres) {
    cue->seconds += seconds;
    cue->metres += metres;
}

void playhead_advance(Playhead *playhead, float seconds, float metres) {
    cue_advance(&playhead->now, seconds, metres);
    if (playhead->fade > 0) cue_advance(&playhead->before, seconds, metres);
    playhead->fade = max_float(playhead->fade - seconds / PLAYHEAD_FADE_SECONDS, 0);
    cue_advance(&playhead->upper, seconds, 0);
    if (playhead->upper.seconds >= action_seconds(playhead->upper.action) + PLAYHEAD_FADE_SECONDS)
        playhead->upper = (Cue){0};
}

bool playhead_finished(const Playhead *playhead) {
    float length = action_seconds(playhead->now.action);
    return length > 0 && playhead->now.seconds >= length;
}

static bool cue_continues(Cue from, Cue to) {
    return from.action == to.action && from.seconds <= to.seconds;
}

static Cue cue_lerp(Cue from, Cue to, float t) {
    if (!cue_continues(from, to)) return to;
    return (Cue){to.action, lerp(from.seconds, to.seconds, t), lerp(from.metres, to.metres, t)};
}

Playhead playhead_lerp(const Playhead *from, const Playhead *to, float t) {
    bool restarted = !cue_continues(from->now, to->now);
    return (Playhead){
        .now = cue_lerp(from->now, to->now, t),
        .before = cue_lerp(restarted ? from->now : from->before, to->before, t),
        .fade = lerp(restarted ? 1 : from->fade, to->fade, t),
        .upper = cue_lerp(from->upper, to->upper, t),
    };
}
