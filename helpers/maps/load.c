#include "helpers/maps/load.h"

#include "helpers/check/check.h"
#include "hge/base/common.h"

#include <stdio.h>
#include <string.h>

static bool read_settings(Loader *loader, const Node *root)
{
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    Reading *reading = &loader->reading;
    Content *content = loader->content;
    const Node *orientation = hge_node_find(root, "orientation");
    if (!hge_node_is(root, "map") || !orientation)
        return hge_refuse(reading, root, "this is not a Tiled map: it has no orientation");
    bool isometric = strcmp(orientation->text, "isometric") == 0;
    if (!isometric && strcmp(orientation->text, "orthogonal") != 0)
        return hge_refuse(reading, orientation,
                          "the map is %.40s, but only orthogonal and isometric maps are supported",
                          orientation->text);
    content->info = (hgeTileMapInfo){
        .type = hge_keep_string(reading, hge_node_text(root, "class", "")),
        .columns = hge_node_needed_int(reading, root, "width", 0, INT32_MAX),
        .rows = hge_node_needed_int(reading, root, "height", 0, INT32_MAX),
        .tile_width = hge_node_needed_int(reading, root, "tilewidth", 1, HGE_MAX_IMAGE_SIDE),
        .tile_height = hge_node_needed_int(reading, root, "tileheight", 1, HGE_MAX_IMAGE_SIDE),
        .isometric = isometric,
        .infinite = hge_node_bool(reading, root, "infinite", false),
        .background = hge_node_color(reading, root, "backgroundcolor", 0),
        .properties = hge_read_properties(reading, root, (hgeProperties){0})};
    if (!content->info.infinite &&
        (int64_t)max_int(content->info.columns, 1) * max_int(content->info.rows, 1) > MAX_CELLS)
        hge_refuse(reading, root, "a map of %dx%d passes the limit of 16 million tiles",
                   content->info.columns, content->info.rows);
    int order = hge_node_choice(reading, root, "renderorder", orders);
    content->leftwards = order & 1;
    content->upwards = order & 2;
    content->parallax_origin = (hgeVector){hge_node_float(reading, root, "parallaxoriginx", 0),
                                           hge_node_float(reading, root, "parallaxoriginy", 0)};
    return !reading->failed;
}

static void check_references(const Content *content, const char *filename)
{
    Map ids = {0};
    Arena keys = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < content->objects.count; i++) {
            hgeMapObject *object = content->objects.items[i];
            char id[16];
            size_t length = (size_t)snprintf(id, sizeof id, "%d", object->id);
            const char *key = pass == 0 ? hge_arena_copy_text(&keys, id, length) : NULL;
            if (key)
                hge_map_put(&ids, key, object);
            for (int n = 0; pass == 1 && n < object->properties.count; n++) {
                const hgeProperty *property = &object->properties.items[n];
                if (property->type == HGE_PROPERTY_OBJECT && property->number != 0 &&
                    !hge_map_get(&ids, property->text))
                    hge_warning_at((Place){.file = filename},
                                   "the property '%s' of object %d names object %s, which is gone",
                                   property->name, object->id, property->text);
            }
        }
    }
    hge_map_free(&ids);
    hge_arena_free(&keys);
}

static void read_map(Loader *loader, const Node *root)
{
    Reading *reading = &loader->reading;
    Content *content = loader->content;
    if (!read_settings(loader, root))
        return;
    for (const Node *node = hge_node_first(hge_node_list(root, "tilesets")); node;
         node = node->next) {
        if (hge_node_is(node, "tileset"))
            hge_read_tileset(loader, node,
                             hge_node_needed_int(reading, node, "firstgid", 1, GLOBAL_ID_MASK));
    }
    if (!reading->failed)
        hge_read_layers(loader, root, NULL);
    content->info.layer_count = content->layers.count;
    content->info.object_count = content->objects.count;
    content->outline = hge_keep_array(reading, loader->longest_shape, sizeof(hgeVector));
    if (!content->info.infinite || !content->info.bounds.is_set)
        hge_widen_bounds(&content->info, (Area){0, 0, content->info.columns, content->info.rows});
}

static const Node *start(Loader *loader, const char *filename)
{
    *loader = (Loader){.content = NEW(Content)};
    if (!loader->content)
        return NULL;
    loader->reading.kept = &loader->content->memory;
    return hge_document_load(&loader->reading, NULL, hge_keep_string(&loader->reading, filename));
}

static void finish(Loader *loader)
{
    hgeImage_Destroy(loader->last_image);
    hge_map_free(&loader->templates);
    hge_reading_free(&loader->reading);
}

Content *hge_content_load(hgeTileMap *map, hgeReloadFunc reload)
{
    Loader loader;
    const Node *root = start(&loader, map->filename);
    if (root)
        read_map(&loader, root);
    bool loaded = root && !loader.reading.failed;
    hge_watch_files(&map->watched, &loader.reading, loaded, reload, map);
    finish(&loader);
    if (loaded)
        return loader.content;
    hge_content_free(loader.content);
    return NULL;
}

static bool is_kind(const Node *root, const char *kind)
{
    return strcmp(*root->name ? root->name : hge_node_text(root, "type", ""), kind) == 0;
}

void hge_check_tiled_file(const char *filename)
{
    Loader loader;
    const Node *root = start(&loader, filename);
    if (root && is_kind(root, "tileset")) {
        hge_read_tileset(&loader, root, 1);
    } else if (root && is_kind(root, "template")) {
        const Node *tileset = hge_node_find(root, "tileset");
        if (tileset)
            hge_read_tileset(
                &loader, tileset,
                hge_node_int(&loader.reading, tileset, "firstgid", 1, GLOBAL_ID_MASK, 1));
        hge_read_objects(&loader, root, &(Layer){0}, &(int){0});
    } else if (root) {
        read_map(&loader, root);
        check_references(loader.content, filename);
    }
    finish(&loader);
    hge_content_free(loader.content);
}

void hge_content_retire(Content *content)
{
    for (int i = 0; i < content->layers.count; i++)
        hge_grid_free(&content->layers.items[i]->grid);
    for (int i = 0; i < content->pictures.count; i++)
        hge_picture_free(&content->pictures.items[i]);
}

void hge_content_free(Content *content)
{
    if (!content)
        return;
    hge_content_retire(content);
    ARRAY_FREE(content->layers);
    ARRAY_FREE(content->objects);
    ARRAY_FREE(content->tilesets);
    ARRAY_FREE(content->tiles);
    ARRAY_FREE(content->animated);
    ARRAY_FREE(content->pictures);
    hge_arena_free(&content->memory);
    hge_free(content);
}
