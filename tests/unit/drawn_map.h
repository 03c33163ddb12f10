// Maps that a test draws in text.
#pragma once

#include "support.h"

#define SOLID "<properties><property name='solid' type='bool' value='true'/></properties>"
#define SHAPE(points) "<objectgroup><object><polygon points='" points "'/></object></objectgroup>"

// A picture of 16-pixel tiles: # is solid, / and L are slopes, - is one-way and * is scenery.
static hgeTileMap *map_of(const char *const *rows, int count, const char *more)
{
    hgeImage *image = hgeImage_Create(64, 16);
    assert_true(hgeImage_Save(image, "t.png"));
    hgeImage_Destroy(image);
    char text[8000], *at = text;
    at += sprintf(
        at,
        "<map orientation='orthogonal' width='%zu' height='%d' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='t.png'/>"
        "<tile id='0'>" SOLID "</tile><tile id='1'>" SHAPE(
            "0,16 16,0 16,16") "</tile>"
                               "<tile id='2'><properties><property name='one_way' type='bool' "
                               "value='true'/></properties></tile>"
                               "</tileset><layer visible='0'><data encoding='csv'>",
        strlen(rows[0]), count);
    for (int y = 0; y < count; y++) {
        for (const char *cell = rows[y]; *cell; cell++)
            at +=
                sprintf(at, "%u,",
                        *cell == 'L' ? 0x80000002 : (unsigned)strcspn(" #/-*", (char[]){*cell, 0}));
    }
    sprintf(at, "</data></layer>%s</map>", more);
    write_text("m.tmx", text);
    hgeTileMap *map = hgeTileMap_Create("m.tmx");
    assert_quiet();
    return map;
}

#define MAP_WITH(more, ...)                                                                        \
    map_of((const char *[]){__VA_ARGS__}, COUNT(((const char *[]){__VA_ARGS__})), more)
#define MAP(...) MAP_WITH("", __VA_ARGS__)
