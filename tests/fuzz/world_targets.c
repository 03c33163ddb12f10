// What art tools export: scenes, maps and sprite sheets.
#include "target.h"

#include <string.h>

bool opengex_target(Input input)
{
    hgeScene *scene = hgeScene_LoadOpenGEXMemory(input.bytes, input.size, "scene.ogex");
    const hgeNode *camera = NULL;
    for (const hgeNode *node = hgeScene_GetRoot(scene); node; node = hgeNode_GetNext(node)) {
        touch(hgeNode_GetName(node));
        camera = hgeNode_GetCamera(node) ? node : camera;
    }
    hgeVector3 low, high;
    hgeScene_GetBounds(scene, &low, &high);
    if (camera) {
        hgeScene_SetShadowSize(scene, 64);
        hgeScene_SetViewport(scene, 0, 0, 16, 8);
        hgeGfx_BeginScene(HGE_SCREEN);
        hgeScene_Render(scene, camera);
        hgeGfx_EndScene();
    }
    hgeScene_Destroy(scene);
    return scene;
}

static void touch_properties(hgeProperties properties)
{
    for (int i = 0; i < properties.count; i++) {
        touch(properties.items[i].text);
        hgeProperties_GetInt(properties, properties.items[i].name, 0);
        hgeProperties_GetFloat(properties, properties.items[i].name, 0);
        hgeProperties_GetColor(properties, properties.items[i].name, 0);
        touch_properties(properties.items[i].members);
    }
}

static bool use_map(const char *name)
{
    hgeTileMap *map = hgeTileMap_Create(name);
    touch_properties(hgeTileMap_GetInfo(map)->properties);
    const hgeMapLayer *layer;
    for (int i = 0; (layer = hgeTileMap_GetLayer(map, i)); i++) {
        touch(layer->name);
        touch_properties(layer->properties);
        const hgeMapTile *tile = hgeTileMap_GetTileAt(map, layer, 9, 9);
        if (tile)
            hgeTileMap_SetTile(map, layer, 0, 0, tile, HGE_FLIP_DIAGONAL);
    }
    const hgeMapObject *object;
    for (int i = 0; (object = hgeTileMap_GetObject(map, i)); i++) {
        touch(object->type);
        touch_properties(object->properties);
    }
    hgeTileMap_Update(map, 0.3f);
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeTileMap_Render(map, hgeRect_Make(-4, -4, 24, 16));
    hgeGfx_EndScene();
    hgeTileMap_TestPoint(map, 9, 9, NULL);
    hgeTileMap_CastRay(map, (hgeVector){-20, -9}, (hgeVector){40, 30}, NULL);
    hgeTileMap_MoveBox(map, hgeRect_Make(1, -9, 6, -2), 11, 25,
                       &(hgeMapMoveOptions){.side_view = true});
    hgeTileMap_Destroy(map);
    return map;
}

static bool use_sheet(const char *name)
{
    hgeAseprite *sheet = hgeAseprite_CreateEx(name, &(hgeAsepriteOptions){.normal_map = "a.png"});
    const char *tag;
    hgeGfx_BeginScene(HGE_SCREEN);
    for (int i = 0; (tag = hgeAseprite_GetTagName(sheet, i)); i++) {
        hgeAnimation animation = hgeAnimation_FromClip(hgeAseprite_GetClip(sheet, tag));
        hgeAnimation_Play(&animation);
        for (int step = 0; step < 3; step++)
            hgeAnimation_Update(&animation, 0.35f);
        hgeSprite_Render(&animation.sprite, 9, 9);
        hgeAsepriteSlice slice;
        if (hgeAseprite_GetSlice(sheet, "body", hgeAnimation_GetSheetFrame(&animation), &slice))
            touch(slice.data);
    }
    hgeGfx_EndScene();
    hgeAseprite_Destroy(sheet);
    return sheet;
}

// A map, world or project with the files that it names, or a sheet.
bool maps_target(Input input)
{
    const char *name = unpack_files(input);
    if (!name || check_if_asked(name))
        return true;
    return strncmp(name, "sheet.", 6) == 0 ? use_sheet(name) : use_map(name);
}
