// Files for tests: a temporary folder that goes when the test program ends, and the corpus.
#pragma once

#include "core/base.h"

typedef struct {
    char text[PATH_SIZE];
} TestPath;

TestPath scratch_path(const char *name);

// Makes any folders in `name` too.
TestPath scratch_write(const char *name, const void *data, size_t size);

// A file among other people's, in the folder that SKERRY_CORPUS names. Skips the test without one.
TestPath corpus_path(const char *name);
