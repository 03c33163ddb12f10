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

typedef struct Parts {
    Piece items[3];
    int count;
} Parts;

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

// The filter would mix the next slice into a piece's outer half texels, as a seam at each repeat.
// So those are parts of their own, which show only the outermost texel.
static Parts parts_of(const Slices *slices, int index, bool clamped)
{
    Piece piece = piece_of(slices, index);
    if (!clamped || !(piece.last_texel > piece.first_texel))
        return (Parts){{piece}, 1};
    float slice_end = slices->texels[index == 0 ? 1 : (index == slices->count - 1 ? 3 : 2)];
    float inset = fminf(0.5f, (slice_end - piece.first_texel) / 2);
    float low = piece.first_texel + inset,
          high = fmaxf(fminf(slice_end - inset, piece.last_texel), low);
    float texel_size = (piece.end - piece.start) / (piece.last_texel - piece.first_texel);
    float inner_start = fminf(piece.start + inset * texel_size, piece.end);
    float inner_end =
        fmaxf(piece.end - fmaxf(piece.last_texel - high, 0) * texel_size, inner_start);
    return (Parts){{{piece.start, inner_start, low, low},
                    {inner_start, inner_end, low, high},
                    {inner_end, piece.end, high, high}},
                   3};
}

static void draw_part(const hgeSprite *sprite, Piece across, Piece down)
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
    bool clamped = panel->tiled && hgeGfx_GetTextureFilter();
    for (int row = 0; row < rows.count; row++) {
        Parts down = parts_of(&rows, row, clamped);
        for (int column = 0; column < columns.count; column++) {
            Parts across = parts_of(&columns, column, clamped);
            for (int i = 0; i < down.count * across.count; i++)
                draw_part(sprite, across.items[i % across.count], down.items[i / across.count]);
        }
    }
}
