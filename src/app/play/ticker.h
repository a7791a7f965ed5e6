// Turns frames of any length into ticks of one length, so play is the same at every frame rate.
#pragma once

// After a longer stall than this the game drops the time, rather than racing to make it up.
enum { MAX_TICKS_PER_FRAME = 10 };

// Zeroed, it stands at the start of a tick.
typedef struct {
    double owed; // the part of a tick that has passed and is not yet simulated
} Ticker;

// How many ticks to run now that `seconds` more have passed.
int ticker_advance(Ticker *ticker, double seconds);

// How far to draw from the tick before the last (0) to the last (1).
float ticker_blend(const Ticker *ticker);
