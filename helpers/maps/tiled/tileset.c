#include "helpers/maps/tiled/tiled.h"

#include "hge/base/common.h"
#include "hge/base/file.h"
#include "hge/base/number.h"

#include <stdlib.h>
#include <string.h>

static int read_embedded_image(Loader *loader, const Node *data, uint32_t key)
{
    Buffer bytes = {0};
    hgeImage *image =
        hge_node_base64(loader->reading, data, &bytes)
            ? hgeImage_LoadMemory(hge_buffer_text(&bytes), bytes.length, data->place.file)
            : NULL;
    hge_buffer_free(&bytes);
    return hge_add_picture(
        loader, hge_keep_printf(loader->reading, "%s:%d", data->place.file, data->place.line),
        image, key);
}

Look hge_read_look(Loader *loader, const Node *owner, hgeProperties properties)
{
    Reading *reading = loader->reading;
    const Node *node = hge_node_find(owner, "image"), *data = hge_node_find(node, "data");
    const char *source = node->is_value ? node->text : hge_node_text(node, "source", "");
    uint32_t key = hge_node_color(reading, node, "trans",
                                  hge_node_color(reading, owner, "transparentcolor", 0));
    int picture = 0;
    if (*source)
        picture = hge_need_picture(loader, node, hge_keep_path(reading, node, source), key);
    else if (data)
        picture = read_embedded_image(loader, data, key);
    else
        hge_refuse(reading, node, "the image names no file");
    Look look = hge_look_of(loader, picture);
    const hgeProperty *named = hgeProperties_Find(properties, "normal_map");
    if (!picture || !named || !*named->text)
        return look;
    const char *name =
        named->type == HGE_PROPERTY_FILE ? named->text : hge_keep_path(reading, owner, named->text);
    look.normal_picture = hge_need_picture(loader, owner, name, 0);
    Area normals = hge_look_of(loader, look.normal_picture).area;
    if (look.normal_picture &&
        (normals.width != look.area.width || normals.height != look.area.height))
        hge_refuse(reading, owner, "the normal map '%s' is %dx%d, but its image is %dx%d", name,
                   normals.width, normals.height, look.area.width, look.area.height);
    return look;
}

static Tileset *cut_up_image(Loader *loader, const Node *node)
{
    Reading *reading = loader->reading;
    Cuts cuts = {.width = hge_node_needed_int(reading, node, "tilewidth", 1, HGE_MAX_IMAGE_SIDE)};
    cuts.height = hge_node_needed_int(reading, node, "tileheight", 1, HGE_MAX_IMAGE_SIDE);
    cuts.margin = hge_node_int(reading, node, "margin", 0, HGE_MAX_IMAGE_SIDE, 0);
    cuts.spacing = hge_node_int(reading, node, "spacing", 0, HGE_MAX_IMAGE_SIDE, 0);
    Look look = hge_read_look(loader, node, hge_read_properties(loader, node, (hgeProperties){0}));
    if (reading->failed)
        return NULL;
    cuts.columns = (look.area.width - cuts.margin + cuts.spacing) / (cuts.width + cuts.spacing);
    int rows = (look.area.height - cuts.margin + cuts.spacing) / (cuts.height + cuts.spacing);
    int saved_columns = hge_node_int(reading, node, "columns", 0, INT32_MAX, 0);
    if (cuts.columns <= 0 || rows <= 0) {
        hge_refuse(reading, node, "no tile of %dx%d fits in the image of %dx%d", cuts.width,
                   cuts.height, look.area.width, look.area.height);
        return NULL;
    }
    if (saved_columns && saved_columns != cuts.columns)
        hge_warning_at(node->place,
                       "the image has %d columns of tiles, but had %d when this was saved; Tiled "
                       "can adjust the maps",
                       cuts.columns, saved_columns);
    Tileset *set = hge_add_tileset(loader, node, hge_node_text(node, "name", ""),
                                   (int64_t)cuts.columns * rows);
    if (set)
        hge_cut_tiles(set, look, cuts);
    return set;
}

// Before Tiled 1.2, JSON kept tiles under their ids. Gives -1 for what is no tile.
static int id_of(Reading *reading, const Node *node)
{
    const char *name = node->name;
    int id = -1;
    if (hge_node_is(node, "tile"))
        return hge_node_needed_int(reading, node, "id", 0, GLOBAL_ID_MASK);
    hge_parse_int(&name, 0, GLOBAL_ID_MASK, &id);
    return id;
}

// A tile of a collection may be only a part of its image.
static Look read_part(Loader *loader, const Node *node)
{
    Reading *reading = loader->reading;
    Look look = hge_read_look(loader, node, hge_read_properties(loader, node, (hgeProperties){0}));
    if (!look.picture)
        return look;
    Area *area = &look.area;
    area->x = hge_node_int(reading, node, "x", 0, area->width - 1, 0);
    area->y = hge_node_int(reading, node, "y", 0, area->height - 1, 0);
    area->width = min_int(hge_node_int(reading, node, "width", 1, INT32_MAX, INT32_MAX),
                          area->width - area->x);
    area->height = min_int(hge_node_int(reading, node, "height", 1, INT32_MAX, INT32_MAX),
                           area->height - area->y);
    return look;
}

static Tileset *collect_images(Loader *loader, const Node *node)
{
    const Node *list = hge_node_list(node, "tiles");
    Tileset *set =
        hge_add_tileset(loader, node, hge_node_text(node, "name", ""), hge_node_count(list));
    if (!set)
        return NULL;
    set->count = 0;
    for (const Node *child = hge_node_first(list); child; child = child->next) {
        int id = id_of(loader->reading, child);
        if (id >= 0 && hge_node_find(child, "image"))
            set->tiles[set->count++] = (Tile){.public.id = id, .look = read_part(loader, child)};
    }
    qsort(set->tiles, (size_t)set->count, sizeof(Tile), hge_compare_tile_ids);
    return set;
}

const Tile *hge_tile_by_global_id(const Loader *loader, uint32_t id)
{
    const NumberedSet *owner = NULL;
    for (int i = 0; i < loader->numbered.count; i++) {
        const NumberedSet *next = &loader->numbered.items[i];
        if ((uint32_t)next->first_id <= id && (!owner || next->first_id >= owner->first_id))
            owner = next;
    }
    return owner ? hge_tileset_find(owner->set, (int)id - owner->first_id) : NULL;
}

static void read_shapes(Loader *loader, const Node *group, hgeMapTile *tile)
{
    const Node *list = hge_node_list(group, "objects");
    hgeMapObject *shapes = hge_keep_array(loader->reading, hge_node_count(list), sizeof *shapes);
    tile->shapes = shapes;
    tile->shape_count = 0;
    for (const Node *node = hge_node_first(shapes ? list : NULL); node; node = node->next) {
        if (!hge_node_is(node, "object"))
            continue;
        hgeMapObject *shape = &shapes[tile->shape_count++];
        ObjectSource source = hge_begin_object(loader, node, shape);
        hge_finish_object(loader, &source, NULL, shape);
        loader->longest_shape = max_int(loader->longest_shape, shape->point_count);
    }
}

static void read_animation(Loader *loader, const Node *list, const Tileset *set, Tile *tile)
{
    Reading *reading = loader->reading;
    TileFrame *frames = hge_keep_array(reading, hge_node_count(list), sizeof *frames);
    int count = 0;
    double end = 0;
    for (const Node *node = hge_node_first(frames ? list : NULL); node; node = node->next) {
        int id = hge_node_needed_int(reading, node, "tileid", 0, GLOBAL_ID_MASK);
        const Tile *shown = hge_tileset_find(set, id);
        end += hge_node_needed_int(reading, node, "duration", 0, INT32_MAX);
        if (shown)
            frames[count++] = (TileFrame){shown, end};
        else
            hge_refuse(reading, node, "the animation shows tile %d, which the tileset lacks", id);
    }
    if (count) {
        tile->frames = frames;
        tile->frame_count = count;
        reading->failed |= !ARRAY_PUSH(loader->content->animated, tile);
    }
}

static void describe_tile(Loader *loader, const Node *node, const Tileset *set)
{
    Reading *reading = loader->reading;
    Tile *tile = hge_tileset_find(set, id_of(reading, node));
    if (!tile) // Tiled keeps what it knew of tiles that an image has lost
        return;
    tile->public.type = hge_keep_string(reading, hge_node_class(node, ""));
    tile->public.properties = hge_read_properties(
        loader, node, hge_class_defaults(loader, node, tile->public.type, "tile"));
    hge_mention_unknown(reading, node, "a tile",
                        " id type class terrain probability x y width height properties "
                        "propertytypes image imagewidth imageheight objectgroup animation ");
    read_shapes(loader, hge_node_find(node, "objectgroup"), &tile->public);
    read_animation(loader, hge_node_find(node, "animation"), set, tile);
}

static void read_settings(Loader *loader, const Node *node, Tileset *set)
{
    static const char *const sizes[] = {"tile", "grid", NULL},
                             *const fills[] = {"stretch", "preserve-aspect-fit", NULL},
                             *const anchors[] = {"unspecified", "topleft",    "top",
                                                 "topright",    "left",       "center",
                                                 "right",       "bottomleft", "bottom",
                                                 "bottomright", NULL};
    Reading *reading = loader->reading;
    const Node *offset = hge_node_find(node, "tileoffset");
    set->anchor = hge_node_choice(reading, node, "objectalignment", anchors);
    set->offset = (hgeVector){hge_node_float(reading, offset, "x", 0),
                              hge_node_float(reading, offset, "y", 0)};
    set->fits_grid = hge_node_choice(reading, node, "tilerendersize", sizes);
    set->keeps_shape = hge_node_choice(reading, node, "fillmode", fills);
}

static const char *key_of(Reading *reading, const char *filename)
{
    char *key = *filename ? hge_path_key(filename) : NULL;
    const char *kept = hge_keep_string(reading, key ? key : "");
    hge_free(key);
    return kept;
}

const Tileset *hge_read_tileset(Loader *loader, const Node *node)
{
    Reading *reading = loader->reading;
    const char *filename = hge_keep_path(reading, node, hge_node_text(node, "source", "")),
               *key = key_of(reading, filename);
    for (int i = 0; *key && i < loader->content->tilesets.count; i++) {
        if (strcmp(loader->content->tilesets.items[i]->key, key) == 0)
            return loader->content->tilesets.items[i];
    }
    node = *filename ? hge_document_load(reading, node, filename) : node;
    if (node && (!hge_node_is(node, "tileset") || hge_node_find(node, "layers")))
        node = hge_refuse(reading, node, "this is not a tileset") ? node : NULL;
    Tileset *set =
        node ? (hge_node_find(node, "image") ? cut_up_image : collect_images)(loader, node) : NULL;
    if (!set)
        return NULL;
    hge_mention_unknown(
        reading, node, "a tileset",
        " version tiledversion type firstgid name class tilewidth tileheight spacing margin "
        "tilecount columns objectalignment tilerendersize fillmode backgroundcolor image "
        "imagewidth imageheight transparentcolor tileoffset grid properties propertytypes "
        "terraintypes terrains wangsets transformations tile tiles tileproperties "
        "tilepropertytypes editorsettings ");
    set->key = key;
    read_settings(loader, node, set);
    hge_add_tiles(loader, set);
    for (const Node *child = hge_node_first(hge_node_list(node, "tiles")); child;
         child = child->next)
        describe_tile(loader, child, set);
    for (const Node *child = hge_node_first(hge_node_find(node, "tileproperties")); child;
         child = child->next) {
        Tile *tile = hge_tileset_find(set, id_of(reading, child));
        Node list = {.name = "properties", .first = child->first};
        if (tile)
            tile->public.properties =
                hge_read_properties(loader, &(Node){.first = &list}, tile->public.properties);
    }
    for (int i = 0; i < set->count; i++)
        set->tiles[i].solidity = hge_solidity_of(set->tiles[i].public.properties, (Solidity){0});
    return set;
}
