#include "render/glsl/compile_log.h"

#include "core/strings.h"

#define DIGITS "0123456789"

// A place is "0:12(5): error", "0(12) : error" or "ERROR: 0:12:".
static CompileError read_line(const char *text) {
    const char *at = text + strcspn(text, DIGITS);
    if (at[0] != '0' || (at[1] != ':' && at[1] != '(')) return (CompileError){0, text};
    char *end;
    long long line = strtoll(at + 2, &end, 10);
    if (line < 1 || line > INT32_MAX) return (CompileError){0, text};
    return (CompileError){(int)line, end + strspn(end, DIGITS "(): ")};
}

// A heading may speak of errors too, so it takes the first line with a place, or else the last.
CompileError compile_log_first_error(char *log) {
    const char *unplaced = NULL;
    for (char *text = log, *next; *text; text = next) {
        char *end = text + strcspn(text, "\r\n");
        next = end + strspn(end, "\r\n");
        *end = '\0';
        if (!string_find(text, "error")) continue;
        CompileError error = read_line(text);
        if (error.line) return error;
        unplaced = text;
    }
    return (CompileError){0, unplaced ? unplaced : log};
}
