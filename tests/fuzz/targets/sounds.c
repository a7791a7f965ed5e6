// Sounds and music.
#include "formats/ogg.h"
#include "formats/wav.h"
#include "fuzz/fuzz.h"
#include "support/scratch.h"

#include <ogg/ogg.h>

static void run_wav(Bytes input, Arena *arena) {
    Sound sound, again;
    Error error = {0};
    if (!fuzz_accepted(wav_parse(input, arena, &sound, &error), &error)) return;
    Writer file = {0};
    wav_write(&sound, &file);
    FUZZ_REQUIRE(wav_parse(writer_bytes(&file), arena, &again, &error));
    FUZZ_REQUIRE(again.count == sound.count && again.rate == sound.rate);
    writer_free(&file);
}

static void seed_wav(Arena *arena) {
    static const int16_t SAMPLES[] = {0, 9000, 32767, 9000, 0, -9000, -32768, -9000, 0, 1, 2, 3};
    Writer file = {0};
    wav_write(&(Sound){22050, COUNT_OF(SAMPLES), SAMPLES}, &file);
    fuzz_seed(&file);
}

FUZZ_TARGET(wav, run_wav, seed_wav)

// libvorbisfile loses a few bytes when a later link is damaged, which is not ours to mend.
const char *__lsan_default_suppressions(void) { // NOLINT
    return "leak:libvorbisfile";
}

const char *__lsan_default_options(void) { // NOLINT
    return "print_suppressions=0";
}

// Puts each page's checksum right, or no changed page would be read.
static void seal_pages(uint8_t *data, size_t size) {
    enum { SEGMENT_COUNT_AT = 26, SEGMENTS_AT };
    for (size_t at = 0; at + SEGMENTS_AT <= size;) {
        ogg_page page = {data + at, SEGMENTS_AT + data[at + SEGMENT_COUNT_AT]};
        at += page.header_len;
        if (at > size) return;
        page.body = data + at;
        for (int i = SEGMENTS_AT; i < page.header_len; i++) page.body_len += page.header[i];
        at += page.body_len;
        if (at <= size) ogg_page_checksum_set(&page);
    }
}

// libvorbis decodes it. We tell other codecs apart, join its links, mix it down and loop it.
static void run_ogg(Bytes input, Arena *arena) {
    enum { FRAMES = 3000 };
    static float samples[FRAMES][2];
    Error error = {0};
    if (!fuzz_accepted(ogg_check_start(input, &error), &error)) return;
    uint8_t *sealed = arena_copy(arena, input.data, input.size);
    seal_pages(sealed, input.size);
    remove(scratch_path("a.ogg").text);
    OggReader *reader = ogg_open(scratch_write("a.ogg", sealed, input.size).text, &error);
    if (!fuzz_accepted(reader, &error)) return;
    FUZZ_REQUIRE(ogg_frames(reader) > 0 && ogg_rate(reader) >= OGG_LEAST_RATE);
    int count = ogg_read(reader, true, FRAMES, samples);
    for (int i = 0; i < 2 * count; i++) FUZZ_REQUIRE(fabsf(samples[i / 2][i % 2]) <= 1);
    ogg_close(reader);
}

// Two links, which differ in their channels.
static void seed_ogg(Arena *arena) {
    enum { FRAMES = 600 };
    float samples[2 * FRAMES];
    for (int i = 0; i < COUNT_OF(samples); i++) samples[i] = sinf(0.2F * (float)i) / 2;
    Writer file = {0};
    Error error;
    for (int channels = 1; channels <= 2; channels++)
        FUZZ_REQUIRE(
            ogg_write(&(OggSource){8000, channels, FRAMES, samples, 0, channels}, &file, &error));
    fuzz_seed(&file);
}

FUZZ_TARGET(ogg, run_ogg, seed_ogg)
