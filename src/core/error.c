#include "core/error.h"

#include <stdarg.h>

#include "core/strings.h"

void error_set(Error *error, const char *format, ...) {
    Error fresh = {0}; // the arguments may quote the error that this one replaces
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.reason, sizeof fresh.reason, format, arguments);
    va_end(arguments);
    *error = fresh;
}

void error_set_file(Error *error, const char *file) {
    if (!error->file[0]) string_copy(error->file, sizeof error->file, file);
}

ErrorText error_text(const Error *error) {
    ErrorText out;
    if (error->file[0] && error->line)
        snprintf(out.text, sizeof out.text, "%s:%d: %s", error->file, error->line, error->reason);
    else if (error->file[0])
        snprintf(out.text, sizeof out.text, "%s: %s", error->file, error->reason);
    else if (error->line)
        snprintf(out.text, sizeof out.text, "line %d: %s", error->line, error->reason);
    else
        string_copy(out.text, sizeof out.text, error->reason);
    string_make_printable(out.text);
    return out;
}

void warnings_add(Warnings *warnings, const char *format, ...) {
    if (!warnings || warnings->count == MAX_WARNINGS) return;
    char *text = warnings->text[warnings->count];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, REASON_SIZE, format, arguments);
    va_end(arguments);
    string_make_printable(text);
    for (int i = 0; i < warnings->count; i++)
        if (strcmp(warnings->text[i], text) == 0) return;
    warnings->count++;
}

void log_note(const char *format, ...) {
    char line[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    string_make_printable(line);
    fprintf(stderr, "skerry: %s\n", line);
    fflush(stderr); // it has a buffer on Windows
}

void log_error(const Error *error) {
    log_note("%s", error_text(error).text);
}

void log_warnings(const Warnings *warnings) {
    for (int i = 0; i < warnings->count; i++) log_note("warning: %s", warnings->text[i]);
}
