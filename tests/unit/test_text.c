#include <stdio.h>
#include <stdlib.h>

#include "core/random.h"
#include "core/strings.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"
#include "text/atlas.h"
#include "text/glyph.h"
#include "text/language.h"

static Error error;
static GlyphPicture picture;
static const Font label = {FACE_DISPLAY, 16};

static Bytes read_shipped(Language *language, const char *code) {
    char path[PATH_SIZE];
    Bytes file;
    snprintf(path, sizeof path, "data/lang/%s.ini", code);
    assert_succeeds(file_read(path, 1 << 20, &language->arena, &file, &error), error);
    assert_succeeds(language_read(language, file, &error), error);
    return file;
}

static void read_text(Language *language, const char *text) {
    assert_succeeds(language_read(language, (Bytes){(const uint8_t *)text, strlen(text)}, &error),
                    error);
}

static uint64_t hash_of_picture(void) {
    uint64_t hash = (uint64_t)picture.advance;
    for (int y = 0; y < picture.height; y++)
        hash = hash_bytes(hash, picture.coverage[y], (size_t)picture.width);
    return hash;
}

TEST(our_font_draws_all_of_ascii_and_no_two_alike) {
    uint64_t seen[128];
    for (uint32_t character = ' '; character <= '~'; character++) {
        assert_true(stroke_font_has(character));
        stroke_font_draw(character, 16, false, &picture);
        seen[character] = hash_of_picture();
        for (uint32_t other = ' '; other < character; other++)
            if (seen[other] == seen[character]) fail_msg("%c looks like %c", character, other);
    }
}

TEST(the_largest_letters_fit_their_picture) {
    for (const char *at = "WЩ@g"; *at;) {
        stroke_font_draw(string_next_character(&at), FONT_MAX_SIZE, true, &picture);
        assert_in_range(picture.width, 1, GLYPH_MAX_SIDE);
        assert_in_range(picture.height, 1, GLYPH_MAX_SIDE);
    }
}

TEST(every_ukrainian_letter_has_a_capital_of_ours) {
    for (const char *at = "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"; *at;)
        assert_true(stroke_font_has(character_capital(string_next_character(&at))));
}

TEST(translations_have_the_phrases_and_marks_of_english) {
    static Language english, other;
    read_shipped(&english, "en");
    for (int i = 1; i < LANGUAGE_COUNT; i++) {
        read_shipped(&other, LANGUAGE_CODES[i]);
        assert_int_equal(other.count, english.count);
        for (int j = 0; j < english.count; j++) {
            const char *name = english.phrases[j].name, *text = language_text(&other, name);
            if (text == name) fail_msg("%s lacks %s", LANGUAGE_CODES[i], name);
            assert_int_equal(!strstr(text, "{1}"), !strstr(english.phrases[j].text, "{1}"));
            assert_int_equal(!strstr(text, "{2}"), !strstr(english.phrases[j].text, "{2}"));
        }
        language_free(&other);
    }
    language_free(&english);
}

TEST(a_translation_lies_over_english_and_fillings_stay_text) {
    static Language language;
    read_text(&language, "[a]\nkept = Kept\nsaid = Old\n");
    read_text(&language, "\xEF\xBB\xBF[A]\r\n  Said = {2} %s {1}\r\n");
    assert_string_equal(language_text(&language, "a.kept"), "Kept");
    assert_string_equal(language_fill(&language, "a.said", "{2}", "%n").text, "%n %s {2}");
    char long_text[3 * ERROR_TEXT_SIZE] = "";
    memset(long_text, 'x', sizeof long_text - 1);
    assert_int_equal(strlen(language_fill(&language, "a.said", long_text, long_text).text),
                     ERROR_TEXT_SIZE - 1);
    language_free(&language);
}

static bool is_legible(const char *code, SystemFonts *fonts) {
    static Language language;
    read_shipped(&language, code);
    bool legible = language_is_legible(&language, fonts);
    language_free(&language);
    return legible;
}

TEST(the_packaged_fonts_show_every_language) {
    SystemFonts *fonts = system_fonts_create();
    system_fonts_prepare(fonts);
    for (int i = 0; i < LANGUAGE_COUNT; i++) assert_true(is_legible(LANGUAGE_CODES[i], fonts));
    assert_true(system_fonts_draw(fonts, U'天', 20, true, &picture));
    assert_in_range(picture.advance, 20, 22);
    system_fonts_destroy(fonts);
}

TEST(without_fonts_only_english_is_legible) {
    const char *empty = "<fontconfig/>";
    setenv("FONTCONFIG_FILE", scratch_write("fonts.conf", empty, strlen(empty)).text, 1);
    Atlas *atlas = atlas_create();
    assert_true(is_legible("en", atlas_system_fonts(atlas)));
    assert_false(is_legible("zh", atlas_system_fonts(atlas)));
    assert_false(is_legible("uk", atlas_system_fonts(atlas)));
    assert_true(atlas_glyph(atlas, (Font){FACE_BODY, 14}, 'a').width > 0);
    atlas_destroy(atlas);
    unsetenv("FONTCONFIG_FILE");
}

static void assert_breaks(Atlas *atlas, const char *text, const char *fits, const char *rest) {
    int room = layout_line(atlas, label, 0, fits, 9999).width;
    assert_string_equal(layout_line(atlas, label, 0, text, room).next, rest);
}

TEST(lines_break_where_a_reader_expects) {
    Atlas *atlas = atlas_create();
    assert_breaks(atlas, "one two three", "one two thr", "three");
    assert_breaks(atlas, "one two  three", "one two", "three");
    assert_breaks(atlas, "/home/player/sky", "/home/pla", "player/sky");
    assert_breaks(atlas, "unbroken", "unb", "roken");
    assert_breaks(atlas, "a\nb", "a wide room", "b");
    assert_breaks(atlas, "点燃烽火。好", "点燃烽火", "火。好");
    assert_string_equal(layout_line(atlas, label, 0, "wide", 1).next, "ide");
    atlas_destroy(atlas);
}

TEST(a_full_atlas_starts_afresh_at_the_next_frame) {
    Atlas *atlas = atlas_create();
    Font font = {FACE_DISPLAY, FONT_MAX_SIZE};
    const char *letters = "HTLEFU", *letter = letters;
    while (atlas_glyph(atlas, font, (uint32_t)*letter).width) {
        if (*++letter) continue;
        letter = letters;
        assert_true(--font.size > 0);
    }
    assert_true(atlas_glyph(atlas, font, (uint32_t)*letter).advance > 0);
    atlas_begin_frame(atlas);
    assert_true(atlas_glyph(atlas, font, (uint32_t)*letter).width > 0);
    assert_null(atlas_page(atlas, 1));
    atlas_destroy(atlas);
}

TEST(no_shipped_phrase_is_cut_short_by_a_comment_mark) {
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        static Language language;
        Bytes file = read_shipped(&language, LANGUAGE_CODES[i]);
        const char *text = arena_copy(&language.arena, file.data, file.size);
        for (int j = 0; j < language.count; j++) {
            char line[PATH_SIZE];
            snprintf(line, sizeof line, "\n%s = %s\n", strchr(language.phrases[j].name, '.') + 1,
                     language.phrases[j].text);
            if (!strstr(text, line)) fail_msg("%s has more after %s", LANGUAGE_CODES[i], line);
        }
        language_free(&language);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_font_draws_all_of_ascii_and_no_two_alike),
        cmocka_unit_test(the_largest_letters_fit_their_picture),
        cmocka_unit_test(every_ukrainian_letter_has_a_capital_of_ours),
        cmocka_unit_test(translations_have_the_phrases_and_marks_of_english),
        cmocka_unit_test(a_translation_lies_over_english_and_fillings_stay_text),
        cmocka_unit_test(the_packaged_fonts_show_every_language),
        cmocka_unit_test(without_fonts_only_english_is_legible),
        cmocka_unit_test(lines_break_where_a_reader_expects),
        cmocka_unit_test(a_full_atlas_starts_afresh_at_the_next_frame),
        cmocka_unit_test(no_shipped_phrase_is_cut_short_by_a_comment_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
