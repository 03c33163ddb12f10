// The font that needs no file. Text in it is painted from strokes at whatever size it is drawn.
// Only a game that asks for a glyph's sprite needs the texture that is made here.
#include "helpers/font/font.h"
#include "helpers/font/strokes.h"

#include <hge/system.h>

#include <math.h>

#define OVERHANG 4.5f       // room beside a path for its pen and its accent, on the strokes' grid
#define TALLEST_BAKE 256.0f // pixels; larger sprites are stretched

enum {
    ATLAS_LINES_WIDE = 11
};

static float margin_for(float line)
{
    return ceilf(OVERHANG * (line / STROKE_GRID_HEIGHT));
}

// From a cell's left edge to the pen, in pixels.
static float pen_offset(float line)
{
    return margin_for(line) - roundf(STROKE_LETTER_GAP / 2 * (line / STROKE_GRID_HEIGHT));
}

// Gives each glyph its cell of an atlas, with a clear pixel around it. Returns the atlas's height.
static int lay_out_cells(hgeFont *font, float scale, int atlas_width)
{
    float line = font->height * scale, height = ceilf(line) + 2, x = 1, y = 1;
    Strokes strokes;
    for (int i = 0; hge_strokes_get(i, &strokes); i++) {
        float width =
            ceilf((float)strokes.width * (line / STROKE_GRID_HEIGHT)) + 2 * margin_for(line);
        if (x + width >= (float)atlas_width) {
            x = 1;
            y += height + 1;
        }
        hgeSprite *sprite = &font->sprites[i];
        hgeSprite_SetTextureRect(sprite, x, y, width, height, false);
        sprite->width = width / scale;
        sprite->height = height / scale;
        hgeSprite_SetHotSpot(sprite, pen_offset(line) / scale, 1 / scale);
        x += width + 1;
    }
    return (int)(y + height + 1);
}

static void paint_cells(const hgeFont *font, float line, hgeImage *atlas)
{
    for (int i = 0; i < font->glyphs.count; i++) {
        const hgeSprite *cell = &font->sprites[i];
        PixelBox box = {0, 0, (int)cell->tw, (int)cell->th};
        Canvas canvas = {atlas->pixels + (ptrdiff_t)cell->ty * atlas->width + (ptrdiff_t)cell->tx,
                         atlas->width, pixel_box_moved(box, -(int)pen_offset(line), -1)};
        hge_strokes_paint(&(Ink){.id = (uint32_t)i, .across = line, .down = line}, &canvas,
                          0xFFFFFFFF);
    }
    for (int i = 0; i < atlas->width * atlas->height; i++)
        atlas->pixels[i] |= 0xFFFFFF;
}

// The second half of the array keeps each sprite as it was baked.
static bool make_sprites(hgeFont *font)
{
    font->sprites = hge_alloc(2 * (size_t)font->glyphs.count, sizeof(hgeSprite));
    for (int i = 0; font->sprites && i < 2 * font->glyphs.count; i++)
        font->sprites[i] = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 0, 0);
    hge_font_restyle_sprites(font);
    return font->sprites != NULL;
}

void hge_built_in_bake(hgeFont *font)
{
    if ((!font->sprites && !make_sprites(font)) || !hgeSystem_IsInitiated() ||
        !ARRAY_RESERVE(font->textures, 1))
        return;
    float scale = fminf(hgeGfx_GetPixelScale(), TALLEST_BAKE / font->height);
    if (font->textures.count && scale == font->baked_scale &&
        hgeTexture_IsValid(font->textures.items[0]))
        return;
    hge_font_free_textures(font);
    int width = ATLAS_LINES_WIDE * (int)(font->height * scale + 4);
    hgeImage *atlas = hgeImage_Create(width, lay_out_cells(font, scale, width));
    if (!atlas)
        return;
    paint_cells(font, font->height * scale, atlas);
    hgeTexture texture = hgeTexture_FromImage(atlas, &(hgeTextureOptions){.mipmap = true});
    hgeImage_Destroy(atlas);
    font->textures.items[font->textures.count++] = texture;
    font->baked_scale = scale;
    for (int i = 0; i < font->glyphs.count; i++) {
        font->sprites[i].texture = texture;
        font->sprites[font->glyphs.count + i] = font->sprites[i];
    }
}

bool hge_built_in_is_altered(const hgeFont *font, const Glyph *glyph)
{
    const hgeSprite *sprite = &font->sprites[glyph->index];
    if (has_gradient(sprite) || sprite->z[0] != font->style.z || sprite->blend != font->style.blend)
        return true;
    hgeSprite baked = sprite[font->glyphs.count];
    hgeSprite_SetColor(&baked, 0);
    return hge_hash_sprite(0, sprite) != hge_hash_sprite(0, &baked);
}

hgeFont *hgeFont_CreateBuiltIn(float height)
{
    hgeFont *font = hge_check_font_size(height, "height") ? hge_font_new(FONT_BUILT_IN) : NULL;
    if (!font)
        return NULL;
    font->height = height;
    font->baseline = height * STROKE_GRID_BASELINE / STROKE_GRID_HEIGHT;
    Strokes strokes;
    for (int i = 0; hge_strokes_get(i, &strokes); i++) {
        float width = ((float)strokes.width + STROKE_LETTER_GAP) * height / STROKE_GRID_HEIGHT;
        if (!ARRAY_PUSH(font->glyphs, (Glyph){strokes.character, i, .width = roundf(width)})) {
            hgeFont_Destroy(font);
            return NULL;
        }
    }
    hge_font_finish(font);
    return font;
}
