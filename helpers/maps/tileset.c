#include "helpers/maps/load.h"

#include "hge/base/common.h"
#include "hge/base/file.h"
#include "hge/base/number.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_TILES = 1 << 20 // in all of a map's tilesets
};

// Gives the image of a tileset, tile or image layer, which the loader keeps until the next.
static const hgeImage *read_image(Loader *loader, const Node *owner)
{
    Reading *reading = &loader->reading;
    const Node *node = hge_node_find(owner, "image");
    const char *source = node->is_value ? node->text : hge_node_text(node, "source", "");
    if (!*source) {
        hge_refuse(reading, node, "the image must be a file of its own, not embedded in the map");
        return NULL;
    }
    uint32_t key = hge_node_color(reading, node, "trans",
                                  hge_node_color(reading, owner, "transparentcolor", 0));
    const char *name = hge_keep_path(reading, node, source);
    if (key || !loader->last_image_name || strcmp(name, loader->last_image_name) != 0) {
        hgeImage_Destroy(loader->last_image);
        loader->last_image = hge_picture_read(reading, node, name, key);
        loader->last_image_name = key ? NULL : name;
    }
    return loader->last_image;
}

// How an image is cut up.
typedef struct Cuts {
    Area first;
    int spacing, columns, count;
} Cuts;

// Gives the picture's number, or 0.
static int add_picture(Loader *loader, const Node *node, const hgeImage *source, Cuts cuts,
                       Layout *layout)
{
    Content *content = loader->content;
    const Reading *reading = &loader->reading;
    layout->width = cuts.first.width;
    layout->height = cuts.first.height;
    Picture picture = {
        .filename = reading->files.count ? reading->files.items[reading->files.count - 1] : "",
        .image = hge_layout_image(&loader->reading, node, layout, cuts.count)};
    if (!picture.image || !ARRAY_PUSH(content->pictures, picture)) {
        hge_picture_free(&picture);
        loader->reading.failed = true;
        return 0;
    }
    for (int i = 0; i < cuts.count; i++) {
        Area from = cuts.first, to = hge_layout_piece(layout, i);
        from.x += i % cuts.columns * (from.width + cuts.spacing);
        from.y += i / cuts.columns * (from.height + cuts.spacing);
        hge_copy_pixels(picture.image, to.x, to.y, source, from);
        hge_layout_finish_piece(layout, picture.image, i);
    }
    return content->pictures.count;
}

static Look add_pictures(Loader *loader, const Node *node, hgeProperties properties,
                         const hgeImage *image, Cuts cuts, Layout *layout)
{
    Reading *reading = &loader->reading;
    Look look = {.picture = add_picture(loader, node, image, cuts, layout)};
    const hgeProperty *named = hgeProperties_Find(properties, "normal_map");
    if (!look.picture || !named || !*named->text)
        return look;
    const char *name =
        named->type == HGE_PROPERTY_FILE ? named->text : hge_keep_path(reading, node, named->text);
    hgeImage *normals = hge_picture_read(reading, node, name, 0);
    if (normals && (normals->width != image->width || normals->height != image->height))
        hge_refuse(reading, node, "the normal map '%s' is %dx%d, but its image is %dx%d", name,
                   normals->width, normals->height, image->width, image->height);
    else if (normals)
        look.normal_picture = add_picture(loader, node, normals, cuts, layout);
    hgeImage_Destroy(normals);
    return look;
}

Look hge_read_look(Loader *loader, const Node *owner, hgeProperties properties, const Node *part,
                   Layout layout)
{
    Reading *reading = &loader->reading;
    const hgeImage *image = read_image(loader, owner);
    if (!image)
        return (Look){.area = {0, 0, 1, 1}};
    Area area = {.x = hge_node_int(reading, part, "x", 0, image->width - 1, 0),
                 .y = hge_node_int(reading, part, "y", 0, image->height - 1, 0)};
    area.width = hge_node_int(reading, part, "width", 1, HGE_MAX_IMAGE_SIDE, image->width - area.x);
    area.height =
        hge_node_int(reading, part, "height", 1, HGE_MAX_IMAGE_SIDE, image->height - area.y);
    Look look = add_pictures(loader, owner, properties, image, (Cuts){area, 0, 1, 1}, &layout);
    look.area = hge_layout_piece(&layout, 0);
    return look;
}

static bool make_tiles(Loader *loader, const Node *node, Tileset *set, int64_t count)
{
    if (count > MAX_TILES - loader->content->tiles.count)
        return hge_refuse(&loader->reading, node, "the tilesets pass the limit of %d tiles",
                          MAX_TILES);
    set->tiles = hge_keep_array(&loader->reading, (int)count, sizeof(Tile));
    set->count = set->tiles ? (int)count : 0;
    return set->tiles;
}

static void cut_up_image(Loader *loader, const Node *node, Tileset *set)
{
    Reading *reading = &loader->reading;
    int width = hge_node_needed_int(reading, node, "tilewidth", 1, HGE_MAX_IMAGE_SIDE),
        height = hge_node_needed_int(reading, node, "tileheight", 1, HGE_MAX_IMAGE_SIDE),
        margin = hge_node_int(reading, node, "margin", 0, HGE_MAX_IMAGE_SIDE, 0),
        spacing = hge_node_int(reading, node, "spacing", 0, HGE_MAX_IMAGE_SIDE, 0);
    const hgeImage *image = read_image(loader, node);
    if (!image || reading->failed)
        return;
    int columns = max_int((image->width - margin + spacing) / (width + spacing), 0),
        rows = max_int((image->height - margin + spacing) / (height + spacing), 0);
    int saved_columns = hge_node_int(reading, node, "columns", 0, INT32_MAX, 0);
    if (!columns || !rows) {
        hge_refuse(reading, node, "no tile of %dx%d fits in the image of %dx%d", width, height,
                   image->width, image->height);
        return;
    }
    if (saved_columns && saved_columns != columns)
        hge_warning_at(node->place,
                       "the image has %d columns of tiles, but had %d when this was saved; Tiled "
                       "can adjust the maps",
                       columns, saved_columns);
    if (!make_tiles(loader, node, set, (int64_t)columns * rows))
        return;
    Layout layout = {.ring_x = 1, .ring_y = 1};
    Look look = add_pictures(
        loader, node, hge_read_properties(reading, node, (hgeProperties){0}), image,
        (Cuts){{margin, margin, width, height}, spacing, columns, set->count}, &layout);
    for (int i = 0; i < set->count; i++) {
        look.area = hge_layout_piece(&layout, i);
        set->tiles[i] = (Tile){.public.id = i, .look = look};
    }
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

static int compare_ids(const void *a, const void *b)
{
    return ((const Tile *)a)->public.id - ((const Tile *)b)->public.id;
}

static void collect_images(Loader *loader, const Node *node, Tileset *set)
{
    Reading *reading = &loader->reading;
    const Node *list = hge_node_list(node, "tiles");
    if (!make_tiles(loader, node, set, hge_node_count(list)) || !set->tiles)
        return;
    set->count = 0;
    for (const Node *child = hge_node_first(list); child; child = child->next) {
        if (id_of(reading, child) < 0 || !hge_node_find(child, "image"))
            continue;
        hgeProperties properties = hge_read_properties(reading, child, (hgeProperties){0});
        set->tiles[set->count++] =
            (Tile){.public.id = id_of(reading, child),
                   .look = hge_read_look(loader, child, properties, child,
                                         (Layout){.ring_x = 1, .ring_y = 1, .columns = 1})};
    }
    qsort(set->tiles, (size_t)set->count, sizeof(Tile), compare_ids);
}

Tile *hge_tileset_find(const Tileset *set, int id)
{
    if (id >= 0 && id < set->count && set->tiles[id].public.id == id)
        return &set->tiles[id];
    return set->count && id >= 0 ? bsearch(&(Tile){.public.id = id}, set->tiles, (size_t)set->count,
                                           sizeof(Tile), compare_ids)
                                 : NULL;
}

const Tile *hge_tile_by_global_id(const Content *content, uint32_t id)
{
    const Tileset *owner = NULL;
    for (int i = 0; i < content->tilesets.count; i++) {
        const Tileset *set = content->tilesets.items[i];
        if (set->first_id && (uint32_t)set->first_id <= id &&
            (!owner || set->first_id >= owner->first_id))
            owner = set;
    }
    return owner ? hge_tileset_find(owner, (int)id - owner->first_id) : NULL;
}

static void read_animation(Loader *loader, const Node *list, const Tileset *set, Tile *tile)
{
    Reading *reading = &loader->reading;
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
    Reading *reading = &loader->reading;
    Tile *tile = hge_tileset_find(set, id_of(reading, node));
    if (!tile) // Tiled keeps what it knew of tiles that an image has lost
        return;
    tile->public.type = hge_keep_string(reading, hge_node_class(node, ""));
    tile->public.properties = hge_read_properties(reading, node, (hgeProperties){0});
    tile->public.shapes = hge_read_objects(loader, hge_node_find(node, "objectgroup"), NULL,
                                           &tile->public.shape_count);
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
    Reading *reading = &loader->reading;
    const Node *offset = hge_node_find(node, "tileoffset");
    int anchor = hge_node_choice(reading, node, "objectalignment", anchors);
    anchor = anchor ? anchor - 1 : 6 + loader->content->info.isometric;
    int column = anchor % 3, row = anchor / 3;
    set->name = hge_keep_string(reading, hge_node_text(node, "name", ""));
    set->anchor = (hgeVector){(float)column / 2, (float)row / 2};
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

Tileset *hge_read_tileset(Loader *loader, const Node *node, int first_id)
{
    Reading *reading = &loader->reading;
    Content *content = loader->content;
    const char *filename = hge_keep_path(reading, node, hge_node_text(node, "source", ""));
    node = *filename ? hge_document_load(reading, node, filename) : node;
    if (node && (!hge_node_is(node, "tileset") || hge_node_find(node, "layers")))
        node = hge_refuse(reading, node, "this is not a tileset") ? node : NULL;
    Tileset *set = node ? hge_keep_array(reading, 1, sizeof *set) : NULL;
    if (!set || !ARRAY_PUSH(content->tilesets, set)) {
        reading->failed = true;
        return NULL;
    }
    *set = (Tileset){.first_id = first_id, .key = key_of(reading, filename)};
    read_settings(loader, node, set);
    (hge_node_find(node, "image") ? cut_up_image : collect_images)(loader, node, set);
    for (int i = 0; i < set->count; i++) {
        Tile *tile = &set->tiles[i];
        reading->failed |= !ARRAY_PUSH(content->tiles, tile);
        tile->set = set;
        tile->number = (uint32_t)content->tiles.count;
        tile->public.tileset = set->name;
        tile->public.type = "";
    }
    for (const Node *child = hge_node_first(hge_node_list(node, "tiles")); child;
         child = child->next)
        describe_tile(loader, child, set);
    for (const Node *child = hge_node_first(hge_node_find(node, "tileproperties")); child;
         child = child->next) {
        Tile *tile = hge_tileset_find(set, id_of(reading, child));
        Node list = {.name = "properties", .first = child->first};
        if (tile)
            tile->public.properties =
                hge_read_properties(reading, &(Node){.first = &list}, tile->public.properties);
    }
    for (int i = 0; i < set->count; i++)
        set->tiles[i].solidity = hge_solidity_of(set->tiles[i].public.properties, (Solidity){0});
    return set;
}

Tileset *hge_find_tileset(Loader *loader, const Node *node)
{
    Reading *reading = &loader->reading;
    const char *key =
        key_of(reading, hge_keep_path(reading, node, hge_node_text(node, "source", "")));
    for (int i = 0; *key && i < loader->content->tilesets.count; i++) {
        if (strcmp(loader->content->tilesets.items[i]->key, key) == 0)
            return loader->content->tilesets.items[i];
    }
    return hge_read_tileset(loader, node, 0);
}
