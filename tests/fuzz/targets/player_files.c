// Settings, scores, the checkpoint and translations.
#include <string.h>

#include "core/ini.h"
#include "fuzz/fuzz.h"
#include "store/progress.h"
#include "store/settings.h"
#include "text/language.h"
#include "view/ui/theme.h"

// Whatever is read can be saved, and then opens and saves again unchanged.
static bool survives_saving(const SaveFormat *format, Bytes input, void *record, void *copy) {
    Error error = {0};
    if (!fuzz_accepted(format->parse(input, record, &(Warnings){0}, &error), &error)) return false;
    Writer first = {0}, second = {0};
    format->write(record, &first);
    FUZZ_REQUIRE(format->parse(writer_bytes(&first), copy, NULL, &error));
    format->write(copy, &second);
    FUZZ_REQUIRE(first.size == second.size && memcmp(first.data, second.data, first.size) == 0);
    writer_free(&first);
    writer_free(&second);
    return true;
}

// Whatever the text holds, an edit reads back.
static void edit_settings(Bytes input) {
    Writer text = {0};
    write_bytes(&text, input.data, input.size);
    SETTINGS_FORMAT.upgrade(&text);
    ini_set(&text, "display", "fov", (Bytes){(const uint8_t *)"77", 2});
    ini_set(&text, "content", "sky", (Bytes){0});
    Settings settings = settings_default();
    Error error;
    FUZZ_REQUIRE(SETTINGS_FORMAT.parse(writer_bytes(&text), &settings, &(Warnings){0}, &error));
    FUZZ_REQUIRE(settings.fov == 77 && !*settings.content.sky);
    writer_free(&text);
}

static void run_settings(Bytes input, Arena *arena) {
    Settings settings = settings_default(), copy = settings;
    if (!survives_saving(&SETTINGS_FORMAT, input, &settings, &copy)) return;
    if (input.size < 4000) edit_settings(input); // an edit could take a line past its limit
    FUZZ_REQUIRE(settings.fov >= FOV_LEAST && settings.fov <= FOV_MOST);
    FUZZ_REQUIRE(settings.sensitivity >= SENSITIVITY_LEAST && settings.volume <= 1);
    FUZZ_REQUIRE(RENDERER_NAMES[settings.renderer] && DIFFICULTY_NAMES[settings.difficulty]);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        FUZZ_REQUIRE(!control_held(&settings.bindings, &(Input){0}, control));
}

static void seed_settings(Arena *arena) {
    fuzz_seed_file("tests/samples/settings-1.ini");
}

FUZZ_TARGET(settings, run_settings, seed_settings)

static void run_scores(Bytes input, Arena *arena) {
    Scores scores = {.map = 52731}, copy = scores;
    if (!survives_saving(&SCORES_FORMAT, input, &scores, &copy)) return;
    static World won = {.outcome = OUTCOME_WON, .score = 1, .run_ticks = 1};
    Best *best = &scores.best[BOARD_RUN][DIFFICULTY_NORMAL];
    best_add(best, &won, FULL_SPEED);
    FUZZ_REQUIRE(best->wins > 0);
}

static void seed_scores(Arena *arena) {
    fuzz_seed_file("tests/samples/scores-1.ini");
    fuzz_seed_file("tests/samples/scores-2.ini");
}

FUZZ_TARGET(scores, run_scores, seed_scores)

static const Level *flat_level(void) {
    static const uint16_t SAMPLES[] = {HEIGHTMAP_TOP, HEIGHTMAP_TOP, HEIGHTMAP_TOP, HEIGHTMAP_TOP};
    static const Heightmap FIELD = {2, 2, SAMPLES};
    static Arena arena;
    static Terrain terrain;
    static Level level;
    Error error;
    if (!level.terrain)
        FUZZ_REQUIRE(terrain_create(&FIELD, (TerrainScale){200, 10, 0}, &arena, &terrain, &error) &&
                     level_create(&(LevelSource){&terrain, .seed = 1}, &arena, &level, &error));
    return &level;
}

// A run goes on from whatever is read.
static void run_checkpoint(Bytes input, Arena *arena) {
    static World world;
    SavedRun saved, copy;
    if (!survives_saving(&CHECKPOINT_FORMAT, input, &saved, &copy)) return;
    world_start(&world, flat_level(), (WorldSetup){saved.run.difficulty, .checkpoint = &saved.run});
    world_step(&world, flat_level(), (Command){.buttons = BUTTON_FIRE});
    FUZZ_REQUIRE(world.outcome == OUTCOME_UNFINISHED);
}

static void seed_checkpoint(Arena *arena) {
    fuzz_seed_file("tests/samples/checkpoint-1.ini");
    fuzz_seed_file("tests/samples/checkpoint-3.ini");
}

FUZZ_TARGET(checkpoint, run_checkpoint, seed_checkpoint)

static Canvas *canvas;

__attribute__((destructor)) static void close_fonts(void) {
    if (canvas) canvas_destroy(canvas);
}

// The first phrases are filled in, wrapped and drawn.
static void run_language(Bytes input, Arena *arena) {
    enum { DRAWN_PHRASES = 4 };
    if (!canvas) canvas = canvas_create(fuzz_renderer());
    Language language = {0};
    Error error = {0};
    if (fuzz_accepted(language_read(&language, input, &error), &error)) {
        canvas_begin(canvas, 640, 360);
        for (int i = 0; i < min_int(language.count, DRAWN_PHRASES); i++) {
            Sentence sentence = language_fill(&language, language.phrases[i].name, "один", "二");
            FUZZ_REQUIRE(!strchr(sentence.text, '\033'));
            TextStyle style = theme_label(11, COLOR_BONE, ALIGN_CENTER);
            *(i % 2 ? &style.wrap : &style.fit) = 90;
            canvas_text(canvas, 320, 20, style, sentence.text);
        }
        canvas_end(canvas);
    }
    language_free(&language);
}

static void seed_language(Arena *arena) {
    fuzz_seed_text("version = 1\n[menu]\nplay = Нова гра ; a comment\n[notice]\n"
                   "worn = You wear {1}. Press {2}.\nsaved = \"已保存 {1}。\"\n");
    fuzz_seed_file("data/lang/uk.ini");
}

FUZZ_TARGET(language, run_language, seed_language)
