// Messages for the user, a line each on stderr. Whatever the arguments hold, only text is printed.
#pragma once

#include "core/error.h"

void log_note(const char *format, ...) PRINTF_LIKE(1, 2);
void log_error(const Error *error);
void log_warnings(const Warnings *warnings);
