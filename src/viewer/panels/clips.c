#include "viewer/panels/panels.h"

#define ROW_HEIGHT 15.0F
#define RANGE_WIDTH 42.0F

enum { ROWS_PER_NOTCH = 3 };

// The list has, for each track, a heading and then its clips.
static int row_of(const Viewer *viewer, int track, int clip) {
    int row = 1 + clip;
    for (int i = 0; i < track; i++)
        row += 1 + timeline_clip_count(viewer->subject.figure, viewer->timeline.tracks[i].part);
    return row;
}

// Follows the chosen clip when that changes, and otherwise the wheel.
static void scroll(Desk *desk, Rect list, int shown, int count) {
    const Viewer *viewer = desk->viewer;
    int chosen = row_of(viewer, viewer->track, viewer->timeline.tracks[viewer->track].index);
    int first = desk->first_clip_row + ROWS_PER_NOTCH * desk_scrolled(desk, list);
    if (chosen != desk->followed_clip_row) first = clamp_int(first, chosen + 1 - shown, chosen - 1);
    desk->followed_clip_row = chosen;
    desk->first_clip_row = clamp_int(first, 0, max_int(count - shown, 0));
}

static void clip_row(Desk *desk, Rect row, int track, int index) {
    Viewer *viewer = desk->viewer;
    const Figure *figure = viewer->subject.figure;
    bool chosen = viewer->timeline.tracks[track].index == index;
    Clip clip = timeline_clip(figure, viewer->timeline.tracks[track].part, index);
    if (desk_row(desk, row, chosen)) {
        viewer->track = track;
        timeline_choose(&viewer->timeline, figure, track, index);
    }
    desk_take_left(&row, DESK_PADDING);
    desk_take_right(&row, DESK_PADDING);
    desk_text(desk, desk_take_right(&row, RANGE_WIDTH),
              theme_body(DESK_TEXT - 1, faded(COLOR_MIST, 0.7F), ALIGN_RIGHT),
              caption_range(&clip).text);
    desk_text(desk, row, theme_body(DESK_TEXT, chosen ? COLOR_AMBER : COLOR_BONE, ALIGN_LEFT),
              clip.name);
}

void clips_panel(Desk *desk, Rect rect) {
    const Viewer *viewer = desk->viewer;
    const Timeline *timeline = &viewer->timeline;
    desk_panel(desk, rect);
    int shown = (int)(rect.height / ROW_HEIGHT), count = row_of(viewer, timeline->track_count, -1);
    scroll(desk, rect, shown, count);
    desk_scroll_bar(desk, rect, desk->first_clip_row, shown, count);
    for (int row = desk->first_clip_row; row < min_int(desk->first_clip_row + shown, count);
         row++) {
        int track = timeline->track_count > 1 && row >= row_of(viewer, 1, -1);
        int index = row - row_of(viewer, track, 0);
        Rect place = ui_next_row(&rect, ROW_HEIGHT);
        if (index < 0)
            desk_heading(desk, place,
                         caption_track(viewer->subject.figure, &timeline->tracks[track]));
        else
            clip_row(desk, place, track, index);
    }
}
