// Small helpers for UTF-8 text and for paths. Case is ignored for ASCII letters only.
#pragma once

#include "core/base.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

// Copies as much as fits, and always terminates.
void string_copy(char *out, size_t size, const char *text);

// Adds as much as fits, after `separator` unless `out` is empty.
void string_append(char *out, size_t size, const char *separator, const char *text);

// As strcmp, strncmp and strstr, but in any case, whatever the locale.
int string_compare(const char *a, const char *b);
int string_compare_start(const char *a, const char *b, size_t length);
const char *string_find(const char *text, const char *part);

// These ignore case too.
bool string_same(const char *a, const char *b);
bool string_starts_with(const char *text, const char *start);
bool string_ends_with(const char *text, const char *ending);

// The list ends with NULL.
bool string_ends_with_one_of(const char *text, const char *const *endings);

// Copies the next item of a list such as "a,b c", and steps past it. False at the end.
bool string_next_item(const char **list, char *out, size_t size);

bool string_is_ascii(const char *text);

// Decodes one character and steps past it. A stray byte gives REPLACEMENT_CHARACTER.
uint32_t string_next_character(const char **cursor);

// Turns control characters and stray bytes into '?', so that names from files stay text.
void string_make_printable(char *text);

// Edits needed to turn one word into the other, whatever their case: for "did you mean".
int string_distance(const char *a, const char *b);

// Reads all of `text` as one finite number.
MUST_USE bool string_to_number(const char *text, double *out);

// On any system, since stored paths move between them: "/home/a", "C:/a" or "\\server\a".
bool path_is_absolute(const char *path);

// What follows the last slash of either kind.
const char *path_base_name(const char *path);

// The base name's last dot and what follows it, or the empty end of the path.
const char *path_extension(const char *path);
