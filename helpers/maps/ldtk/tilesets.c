#include "helpers/maps/ldtk/ldtk.h"

#include "hge/base/common.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_VALUES = 4096 // of an IntGrid
};

static void add_property(Reading *reading, Tile *tile, hgeProperty property)
{
    hgeProperties *properties = &tile->public.properties;
    int count = properties->count;
    hgeProperty *items = (hgeProperty *)properties->items;
    if ((count & (count - 1)) == 0) { // it is full at each power of two
        if (!(items = hge_keep_array(reading, max_int(2 * count, 1), sizeof *items)))
            return;
        for (int i = 0; i < count; i++)
            items[i] = properties->items[i];
    }
    items[count] = property;
    *properties = (hgeProperties){items, count + 1};
}

static hgeProperty true_property(const char *name)
{
    return (hgeProperty){name, "true", HGE_PROPERTY_BOOL, 1, {0}};
}

// Ids go by the width that the image had when the project was saved.
static Tile *tile_by_saved_id(Reading *reading, const Atlas *atlas, int id)
{
    int columns = max_int(
        hge_node_int(reading, atlas->node, "__cWid", 0, HGE_MAX_IMAGE_SIDE, atlas->cuts.columns),
        1);
    if (id < 0 || id % columns >= atlas->cuts.columns || id / columns >= HGE_MAX_IMAGE_SIDE)
        return NULL;
    return hge_tileset_find(atlas->set, id / columns * atlas->cuts.columns + id % columns);
}

// A tile's first enum tag is its type, and each is a true property.
static void describe_tiles(Project *project, const Atlas *atlas)
{
    Reading *reading = project->loader->reading;
    for (const Node *tag = hge_node_items(atlas->node, "enumTags"); tag; tag = tag->next) {
        const char *name = hge_keep_string(reading, hge_node_text(tag, "enumValueId", "")),
                   *at = hge_node_text(tag, "tileIds", "");
        for (double id; hge_next_number(&at, &id);) {
            Tile *tile = tile_by_saved_id(reading, atlas, (int)id);
            if (!tile)
                continue;
            tile->public.type = *tile->public.type ? tile->public.type : name;
            add_property(reading, tile, true_property(name));
        }
    }
    for (const Node *data = hge_node_items(atlas->node, "customData"); data; data = data->next) {
        Tile *tile = tile_by_saved_id(reading, atlas,
                                      hge_node_int(reading, data, "tileId", 0, INT32_MAX, -1));
        if (tile)
            add_property(
                reading, tile,
                (hgeProperty){.name = "data",
                              .text = hge_keep_string(reading, hge_node_text(data, "data", ""))});
    }
    for (int i = 0; i < atlas->set->count; i++) {
        Tile *tile = &atlas->set->tiles[i];
        tile->solidity = hge_ldtk_solidity(project, "", tile->public.properties, (Solidity){0});
    }
}

// LDtk counts a tile that the image's edge cuts short.
static int tiles_along(int pixels, const Cuts *cuts)
{
    int step = cuts->width + cuts->spacing;
    return max_int((pixels - 2 * cuts->margin + step - 1) / step, 0);
}

static void read_atlas(Project *project, Atlas *atlas)
{
    Loader *loader = project->loader;
    Reading *reading = loader->reading;
    const Node *node = atlas->node, *path = hge_node_find(node, "relPath");
    if (!path || !*path->text) // the icons that are built into the editor
        return;
    Cuts *cuts = &atlas->cuts;
    cuts->width = cuts->height =
        hge_node_needed_int(reading, node, "tileGridSize", 1, HGE_MAX_IMAGE_SIDE);
    cuts->margin = hge_node_int(reading, node, "padding", 0, HGE_MAX_IMAGE_SIDE, 0);
    cuts->spacing = hge_node_int(reading, node, "spacing", 0, HGE_MAX_IMAGE_SIDE, 0);
    atlas->whole = hge_look_of(
        loader, hge_need_picture(loader, path, hge_keep_path(reading, path, path->text), 0));
    cuts->columns = tiles_along(atlas->whole.area.width, cuts);
    if (!reading->failed)
        atlas->set =
            hge_add_tileset(loader, node, hge_node_text(node, "identifier", ""),
                            (int64_t)cuts->columns * tiles_along(atlas->whole.area.height, cuts));
    if (!atlas->set)
        return;
    hge_cut_tiles(atlas->set, atlas->whole, *cuts);
    hge_add_tiles(loader, atlas->set);
    describe_tiles(project, atlas);
}

const Atlas *hge_ldtk_atlas(Project *project, const char *uid)
{
    Atlas *atlas = hge_map_get(&project->atlases, uid);
    if (atlas && !atlas->is_read) {
        atlas->is_read = true;
        read_atlas(project, atlas);
    }
    return atlas && atlas->set ? atlas : NULL;
}

const Tile *hge_atlas_tile(const Atlas *atlas, float x, float y)
{
    const Cuts *cuts = &atlas->cuts;
    int left = (int)x - cuts->margin, top = (int)y - cuts->margin,
        step = cuts->width + cuts->spacing;
    if (left < 0 || top < 0 || left / step >= cuts->columns || top > HGE_MAX_IMAGE_SIDE)
        return NULL;
    return hge_tileset_find(atlas->set, top / step * cuts->columns + left / step);
}

const Tile *hge_ldtk_part(Project *project, const Node *rect)
{
    Loader *loader = project->loader;
    Reading *reading = loader->reading;
    const char *uid = hge_node_text(rect, "tilesetUid", "");
    const Atlas *atlas = hge_ldtk_atlas(project, uid);
    if (!atlas)
        return NULL;
    float place[] = {hge_node_float(reading, rect, "x", 0), hge_node_float(reading, rect, "y", 0),
                     hge_node_float(reading, rect, "w", 0), hge_node_float(reading, rect, "h", 0)};
    hge_node_floats(reading, rect, "srcRect", place, 4); // before LDtk 1.0
    const Tile *first = hge_atlas_tile(atlas, place[0], place[1]);
    if (!first)
        return NULL;
    Area area = first->look.area;
    area.width = clamp_int((int)place[2], 1, atlas->whole.area.width - area.x);
    area.height = clamp_int((int)place[3], 1, atlas->whole.area.height - area.y);
    if (area.width == first->look.area.width && area.height == first->look.area.height)
        return first;
    char key[64];
    snprintf(key, sizeof key, "%u %d %d", first->number, area.width, area.height);
    Tileset *set = hge_map_get(&project->parts, key);
    if (!set && (set = hge_add_tileset(loader, rect, "", 1))) {
        set->name = hge_keep_printf(reading, "%s %d %dx%d", atlas->set->name, first->public.id,
                                    area.width, area.height);
        *set->tiles = *first;
        set->tiles->look.area = area;
        hge_add_tiles(loader, set);
        hge_remember(reading, &project->parts, key, set);
    }
    return set ? set->tiles : NULL;
}

static const char *group_name(const Node *definition, const Node *value)
{
    const char *uid = hge_node_text(value, "groupUid", "0");
    for (const Node *node = hge_node_items(definition, "intGridValuesGroups"); node;
         node = node->next) {
        if (strcmp(hge_node_text(node, "uid", ""), uid) == 0)
            return hge_node_text(node, "identifier", "");
    }
    return "";
}

const Tileset *hge_ldtk_values(Project *project, const Node *definition)
{
    Loader *loader = project->loader;
    Reading *reading = loader->reading;
    const char *uid = hge_node_text(definition, "uid", "");
    Tileset *set = hge_map_get(&project->int_grids, uid);
    const Node *values = hge_node_find(definition, "intGridValues");
    int count = hge_node_count(values);
    if (count > MAX_VALUES)
        hge_refuse(reading, values, "this passes the limit of %d values", MAX_VALUES);
    if (set || reading->failed)
        return set;
    set = hge_add_tileset(loader, definition, hge_node_text(definition, "identifier", ""), count);
    int picture =
        set ? hge_add_picture(loader, set->name, hgeImage_Create(max_int(count, 1), 1), 0) : 0;
    if (!picture)
        return NULL;
    set->fits_grid = set->is_int_grid = true;
    const Node *node = hge_node_first(values);
    for (int i = 0; node; i++, node = node->next) {
        Tile *tile = &set->tiles[i];
        *tile =
            (Tile){.public.id = hge_node_int(reading, node, "value", 0, 1000000000, i + 1),
                   .public.type = hge_keep_string(reading, hge_node_text(node, "identifier", "")),
                   .look = {picture, 0, {i, 0, 1, 1}}};
        loader->content->pictures.items[picture - 1].image->pixels[i] =
            hge_node_color(reading, node, "color", 0xFF000000);
        const char *group = group_name(definition, node);
        if (*group)
            add_property(reading, tile, true_property(hge_keep_string(reading, group)));
        tile->solidity =
            hge_ldtk_solidity(project, tile->public.type, tile->public.properties, (Solidity){0});
    }
    qsort(set->tiles, (size_t)count, sizeof(Tile), hge_compare_tile_ids);
    hge_add_tiles(loader, set);
    hge_remember(reading, &project->int_grids, uid, set);
    return set;
}
