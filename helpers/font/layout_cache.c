// The layouts of strings that are drawn in one call, so that each is shaped only once. They fill
// arrays of a fixed size, and are all forgotten when one of those is full. So text that changes in
// every frame allocates nothing.
#include "helpers/font/font.h"
#include "helpers/font/text.h"

#include <string.h>

enum {
    MOST_GLYPHS = 1 << 15,
    MOST_LINES = 1 << 12, // and so the most layouts, as each has a line
    SLOTS = 2 * MOST_LINES
};

typedef struct Slot {
    uint64_t key; // 0 if it is empty
    size_t length;
    int first_glyph, first_line, line_count;
} Slot;

typedef struct LayoutCache {
    int glyph_count, line_count;
    Slot slots[SLOTS];
    TextLine lines[MOST_LINES];
    Placed glyphs[MOST_GLYPHS];
} LayoutCache;

static LayoutCache *cache;
static hgeText *scratch;

void hge_layout_cache_free(void)
{
    hge_free(cache);
    hgeText_Destroy(scratch);
    cache = NULL;
    scratch = NULL;
}

// The slot that has the key, or the empty one in which it belongs.
static Slot *slot_for(uint64_t key, size_t length)
{
    for (size_t i = key >> 32;; i++) {
        Slot *slot = &cache->slots[i % SLOTS];
        if (!slot->key || (slot->key == key && slot->length == length))
            return slot;
    }
}

static void keep(uint64_t key, size_t length, const hgeText *text)
{
    int glyphs = text->glyphs.count, lines = text->lines.count;
    if (!glyphs || !lines || glyphs > MOST_GLYPHS || lines > MOST_LINES)
        return;
    if (cache->glyph_count + glyphs > MOST_GLYPHS || cache->line_count + lines > MOST_LINES) {
        memset(cache->slots, 0, sizeof cache->slots);
        cache->glyph_count = cache->line_count = 0;
    }
    *slot_for(key, length) = (Slot){key, length, cache->glyph_count, cache->line_count, lines};
    memcpy(cache->glyphs + cache->glyph_count, text->glyphs.items, (size_t)glyphs * sizeof(Placed));
    memcpy(cache->lines + cache->line_count, text->lines.items, (size_t)lines * sizeof(TextLine));
    cache->glyph_count += glyphs;
    cache->line_count += lines;
}

Layout hge_font_layout_of(const hgeFont *font, const char *string, float box_width)
{
    cache = cache ? cache : NEW(LayoutCache);
    scratch = scratch ? scratch : hgeText_Create(NULL, "");
    if (!cache || !scratch)
        return (Layout){0};
    size_t length = strlen(string);
    uint64_t key = hash_bytes(hge_layout_key(font, box_width), string, length) | 1;
    const Slot *slot = slot_for(key, length);
    if (slot->key) {
        return (Layout){cache->glyphs + slot->first_glyph, cache->lines + slot->first_line,
                        slot->line_count, string, NULL};
    }
    hgeText_SetFont(scratch, (hgeFont *)font);
    hgeText_SetText(scratch, string);
    hgeText_SetBox(scratch, box_width, HGE_TEXT_LEFT);
    hge_text_lay_out(scratch);
    if (!scratch->spans.count && scratch->string.length == length)
        keep(key, length, scratch);
    return hge_text_layout(scratch);
}
