#include "client/profile.h"

#include "game/modes.h"
#include "platform/files.h"
#include "view/view.h"

static void open_file(SaveFile *file, const SaveFormat *format, UserFolder kind, void *record,
                      Warnings *warnings) {
    char folder[PATH_SIZE];
    Error error;
    if (os_user_folder(kind, folder, &error))
        save_file_open(file, format, folder, record, warnings);
    else
        warnings_add(warnings, "%s", error_text(&error).text);
}

static void apply_options(Settings *settings, const Options *options) {
    for (int i = 0; options->language && i < LANGUAGE_COUNT; i++)
        if (strcmp(options->language, LANGUAGE_CODES[i]) == 0) settings->language = i;
    for (int i = 0; options->renderer && i <= RENDERER_AUTO; i++)
        if (strcmp(options->renderer, RENDERER_NAMES[i]) == 0) settings->renderer = i;
    if (options->quality != NOT_GIVEN) settings->quality = options->quality;
    if (options->difficulty != NOT_GIVEN) settings->difficulty = options->difficulty;
    if (!isnan(options->fov)) settings->fov = (float)options->fov;
    if (options->fullscreen || options->width != NOT_GIVEN)
        settings->fullscreen = options->fullscreen;
}

void profile_open(Profile *profile, const Options *options, bool persistent, Warnings *warnings) {
    *profile = (Profile){.stored = settings_default(), .persistent = persistent};
    if (persistent) {
        open_file(&profile->settings_file, &SETTINGS_FORMAT, FOLDER_CONFIG, &profile->stored,
                  warnings);
        open_file(&profile->checkpoint_file, &CHECKPOINT_FORMAT, FOLDER_STATE, &profile->saved,
                  warnings);
    }
    profile->unusual = options->width != NOT_GIVEN || options->show != SHOW_ALL ||
                       options->threads || options->full_detail;
    profile->settings = profile->stored;
    apply_options(&profile->settings, options);
    profile->baseline = profile->settings;
}

// Where the player has not touched a setting that an option can set, the stored value stands.
static Settings settings_to_store(const Profile *profile) {
    const Settings *baseline = &profile->baseline, *stored = &profile->stored;
    Settings settings = profile->settings;
    if (settings.language == baseline->language) settings.language = stored->language;
    if (settings.renderer == baseline->renderer) settings.renderer = stored->renderer;
    if (settings.quality == baseline->quality) settings.quality = stored->quality;
    if (settings.difficulty == baseline->difficulty) settings.difficulty = stored->difficulty;
    if (settings.fov == baseline->fov) settings.fov = stored->fov;
    if (settings.fullscreen == baseline->fullscreen) settings.fullscreen = stored->fullscreen;
    if (profile->unusual) memcpy(settings.measured, stored->measured, sizeof settings.measured);
    return settings;
}

bool profile_save_settings(Profile *profile, Error *error) {
    Settings settings = settings_to_store(profile);
    if (!save_file_write(&profile->settings_file, &profile->stored, &settings, error)) return false;
    profile->stored = settings;
    profile->baseline = profile->settings;
    return true;
}

static bool is_from(const SavedRun *saved, const Terrain *terrain) {
    return !saved->map || saved->map == terrain_mark(terrain);
}

bool profile_can_continue(const Profile *profile, const Terrain *terrain) {
    return profile->saved.run.lit_mask && is_from(&profile->saved, terrain);
}

bool profile_save_checkpoint(Profile *profile, SavedRun saved, const Terrain *terrain,
                             Error *error) {
    if (!saved.run.lit_mask && !is_from(&profile->saved, terrain)) return true;
    profile->saved = saved;
    profile->saved.map = terrain_mark(terrain);
    return save_file_write(&profile->checkpoint_file, NULL, &profile->saved, error);
}

static void read_scores(Profile *profile, int map) {
    Warnings warnings = {0};
    profile->scores = (Scores){.map = map};
    if (profile->persistent)
        open_file(&profile->scores_file, &SCORES_FORMAT, FOLDER_DATA, &profile->scores, &warnings);
    log_warnings(&warnings);
}

// A level that world.ini has changed counts as another map.
static int score_mark(const Level *level) {
    int mark = terrain_mark(level->terrain);
    if (!level->plan) return mark;
    return 1 + (int)(hash_bytes(level_plan_hash(level->plan), &mark, sizeof mark) % LARGEST_COUNT);
}

const Scores *profile_scores(Profile *profile, const Level *level) {
    int map = score_mark(level);
    if (profile->scores.map != map) read_scores(profile, map);
    return &profile->scores;
}

static RunCredit credit_run(Scores *scores, const World *world, const Level *level, int speed,
                            int day) {
    RunCredit credit = {mode_of(world)->endless ? BOARD_NIGHT : BOARD_RUN};
    credit.new_best = best_add(&scores->best[credit.board][world->difficulty], world, speed);
    if (day && credit.board == BOARD_RUN) {
        credit.board = BOARD_DAILY;
        credit.new_best =
            best_add_daily(&scores->best[BOARD_DAILY][world->difficulty], world, speed, day);
    }
    int earned = medals_earned(world, level, speed);
    for (int i = 0; i < MEDAL_COUNT; i++) {
        if (!(earned >> i & 1)) continue;
        if (!scores->medals[i]) credit.new_medals |= 1 << i;
        scores->medals[i] = min_int(scores->medals[i] + 1, LARGEST_COUNT);
    }
    return credit;
}

bool profile_save_score(Profile *profile, const World *world, const Level *level, int speed,
                        int day, RunCredit *out, Error *error) {
    // Another window may have finished a run since the file was read.
    int map = score_mark(level);
    if (profile->scores_file.writable || profile->scores.map != map) read_scores(profile, map);
    Scores before = profile->scores;
    *out = credit_run(&profile->scores, world, level, speed, day);
    return save_file_write(&profile->scores_file, &before, &profile->scores, error);
}
