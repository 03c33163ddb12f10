#include "bridge.h"

HGE *hgeSprite::hge = &hgeInstance;
HGE *hgeSprite::hge_ = &hgeInstance;

hge_c::hgeSprite hgeBridge::to_c(const hgeSprite &sprite)
{
    const hgeVertex *v = sprite.quad.v;
    float left = v[sprite.bXFlip ? 2 : 0].tx * sprite.tex_width,
          right = v[sprite.bXFlip ? 0 : 2].tx * sprite.tex_width;
    float top = v[sprite.bYFlip ? 2 : 0].ty * sprite.tex_height,
          bottom = v[sprite.bYFlip ? 0 : 2].ty * sprite.tex_height;
    const hge_c::hgeSprite copy = {c_texture(sprite.quad.tex),
                                   left,
                                   top,
                                   right - left,
                                   bottom - top,
                                   sprite.width,
                                   sprite.height,
                                   sprite.hotX,
                                   sprite.hotY,
                                   {v[0].col, v[1].col, v[2].col, v[3].col},
                                   {v[0].z, v[1].z, v[2].z, v[3].z},
                                   c_blend(sprite.quad.blend),
                                   sprite.bXFlip,
                                   sprite.bYFlip,
                                   sprite.bHSFlip};
    return copy;
}

void hgeBridge::take_texels(hgeSprite &sprite, const hge_c::hgeSprite &from)
{
    bool textured = hge_c::hgeTexture_IsValid(from.texture);
    sprite.quad.tex = from.texture.id;
    sprite.tex_width = textured ? static_cast<float>(hge_c::hgeTexture_GetWidth(from.texture)) : 1;
    sprite.tex_height =
        textured ? static_cast<float>(hge_c::hgeTexture_GetHeight(from.texture)) : 1;
    const hge_c::hgeQuad quad = hge_c::hgeSprite_GetQuad(&from, 0, 0, 0, 1, 1);
    for (int i = 0; i < 4; i++) {
        sprite.quad.v[i].tx = quad.v[i].tx;
        sprite.quad.v[i].ty = quad.v[i].ty;
    }
    sprite.width = from.width;
    sprite.height = from.height;
    sprite.hotX = from.hot_x;
    sprite.hotY = from.hot_y;
    sprite.bXFlip = from.flip_x;
    sprite.bYFlip = from.flip_y;
    sprite.bHSFlip = from.hot_spot_flips;
}

void hgeBridge::take(hgeSprite &sprite, const hge_c::hgeSprite &from)
{
    take_texels(sprite, from);
    sprite.tx = from.tx;
    sprite.ty = from.ty;
    sprite.quad.blend = from_c_blend(from.blend);
    for (int i = 0; i < 4; i++) {
        sprite.quad.v[i].col = from.color[i];
        sprite.quad.v[i].z = from.z[i];
    }
}

hgeSprite::hgeSprite() : quad()
{
    hgeBridge::take(*this, hge_c::hgeSprite_Make(hge_c::HGE_NO_TEXTURE, 0, 0, 0, 0));
}

hgeSprite::hgeSprite(HTEXTURE texture, float x, float y, float w, float h) : quad()
{
    hgeBridge::take(*this, hge_c::hgeSprite_Make(c_texture(texture), x, y, w, h));
}

// One colour, one depth and a rectangle of texels, which the C API draws with less work.
static bool is_stamp(const hgeVertex *v)
{
    return v[1].col == v[0].col && v[2].col == v[0].col && v[3].col == v[0].col &&
           v[1].z == v[0].z && v[2].z == v[0].z && v[3].z == v[0].z && v[3].tx == v[0].tx &&
           v[1].tx == v[2].tx && v[1].ty == v[0].ty && v[3].ty == v[2].ty;
}

static void stamp(const hgeQuad &quad, const float *x, const float *y)
{
    const hge_c::hgeTexture texture = c_texture(quad.tex);
    const float width = quad.tex ? static_cast<float>(hge_c::hgeTexture_GetWidth(texture)) : 1;
    const float height = quad.tex ? static_cast<float>(hge_c::hgeTexture_GetHeight(texture)) : 1;
    const hgeVertex &first = quad.v[0], &last = quad.v[2];
    const hge_c::hgeStamp made = {{x[0], x[1], x[2], x[3]},
                                  {y[0], y[1], y[2], y[3]},
                                  first.tx * width,
                                  first.ty * height,
                                  last.tx * width,
                                  last.ty * height,
                                  first.col,
                                  first.z,
                                  texture,
                                  c_blend(quad.blend)};
    hge_c::hgeGfx_RenderStamp(&made);
}

// The corners are left in `quad`, where subclasses look for them.
void hgeSprite::Render4V(float x0, float y0, float x1, float y1, float x2, float y2, float x3,
                         float y3)
{
    const float x[4] = {x0, x1, x2, x3}, y[4] = {y0, y1, y2, y3};
    for (int i = 0; i < 4; i++) {
        quad.v[i].x = x[i];
        quad.v[i].y = y[i];
    }
    if (is_stamp(quad.v))
        stamp(quad, x, y);
    else
        hgeInstance.Gfx_RenderQuad(&quad);
}

void hgeSprite::RenderEx(float x, float y, float rot, float hscale, float vscale)
{
    hge_c::hgeSprite outline = hgeBridge::to_c(*this);
    outline.texture = hge_c::HGE_NO_TEXTURE;
    const hge_c::hgeQuad placed = hge_c::hgeSprite_GetQuad(&outline, x, y, rot, hscale, vscale);
    const hge_c::hgeVertex *v = placed.v;
    Render4V(v[0].x, v[0].y, v[1].x, v[1].y, v[2].x, v[2].y, v[3].x, v[3].y);
}

void hgeSprite::Render(float x, float y)
{
    RenderStretch(x - hotX, y - hotY, x + (width - hotX), y + (height - hotY));
}

void hgeSprite::RenderStretch(float x1, float y1, float x2, float y2)
{
    Render4V(x1, y1, x2, y1, x2, y2, x1, y2);
}

void hgeSprite::SetTexture(HTEXTURE texture)
{
    hge_c::hgeSprite sprite = hgeBridge::to_c(*this);
    hge_c::hgeSprite_SetTexture(&sprite, c_texture(texture));
    hgeBridge::take_texels(*this, sprite);
}

void hgeSprite::SetTextureRect(float x, float y, float w, float h, bool adjust_size)
{
    hge_c::hgeSprite sprite = hgeBridge::to_c(*this);
    hge_c::hgeSprite_SetTextureRect(&sprite, x, y, w, h, adjust_size);
    hgeBridge::take(*this, sprite);
}

void hgeSprite::SetFlip(bool x, bool y, bool hot_spot)
{
    if (x == bXFlip && y == bYFlip && hot_spot == bHSFlip)
        return;
    hge_c::hgeSprite sprite = hgeBridge::to_c(*this);
    hge_c::hgeSprite_SetFlip(&sprite, x, y, hot_spot);
    if (hgeTheHost.keeps_faults) { // by the flips so far, and not the new ones
        sprite.hot_x = bXFlip && hot_spot != bHSFlip ? width - hotX : hotX;
        sprite.hot_y = bYFlip && hot_spot != bHSFlip ? height - hotY : hotY;
    }
    hgeBridge::take_texels(*this, sprite);
}

void hgeSprite::SetColor(DWORD color, int corner)
{
    for (int i = 0; i < 4; i++)
        quad.v[i].col = corner == i || corner == -1 ? color : quad.v[i].col;
}

void hgeSprite::SetZ(float z, int corner)
{
    for (int i = 0; i < 4; i++)
        quad.v[i].z = corner == i || corner == -1 ? z : quad.v[i].z;
}

void hgeSprite::SetHotSpot(float x, float y)
{
    hotX = x;
    hotY = y;
}

void hgeSprite::GetHotSpot(float *x, float *y) const
{
    *x = hotX;
    *y = hotY;
}

void hgeSprite::GetFlip(bool *x, bool *y) const
{
    *x = bXFlip;
    *y = bYFlip;
}

void hgeSprite::GetTextureRect(float *x, float *y, float *w, float *h) const
{
    *x = tx;
    *y = ty;
    *w = width;
    *h = height;
}

hgeRect *hgeSprite::GetBoundingBox(float x, float y, hgeRect *rect) const
{
    return GetBoundingBoxEx(x, y, 0, 1, 1, rect);
}

hgeRect *hgeSprite::GetBoundingBoxEx(float x, float y, float rot, float hscale, float vscale,
                                     hgeRect *rect) const
{
    const hge_c::hgeSprite sprite = hgeBridge::to_c(*this);
    return give_rect(hge_c::hgeSprite_GetBoundingBoxEx(&sprite, x, y, rot, hscale, vscale), rect);
}
