// Recordings. The checksum is put right first, or no changed file would get past it.
#include "store/recording.h"

#include <string.h>

#include "core/random.h"
#include "fuzz/fuzz.h"

enum { LONGEST_REWRITE = 10000 }; // ticks

static Bytes sealed(Bytes input, Arena *arena) {
    uint8_t *copy = arena_copy(arena, input.data, input.size);
    uint64_t checksum;
    if (input.size < sizeof checksum) return input;
    checksum = hash_bytes(0, copy, input.size - sizeof checksum);
    memcpy(copy + input.size - sizeof checksum, &checksum, sizeof checksum);
    return (Bytes){copy, input.size};
}

static void run_recording(Bytes input, Arena *arena) {
    Recording read, again;
    Error error = {0};
    if (!fuzz_accepted(recording_parse(sealed(input, arena), arena, &read, &error), &error)) return;
    fuzz_accepted(recording_content(&read, &(ContentChoice){0}, &error), &error);
    if (read.result.ticks > LONGEST_REWRITE) return;
    Writer file = {0};
    recording_write(&read, &file);
    FUZZ_REQUIRE(recording_parse(writer_bytes(&file), arena, &again, &error));
    FUZZ_REQUIRE(again.result.ticks == read.result.ticks && again.file_count == read.file_count);
    FUZZ_REQUIRE(memcmp(again.commands, read.commands,
                        (size_t)read.result.ticks * RECORDING_COMMAND_SIZE) == 0);
    writer_free(&file);
}

static void seed_recording(Arena *arena) {
    static const uint8_t COMMANDS[6][RECORDING_COMMAND_SIZE] = {{0}, {127}, {127}, {9, 1, 2, 3, 4}};
    Recording recording = {.result = {"won", COUNT_OF(COMMANDS)},
                           .number_count = 2,
                           .file_count = 3,
                           .files = {{"heightmap", "/a.raw"}, {"raw", "3x2:u8"}, {"data", "/b"}},
                           .commands = COMMANDS[0]};
    Writer file = {0};
    recording_write(&recording, &file);
    fuzz_seed(&file);
}

FUZZ_TARGET(recording, run_recording, seed_recording)
