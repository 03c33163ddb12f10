#include "helpers/font/painter.h"

#include "hge/base/fours.h"

#include <hge/system.h>

#include <math.h>

// In pixels. Beyond these the grid is made coarser, and the text is stretched after all.
#define TALLEST_LINE 8192.0f
#define WIDEST_EFFECT 128.0f

#define FARTHEST_PEN 8e6f // pixels from the origin; beyond it a float has no fractions to round

// In line heights from the pen: a few ligatures are many times as wide as they are high.
#define GLYPH_REACH 3.0f
#define WIDEST_GLYPH 12.0f

typedef struct PlacedIcon {
    TextIcon icon;
    hgeRect area;
    uint32_t color;
} PlacedIcon;

void (*hge_text_observer)(const DrawnText *drawn);

static ARRAY(Piece) pieces;
static ARRAY(PlacedIcon) icons; // a stack, as an icon may draw text of its own

void hge_painter_free(void)
{
    ARRAY_FREE(pieces);
    ARRAY_FREE(icons);
    hge_compose_free();
    hge_glyph_cache_free();
}

// Adding 1.5 * 2^23 leaves no room for a fraction. The nudge sends halves up, not to even.
static float nearest(float value)
{
    return (value + 1.0f / 1024 + 12582912.0f) - 12582912.0f;
}

// A size that is animated then finds glyphs that are already painted. They are drawn unstretched,
// and differ from their true size by a part of a pixel.
static float stepped(float line)
{
    float steps = line < 32 ? 4.0f : (line < 64 ? 2.0f : 1.0f);
    return fmaxf(roundf(line * steps), 1) / steps;
}

static hgeVector in_pixels(const hgeSceneView *view, hgeVector units)
{
    return (hgeVector){view->xx * units.x + view->xy * units.y,
                       view->yx * units.x + view->yy * units.y};
}

// How many of each of two vectors add up to a third.
static hgeVector in_terms_of(hgeVector first, hgeVector second, hgeVector sum)
{
    float area = first.x * second.y - first.y * second.x;
    return (hgeVector){(sum.x * second.y - sum.y * second.x) / area,
                       (first.x * sum.y - first.y * sum.x) / area};
}

static bool is_along_an_axis(hgeVector vector)
{
    return fminf(fabsf(vector.x), fabsf(vector.y)) < 1e-5f;
}

static float finest_grid(const hgeFontStyle *style, float line)
{
    float effect = fmaxf(style->outline, fmaxf(fabsf(style->shadow_x), fabsf(style->shadow_y)));
    return fminf(TALLEST_LINE / line, WIDEST_EFFECT / fmaxf(effect, 1e-3f));
}

// False if the text has no area.
static bool lay_grid(Painter *painter, const hgeSceneView *view, float line)
{
    const hgeFontStyle *style = &painter->font->style;
    hgeVector along = {1, 0};
    if (style->angle != 0)
        along = (hgeVector){cosf(style->angle), sinf(style->angle)};
    hgeVector below = {-along.y, along.x};
    float stretch = style->scale * style->proportion, finest = finest_grid(style, line);
    painter->to_pixels = (hgeVector){
        copysignf(fminf(hgeVector_Length(in_pixels(view, along)), finest / fabsf(stretch)),
                  stretch),
        copysignf(fminf(hgeVector_Length(in_pixels(view, below)), finest / fabsf(style->scale)),
                  style->scale)};
    painter->across = hgeVector_Scale(along, 1 / painter->to_pixels.x);
    painter->down = hgeVector_Scale(below, 1 / painter->to_pixels.y);

    hgeVector across = in_pixels(view, painter->across), down = in_pixels(view, painter->down);
    hgeVector origin = hgeVector_Add(in_pixels(view, painter->at), (hgeVector){view->dx, view->dy});
    float area = fabsf(across.x * down.y - across.y * down.x);
    if (!(area > 1e-6f && isfinite(area + origin.x + origin.y + style->rotation)))
        return false;
    painter->origin = painter->at;
    painter->is_aligned = is_along_an_axis(across) && is_along_an_axis(down) && area < 1.001f;
    if (painter->is_aligned) {
        hgeVector corner = {floorf(origin.x + 0.5f), floorf(origin.y + 0.5f)};
        hgeVector shift = in_terms_of(across, down, hgeVector_Subtract(corner, origin));
        painter->origin.x += painter->across.x * shift.x + painter->down.x * shift.y;
        painter->origin.y += painter->across.y * shift.x + painter->down.y * shift.y;
        origin = corner;
    }
    hgeRect visible = {0};
    for (int i = 0; i < 4; i++) {
        hgeVector corner = {(float)(i & 1 ? view->right : view->left) - origin.x,
                            (float)(i & 2 ? view->bottom : view->top) - origin.y};
        corner = in_terms_of(across, down, corner);
        hgeRect_Encapsulate(&visible, corner.x, corner.y);
    }
    painter->visible = hge_pixel_box_of(visible);
    return painter->to_pixels.x * stretch > 0 && painter->to_pixels.y * style->scale > 0;
}

static void choose_effects(Painter *painter)
{
    const hgeFontStyle *style = &painter->font->style;
    hgeVector scale = {painter->to_pixels.x * style->scale, painter->to_pixels.y * style->scale};
    Effects *effects = &painter->effects;
    if (style->outline > 0 && style->outline_color >> 24) {
        effects->outline_color = style->outline_color;
        effects->outline =
            (hgeVector){stepped(clamp_float(style->outline * fabsf(scale.x), 0, 2 * WIDEST_EFFECT)),
                        stepped(clamp_float(style->outline * scale.y, 0, 2 * WIDEST_EFFECT))};
    }
    if (fabsf(style->shadow_x) + fabsf(style->shadow_y) > 0 && style->shadow_color >> 24) {
        const float most = 2 * WIDEST_EFFECT;
        effects->shadow_color = style->shadow_color;
        effects->shadow_x = (int)roundf(clamp_float(style->shadow_x * scale.x, -most, most));
        effects->shadow_y = (int)roundf(clamp_float(style->shadow_y * scale.y, -most, most));
    }
    painter->has_effects = effects->outline_color || effects->shadow_color;
}

static void choose_size(Painter *painter, FontSize size)
{
    const hgeFont *font = painter->font;
    float across = painter->to_pixels.x * font->style.scale * font->style.proportion;
    float down = painter->to_pixels.y * font->style.scale;
    float line = size.height * fmaxf(across, down), reach = GLYPH_REACH * line + 4 * WIDEST_EFFECT;
    const PixelBox *visible = &painter->visible;
    painter->reach = hge_text_observer
                         ? hgeRect_Make(-FARTHEST_PEN, -FARTHEST_PEN, FARTHEST_PEN, FARTHEST_PEN)
                         : hgeRect_Make((float)visible->left - reach - WIDEST_GLYPH * line,
                                        (float)visible->top - reach, (float)visible->right + reach,
                                        (float)visible->bottom + reach);

    // The size that the game gave is the one to step, so that a whole one stays exact.
    float given = font->faces && font->options.em != 0 ? size.em : size.height;
    float wide = stepped(given * across), high = stepped(given * down);
    float unit = font->kind == FONT_BUILT_IN ? 1 : (font->faces ? size.em : 1) / given;
    Ink *ink = &painter->ink;
    *ink = (Ink){.across = wide * unit,
                 .down = high * unit,
                 .baseline = roundf(size.baseline * high / given),
                 .is_pixel_art = hgeSystem_GetScaling() == HGE_SCALING_PIXEL_ART,
                 .is_smooth = hgeGfx_GetTextureFilter()};
    painter->size_key = hash_floats(hash_floats(ink->is_pixel_art, ink->across, ink->down),
                                    ink->baseline, (float)font->kind);
}

bool hge_painter_begin(Painter *painter, hgeFont *font, float x, float y)
{
    hgeSceneView view = hgeGfx_GetSceneView();
    FontSize size = hge_font_size(font);
    size.height = fmaxf(size.height, 1);
    *painter = (Painter){.font = font, .at = {x, y}, .first_icon = icons.count};
    if (view.left >= view.right || !lay_grid(painter, &view, size.height) ||
        !hge_glyph_cache_begin(view.frame))
        return false;
    if (font->kind == FONT_BUILT_IN && font->sprites)
        hge_built_in_bake(font);
    choose_effects(painter);
    choose_size(painter, size);
    return true;
}

static hgeVector in_game_units(const Painter *painter, float x, float y)
{
    return (hgeVector){painter->origin.x + painter->across.x * x + painter->down.x * y,
                       painter->origin.y + painter->across.y * x + painter->down.y * y};
}

// `pen` is in game units, and the two vectors are what one of the cell's pixels covers.
ALWAYS_INLINE void draw_cell(const Painter *painter, const Cell *cell, hgeVector pen,
                             hgeVector across, hgeVector down, int border, uint32_t color,
                             int blend)
{
    hgeStamp *stamp = hge_cell_add_stamp(cell);
    if (!stamp)
        return;
    const PixelBox *ink = &cell->bounds;
    const Ints4 box =
        (Ints4){ink->left, ink->top, ink->right, ink->bottom} + (Ints4){-1, -1, 1, 1} * border;
    const Floats4 edges = four_floats(box);
    const Floats4 columns = PICK(edges, edges, 0, 2, 2, 0), rows = PICK(edges, edges, 1, 1, 3, 3);
    const Ints4 to_page = {cell->x - ink->left, cell->y - ink->top};
    store_four(stamp->x, pen.x + across.x * columns + down.x * rows);
    store_four(stamp->y, pen.y + across.y * columns + down.y * rows);
    STORE_FOUR_FIELDS(stamp, left, four_floats(box + PICK(to_page, to_page, 0, 1, 0, 1)));
    stamp->color = cell->has_colors ? color | 0xFFFFFF : color;
    stamp->z = painter->font->style.z;
    stamp->blend = cell->has_colors ? blend & ~HGE_BLEND_COLORADD : blend;
}

void hge_painter_draw_tile(const Painter *painter, const Cell *cell, int x, int y, uint32_t alpha)
{
    draw_cell(painter, cell, in_game_units(painter, (float)x, (float)y), painter->across,
              painter->down, 0, alpha << 24, painter->font->style.blend);
}

// Off the target's pixels, a glyph needs its clear border for a soft edge.
NEVER_INLINE static void draw_turned(const Painter *painter, const Cell *cell, hgeVector pen,
                                     uint32_t color)
{
    float turn = painter->font->style.rotation;
    draw_cell(painter, cell, pen, hgeVector_Rotate(painter->across, turn),
              hgeVector_Rotate(painter->down, turn), 1, color, painter->font->style.blend);
}

NEVER_INLINE static void note_ink(Painter *painter, const Cell *cell, float x, float y)
{
    const PixelBox *box = &cell->bounds;
    for (int i = 0; i < 2; i++) {
        hgeRect_Encapsulate(
            &painter->inked,
            painter->at.x + (x + (float)(i ? box->right : box->left)) / painter->to_pixels.x,
            painter->at.y + (y + (float)(i ? box->bottom : box->top)) / painter->to_pixels.y);
    }
}

ALWAYS_INLINE const Cell *cell_for(uint64_t key, const Ink *ink)
{
    const Cell *cell = hge_cell_find(key);
    return cell ? cell : hge_cell_add_ink(key, ink);
}

// For a glyph that has effects behind it, or is too large for one cell.
NEVER_INLINE static void add_piece(Painter *painter, uint64_t key, float x, float y, uint32_t color)
{
    Piece piece = {painter->ink, key, (int)x, (int)y, .color = color};
    piece.ink.turn = painter->font->style.rotation;
    if (piece.ink.turn != 0)
        piece.key = hash_floats(key, piece.ink.turn, 0);
    const Cell *cell = cell_for(piece.key, &piece.ink);
    if (!cell || pixel_box_is_empty(cell->bounds) || color >> 24 == 0)
        return;
    if (hge_text_observer)
        note_ink(painter, cell, x, y);
    piece.bounds = pixel_box_moved(cell->bounds, piece.x, piece.y);
    if (painter->has_effects)
        (void)ARRAY_PUSH(pieces, piece);
    else
        hge_compose(painter, &piece, 1);
}

// Draws the painter's ink, which `key` tells from every other.
ALWAYS_INLINE void paint_ink(Painter *painter, uint64_t key, const Mark *mark, uint32_t color)
{
    float x = nearest(mark->x * painter->to_pixels.x), y = nearest(mark->y * painter->to_pixels.y);
    const hgeRect *reach = &painter->reach;
    if (!(x > reach->x1 && x < reach->x2 && y > reach->y1 && y < reach->y2))
        return;
    const Cell *cell = painter->has_effects ? NULL : cell_for(key, &painter->ink);
    if (!cell || !cell->has_texels) {
        if (!cell || !pixel_box_is_empty(cell->bounds))
            add_piece(painter, key, x, y, color);
        return;
    }
    if (hge_text_observer)
        note_ink(painter, cell, x, y);
    const hgeFontStyle *style = &painter->font->style;
    hgeVector pen = in_game_units(painter, x, y);
    if (painter->is_aligned && style->rotation == 0)
        draw_cell(painter, cell, pen, painter->across, painter->down, 0, color, style->blend);
    else
        draw_turned(painter, cell, pen, color);
}

void hge_paint_face_glyph(Painter *painter, const FaceUse *face, uint32_t id, const Mark *mark)
{
    uint32_t color = mark->has_color ? mark->color : painter->font->style.color;
    uint64_t key = hash_number(painter->size_key, (uint64_t)face->serial << 32 | id);
    painter->ink.face = face->face;
    painter->ink.id = id;
    painter->ink.color = color | 0xFF000000;
    key = hash_number(key, 0);
    const Cell *cell = face->has_layers ? cell_for(key, &painter->ink) : NULL;
    paint_ink(painter, cell && cell->takes_text_color ? hash_number(key, painter->ink.color) : key,
              mark, color);
}

static hgeVector turned_about_start(const Painter *painter, float x, float y)
{
    float angle = painter->font->style.angle;
    hgeVector offset = angle != 0 ? hgeVector_Rotate((hgeVector){x, y}, angle) : (hgeVector){x, y};
    return (hgeVector){painter->at.x + offset.x, painter->at.y + offset.y};
}

static void draw_sprite(Painter *painter, const hgeSprite *sprite, const Mark *mark)
{
    const hgeFontStyle *style = &painter->font->style;
    float stretch = style->scale * style->proportion;
    hgeVector pen = painter->snaps_sprites
                        ? in_game_units(painter, nearest(mark->x * painter->to_pixels.x),
                                        nearest(mark->y * painter->to_pixels.y))
                        : turned_about_start(painter, mark->x, mark->y);
    hgeSprite colored;
    if (mark->has_color) {
        colored = *sprite;
        hgeSprite_SetColor(&colored, mark->color);
        sprite = &colored;
    }
    hge_glyph_cache_flush();
    hgeSprite_RenderEx(sprite, pen.x, pen.y, style->rotation + style->angle, stretch, style->scale);
    if (hge_text_observer && sprite->width * sprite->height != 0) {
        hgeRect box =
            hgeSprite_GetBoundingBoxEx(sprite, painter->at.x + mark->x, painter->at.y + mark->y,
                                       style->rotation, stretch, style->scale);
        hgeRect_Encapsulate(&painter->inked, box.x1, box.y1);
        hgeRect_Encapsulate(&painter->inked, box.x2, box.y2);
    }
}

NEVER_INLINE static void paint_sprite_as_ink(Painter *painter, const hgeSprite *sprite,
                                             const Mark *mark)
{
    Ink usual = painter->ink, *ink = &painter->ink;
    float unit = painter->font->kind == FONT_BUILT_IN ? painter->font->height : 1;
    ink->across /= unit;
    ink->down /= unit;
    ink->sprite = sprite;
    ink->emphasis = mark->emphasis;
    uint64_t variant = (uint64_t)painter->font->serial << 8 | mark->emphasis << 1 | ink->is_smooth;
    paint_ink(painter, hge_hash_sprite(hash_number(painter->size_key, variant), sprite), mark,
              mark->has_color ? mark->color : sprite->color[0]);
    *ink = usual;
}

void hge_paint_glyph(Painter *painter, const Glyph *glyph, const Mark *mark)
{
    const hgeFont *font = painter->font;
    const hgeSprite *sprite = font->sprites ? &font->sprites[glyph->index] : NULL;
    if (sprite && (font->kind != FONT_BUILT_IN || hge_built_in_is_altered(font, glyph))) {
        if (painter->has_effects || mark->emphasis)
            paint_sprite_as_ink(painter, sprite, mark);
        else
            draw_sprite(painter, sprite, mark);
        return;
    }
    painter->ink.id = (uint32_t)glyph->index;
    painter->ink.emphasis = mark->emphasis;
    paint_ink(painter, hash_number(painter->size_key, painter->ink.id << 2 | mark->emphasis), mark,
              mark->has_color ? mark->color : (sprite ? sprite->color[0] : font->style.color));
}

void hge_paint_icon(Painter *painter, const TextIcon *icon, const Mark *mark)
{
    const hgeFontStyle *style = &painter->font->style;
    float line = hge_font_size(painter->font).height * style->scale;
    float width = icon->width * line * style->proportion, height = icon->height * line;
    float left = mark->x, top = mark->y + (line - height) / 2;
    hgeRect_Encapsulate(&painter->inked, painter->at.x + left, painter->at.y + top);
    hgeRect_Encapsulate(&painter->inked, painter->at.x + left + width,
                        painter->at.y + top + height);
    left = nearest(left * painter->to_pixels.x) / painter->to_pixels.x + painter->origin.x;
    top = nearest(top * painter->to_pixels.y) / painter->to_pixels.y + painter->origin.y;
    uint32_t color = (mark->has_color ? mark->color : style->color) | 0xFFFFFF;
    (void)ARRAY_PUSH(
        icons, (PlacedIcon){*icon, hgeRect_Make(left, top, left + width, top + height), color});
}

static void draw_icon(const Painter *painter, const PlacedIcon *placed)
{
    const hgeFontStyle *style = &painter->font->style;
    const hgeRect *area = &placed->area;
    if (placed->icon.draw) {
        placed->icon.draw(&placed->icon, *area, placed->color, style->z);
        return;
    }
    hgeSprite sprite = placed->icon.sprite;
    for (int i = 0; i < 4; i++)
        sprite.color[i] = hge_color_tinted(sprite.color[i], placed->color);
    hgeSprite_SetZ(&sprite, style->z);
    hgeSprite_SetHotSpot(&sprite, 0, 0);
    hgeVector corner =
        turned_about_start(painter, area->x1 - painter->at.x, area->y1 - painter->at.y);
    hgeSprite_RenderEx(&sprite, corner.x, corner.y, style->angle,
                       (area->x2 - area->x1) / sprite.width, (area->y2 - area->y1) / sprite.height);
}

void hge_note_line(const Painter *painter, hgeVector start, float width, DrawnText *drawn)
{
    float height = hge_font_size(painter->font).height * painter->font->style.scale;
    start = hgeVector_Add(painter->at, start);
    hgeRect_Encapsulate(&drawn->bounds, start.x, start.y);
    hgeRect_Encapsulate(&drawn->bounds, start.x + width, start.y + height);
}

void hge_painter_end(Painter *painter, DrawnText *drawn)
{
    for (int first = 0, end = 0; first < pieces.count; first = end) {
        while (end < pieces.count &&
               pieces.items[end].color >> 24 == pieces.items[first].color >> 24)
            end++;
        hge_compose(painter, pieces.items + first, end - first);
    }
    pieces.count = 0;
    hge_glyph_cache_flush();
    if (hge_text_observer) {
        drawn->font = painter->font;
        drawn->x = painter->at.x;
        drawn->y = painter->at.y;
        drawn->angle = painter->font->style.angle;
        drawn->color = painter->font->style.color;
        drawn->ink = painter->inked;
        hge_text_observer(drawn);
    }
    for (int i = painter->first_icon; i < icons.count; i++) {
        PlacedIcon placed = icons.items[i];
        draw_icon(painter, &placed);
    }
    icons.count = painter->first_icon;
}
