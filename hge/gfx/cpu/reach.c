#include "hge/gfx/cpu/reach.h"

#include "hge/gfx/cpu/surface.h"

#include <math.h>

enum {
    LARGEST_AREA = 256 * 256 // that is worth looking through
};

// From a place to the far side of what the filter lets a texel colour.
static float span_to(float middle, int texel)
{
    return fabsf((float)texel + 0.5f - middle) + 1;
}

// Each row is read from both ends, and only while that is further out than anything so far.
static float find_reach(const SpriteRecord *sprite, const Texture *texture)
{
    const TexelBox box = sprite_bounds(sprite, texture);
    const float left = min_float(sprite->left, sprite->right),
                width = fabsf(sprite->right - sprite->left),
                top = min_float(sprite->top, sprite->bottom),
                height = fabsf(sprite->bottom - sprite->top);
    if (left < 0 || top < 0 || left + width > (float)texture->width ||
        top + height > (float)texture->height || width * height > LARGEST_AREA || width < 1 ||
        height < 1)
        return 0;
    const Level *level = &surface_of(texture)->levels[0];
    const uint32_t visible_bits = sprite->style & STYLE_PREMULTIPLIED ? 0xFFFFFFFF : 0xFF000000;
    const float middle_x = left + width / 2, middle_y = top + height / 2;
    const float corner = (width * width + height * height) / 4;
    float farthest = 1;
    for (int y = box.top; y < box.bottom && farthest < corner; y++) {
        const uint32_t *row = level->origin + (ptrdiff_t)y * level->pitch;
        const float down = span_to(middle_y, y);
        for (int first = box.left, last = box.right - 1; first <= last; first++, last--) {
            const float across = max_float(span_to(middle_x, first), span_to(middle_x, last));
            const float square = across * across + down * down;
            if (square <= farthest)
                break;
            if ((row[first] | row[last]) & visible_bits)
                farthest = square;
        }
    }
    return farthest < corner ? sqrtf(farthest) : 0;
}

uint16_t hge_sprite_reach(const SpriteRecord *sprite, const Texture *texture,
                          KnownReach known[KNOWN_REACHES])
{
    const uint32_t slot = sprite->style >> STYLE_SLOT_SHIFT & (TEXTURE_SLOTS - 1);
    known += ((uint32_t)(int32_t)(sprite->left + 37 * sprite->top) * 2654435761u >> 24 ^ slot) %
             KNOWN_REACHES;
    if (known->texture != texture || known->left != sprite->left || known->top != sprite->top ||
        known->right != sprite->right || known->bottom != sprite->bottom)
        *known = (KnownReach){texture,       sprite->left,   sprite->top,
                              sprite->right, sprite->bottom, find_reach(sprite, texture)};
    if (known->texels == 0)
        return 0;
    // A step of one texel, across and down, in subpixels. No other step is longer than `stretch`.
    const float width = sprite->right - sprite->left, height = sprite->bottom - sprite->top;
    const float ax = (float)(sprite->x1 - sprite->x0) / width,
                ay = (float)(sprite->y1 - sprite->y0) / width,
                bx = (float)(sprite->x3 - sprite->x0) / height,
                by = (float)(sprite->y3 - sprite->y0) / height;
    const float stretch =
        sqrtf(max_float(ax * ax + ay * ay, bx * bx + by * by) + fabsf(ax * bx + ay * by));
    const float steps =
        (known->texels + TEXEL_SLACK) * stretch * ((float)REACH_STEPS / SUBPIXELS) + 2;
    return steps < UINT16_MAX ? (uint16_t)steps : 0;
}
