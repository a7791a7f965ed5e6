// The command line, numbers, and a driver's log of a shader.
#include "app/command_line.h"
#include "formats/words.h"
#include "fuzz/fuzz.h"
#include "render/glsl/compile_log.h"

// A line is an argument.
static void run_command_line(Bytes input, Arena *arena) {
    char *words[32] = {"skerry"}, *text = arena_copy(arena, input.data, input.size);
    int count = 1;
    for (char *word; count + 1 < COUNT_OF(words) && (word = strsep(&text, "\n"));)
        words[count++] = strdup(word);
    Options options;
    Error error = {0};
    if (fuzz_accepted(options_parse(count, words, &options, &error), &error)) {
        FUZZ_REQUIRE(options.path_count >= 0 && options.path_count < count);
        FUZZ_REQUIRE(options.content.layer_count <= MAX_DATA_LAYERS);
        FUZZ_REQUIRE(isfinite(options.camera.eye.x) && isfinite(options.camera.yaw));
    }
    while (--count) free(words[count]);
}

static void seed_command_line(Arena *arena) {
    fuzz_seed_text("--size=64x48\n--camera\n1,2,3,4,5\n--seed=7\n--show=sky,hud\n--quality=low\n"
                   "--character=player=~/a.md2\n--skin=red\n--data=b\n--shot=c.png\nd.zip");
    fuzz_seed_text("info\n--heightmap=a.raw\n--raw=513x257:u16be\n--at=3,4\n--json");
    fuzz_seed_text("view\na.md2\n--angle=30,10\n--frame=2.5\n--clip=run\n--sheet=b.png");
}

FUZZ_TARGET(command_line, run_command_line, seed_command_line)

// The quick way for short decimals must take no other words than strtod, and give the same bits.
static void run_number(Bytes input, Arena *arena) {
    double read;
    if (!word_to_double(input, &read) || memchr(input.data, ',', input.size)) return;
    char *end;
    double expected = strtod(arena_copy(arena, input.data, input.size), &end);
    FUZZ_REQUIRE(!*end && read == expected && signbit(read) == signbit(expected));
}

static void seed_number(Arena *arena) {
    fuzz_seed_text("-12.5");
    fuzz_seed_text("9007199254.7409");
    fuzz_seed_text("1,5e-3");
}

FUZZ_TARGET(number, run_number, seed_number)

static void run_compile_log(Bytes input, Arena *arena) {
    CompileError first = compile_log_first_error(arena_copy(arena, input.data, input.size));
    FUZZ_REQUIRE(first.line >= 0 && !strchr(first.reason, '\n'));
}

static void seed_compile_log(Arena *arena) {
    fuzz_seed_text("errors:\r\n0:7(2): warning: a\nERROR: 0:12: b\n0(13) : error c\n");
}

FUZZ_TARGET(compile_log, run_compile_log, seed_compile_log)
