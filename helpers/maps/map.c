// A map's life, and looking things up in it.
#include "helpers/maps/load.h"

#include "hge/base/common.h"

#include <hge/system.h>

#include <math.h>
#include <string.h>

static void show(const Content *content, Tile *tile, const Look *look)
{
    const Picture *pictures = content->pictures.items;
    tile->public.sprite =
        hgeSprite_Make(pictures[look->picture - 1].texture, (float)look->area.x,
                       (float)look->area.y, (float)look->area.width, (float)look->area.height);
    tile->public.normal_map =
        look->normal_picture ? pictures[look->normal_picture - 1].texture : HGE_NO_TEXTURE;
}

void hgeTileMap_Update(hgeTileMap *map, float delta)
{
    if (!map || !isfinite(delta) || delta < 0)
        return;
    map->time += (double)delta * 1000;
    for (int i = 0; i < map->content->animated.count; i++) {
        Tile *tile = map->content->animated.items[i];
        const TileFrame *frame = tile->frames, *last = frame + tile->frame_count - 1;
        for (double time = last->end != 0 ? fmod(map->time, last->end) : -1; time >= frame->end;)
            frame++;
        show(map->content, tile, &frame->tile->look);
    }
}

static void show_all(hgeTileMap *map)
{
    for (int i = 0; i < map->content->tiles.count; i++)
        show(map->content, map->content->tiles.items[i], &map->content->tiles.items[i]->look);
    hgeTileMap_Update(map, 0);
}

bool hge_map_upload(hgeTileMap *map)
{
    Content *content = map->content, *older = content->older;
    if (content->uploaded || !hgeSystem_IsInitiated())
        return content->uploaded;
    for (int i = 0; i < content->pictures.count; i++) {
        Picture *old = older && i < older->pictures.count ? &older->pictures.items[i] : NULL;
        if (!hge_picture_upload(&content->pictures.items[i], old))
            return false;
    }
    show_all(map);
    return content->uploaded = true;
}

static void reload(const char *filename, void *user)
{
    (void)filename;
    hgeTileMap *map = user;
    Content *content = hge_content_load(map, reload), *older = map->content;
    if (!content)
        return;
    content->older = older;
    content->info.revision = older ? older->info.revision + 1 : 0;
    map->content = content;
    if (!hge_map_upload(map))
        show_all(map);
    if (older)
        hge_content_retire(older);
}

hgeTileMap *hgeTileMap_Create(const char *filename)
{
    hgeTileMap *map = hge_require(filename, "the map's file name") ? NEW(hgeTileMap) : NULL;
    if (map && (map->filename = hge_copy_string(filename)))
        reload(filename, map);
    if (map && map->content && (map->content->uploaded || !hgeSystem_IsInitiated()))
        return map;
    hgeTileMap_Destroy(map);
    return NULL;
}

void hgeTileMap_Destroy(hgeTileMap *map)
{
    if (!map)
        return;
    hge_unwatch_files(&map->watched, map);
    while (map->content) {
        Content *older = map->content->older;
        hge_content_free(map->content);
        map->content = older;
    }
    hge_free(map->filename);
    hge_free(map);
}

static const Content *content_of(const hgeTileMap *map)
{
    static const Content empty = {.info.type = ""};
    return map ? map->content : &empty;
}

const hgeTileMapInfo *hgeTileMap_GetInfo(const hgeTileMap *map)
{
    return &content_of(map)->info;
}

const hgeMapLayer *hgeTileMap_GetLayer(const hgeTileMap *map, int index)
{
    const Content *content = content_of(map);
    return index >= 0 && index < content->layers.count ? &content->layers.items[index]->public
                                                       : NULL;
}

const hgeMapObject *hgeTileMap_GetObject(const hgeTileMap *map, int index)
{
    const Content *content = content_of(map);
    return index >= 0 && index < content->objects.count ? content->objects.items[index] : NULL;
}

const hgeMapLayer *hgeTileMap_FindLayer(const hgeTileMap *map, const char *name)
{
    const hgeMapLayer *layer = NULL;
    for (int i = 0;
         name && (layer = hgeTileMap_GetLayer(map, i)) && strcmp(layer->name, name) != 0;)
        i++;
    return layer;
}

const hgeMapObject *hgeTileMap_FindObject(const hgeTileMap *map, const char *name)
{
    const hgeMapObject *object = NULL;
    for (int i = 0;
         name && (object = hgeTileMap_GetObject(map, i)) && strcmp(object->name, name) != 0;)
        i++;
    return object;
}

const hgeMapObject *hgeTileMap_FindObjectById(const hgeTileMap *map, int id)
{
    const hgeMapObject *object = NULL;
    for (int i = 0; id && (object = hgeTileMap_GetObject(map, i)) && object->id != id;)
        i++;
    return object;
}

const hgeMapTile *hgeTileMap_FindTile(const hgeTileMap *map, const char *type)
{
    const Content *content = content_of(map);
    for (int i = 0; type && i < content->tiles.count; i++) {
        if (strcmp(content->tiles.items[i]->public.type, type) == 0)
            return &content->tiles.items[i]->public;
    }
    return NULL;
}

const hgeMapTile *hgeTileMap_FindTileById(const hgeTileMap *map, const char *tileset, int id)
{
    const Content *content = content_of(map);
    for (int i = 0; tileset && i < content->tilesets.count; i++) {
        if (strcmp(content->tilesets.items[i]->name, tileset) == 0)
            return (const hgeMapTile *)hge_tileset_find(content->tilesets.items[i], id);
    }
    return NULL;
}

Layer *hge_map_layer(const hgeTileMap *map, const hgeMapLayer *layer)
{
    const Layer *given = (const Layer *)layer;
    if (!map || !given)
        return NULL;
    const Content *content = map->content, *owner = content;
    if (given->content == content)
        return content->layers.items[given->index];
    while (owner && owner != given->content)
        owner = owner->older;
    for (int i = 0; owner && i < content->layers.count; i++) {
        Layer *now = content->layers.items[i];
        if (given->id ? now->id == given->id : strcmp(now->public.name, layer->name) == 0)
            return now;
    }
    return NULL;
}

const hgeMapTile *hgeTileMap_GetTile(const hgeTileMap *map, const hgeMapLayer *layer, int column,
                                     int row, int *flips)
{
    const Layer *now = hge_map_layer(map, layer);
    uint32_t cell = now ? hge_grid_get(&now->grid, column, row) : 0;
    if (flips)
        *flips = (int)(cell >> FLIP_SHIFT);
    return cell ? &tile_in(map->content, cell)->public : NULL;
}

const hgeMapTile *hgeTileMap_GetTileAt(const hgeTileMap *map, const hgeMapLayer *layer, float x,
                                       float y)
{
    const Layer *now = hge_map_layer(map, layer);
    if (!now)
        return NULL;
    hgeVector cell =
        hgeTileMap_WorldToCell(map, x - now->public.offset.x, y - now->public.offset.y);
    bool is_near = fabsf(cell.x) <= 2.0f * FARTHEST_CELL && fabsf(cell.y) <= 2.0f * FARTHEST_CELL;
    return is_near ? hgeTileMap_GetTile(map, layer, (int)floorf(cell.x), (int)floorf(cell.y), NULL)
                   : NULL;
}

static void widen(int *start, int *length, int place)
{
    int end = *length ? max_int(*start + *length, place + 1) : place + 1;
    *start = *length ? min_int(*start, place) : place;
    *length = end - *start;
}

bool hge_layer_put(Content *content, Layer *layer, int column, int row, uint32_t cell)
{
    if (!hge_grid_set(&layer->grid, column, row, cell))
        return false;
    if (!cell)
        return true;
    hge_layer_reach_for(content, layer, cell);
    widen(&layer->public.left, &layer->public.columns, column);
    widen(&layer->public.top, &layer->public.rows, row);
    if (content->info.infinite)
        hge_widen_bounds(&content->info, (Area){column, row, 1, 1});
    return true;
}

// The tile as it is now, if it is this map's.
static const Tile *own_tile(const hgeTileMap *map, const hgeMapTile *tile)
{
    const Tile *given = (const Tile *)tile;
    for (const Content *content = map->content; content; content = content->older) {
        if (given->number <= (uint32_t)content->tiles.count &&
            tile_in(content, given->number) == given)
            return content == map->content
                       ? given
                       : (const Tile *)hgeTileMap_FindTileById(map, tile->tileset, tile->id);
    }
    return NULL;
}

bool hgeTileMap_SetTile(hgeTileMap *map, const hgeMapLayer *layer, int column, int row,
                        const hgeMapTile *tile, int flips)
{
    Layer *now = hge_map_layer(map, layer);
    if (!now || now->public.kind != HGE_LAYER_TILES) {
        hge_error("a tile can be set only in one of the map's tile layers");
        return false;
    }
    const hgeTileMapInfo *info = &map->content->info;
    int first = info->infinite ? -FARTHEST_CELL : 0;
    if (column < first || column >= (info->infinite ? FARTHEST_CELL : info->columns) ||
        row < first || row >= (info->infinite ? FARTHEST_CELL : info->rows)) {
        hge_error_in(map->filename, "cell (%d, %d) is outside the map", column, row);
        return false;
    }
    const Tile *own = tile ? own_tile(map, tile) : NULL;
    if (tile && !own) {
        hge_error_in(map->filename, "the tile to set is not one of this map's");
        return false;
    }
    return hge_layer_put(map->content, now, column, row,
                         own ? (uint32_t)flips << FLIP_SHIFT | own->number : 0);
}

void hgeTileMap_ShowLayer(hgeTileMap *map, const hgeMapLayer *layer, bool visible)
{
    Layer *now = hge_map_layer(map, layer);
    if (now)
        now->public.visible = visible;
}

void hgeTileMap_SetLayerColor(hgeTileMap *map, const hgeMapLayer *layer, uint32_t color)
{
    Layer *now = hge_map_layer(map, layer);
    if (now)
        now->public.color = color;
}

static hgeMapObject *own_object(const hgeTileMap *map, const hgeMapObject *object)
{
    const Layer *layer = object ? hge_map_layer(map, object->layer) : NULL;
    if (layer && &layer->public != object->layer)
        object = hgeTileMap_FindObjectById(map, object->id);
    return layer ? (hgeMapObject *)object : NULL;
}

void hgeTileMap_ShowObject(hgeTileMap *map, const hgeMapObject *object, bool visible)
{
    hgeMapObject *now = own_object(map, object);
    if (now)
        now->visible = visible;
}

void hgeTileMap_SetObjectSolid(hgeTileMap *map, const hgeMapObject *object, bool solid)
{
    hgeMapObject *now = own_object(map, object);
    if (!now)
        return;
    ((Layer *)now->layer)->solid_count += solid - now->solid;
    now->solid = solid;
}
