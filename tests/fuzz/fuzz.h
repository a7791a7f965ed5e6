// One small target for each parser. A target is a function that takes any bytes, and another that
// makes good files to start from. Each file in targets/ is linked into two programs: libFuzzer's,
// for `make fuzz`, and a plain one that replays the seeds and inputs/TARGET/, for `make test`.
#pragma once

#include "asset/image.h"
#include "core/writer.h"
#include "render/render.h"

typedef struct FuzzTarget {
    const char *name;
    // `input` is read-only and has no terminator. The arena is freed afterwards.
    void (*run)(Bytes input, Arena *arena);
    // Calls fuzz_seed once for each file. It runs in the repository's root.
    void (*make_seeds)(Arena *arena);
    struct FuzzTarget *next;
} FuzzTarget;

// Declares a target, at file scope: FUZZ_TARGET(wav, run_wav, seed_wav)
#define FUZZ_TARGET(name, run, make_seeds)                                                         \
    __attribute__((constructor)) static void register_##name(void) {                               \
        static FuzzTarget target = {#name, run, make_seeds, NULL};                                 \
        fuzz_register(&target);                                                                    \
    }

// A promise of the parser's that no sanitizer would see broken.
#define FUZZ_REQUIRE(holds) ((holds) ? (void)0 : fuzz_abort(__FILE__ ": not so: " #holds))

// Offers what `file` holds as a seed, and empties it for the next.
void fuzz_seed(Writer *file);
void fuzz_seed_text(const char *text);
void fuzz_seed_file(const char *path);

// Returns `parsed`. A refusal must have its reason.
bool fuzz_accepted(bool parsed, const Error *error);

// The soft renderer, which lasts: destroy what you create in it.
Renderer *fuzz_renderer(void);

// Draws a tiny lit frame that takes in about 2 m around the origin.
void fuzz_draw(const DrawItem *items, int count);
void fuzz_draw_image(const Image *image);

// The rest is for the two programs.
void fuzz_register(FuzzTarget *target);
const FuzzTarget *fuzz_first_target(void);
const FuzzTarget *fuzz_find_target(const char *name);
void fuzz_run(const FuzzTarget *target, Bytes input);
void fuzz_each_seed(const FuzzTarget *target, void (*take)(const FuzzTarget *target, Bytes seed));
_Noreturn void fuzz_abort(const char *why);
