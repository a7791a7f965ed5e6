// Lines to entries. inih does the splitting; this gives it lines as editors really save them.
#include "core/ini.h"

#include <ctype.h>
#include <ini.h>
#include <string.h>
#include <strings.h>

#include "core/reader.h"
#include "core/strings.h"

enum { LINE_SIZE = 4096 };

#define BOM "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

typedef struct {
    Reader reader;
    int version, line;
    char section[NAME_SIZE];
    IniVisitor *visit;
    void *context;
    Error *error;
    bool failed;
} Parse;

__attribute__((constructor)) static void configure_inih(void) {
    ini_max_line = LINE_SIZE;
    ini_allow_multiline = false;
    ini_allow_inline_comments = false; // it would cut quoted values too
    ini_stop_on_first_error = true;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static char *trim(char *text) {
    while (isspace((uint8_t)*text)) text++;
    for (size_t end = strlen(text); end && isspace((uint8_t)text[end - 1]);) text[--end] = '\0';
    return text;
}

// A '#' needs a blank before it, so that "#ff8040" is a colour and "take#2" a name.
static bool starts_comment(const char *value, const char *at) {
    bool after_blank = at > value && isspace((uint8_t)at[-1]);
    bool word_follows = at[0] && at[1] && !isspace((uint8_t)at[1]);
    if (*at == '#') return after_blank || (at == value && !word_follows);
    return *at == ';' || (after_blank && starts_with(at, "//"));
}

static char *bare_value(char *value) {
    static const char *const QUOTES[][2] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}};
    for (int i = 0; i < COUNT_OF(QUOTES); i++) {
        if (!starts_with(value, QUOTES[i][0])) continue;
        char *inside = value + strlen(QUOTES[i][0]), *end = NULL;
        // The closing quote is the first that only a comment follows; others are part of the text.
        for (char *at = inside; !end && (at = strstr(at, QUOTES[i][1])); at++) {
            const char *rest = at + strlen(QUOTES[i][1]);
            rest += strspn(rest, " \t");
            if (!*rest || strchr(";#", *rest) || starts_with(rest, "//")) end = at;
        }
        if (!end) break;
        *end = '\0';
        return inside;
    }
    char *end = value;
    while (*end && !starts_comment(value, end)) end++;
    *end = '\0';
    return trim(value);
}

static bool check_version(const Parse *parse, const char *value) {
    double version;
    if (!string_to_number(value, &version) || version < 1)
        return FAIL(parse->error, "version must be a number from 1, not \"%s\"", value);
    if (version > parse->version)
        return FAIL(parse->error, "this is version %s of the format; this Skerry reads up to %d",
                    value, parse->version);
    return true;
}

static int take_entry(void *context, const char *section, const char *key, const char *value) {
    (void)section; // inih's copy is cut short and keeps its blanks
    Parse *parse = context;
    char copy[LINE_SIZE];
    string_copy(copy, sizeof copy, value ? value : "");
    IniEntry entry = {parse->section, key, bare_value(copy), parse->line};
    parse->failed = key && strcasecmp(key, "version") == 0
                        ? !check_version(parse, entry.value)
                        : !parse->visit(parse->context, &entry, parse->error);
    return !parse->failed;
}

// Ends at LF, CRLF or CR. False if the line does not fit.
static bool copy_line(Reader *reader, char *line, int size) {
    int length = 0;
    while (reader_left(reader) && length < size - 1) {
        char next = (char)read_u8(reader);
        if (next == '\r' && reader_left(reader) && reader->bytes.data[reader->at] == '\n') continue;
        if (next == '\r' || next == '\n') break;
        line[length++] = next;
    }
    line[length] = '\0';
    return length < size - 1;
}

// inih reports no headings, and a repeated one starts a new record, so they are visited from here.
static char *next_line(char *line, int size, void *context) {
    Parse *parse = context;
    if (parse->failed || !reader_left(&parse->reader)) return NULL;
    parse->line++;
    if (!copy_line(&parse->reader, line, size)) {
        error_set(parse->error, "the line is over the limit of %d bytes", size - 2);
        parse->failed = true;
        return NULL;
    }
    for (char *at = line; (at = strstr(at, NO_BREAK_SPACE));) memset(at, ' ', 2);
    if (starts_with(line, BOM)) memset(line, ' ', 3);
    char *start = trim(line), *close = strchr(start, ']');
    if (*start == '[' && close) {
        *close = '\0';
        string_copy(parse->section, sizeof parse->section, trim(start + 1));
        take_entry(parse, NULL, NULL, NULL);
    }
    if ((*start == '[' && close) || starts_with(start, "//")) *line = '\0';
    return line;
}

bool ini_read(Bytes text, int version, IniVisitor *visit, void *context, Error *error) {
    if (text.size && memchr(text.data, 0, text.size))
        return FAIL(error, "is UTF-16 or not text at all; save it as UTF-8");
    Parse parse = {reader_of(text), version, .visit = visit, .context = context, .error = error};
    int outcome = ini_parse_stream(next_line, &parse, take_entry, &parse);
    if (!outcome && !parse.failed) return true;
    if (!parse.failed) error_set(error, "expected \"key = value\" or \"[section]\"");
    error->line = parse.line;
    return false;
}
