// What recent frames cost, and the panel that shows it.
#pragma once

#include "app/play/session.h"

// Start it zeroed.
typedef struct {
    bool shown;
    RenderStats drawn; // of the last frame
    RecentFrames frame_times;
    RecentFrames work_times; // without the wait for the screen
} Statistics;

void statistics_draw(const Statistics *statistics, const Session *session);
