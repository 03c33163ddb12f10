#include "helpers/maps/loader.h"

#include "hge/base/common.h"
#include "hge/base/file.h"

#include <string.h>

enum {
    MAX_TILES = 1 << 20 // in all of a map's tilesets
};

bool hge_count_cells(Loader *loader, const Node *node, int columns, int rows)
{
    if (loader->reading->failed)
        return false;
    if ((int64_t)columns * rows > MAX_CELLS)
        return hge_refuse(loader->reading, node,
                          "%dx%d passes the limit of 16 million tiles in a layer", columns, rows);
    // The smallest block still takes a page.
    loader->cell_count += ((int64_t)columns + PAGE_SIDE - 1) / PAGE_SIDE * PAGE_SIDE *
                          (((int64_t)rows + PAGE_SIDE - 1) / PAGE_SIDE * PAGE_SIDE);
    return loader->cell_count <= (int64_t)MAX_FULL_LAYERS * MAX_CELLS ||
           hge_refuse(
               loader->reading, node,
               "with this, the layers pass the limit of 16 million tiles in each of %d layers",
               MAX_FULL_LAYERS);
}

Layer *hge_add_layer(Loader *loader, hgeMapLayer settings, int id)
{
    Content *content = loader->content;
    Layer *layer = hge_keep_array(loader->reading, 1, sizeof *layer);
    if (!layer || !ARRAY_PUSH(content->layers, layer)) {
        loader->reading->failed = true;
        return NULL;
    }
    const Layer *group = (const Layer *)settings.group;
    if (group) {
        settings.offset = hgeVector_Add(settings.offset, group->public.offset);
        settings.parallax.x *= group->public.parallax.x;
        settings.parallax.y *= group->public.parallax.y;
    }
    settings.tile_width = loader->lattice.width;
    settings.tile_height = loader->lattice.height;
    *layer = (Layer){
        .public = settings,
        .content = content,
        .id = id,
        .index = content->layers.count - 1,
        .end = content->layers.count,
        .solidity = hge_solidity_of(settings.properties, group ? group->solidity : (Solidity){0}),
        .lattice = loader->lattice,
        .parallax_origin = loader->parallax_origin,
        .scale = 1};
    return layer;
}

void hge_add_objects(Loader *loader, Layer *layer, hgeMapObject *objects, int count)
{
    layer->public.objects = objects;
    layer->public.object_count = count;
    for (int i = 0; i < count; i++) {
        loader->reading->failed |= !ARRAY_PUSH(loader->content->objects, &objects[i]);
        layer->solid_count += objects[i].solid;
    }
}

void hge_outline_object(hgeMapObject *object, hgeVector *points, int count)
{
    for (int i = 0; i < count; i++)
        points[i] = hgeVector_Add(hgeVector_Rotate(points[i], object->rotation),
                                  (hgeVector){object->x, object->y});
    object->points = points;
    object->point_count = count;
    object->bounds = hge_bounds_of(points, count);
}

int hge_add_picture(Loader *loader, const char *name, hgeImage *image, uint32_t key)
{
    for (int i = 0; image && key && i < image->width * image->height; i++)
        image->pixels[i] = image->pixels[i] == key ? 0 : image->pixels[i];
    if (image && ARRAY_PUSH(loader->content->pictures, (Picture){.filename = name, .image = image}))
        return loader->content->pictures.count;
    hgeImage_Destroy(image);
    loader->reading->failed = true;
    return 0;
}

int hge_need_picture(Loader *loader, const Node *named_by, const char *filename, uint32_t key)
{
    Reading *reading = loader->reading;
    char *path = hge_path_key(filename);
    const char *name = hge_keep_printf(reading, "%x %s", key, path ? path : filename);
    hge_free(path);
    int *number = hge_map_get(&loader->pictures, name);
    if (!number && (number = hge_scratch_array(reading, 1, sizeof *number))) {
        *number = hge_add_picture(loader, name, hge_picture_read(reading, named_by, filename), key);
        reading->failed |= !hge_map_put(&loader->pictures, name, number);
    }
    return number ? *number : 0;
}

Look hge_look_of(const Loader *loader, int picture)
{
    const hgeImage *image = picture ? loader->content->pictures.items[picture - 1].image : NULL;
    return (Look){picture, 0, {0, 0, image ? image->width : 1, image ? image->height : 1}};
}

Backdrop hge_backdrop_of(Look look)
{
    return (Backdrop){.look = look,
                      .part = hgeRect_Make(0, 0, (float)look.area.width, (float)look.area.height),
                      .scale = {1, 1}};
}

Tileset *hge_add_tileset(Loader *loader, const Node *node, const char *name, int64_t count)
{
    Reading *reading = loader->reading;
    if (count > MAX_TILES - loader->content->tiles.count) {
        hge_refuse(reading, node, "the tilesets pass the limit of %d tiles", MAX_TILES);
        return NULL;
    }
    Tileset *set = hge_keep_array(reading, 1, sizeof *set);
    Tile *tiles = hge_keep_array(reading, (int)count, sizeof *tiles);
    if (!set || !tiles || !ARRAY_PUSH(loader->content->tilesets, set)) {
        reading->failed = true;
        return NULL;
    }
    *set = (Tileset){
        .name = hge_keep_string(reading, name), .key = "", .tiles = tiles, .count = (int)count};
    return set;
}

void hge_add_tiles(Loader *loader, Tileset *set)
{
    for (int i = 0; i < set->count; i++) {
        Tile *tile = &set->tiles[i];
        loader->reading->failed |= !ARRAY_PUSH(loader->content->tiles, tile);
        tile->set = set;
        tile->number = (uint32_t)loader->content->tiles.count;
        tile->public.tileset = set->name;
        tile->public.type = tile->public.type ? tile->public.type : "";
    }
}

void hge_cut_tiles(Tileset *set, Look whole, Cuts cuts)
{
    for (int i = 0; i < set->count; i++) {
        Look look = whole;
        look.area.x = cuts.margin + i % cuts.columns * (cuts.width + cuts.spacing);
        look.area.y = cuts.margin + i / cuts.columns * (cuts.height + cuts.spacing);
        look.area.width = min_int(cuts.width, whole.area.width - look.area.x);
        look.area.height = min_int(cuts.height, whole.area.height - look.area.y);
        set->tiles[i] = (Tile){.public.id = i, .look = look};
    }
}

bool hge_add_level(Loader *loader, const Node *node, hgeMapLevel level, const char *first_world)
{
    const hgeTileMapOptions *options = loader->options;
    if (loader->reading->failed)
        return false;
    if (loader->content->levels.count == MAX_LEVELS)
        return hge_refuse(loader->reading, node, "this passes the limit of %d levels", MAX_LEVELS);
    if (!ARRAY_PUSH(loader->content->levels, level)) {
        loader->reading->failed = true;
        return false;
    }
    if (loader->is_checking)
        return true;
    if (options->level) // two worlds may each have a level of that name
        return strcmp(level.name, options->level) == 0 && !loader->content->layers.count &&
               (!options->world || strcmp(level.world, options->world) == 0);
    return level.depth == options->depth &&
           strcmp(level.world, options->world ? options->world : first_world) == 0;
}

void hge_describe_map(Loader *loader, hgeVector origin, uint32_t background)
{
    Content *content = loader->content;
    if (content->lattice.width)
        return;
    const Lattice *lattice = &loader->lattice;
    content->lattice = *lattice;
    content->origin = origin;
    hgeTileMapInfo *info = &content->info;
    info->columns = lattice->columns;
    info->rows = lattice->rows;
    info->tile_width = lattice->width;
    info->tile_height = lattice->height;
    info->layout = lattice->layout;
    info->isometric = lattice->layout == HGE_LAYOUT_ISOMETRIC;
    info->infinite = lattice->infinite;
    info->background = background;
}
