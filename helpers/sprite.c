#include <hge/sprite.h>

#include "hge/base/fours.h"

#include <math.h>

hgeSprite hgeSprite_Make(hgeTexture texture, float x, float y, float width, float height)
{
    hgeSprite sprite = {.texture = texture};
    hgeSprite_SetTextureRect(&sprite, x, y, width, height, true);
    hgeSprite_SetColor(&sprite, 0xFFFFFFFF);
    hgeSprite_SetZ(&sprite, 0.5f);
    return sprite;
}

hgeSprite hgeSprite_FromTexture(hgeTexture texture)
{
    return hgeSprite_Make(texture, 0, 0, (float)hgeTexture_GetOriginalWidth(texture),
                          (float)hgeTexture_GetOriginalHeight(texture));
}

// Everything but the corners.
ALWAYS_INLINE void begin_stamp(const hgeSprite *sprite, hgeStamp *stamp)
{
    // To which of its edges the rectangle's size is added.
    static const Ints4 far_edges[2][2] = {{{0, 0, -1, -1}, {0, -1, -1, 0}},
                                          {{-1, 0, 0, -1}, {-1, -1, 0, 0}}};
    const Floats4 rect = {sprite->tx, sprite->ty, sprite->tw, sprite->th};
    const Floats4 texels =
        PICK(rect, rect, 0, 1, 0, 1) +
        (Floats4)((Ints4)PICK(rect, rect, 2, 3, 2, 3) & far_edges[sprite->flip_x][sprite->flip_y]);
    STORE_FOUR_FIELDS(stamp, left, texels);
    stamp->color = sprite->color[0];
    stamp->z = sprite->z[0];
    stamp->texture = sprite->texture;
    stamp->blend = sprite->blend;
}

NEVER_INLINE static Floats4 find_huge_turn(float angle)
{
    return (Floats4){cosf(angle), sinf(angle)};
}

// Within 3e-7 of cosf() and sinf(), in a third of their time and alike with every C library.
// Whole half turns are taken off, and Taylor's series serves for the rest.
// The cosine is in the first lane, and the sine in the second.
ALWAYS_INLINE Floats4 find_turn(float angle)
{
    if (!(fabsf(angle) < 1e6f))
        return find_huge_turn(angle);
    const double half_turn = 3.14159265358979323846;
    const int halves = (int)(angle * (float)(1 / half_turn) + copysignf(0.5f, angle));
    const float x = (float)((double)angle - halves * half_turn),
                sign = (float)(1 - (halves & 1) * 2);
    static const Floats4 terms[6] = {
        {1.0f / 2, 1.0f / 6},          {1.0f / 24, 1.0f / 120},           {1.0f / 720, 1.0f / 5040},
        {1.0f / 40320, 1.0f / 362880}, {1.0f / 3628800, 1 / 39916800.0f}, {1 / 479001600.0f},
    };
    const Floats4 x2 = (Floats4){x, x} * (Floats4){x, x}, x4 = x2 * x2, x8 = x4 * x4;
    return (Floats4){sign, sign * x} * (1 - x2 * terms[0] + x4 * (terms[1] - x2 * terms[2]) +
                                        x8 * (terms[3] - x2 * terms[4] + x4 * terms[5]));
}

ALWAYS_INLINE void place(const hgeSprite *sprite, hgeStamp *stamp, float x, float y, float rot,
                         float hscale, float vscale)
{
    vscale = vscale != 0 ? vscale : hscale;
    const Floats4 given = {sprite->width, sprite->height, sprite->hot_x, sprite->hot_y};
    // The right, bottom, left and top, from the hot spot.
    const Floats4 edges = PICK(given, (Floats4){0}, 0, 1, 4, 5) - PICK(given, given, 2, 3, 2, 3);
    const Floats4 across = PICK(edges, edges, 2, 0, 0, 2) * hscale,
                  down = PICK(edges, edges, 3, 3, 1, 1) * vscale;
    if (rot == 0) {
        store_four(stamp->x, across + x);
        store_four(stamp->y, down + y);
        return;
    }
    const Floats4 turn = find_turn(rot);
    store_four(stamp->x, across * turn[0] - down * turn[1] + x);
    store_four(stamp->y, across * turn[1] + down * turn[0] + y);
}

static hgeQuad quad_of(const hgeSprite *sprite, const hgeStamp *stamp)
{
    bool textured = hgeTexture_IsValid(sprite->texture);
    float width = textured ? (float)hgeTexture_GetWidth(sprite->texture) : 1;
    float height = textured ? (float)hgeTexture_GetHeight(sprite->texture) : 1;
    hgeQuad quad = {.tex = sprite->texture, .blend = sprite->blend};
    for (int i = 0; i < 4; i++) {
        quad.v[i] = (hgeVertex){stamp->x[i],
                                stamp->y[i],
                                sprite->z[i],
                                sprite->color[i],
                                (i == 1 || i == 2 ? stamp->right : stamp->left) / width,
                                (i < 2 ? stamp->top : stamp->bottom) / height};
    }
    return quad;
}

NEVER_INLINE static void draw_as_quad(const hgeSprite *sprite, const hgeStamp *stamp)
{
    hgeQuad quad = quad_of(sprite, stamp);
    hgeGfx_RenderQuadWithin(&quad, stamp->left, stamp->top, stamp->right, stamp->bottom);
}

ALWAYS_INLINE void draw(const hgeSprite *sprite, hgeStamp *stamp)
{
    begin_stamp(sprite, stamp);
    Ints4 colors;
    memcpy(&colors, sprite->color, sizeof colors);
    const Floats4 z = load_four(sprite->z);
    if (all_set((colors == PICK(colors, colors, 1, 2, 3, 0)) & (z == PICK(z, z, 1, 2, 3, 0))))
        hgeGfx_RenderStamp(stamp);
    else
        draw_as_quad(sprite, stamp);
}

void hgeSprite_Render(const hgeSprite *sprite, float x, float y)
{
    if (!sprite)
        return;
    hgeStamp stamp;
    place(sprite, &stamp, x, y, 0, 1, 1);
    draw(sprite, &stamp);
}

void hgeSprite_RenderEx(const hgeSprite *sprite, float x, float y, float rot, float hscale,
                        float vscale)
{
    if (!sprite)
        return;
    hgeStamp stamp;
    place(sprite, &stamp, x, y, rot, hscale, vscale);
    draw(sprite, &stamp);
}

void hgeSprite_RenderStretch(const hgeSprite *sprite, float x1, float y1, float x2, float y2)
{
    hgeSprite_Render4V(sprite, x1, y1, x2, y1, x2, y2, x1, y2);
}

void hgeSprite_Render4V(const hgeSprite *sprite, float x0, float y0, float x1, float y1, float x2,
                        float y2, float x3, float y3)
{
    if (sprite)
        draw(sprite, &(hgeStamp){.x = {x0, x1, x2, x3}, .y = {y0, y1, y2, y3}});
}

hgeQuad hgeSprite_GetQuad(const hgeSprite *sprite, float x, float y, float rot, float hscale,
                          float vscale)
{
    hgeStamp stamp;
    place(sprite, &stamp, x, y, rot, hscale, vscale);
    begin_stamp(sprite, &stamp);
    return quad_of(sprite, &stamp);
}

hgeRect hgeSprite_GetBoundingBox(const hgeSprite *sprite, float x, float y)
{
    return hgeSprite_GetBoundingBoxEx(sprite, x, y, 0, 1, 1);
}

hgeRect hgeSprite_GetBoundingBoxEx(const hgeSprite *sprite, float x, float y, float rot,
                                   float hscale, float vscale)
{
    hgeStamp stamp;
    place(sprite, &stamp, x, y, rot, hscale, vscale);
    hgeRect box = {0};
    for (int i = 0; i < 4; i++)
        hgeRect_Encapsulate(&box, stamp.x[i], stamp.y[i]);
    return box;
}

void hgeSprite_SetTexture(hgeSprite *sprite, hgeTexture texture)
{
    sprite->texture = texture;
}

void hgeSprite_SetTextureRect(hgeSprite *sprite, float x, float y, float width, float height,
                              bool adjust_size)
{
    sprite->tx = x;
    sprite->ty = y;
    sprite->tw = width;
    sprite->th = height;
    if (adjust_size) {
        sprite->width = width;
        sprite->height = height;
    }
}

void hgeSprite_SetColor(hgeSprite *sprite, uint32_t color)
{
    hgeSprite_SetCornerColor(sprite, color, HGE_ALL_CORNERS);
}

void hgeSprite_SetZ(hgeSprite *sprite, float z)
{
    hgeSprite_SetCornerZ(sprite, z, HGE_ALL_CORNERS);
}

void hgeSprite_SetCornerColor(hgeSprite *sprite, uint32_t color, int corner)
{
    for (int i = 0; i < 4; i++) {
        if (corner == i || corner == HGE_ALL_CORNERS)
            sprite->color[i] = color;
    }
}

void hgeSprite_SetCornerZ(hgeSprite *sprite, float z, int corner)
{
    for (int i = 0; i < 4; i++) {
        if (corner == i || corner == HGE_ALL_CORNERS)
            sprite->z[i] = z;
    }
}

void hgeSprite_SetBlendMode(hgeSprite *sprite, int blend)
{
    sprite->blend = blend;
}

void hgeSprite_SetHotSpot(hgeSprite *sprite, float x, float y)
{
    sprite->hot_x = x;
    sprite->hot_y = y;
}

void hgeSprite_SetFlip(hgeSprite *sprite, bool x, bool y, bool hot_spot)
{
    if ((sprite->hot_spot_flips && sprite->flip_x) != (hot_spot && x))
        sprite->hot_x = sprite->width - sprite->hot_x;
    if ((sprite->hot_spot_flips && sprite->flip_y) != (hot_spot && y))
        sprite->hot_y = sprite->height - sprite->hot_y;
    sprite->flip_x = x;
    sprite->flip_y = y;
    sprite->hot_spot_flips = hot_spot;
}
