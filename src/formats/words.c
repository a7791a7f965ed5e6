#include "formats/words.h"

#include <ctype.h>
#include <limits.h>
#include <math.h>

#include "core/reader.h"
#include "core/strings.h"

static Bytes after(Bytes bytes, size_t count) {
    return count ? (Bytes){bytes.data + count, bytes.size - count} : bytes;
}

static bool is_line_end(uint8_t byte) {
    return byte == '\n' || byte == '\r';
}

// The length of the blank at the start, or 0. A no-break space comes with text pasted from the web.
static size_t blank_length(Bytes text) {
    if (!text.size) return 0;
    if (text.data[0] <= ' ') return 1;
    if (text.size < 2) return 0;
    bool continuation = text.data[0] == '\\' && is_line_end(text.data[1]);
    return continuation || (text.data[0] == 0xC2 && text.data[1] == 0xA0) ? 2 : 0;
}

static Bytes trimmed(Bytes text) {
    while (blank_length(text)) text = after(text, blank_length(text));
    for (;;) {
        if (text.size && text.data[text.size - 1] <= ' ')
            text.size--;
        else if (text.size >= 2 && blank_length(after(text, text.size - 2)) == 2)
            text.size -= 2;
        else
            return text;
    }
}

bool lines_open(Bytes text, Lines *out, Error *error) {
    if (bytes_start_with(text, "\xFF\xFE") || bytes_start_with(text, "\xFE\xFF") ||
        (text.size > 3 && text.data[0] && !text.data[1] && text.data[2] && !text.data[3]))
        return FAIL(error, "is UTF-16 text; save it as UTF-8");
    *out = (Lines){.rest = bytes_skip_bom(text)};
    return true;
}

bool lines_next(Lines *lines, bool continued, Bytes *line) {
    Bytes text = lines->rest;
    if (!text.size) return false;
    size_t end, next = 0;
    do {
        for (end = next; end < text.size && !is_line_end(text.data[end]);) end++;
        next = end < text.size ? end + 1 : end;
        if (bytes_start_with(after(text, end), "\r\n")) next++;
        lines->number++;
    } while (continued && end && text.data[end - 1] == '\\' && next < text.size);
    lines->rest = after(text, next);
    *line = trimmed((Bytes){text.data, end});
    return true;
}

Bytes word_take(Bytes *line) {
    while (blank_length(*line)) *line = after(*line, blank_length(*line));
    Bytes word = {line->data, 0};
    while (word.size < line->size && !blank_length(after(*line, word.size))) word.size++;
    *line = after(*line, word.size);
    return word;
}

Bytes words_take_until(Bytes *line, const char *mark) {
    const uint8_t *found = bytes_find(*line, mark);
    Bytes taken = {line->data, found ? (size_t)(found - line->data) : line->size};
    *line = after(*line, taken.size + (found ? strlen(mark) : 0));
    return taken;
}

Bytes words_take_code(Bytes *line, bool *in_comment) {
    size_t before = line->size;
    if (*in_comment) {
        *in_comment = words_take_until(line, "*/").size == before;
        return (Bytes){0};
    }
    Bytes code = words_take_until(line, "/*"), ahead = code;
    Bytes kept = words_take_until(&ahead, "//");
    if (kept.size < code.size)
        *line = (Bytes){0};
    else
        *in_comment = code.size < before;
    return kept;
}

bool word_is(Bytes word, const char *any_case) {
    return word.size == strlen(any_case) &&
           string_compare_start((const char *)word.data, any_case, word.size) == 0;
}

// Nearly every number in a model is like -12.5. Its digits and the power of ten are both exact as
// doubles, so one division rounds as strtod does, in a tenth of the time.
static bool read_short_decimal(Bytes word, double *out) {
    const size_t most_exact_digits = 15;
    bool negative = word.size && word.data[0] == '-', pointed = false;
    word = after(word, negative);
    if (!word.size || word.size > most_exact_digits || !isdigit(word.data[0])) return false;
    double digits = 0, scale = 1;
    for (const uint8_t *at = word.data; at < word.data + word.size; at++) {
        if (*at == '.' && !pointed) {
            pointed = true;
            continue;
        }
        if (*at < '0' || *at > '9') return false;
        digits = 10 * digits + (*at - '0');
        if (pointed) scale *= 10;
    }
    *out = (negative ? -digits : digits) / scale;
    return true;
}

bool word_to_double(Bytes word, double *out) {
    if (read_short_decimal(word, out)) return true;
    char text[NAME_SIZE];
    if (word.size >= sizeof text) return false;
    for (size_t i = 0; i < word.size; i++) text[i] = word.data[i] == ',' ? '.' : (char)word.data[i];
    text[word.size] = '\0';
    return string_to_number(text, out) && fabs(*out) <= 1e30;
}

bool word_to_float(Bytes word, float *out) {
    double number;
    if (!word_to_double(word, &number)) return false;
    *out = (float)number;
    return true;
}

bool word_to_int(Bytes word, int *out) {
    double number;
    if (!word_to_double(word, &number) || fabs(number) >= INT_MAX || number != floor(number))
        return false;
    *out = (int)number;
    return true;
}

Bytes words_before_comment(Bytes line) {
    for (size_t at = 1; at < line.size; at++) {
        if (line.data[at] != '#' || line.data[at - 1] > ' ') continue;
        Bytes before = trimmed((Bytes){line.data, at}), rest = trimmed(after(line, at + 1));
        bool after_extension = before.size > 4 && before.data[before.size - 4] == '.';
        bool numbers = rest.size && isdigit(rest.data[0]);
        if (before.size && (after_extension || !numbers)) return before;
    }
    return line;
}

void words_copy(Bytes words, char *out, size_t size) {
    words = trimmed(words);
    if (words.size >= 2 && strchr("\"'", words.data[0]) &&
        words.data[words.size - 1] == words.data[0])
        words = trimmed((Bytes){words.data + 1, words.size - 2});
    Reader reader = reader_of(words);
    read_name(&reader, words.size, out, size);
}
