#include <hge/panel.h>

#include "helpers/review/observer.h"
#include "hge/base/common.h"

#include <math.h>

enum {
    MAX_REPEATS = 1024 // along one side; more are stretched to fit
};

// A panel along one axis: where its three slices begin and end.
typedef struct Slices {
    float units[4], texels[4];
    float period; // of the middle
    int count;    // of pieces, with both borders
} Slices;

typedef struct Piece {
    float start, end, first_texel, last_texel;
} Piece;

hgePanel hgePanel_Make(hgeSprite sprite, float border)
{
    return (hgePanel){sprite, border, border, border, border, 1, false};
}

static Slices slice(const hgePanel *panel, float start, float size, float first_texel, float texels,
                    float before, float after)
{
    float scale = panel->scale > 0 ? panel->scale : 1;
    float border_scale = fminf(scale, size / (before + after)), end = start + size;
    border_scale = before + after > 0 ? border_scale : 0;
    Slices slices = {
        .units = {start, start + before * border_scale, end - after * border_scale, end},
        .texels = {first_texel, first_texel + before, first_texel + texels - after,
                   first_texel + texels}};
    float middle = slices.units[2] - slices.units[1], tile = (texels - before - after) * scale;
    slices.period = panel->tiled && tile > 0 ? fmaxf(tile, middle / MAX_REPEATS) : middle;
    slices.count = 2 + (int)clamp_float(ceilf(middle / slices.period), 0, MAX_REPEATS);
    return slices;
}

static Piece piece_of(const Slices *slices, int index)
{
    const float *units = slices->units, *texels = slices->texels;
    if (index == 0)
        return (Piece){units[0], units[1], texels[0], texels[1]};
    if (index == slices->count - 1)
        return (Piece){units[2], units[3], texels[2], texels[3]};
    float start = units[1] + (float)(index - 1) * slices->period;
    float end = index == slices->count - 2 ? units[2] : units[1] + (float)index * slices->period;
    return (Piece){start, end, texels[1],
                   texels[1] + (texels[2] - texels[1]) * (end - start) / slices->period};
}

static void draw_piece(const hgeSprite *sprite, Piece across, Piece down)
{
    if (across.start == across.end || down.start == down.end)
        return;
    hgeGfx_RenderStamp(&(hgeStamp){.x = {across.start, across.end, across.end, across.start},
                                   .y = {down.start, down.start, down.end, down.end},
                                   .left = across.first_texel,
                                   .top = down.first_texel,
                                   .right = across.last_texel,
                                   .bottom = down.last_texel,
                                   .color = sprite->color[0],
                                   .z = sprite->z[0],
                                   .texture = sprite->texture,
                                   .blend = sprite->blend});
}

void hgePanel_Render(const hgePanel *panel, float x, float y, float width, float height)
{
    if (!panel || !(width > 0 && height > 0))
        return;
    hge_observe_panel(hgeRect_Make(x, y, x + width, y + height));
    const hgeSprite *sprite = &panel->sprite;
    Slices columns = slice(panel, x, width, sprite->tx, sprite->tw, panel->left, panel->right);
    Slices rows = slice(panel, y, height, sprite->ty, sprite->th, panel->top, panel->bottom);
    for (int row = 0; row < rows.count; row++) {
        for (int column = 0; column < columns.count; column++)
            draw_piece(sprite, piece_of(&columns, column), piece_of(&rows, row));
    }
}
