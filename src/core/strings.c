#include "core/strings.h"

#include <ctype.h>

#include "core/maths.h"

void string_copy(char *out, size_t size, const char *text) {
    snprintf(out, size, "%s", text);
}

void string_append(char *out, size_t size, const char *separator, const char *text) {
    size_t length = strlen(out);
    snprintf(out + length, size - length, "%s%s", length ? separator : "", text);
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (uint8_t)letter;
}

int string_compare_start(const char *a, const char *b, size_t length) {
    for (size_t i = 0; i < length; i++) {
        int difference = lower_case(a[i]) - lower_case(b[i]);
        if (difference || !a[i]) return difference;
    }
    return 0;
}

int string_compare(const char *a, const char *b) {
    return string_compare_start(a, b, SIZE_MAX);
}

bool string_same(const char *a, const char *b) {
    return string_compare(a, b) == 0;
}

bool string_starts_with(const char *text, const char *start) {
    return string_compare_start(text, start, strlen(start)) == 0;
}

const char *string_find(const char *text, const char *part) {
    for (size_t length = strlen(part); string_compare_start(text, part, length) != 0; text++)
        if (!*text) return NULL;
    return text;
}

bool string_next_item(const char **list, char *out, size_t size) {
    *list += strspn(*list, ", ");
    size_t length = strcspn(*list, ", ");
    snprintf(out, size, "%.*s", (int)length, *list);
    *list += length;
    return length > 0;
}

bool string_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && string_same(text + length - tail, ending);
}

bool string_ends_with_one_of(const char *text, const char *const *endings) {
    while (*endings && !string_ends_with(text, *endings)) endings++;
    return *endings;
}

bool string_is_ascii(const char *text) {
    while (*text && (uint8_t)*text < 0x80) text++;
    return !*text;
}

uint32_t string_next_character(const char **cursor) {
    static const uint32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)(*cursor)++;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) return REPLACEMENT_CHARACTER;
    int more = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t code = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return REPLACEMENT_CHARACTER;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < SMALLEST[more] || code > 0x10FFFF || surrogate) return REPLACEMENT_CHARACTER;
    *cursor += more;
    return code;
}

static bool is_printable(uint32_t code) {
    bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders && code != REPLACEMENT_CHARACTER;
}

void string_make_printable(char *text) {
    for (const char *next = text; *next;) {
        const char *start = next;
        if (is_printable(string_next_character(&next)))
            while (start < next) *text++ = *start++;
        else
            *text++ = '?';
    }
    *text = '\0';
}

int string_distance(const char *a, const char *b) {
    int row[NAME_SIZE + 1], length = min_int((int)strlen(b), NAME_SIZE);
    for (int j = 0; j <= NAME_SIZE; j++) row[j] = j;
    for (int i = 0; i < NAME_SIZE && a[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 0; j < length; j++) {
            int swap = diagonal + (tolower((uint8_t)a[i]) != tolower((uint8_t)b[j]));
            diagonal = row[j + 1];
            row[j + 1] = min_int(swap, min_int(row[j], row[j + 1]) + 1);
        }
    }
    return row[length];
}

bool string_to_number(const char *text, double *out) {
    char *end;
    *out = strtod(text, &end);
    return end != text && !*end && isfinite(*out);
}

bool path_is_absolute(const char *path) {
    bool has_drive = isalpha((uint8_t)path[0]) && path[1] == ':';
    if (has_drive) path += strlen("C:");
    return *path == '/' || *path == '\\';
}

const char *path_base_name(const char *path) {
    const char *base = path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\') base = path + 1;
    return base;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_base_name(path), '.');
    return dot ? dot : path + strlen(path);
}
