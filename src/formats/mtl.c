#include "formats/mtl.h"

#include <string.h>
#include <strings.h>

#include "formats/words.h"

// One number means a grey.
static bool read_color(Bytes keyword, Bytes rest, float *out, int count, Error *error) {
    rest = words_take_until(&rest, "#");
    for (int i = 0; i < count; i++) {
        Bytes word = word_take(&rest);
        if (word_is(word, "spectral") || word_is(word, "xyz") || word_is(word, "-halo")) break;
        if (i > 0 && !word.size)
            out[i] = out[0];
        else if (!word_to_float(word, &out[i]))
            return FAIL(error, "%.*s needs a number, not \"%.*s\"", WORD_SHOWN(keyword),
                        WORD_SHOWN(word));
    }
    return true;
}

static bool is_option_value(Bytes word) {
    float number;
    return word_to_float(word, &number) || word_is(word, "on") || word_is(word, "off");
}

// Options such as "-s 1 1 1" come first; the rest is the name, which may hold spaces.
static void read_map(Bytes rest, char name[TEXTURE_NAME_SIZE]) {
    rest = words_take_until(&rest, " #");
    bool in_option = false, letter_follows = false;
    for (Bytes ahead = rest;; rest = ahead) {
        Bytes word = word_take(&ahead);
        bool option = word.size && word.data[0] == '-' && ahead.size;
        if (!option && !letter_follows && !(in_option && is_option_value(word))) break;
        in_option = !letter_follows;
        letter_follows = word_is(word, "-imfchan") || word_is(word, "-type");
    }
    words_copy(rest, name, TEXTURE_NAME_SIZE);
}

static bool read_property(Bytes keyword, Bytes rest, Finish *finish, Error *error) {
    if (word_is(keyword, "Kd")) return read_color(keyword, rest, finish->color.raw, 3, error);
    if (word_is(keyword, "Ks")) return read_color(keyword, rest, finish->specular.raw, 3, error);
    if (word_is(keyword, "Ke")) return read_color(keyword, rest, finish->emissive.raw, 3, error);
    if (word_is(keyword, "Ns")) return read_color(keyword, rest, &finish->shininess, 1, error);
    if (word_is(keyword, "d")) return read_color(keyword, rest, &finish->color.w, 1, error);
    if (word_is(keyword, "map_Kd")) read_map(rest, finish->texture);
    if (word_is(keyword, "map_d")) read_map(rest, finish->mask);
    return true;
}

// The finish of this name, or else one not yet filled in whose name differs only in case.
static Finish *find_finish(Model *model, Bytes words) {
    char name[NAME_SIZE];
    words_copy(words_take_until(&words, " #"), name, sizeof name);
    Finish *alike = NULL;
    for (int i = 0; i < model->surface_count; i++) {
        Finish *finish = &model->surfaces[i].finish;
        if (strcmp(finish->name, name) == 0) return finish;
        if (!finish->stated && strcasecmp(finish->name, name) == 0) alike = finish;
    }
    return alike;
}

bool mtl_apply(Bytes file, Model *model, Error *error) {
    Lines lines;
    if (!lines_open(file, &lines, error)) return false;
    Finish *finish = NULL;
    for (Bytes line; lines_next(&lines, false, &line);) {
        Bytes keyword = word_take(&line);
        if (word_is(keyword, "newmtl")) finish = find_finish(model, line);
        if (!finish) continue;
        finish->stated = true;
        if (!read_property(keyword, line, finish, error)) {
            error->line = lines.number;
            return false;
        }
    }
    for (int i = 0; i < model->surface_count; i++) finish_tame(&model->surfaces[i].finish);
    return true;
}
