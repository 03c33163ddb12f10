// The font that needs no file. It is drawn from strokes at the screen's real resolution.
#include "helpers/font/font.h"
#include "helpers/font/strokes.h"

#include "hge/base/common.h"
#include "hge/base/error.h"
#include "hge/base/number.h"

#include <hge/system.h>
#include <hge/vector.h>

#include <math.h>

// On the strokes' grid.
#define PEN_RADIUS 0.95f
#define LETTER_GAP 4.2f
#define OVERHANG 4.5f // room beside a path for its pen and its accent

#define TALLEST_BAKE 256.0f // pixels; larger text is stretched

enum {
    CURVE_STEPS = 8,
    ATLAS_LINES_WIDE = 11
};

typedef struct Pen {
    hgeImage *image;
    hgeVector origin; // of the glyph's grid, in pixels
    float unit, radius;
    float cell_left, cell_right;
} Pen;

// Upright and level strokes are moved onto whole pixels, which keeps small text crisp.
static float fit(const Pen *pen, float position)
{
    return roundf(position - pen->radius) + pen->radius;
}

static void draw_segment(const Pen *pen, hgeVector from, hgeVector to)
{
    const hgeImage *image = pen->image;
    hgeVector run = hgeVector_Subtract(to, from);
    float length_squared = fmaxf(hgeVector_Dot(run, run), 1e-6f), reach = pen->radius + 1;
    int left = (int)fmaxf(fminf(from.x, to.x) - reach, pen->cell_left);
    int right = (int)fminf(fmaxf(from.x, to.x) + reach, pen->cell_right - 1);
    int top = max_int((int)(fminf(from.y, to.y) - reach), 0);
    int bottom = min_int((int)(fmaxf(from.y, to.y) + reach), image->height - 1);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            float across = (float)x + 0.5f - from.x, down = (float)y + 0.5f - from.y;
            float along = clamp_float((across * run.x + down * run.y) / length_squared, 0, 1);
            across -= run.x * along;
            down -= run.y * along;
            float cover =
                clamp_float(pen->radius + 0.5f - sqrtf(across * across + down * down), 0, 1);
            uint32_t *pixel = &image->pixels[y * image->width + x],
                     inked = (uint32_t)(cover * 255) << 24 | 0xFFFFFF;
            *pixel = inked > *pixel ? inked : *pixel;
        }
    }
}

static hgeVector between(hgeVector from, hgeVector to, float share)
{
    return hgeVector_Add(from, hgeVector_Scale(hgeVector_Subtract(to, from), share));
}

static void draw_curve(const Pen *pen, hgeVector from, hgeVector bend, hgeVector to)
{
    hgeVector last = from;
    for (int step = 1; step <= CURVE_STEPS; step++) {
        float share = (float)step / CURVE_STEPS;
        hgeVector next = between(between(from, bend, share), between(bend, to, share), share);
        draw_segment(pen, last, next);
        last = next;
    }
}

static hgeVector read_point(const Pen *pen, const char **path, hgeVector offset)
{
    int x = 0, y = 0;
    hge_parse_int(path, -99, 99, &x);
    ++*path;
    hge_parse_int(path, -99, 99, &y);
    *path += **path == ' ';
    return (hgeVector){fit(pen, pen->origin.x + ((float)x + offset.x) * pen->unit),
                       fit(pen, pen->origin.y + ((float)y + offset.y) * pen->unit)};
}

static void draw_path(const Pen *pen, const char *path, hgeVector offset)
{
    while (*path) {
        hgeVector at = read_point(pen, &path, offset);
        if (!*path || *path == '|') { // a dot looks lighter than a line unless it is wider
            Pen wide = *pen;
            wide.radius *= 1.3f;
            draw_segment(&wide, at, at);
        }
        while (*path && *path != '|') {
            bool curved = *path == '~';
            path += curved;
            hgeVector first = read_point(pen, &path, offset);
            hgeVector to = curved ? read_point(pen, &path, offset) : first;
            if (curved)
                draw_curve(pen, at, first, to);
            else
                draw_segment(pen, at, to);
            at = to;
        }
        path += *path == '|';
    }
}

// Gives each glyph its cell of an atlas, with a clear pixel around it. Returns the atlas's height.
static int lay_out_cells(hgeFont *font, float scale, int atlas_width)
{
    float unit = font->height * scale / STROKE_GRID_HEIGHT, margin = ceilf(OVERHANG * unit);
    float height = ceilf(font->height * scale) + 2, x = 1, y = 1;
    Strokes strokes;
    for (int i = 0; hge_strokes_get(i, &strokes); i++) {
        float width = ceilf((float)strokes.width * unit) + 2 * margin;
        if (x + width >= (float)atlas_width) {
            x = 1;
            y += height + 1;
        }
        hgeSprite *sprite = &hge_font_glyph(font, strokes.character)->sprite;
        hgeSprite_SetTextureRect(sprite, x, y, width, height, false);
        sprite->width = width / scale;
        sprite->height = height / scale;
        hgeSprite_SetHotSpot(sprite, (margin - roundf(LETTER_GAP / 2 * unit)) / scale, 1 / scale);
        x += width + 1;
    }
    return (int)(y + height + 1);
}

static void draw_glyphs(const hgeFont *font, float scale, hgeImage *atlas)
{
    for (int i = 0; i < atlas->width * atlas->height; i++)
        atlas->pixels[i] = 0x00FFFFFF;
    Pen pen = {.image = atlas, .unit = font->height * scale / STROKE_GRID_HEIGHT};
    pen.radius = fmaxf(PEN_RADIUS * pen.unit, 0.55f);
    Strokes strokes;
    for (int i = 0; hge_strokes_get(i, &strokes); i++) {
        const hgeSprite *cell = &hge_font_glyph(font, strokes.character)->sprite;
        pen.origin = (hgeVector){
            cell->tx + ceilf(OVERHANG * pen.unit) + pen.radius - roundf(pen.radius), cell->ty + 1};
        pen.cell_left = cell->tx;
        pen.cell_right = cell->tx + cell->tw;
        draw_path(&pen, strokes.path, (hgeVector){0, 0});
        if (strokes.mark)
            draw_path(&pen, strokes.mark,
                      (hgeVector){(float)strokes.width / 2, (float)strokes.mark_y});
    }
}

void hge_font_bake(hgeFont *font)
{
    if (!font->built_in || !hgeSystem_IsInitiated())
        return;
    float scale = fminf(hgeGfx_GetPixelScale(), TALLEST_BAKE / font->height);
    if (scale == font->baked_scale && hgeTexture_IsValid(font->texture))
        return;
    if (hgeTexture_IsValid(font->texture))
        hgeTexture_Free(font->texture);
    int width = ATLAS_LINES_WIDE * (int)(font->height * scale + 4);
    hgeImage *atlas = hgeImage_Create(width, lay_out_cells(font, scale, width));
    if (!atlas)
        return;
    draw_glyphs(font, scale, atlas);
    font->texture = hgeTexture_FromImage(atlas, &(hgeTextureOptions){.mipmap = true});
    font->baked_scale = scale;
    hgeImage_Destroy(atlas);
    for (int i = 0; i < font->glyphs.count; i++)
        font->glyphs.items[i].sprite.texture = font->texture;
}

hgeFont *hgeFont_CreateBuiltIn(float height)
{
    hgeFont *font = hge_check_font_height(height) ? hge_font_new() : NULL;
    if (!font)
        return NULL;
    font->built_in = true;
    font->height = height;
    Strokes strokes;
    for (int i = 0; hge_strokes_get(i, &strokes); i++) {
        Glyph glyph = {
            .character = strokes.character,
            .sprite = hgeSprite_Make(HGE_NO_TEXTURE, 0, 0, 0, 0),
            .width = roundf(((float)strokes.width + LETTER_GAP) * height / STROKE_GRID_HEIGHT)};
        if (!ARRAY_PUSH(font->glyphs, glyph)) {
            hgeFont_Destroy(font);
            return NULL;
        }
    }
    hge_font_finish(font);
    return font;
}
