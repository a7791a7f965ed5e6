// All that is kept of the player between starts, and the settings in force now.
#pragma once

#include "client/options.h"
#include "store/progress.h"
#include "store/settings.h"
#include "terrain/terrain.h"

typedef struct {
    Settings settings; // those stored, overridden by the command line
    SavedRun saved;

    Settings stored;   // as the file has them
    Settings baseline; // `settings` when last read or saved
    Scores scores;     // of the map that was last asked about
    bool persistent;
    bool unusual; // the options make frames quicker or slower, so no measure of them is kept
    SaveFile settings_file, scores_file, checkpoint_file;
} Profile;

// A profile that is not `persistent` neither reads nor writes. A bad file never stops the game: it
// adds to `warnings`.
void profile_open(Profile *profile, const Options *options, bool persistent, Warnings *warnings);

// Writes only if something changed, and never what the command line alone has set.
MUST_USE bool profile_save_settings(Profile *profile, Error *error);

// Fills in `saved.map`.
MUST_USE bool profile_save_checkpoint(Profile *profile, SavedRun saved, const Terrain *terrain,
                                      Error *error);

// Whether there is a checkpoint, and it was reached on this map.
bool profile_can_continue(const Profile *profile, const Terrain *terrain);

// Each map has its own bests.
const Scores *profile_scores(Profile *profile, const Level *level);

// What a run has done for the player's records.
typedef struct {
    ScoreBoard board; // a daily run counts as a plain one too
    bool new_best;    // on that board
    int new_medals;   // a bit for each that was never earned before
} RunCredit;

// Counts a run that has ended. `speed` is its mean game speed in per cent, `day` its daily_day_of.
MUST_USE bool profile_save_score(Profile *profile, const World *world, const Level *level,
                                 int speed, int day, RunCredit *out, Error *error);
