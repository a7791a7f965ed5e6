#include "text/system_fonts.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include "core/maths.h"

enum { MAX_FACES = 8, SUBPIXELS = 64, EMS_PER_EMBOLDENING = 28 };

struct SystemFonts {
    enum { FONTS_UNREAD, FONTS_READING, FONTS_READ } state;
    pthread_t reader;
    FcConfig *config;
    FT_Library library;
    int face_count;
    FT_Face faces[MAX_FACES];
};

static void *read_font_folders(void *context) {
    SystemFonts *fonts = context;
    if (FT_Init_FreeType(&fonts->library) == 0) fonts->config = FcInitLoadConfigAndFonts();
    return NULL;
}

static void finish_reading(SystemFonts *fonts) {
    if (fonts->state == FONTS_UNREAD) read_font_folders(fonts);
    if (fonts->state == FONTS_READING) pthread_join(fonts->reader, NULL);
    fonts->state = FONTS_READ;
}

static FcPattern *best_match(FcConfig *config, uint32_t character) {
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:scalable=true:color=false");
    FcCharSet *needed = FcCharSetCreate();
    FcPattern *match = NULL;
    if (wanted && needed && FcCharSetAddChar(needed, character) &&
        FcPatternAddCharSet(wanted, FC_CHARSET, needed) &&
        FcConfigSubstitute(config, wanted, FcMatchPattern)) {
        FcResult result;
        FcDefaultSubstitute(wanted);
        match = FcFontMatch(config, wanted, &result);
    }
    if (needed) FcCharSetDestroy(needed);
    if (wanted) FcPatternDestroy(wanted);
    return match;
}

// The best match may still lack the character.
static FT_Face open_match(SystemFonts *fonts, const FcPattern *match, uint32_t character) {
    FcCharSet *has;
    FcChar8 *file;
    int index;
    FT_Face face;
    bool opened = FcPatternGetCharSet(match, FC_CHARSET, 0, &has) == FcResultMatch &&
                  FcCharSetHasChar(has, character) &&
                  FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch &&
                  FcPatternGetInteger(match, FC_INDEX, 0, &index) == FcResultMatch &&
                  FT_New_Face(fonts->library, (const char *)file, index, &face) == 0;
    return opened ? fonts->faces[fonts->face_count++] = face : NULL;
}

static FT_Face face_with(SystemFonts *fonts, uint32_t character) {
    finish_reading(fonts);
    for (int i = 0; i < fonts->face_count; i++)
        if (FT_Get_Char_Index(fonts->faces[i], character)) return fonts->faces[i];
    if (!fonts->config || fonts->face_count == MAX_FACES) return NULL;
    FcPattern *match = best_match(fonts->config, character);
    if (!match) return NULL;
    FT_Face face = open_match(fonts, match, character);
    FcPatternDestroy(match);
    return face;
}

SystemFonts *system_fonts_create(void) {
    return calloc(1, sizeof(SystemFonts));
}

void system_fonts_destroy(SystemFonts *fonts) {
    if (!fonts) return;
    if (fonts->state == FONTS_READING) finish_reading(fonts);
    if (fonts->library) FT_Done_FreeType(fonts->library);
    if (fonts->config) FcConfigDestroy(fonts->config);
    free(fonts);
}

void system_fonts_prepare(SystemFonts *fonts) {
    if (fonts->state == FONTS_UNREAD &&
        pthread_create(&fonts->reader, NULL, read_font_folders, fonts) == 0)
        fonts->state = FONTS_READING;
}

bool system_fonts_have(SystemFonts *fonts, uint32_t character) {
    return face_with(fonts, character) != NULL;
}

bool system_fonts_draw(SystemFonts *fonts, uint32_t character, int size, bool bold,
                       GlyphPicture *out) {
    // The face for Latin is opened first, so that a Chinese face never supplies those letters.
    face_with(fonts, 'a');
    FT_Face face = face_with(fonts, character);
    if (!face || FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) != 0 ||
        FT_Load_Char(face, character, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0)
        return false;
    FT_GlyphSlot glyph = face->glyph;
    FT_Pos extra = bold ? size * SUBPIXELS / EMS_PER_EMBOLDENING : 0;
    FT_Outline_EmboldenXY(&glyph->outline, extra, extra / 2);
    if (FT_Render_Glyph(glyph, FT_RENDER_MODE_NORMAL) != 0) return false;

    out->width = min_int((int)glyph->bitmap.width, GLYPH_MAX_SIDE);
    out->height = min_int((int)glyph->bitmap.rows, GLYPH_MAX_SIDE);
    out->left = glyph->bitmap_left;
    out->top = glyph->bitmap_top;
    out->advance = (int)((glyph->advance.x + extra + SUBPIXELS / 2) / SUBPIXELS);
    for (int y = 0; out->width && y < out->height; y++)
        memcpy(out->coverage[y], glyph->bitmap.buffer + y * glyph->bitmap.pitch,
               (size_t)out->width);
    return true;
}
