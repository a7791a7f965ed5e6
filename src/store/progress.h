// What the player has achieved: the best runs and the medals (scores.ini), and the last beacon lit
// (checkpoint.ini).
#pragma once

#include "game/medals.h"
#include "store/save_file.h"

enum { LARGEST_COUNT = 1000000000 };

typedef struct {
    int score;
    int ticks; // of the quickest win; 0 before the first
    int runs, wins;
    int waves; // the most survived, in the night
    int day;   // whose seed a daily best was made on
} Best;

typedef enum { BOARD_RUN, BOARD_DAILY, BOARD_NIGHT, BOARD_COUNT } ScoreBoard;

// Set `map` before reading: the file has the bests of every map. Medals belong to no map.
typedef struct {
    int map; // its terrain_mark
    Best best[BOARD_COUNT][DIFFICULTY_COUNT];
    int medals[MEDAL_COUNT]; // how often each has been earned
} Scores;

// What a run counts for at a mean game speed in per cent: that share of its points, and the time
// that it really took.
int score_at_speed(const World *world, int speed);
int ticks_at_speed(const World *world, int speed);

// Counts a finished run. Returns whether its score is a new best.
bool best_add(Best *best, const World *world, int speed);

// The same for the daily board, which starts afresh on another day.
bool best_add_daily(Best *best, const World *world, int speed, int day);

extern const SaveFormat SCORES_FORMAT;

// One with no beacon lit stands for none.
typedef struct {
    Checkpoint run;
    int map;          // the terrain_mark of the map that it was on; 0 if that is not known
    int slowed_ticks; // how much longer a lower game speed had made it
} SavedRun;

// Its record is a SavedRun.
extern const SaveFormat CHECKPOINT_FORMAT;

// The same checkpoint, less its seed and difficulty, as a recording holds it. Returns how many.
int checkpoint_to_numbers(const Checkpoint *checkpoint, int *numbers);
void checkpoint_from_numbers(const int *numbers, Checkpoint *checkpoint);
