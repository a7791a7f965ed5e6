// The fonts of os.h on Windows, which DirectWrite knows.
#define COBJMACROS
#include "platform/win32/win32.h"

#include <initguid.h> // makes the next header define its interfaces' identifiers

#include <dwrite.h>

// Tried before all the others. Each comes with Windows.
static const wchar_t *const PREFERRED[] = {L"Segoe UI",  L"Microsoft YaHei", L"Microsoft JhengHei",
                                           L"Yu Gothic", L"Malgun Gothic",   L"Arial"};

static void release(void *object) {
    if (object) IUnknown_Release((IUnknown *)object);
}

// The shared factory lasts as long as the program, and asking again gives the same one.
OsFonts *os_fonts_open(void) {
    IDWriteFactory *factory;
    IDWriteFontCollection *fonts = NULL;
    if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                      (IUnknown **)&factory)))
        IDWriteFactory_GetSystemFontCollection(factory, &fonts, FALSE);
    return (OsFonts *)fonts;
}

void os_fonts_close(OsFonts *fonts) {
    release(fonts);
}

static bool path_of(IDWriteFontFile *file, char out[PATH_SIZE]) {
    const void *key;
    UINT32 key_size;
    IDWriteFontFileLoader *loader;
    if (FAILED(IDWriteFontFile_GetReferenceKey(file, &key, &key_size))) return false;
    if (FAILED(IDWriteFontFile_GetLoader(file, &loader))) return false;
    IDWriteLocalFontFileLoader *local = NULL;
    IDWriteFontFileLoader_QueryInterface(loader, &IID_IDWriteLocalFontFileLoader, (void **)&local);
    WidePath path;
    bool found = local && SUCCEEDED(IDWriteLocalFontFileLoader_GetFilePathFromKey(
                              local, key, key_size, path.text, WIDE_PATH_SIZE));
    release(local);
    release(loader);
    return found ? win32_narrow_path(path.text, out) : false;
}

static bool locate(IDWriteFont *font, char path[PATH_SIZE], int *index) {
    IDWriteFontFace *face;
    if (FAILED(IDWriteFont_CreateFontFace(font, &face))) return false;
    IDWriteFontFile *file = NULL;
    IDWriteFontFace_GetFiles(face, &(UINT32){1}, &file);
    *index = (int)IDWriteFontFace_GetIndex(face);
    bool found = file ? path_of(file, path) : false;
    release(file);
    release(face);
    return found;
}

static bool find_in_family(IDWriteFontCollection *fonts, UINT32 number, uint32_t character,
                           char path[PATH_SIZE], int *face) {
    IDWriteFontFamily *family;
    if (FAILED(IDWriteFontCollection_GetFontFamily(fonts, number, &family))) return false;
    IDWriteFont *font = NULL;
    IDWriteFontFamily_GetFirstMatchingFont(family, DWRITE_FONT_WEIGHT_NORMAL,
                                           DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL,
                                           &font);
    BOOL has = FALSE;
    if (font && !IDWriteFont_IsSymbolFont(font)) IDWriteFont_HasCharacter(font, character, &has);
    bool found = has ? locate(font, path, face) : false;
    release(font);
    release(family);
    return found;
}

bool os_fonts_find(OsFonts *fonts, uint32_t character, char path[PATH_SIZE], int *face) {
    IDWriteFontCollection *all = (IDWriteFontCollection *)fonts;
    for (int i = 0; i < COUNT_OF(PREFERRED); i++) {
        UINT32 number;
        BOOL installed = FALSE;
        IDWriteFontCollection_FindFamilyName(all, PREFERRED[i], &number, &installed);
        if (installed && find_in_family(all, number, character, path, face)) return true;
    }
    for (UINT32 number = 0; number < IDWriteFontCollection_GetFontFamilyCount(all); number++)
        if (find_in_family(all, number, character, path, face)) return true;
    return false;
}
