// Hands each ink to its kind of font, and paints those of bitmap fonts.
#include "helpers/font/ink.h"

#include "helpers/font/faces.h"

#include <math.h>

uint64_t hge_hash_sprite(uint64_t hash, const hgeSprite *sprite)
{
    hash = hash_number(hash, (uint64_t)sprite->texture.id << 2 | (uint64_t)sprite->flip_x << 1 |
                                 (uint64_t)sprite->flip_y);
    hash = hash_floats(hash, sprite->tx, sprite->ty);
    hash = hash_floats(hash, sprite->tw, sprite->th);
    hash = hash_floats(hash, sprite->width, sprite->height);
    hash = hash_floats(hash, sprite->hot_x, sprite->hot_y);
    return has_gradient(sprite) ? hash_bytes(hash, sprite->color, sizeof sprite->color) : hash;
}

static hgeVector to_pixels(const Ink *ink, float x, float y)
{
    hgeVector point = {x * ink->across, y * ink->down};
    if (ink->emphasis & EMPHASIS_ITALIC)
        point.x += (ink->baseline - point.y) * ITALIC_SLANT * ink->across / ink->down;
    return hgeVector_Rotate(point, ink->turn);
}

// Bold is the glyph painted twice, `shift` units apart. The picture has no texels yet.
static Picture picture_of(const Ink *ink, float shift)
{
    const hgeSprite *sprite = ink->sprite;
    float left = shift - sprite->hot_x + (sprite->flip_x ? sprite->width : 0);
    float top = -sprite->hot_y + (sprite->flip_y ? sprite->height : 0);
    float right = left + (sprite->flip_x ? -sprite->width : sprite->width);
    float bottom = top + (sprite->flip_y ? -sprite->height : sprite->height);
    hgeVector corner = to_pixels(ink, left, top);
    return (Picture){.corner = corner,
                     .across = hgeVector_Subtract(to_pixels(ink, right, top), corner),
                     .down = hgeVector_Subtract(to_pixels(ink, left, bottom), corner),
                     .is_smooth = ink->is_smooth};
}

static int strikes_of(const Ink *ink)
{
    return ink->emphasis & EMPHASIS_BOLD ? 2 : 1;
}

static void paint_sprite(const Ink *ink, const Canvas *canvas, uint32_t tint)
{
    const hgeSprite *sprite = ink->sprite;
    const uint32_t *texels =
        hgeTexture_IsValid(sprite->texture) ? hgeTexture_Lock(sprite->texture, true) : NULL;
    if (!texels)
        return;
    int pitch = hgeTexture_GetWidth(sprite->texture);
    PixelBox source = pixel_box_overlap(
        hge_pixel_box_of(
            hgeRect_Make(sprite->tx, sprite->ty, sprite->tx + sprite->tw, sprite->ty + sprite->th)),
        (PixelBox){0, 0, pitch, hgeTexture_GetHeight(sprite->texture)});
    for (int strike = 0; strike < strikes_of(ink) && !pixel_box_is_empty(source); strike++) {
        Picture picture = picture_of(ink, (float)strike);
        picture.texels = texels + (ptrdiff_t)source.top * pitch + source.left;
        picture.pitch = pitch;
        picture.width = source.right - source.left;
        picture.height = source.bottom - source.top;
        for (int i = 0; i < 4; i++)
            picture.colors[i] = has_gradient(sprite) ? sprite->color[i] | 0xFF000000 : tint;
        hge_picture_paint(&picture, canvas);
    }
}

InkShape hge_ink_shape(const Ink *ink)
{
    if (ink->face)
        return hge_face_ink_shape(ink);
    if (!ink->sprite)
        return (InkShape){.bounds = hge_strokes_bounds(ink)};
    InkShape shape = {.has_colors = has_gradient(ink->sprite)};
    for (int strike = 0; strike < strikes_of(ink); strike++) {
        Picture picture = picture_of(ink, (float)strike);
        shape.bounds = pixel_box_around(shape.bounds, hge_picture_bounds(&picture));
    }
    return shape;
}

void hge_ink_paint(const Ink *ink, const Canvas *canvas, uint32_t tint)
{
    if (ink->face)
        hge_face_ink_paint(ink, canvas, tint);
    else if (ink->sprite)
        paint_sprite(ink, canvas, tint);
    else
        hge_strokes_paint(ink, canvas, tint);
}
