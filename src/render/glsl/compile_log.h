// The log of a shader that does not compile, which each maker's driver words in its own way.
#pragma once

#include "core/base.h"

typedef struct {
    int line;           // as #line numbers it; 0 if the log names none
    const char *reason; // one line of the log, without its place
} CompileError;

// The first error, since those after it mostly follow from it. Cuts `log` into lines.
CompileError compile_log_first_error(char *log);
