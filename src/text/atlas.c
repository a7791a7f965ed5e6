#include "text/atlas.h"

#include "core/random.h"

enum { SLOT_COUNT = 8192, MAX_GLYPHS = SLOT_COUNT * 3 / 4, PADDING = 1 };

typedef struct {
    uint32_t key; // 0 while the slot is free
    Glyph glyph;
} Slot;

// Glyphs go left to right along a row, and rows go down the page.
typedef struct {
    int x, y, height;
} AtlasRow;

struct Atlas {
    SystemFonts *system;
    Arena page_memory;
    AtlasPage pages[ATLAS_MAX_PAGES];
    int page_count, glyph_count;
    AtlasRow row;
    bool full;
    Slot slots[SLOT_COUNT];
    GlyphPicture picture;
};

static bool add_page(Atlas *atlas) {
    if (atlas->page_count == ATLAS_MAX_PAGES) return false;
    Image *image = &atlas->pages[atlas->page_count].image;
    Error error;
    if (!image_create(&atlas->page_memory, ATLAS_PAGE_SIDE, ATLAS_PAGE_SIDE, image, &error))
        return false;
    atlas->pages[atlas->page_count++] = (AtlasPage){*image, .changed_to = ATLAS_PAGE_SIDE};
    *image_at(image, 0, 0) = (Rgba){255, 255, 255, 255};
    atlas->row = (AtlasRow){.x = 1 + PADDING, .height = 1 + PADDING};
    return true;
}

static bool make_room(Atlas *atlas, int width, int height) {
    AtlasRow *row = &atlas->row;
    if (row->x + width > ATLAS_PAGE_SIDE) *row = (AtlasRow){.y = row->y + row->height};
    if (atlas->page_count && row->y + height <= ATLAS_PAGE_SIDE) return true;
    return add_page(atlas);
}

static bool pack_picture(Atlas *atlas, Glyph *glyph) {
    const GlyphPicture *picture = &atlas->picture;
    if (!make_room(atlas, picture->width, picture->height)) return false;
    AtlasRow *row = &atlas->row;
    AtlasPage *page = &atlas->pages[atlas->page_count - 1];
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            *image_at(&page->image, row->x + x, row->y + y) =
                (Rgba){255, 255, 255, picture->coverage[y][x]};
    if (page->changed_to == 0) page->changed_from = row->y;
    page->changed_to = max_int(page->changed_to, row->y + picture->height);
    glyph->page = (int16_t)(atlas->page_count - 1);
    glyph->x = (int16_t)row->x;
    glyph->y = (int16_t)row->y;
    glyph->width = (int16_t)picture->width;
    glyph->height = (int16_t)picture->height;
    row->x += picture->width + PADDING;
    row->height = max_int(row->height, picture->height + PADDING);
    return true;
}

static void draw_picture(Atlas *atlas, Font font, uint32_t character) {
    bool display = font.face == FACE_DISPLAY;
    if (display) character = character_capital(character);
    bool from_system = !display || !stroke_font_has(character);
    if (from_system &&
        system_fonts_draw(atlas->system, character, font.size, display, &atlas->picture))
        return;
    stroke_font_draw(character, font.size, display, &atlas->picture);
}

static Slot *slot_for(Atlas *atlas, uint32_t key) {
    uint32_t index = hash_cell((int)key, 0, 0) % SLOT_COUNT;
    while (atlas->slots[index].key && atlas->slots[index].key != key)
        index = (index + 1) % SLOT_COUNT;
    return &atlas->slots[index];
}

Atlas *atlas_create(void) {
    Atlas *atlas = calloc(1, sizeof *atlas);
    if (!atlas) return NULL;
    atlas->system = system_fonts_create();
    if (atlas->system) return atlas;
    free(atlas);
    return NULL;
}

void atlas_destroy(Atlas *atlas) {
    if (!atlas) return;
    system_fonts_destroy(atlas->system);
    arena_free(&atlas->page_memory);
    free(atlas);
}

SystemFonts *atlas_system_fonts(Atlas *atlas) {
    return atlas->system;
}

void atlas_begin_frame(Atlas *atlas) {
    if (!atlas->full) return;
    memset(atlas->slots, 0, sizeof atlas->slots);
    arena_reset(&atlas->page_memory);
    atlas->page_count = atlas->glyph_count = 0;
    atlas->full = false;
}

Glyph atlas_glyph(Atlas *atlas, Font font, uint32_t character) {
    font.size = clamp_int(font.size, 1, FONT_MAX_SIZE);
    uint32_t key = character << 9 | (uint32_t)font.size << 1 | font.face;
    Slot *slot = slot_for(atlas, key);
    if (slot->key) return slot->glyph;

    draw_picture(atlas, font, character);
    Glyph glyph = {.left = (int16_t)atlas->picture.left,
                   .top = (int16_t)atlas->picture.top,
                   .advance = (int16_t)atlas->picture.advance};
    if (atlas->glyph_count < MAX_GLYPHS && pack_picture(atlas, &glyph)) {
        *slot = (Slot){key, glyph};
        atlas->glyph_count++;
    } else {
        atlas->full = true;
    }
    return glyph;
}

AtlasPage *atlas_page(Atlas *atlas, int index) {
    return index < atlas->page_count ? &atlas->pages[index] : NULL;
}
