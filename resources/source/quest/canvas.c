#include "canvas.h"

#include <stdio.h>
#include <string.h>

static Texel texels[SHEET][SHEET];

float clamp01(float value)
{
    return fminf(fmaxf(value, 0), 1);
}

static uint32_t opaque_part(hgeColor color)
{
    return (hgeColor_GetHWColor(color) & 0xFFFFFF) | 1; // never 0, which is clear
}

uint32_t mix(uint32_t from, uint32_t to, float share)
{
    return opaque_part(
        hgeColor_Lerp(hgeColor_FromHWColor(from), hgeColor_FromHWColor(to), clamp01(share)));
}

uint32_t shade(uint32_t color, float factor)
{
    return opaque_part(hgeColor_Scale(hgeColor_FromHWColor(color), factor));
}

float hash(int x, int y, int seed)
{
    uint32_t bits =
        (uint32_t)x * 374761393u + (uint32_t)y * 668265263u + (uint32_t)seed * 2246822519u;
    bits = (bits ^ bits >> 13) * 1274126177u;
    return (float)((bits ^ bits >> 16) & 0xFFFF) / 65536;
}

float noise(int x, int y, int size, int period, int seed)
{
    int cells = period / size, left = x / size, top = y / size;
    float across = hgeEase_InOut(HGE_CURVE_SINE, (float)(x % size) / (float)size);
    float down = hgeEase_InOut(HGE_CURVE_SINE, (float)(y % size) / (float)size), rows[2];
    for (int i = 0; i < 2; i++) {
        rows[i] = hgeLerp(hash(left % cells, (top + i) % cells, seed),
                          hash((left + 1) % cells, (top + i) % cells, seed), across);
    }
    return hgeLerp(rows[0], rows[1], down);
}

void canvas_clear(void)
{
    memset(texels, 0, sizeof texels);
}

static const Texel *texel_in(Area area, int x, int y, bool seamless)
{
    x = seamless ? (x + area.width) % area.width : x + (x < 0) - (x == area.width);
    y = seamless ? (y + area.height) % area.height : y + (y < 0) - (y == area.height);
    return &texels[area.y + y][area.x + x];
}

void canvas_paint(Area area, Painter painter, int variant, bool seamless)
{
    for (int i = 0; i < area.width * area.height; i++) {
        int x = i % area.width, y = i / area.width;
        texels[area.y + y][area.x + x] = painter(x, y, variant);
    }
    for (int i = 0; i < area.width * area.height; i++) {
        int x = i % area.width, y = i / area.width;
        hgeVector *tilt = &texels[area.y + y][area.x + x].tilt;
        tilt->x += (texel_in(area, x - 1, y, seamless)->height -
                    texel_in(area, x + 1, y, seamless)->height) /
                   2;
        tilt->y += (texel_in(area, x, y - 1, seamless)->height -
                    texel_in(area, x, y + 1, seamless)->height) /
                   2;
    }
}

void canvas_outline(Area area)
{
    const uint32_t line = 0x14101F;
    for (int i = 0; i < area.width * area.height * 4; i++) {
        int x = i / 4 % area.width, y = i / 4 / area.width, side = i % 4;
        const Texel *beside =
            texel_in(area, x + (side == 0) - (side == 1), y + (side == 2) - (side == 3), false);
        Texel *texel = &texels[area.y + y][area.x + x];
        if (!texel->color && beside->color && beside->color != line)
            *texel = (Texel){.color = line};
    }
}

static uint32_t color_of(const Texel *texel)
{
    return texel->color ? (uint32_t)(255 * (1 - texel->thinness)) << 24 | texel->color : 0;
}

static uint32_t normal_of(const Texel *texel)
{
    float scale = 127 / sqrtf(hgeVector_Dot(texel->tilt, texel->tilt) + 1);
    return hgeARGB(255, 128 + (int)(texel->tilt.x * scale), 128 - (int)(texel->tilt.y * scale),
                   128 + (int)scale);
}

static uint32_t glow_of(const Texel *texel)
{
    return 0xFF000000 | texel->glow;
}

static uint32_t roughness_of(const Texel *texel)
{
    int grey = (int)hgeLerp(225, 70, texel->shine);
    return hgeARGB(255, grey, grey, grey);
}

bool canvas_save(const char *name, int width, int height, int count)
{
    static const char *const endings[] = {"", "-normal", "-glow", "-rough"};
    uint32_t (*const maps[])(const Texel *) = {color_of, normal_of, glow_of, roughness_of};
    hgeImage *image = hgeImage_Create(width, height);
    bool saved = image != NULL;
    for (int map = 0; saved && map < count; map++) {
        for (int i = 0; i < width * height; i++)
            image->pixels[i] = maps[map](&texels[i / width][i % width]);
        char path[64];
        snprintf(path, sizeof path, "%s%s.png", name, endings[map]);
        saved = hgeImage_Save(image, path);
    }
    hgeImage_Destroy(image);
    return saved;
}
