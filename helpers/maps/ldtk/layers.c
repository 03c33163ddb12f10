// A level's background, tiles, IntGrids and entities.
#include "helpers/maps/ldtk/ldtk.h"

#include "helpers/maps/geometry.h"
#include "hge/base/common.h"

#include <math.h>
#include <string.h>

static Layer *add_layer(Project *project, const hgeMapLevel *level, hgeMapLayer settings)
{
    Reading *reading = project->loader->reading;
    settings.group = level->group;
    const char *path =
        hge_keep_printf(reading, "%s/%s/%s", level->world, level->name, settings.name);
    return hge_add_layer(project->loader, settings, hge_ldtk_id(project, path));
}

static void add_backdrop(Project *project, const hgeMapLevel *level, const char *name,
                         uint32_t color, hgeVector offset, Backdrop backdrop)
{
    Layer *layer = add_layer(project, level,
                             (hgeMapLayer){.name = name,
                                           .type = "",
                                           .kind = HGE_LAYER_IMAGE,
                                           .visible = true,
                                           .color = color,
                                           .offset = offset,
                                           .parallax = {1, 1}});
    if (layer)
        layer->backdrop = backdrop;
}

// The game clears the screen with the first level's colour, so only other colours need a layer.
static void read_background_color(Project *project, const Node *node, const hgeMapLevel *level,
                                  hgeVector size)
{
    Loader *loader = project->loader;
    uint32_t color = hge_node_color(loader->reading, node, "__bgColor", 0);
    if (!color || color == loader->content->info.background)
        return;
    hgeImage *white = hgeImage_Create(1, 1);
    if (white)
        *white->pixels = 0xFFFFFFFF;
    Backdrop backdrop = hge_backdrop_of(hge_look_of(loader, hge_add_picture(loader, "", white, 0)));
    backdrop.scale = size;
    add_backdrop(project, level, "Background colour", color, (hgeVector){0}, backdrop);
}

static void read_background_image(Project *project, const Node *node, const hgeMapLevel *level,
                                  hgeVector size)
{
    Loader *loader = project->loader;
    Reading *reading = loader->reading;
    const Node *path = hge_node_find(node, "bgRelPath"), *place = hge_node_find(node, "__bgPos");
    if (!path || !*path->text)
        return;
    Backdrop backdrop = hge_backdrop_of(hge_look_of(
        loader,
        hge_need_picture(loader, path, hge_keep_path(reading, project->root, path->text), 0)));
    hgeVector image = {backdrop.part.x2, backdrop.part.y2};
    float corner[2] = {0}, scale[] = {1, 1}, crop[] = {0, 0, image.x, image.y};
    if (strcmp(hge_node_text(node, "bgPos", ""), "Repeat") == 0) {
        backdrop.part = hgeRect_Make(0, 0, size.x, size.y);
        // The level's pivot meets that of one of the copies.
        backdrop.part = moved_rect(
            backdrop.part,
            image.x -
                fmodf((size.x - image.x) * hge_node_float(reading, node, "bgPivotX", 0), image.x),
            image.y -
                fmodf((size.y - image.y) * hge_node_float(reading, node, "bgPivotY", 0), image.y));
    } else {
        hge_node_floats(reading, place, "topLeftPx", corner, 2);
        hge_node_floats(reading, place, "scale", scale, 2);
        hge_node_floats(reading, place, "cropRect", crop, 4);
        backdrop.part = hgeRect_Make(crop[0], crop[1], fminf(crop[0] + crop[2], image.x),
                                     fminf(crop[1] + crop[3], image.y));
        backdrop.scale = (hgeVector){scale[0], scale[1]};
    }
    add_backdrop(project, level, "Background image", 0xFFFFFFFF, (hgeVector){corner[0], corner[1]},
                 backdrop);
}

static void add_loose(Reading *reading, Layer *layer, const Tile *tile, LooseTile loose)
{
    int run = layer->loose.count / LOOSE_RUN;
    if ((run == layer->loose_bounds.count && !ARRAY_PUSH(layer->loose_bounds, (hgeRect){0})) ||
        !ARRAY_PUSH(layer->loose, loose)) {
        reading->failed = true;
        return;
    }
    hgeVector size = size_of(tile),
              corner = hge_cell_to_world(&layer->lattice, (float)loose.column, (float)loose.row);
    hgeRect *bounds = &layer->loose_bounds.items[run];
    widen_rect(bounds,
               moved_rect(hgeRect_Make(0, 0, size.x, size.y), loose.top_left.x, loose.top_left.y));
    hgeRect_Encapsulate(bounds, corner.x, corner.y); // so that it is found by its cell too
}

// With `fills_grid`, the top tile of each cell is also what queries find there.
static void read_tiles(Project *project, const Node *node, const Node *definition, Layer *layer,
                       bool fills_grid)
{
    Reading *reading = project->loader->reading;
    const Node *first = hge_node_items(node, "gridTiles");
    first = first ? first : hge_node_items(node, "autoLayerTiles");
    const char *uid = hge_node_text(node, "__tilesetDefUid",
                                    hge_node_text(definition, "autoTilesetDefUid",
                                                  hge_node_text(definition, "tilesetDefUid", "")));
    const Atlas *atlas = hge_ldtk_atlas(project, uid);
    layer->is_loose =
        fills_grid || first || (atlas && hge_node_items(definition, "autoRuleGroups"));
    if (first && !atlas && !reading->failed)
        hge_mention(reading, node,
                    "the tileset of the layer '%.60s' has no image file, so its tiles are left out",
                    layer->public.name);
    if (!atlas)
        return;
    const Lattice *lattice = &layer->lattice;
    float side = (float)lattice->width, spare = side - (float)atlas->cuts.width;
    hgeVector shift = {spare * hge_node_float(reading, definition, "tilePivotX", 0),
                       spare * hge_node_float(reading, definition, "tilePivotY", 0)};
    for (const Node *item = first; item && !reading->failed; item = item->next) {
        float place[2] = {0}, source[2] = {0};
        hge_mention_unknown(reading, item, "a tile", " px src f t d a ");
        hge_node_floats(reading, item, "px", place, 2);
        hge_node_floats(reading, item, "src", source, 2);
        int bits = hge_node_int(reading, item, "f", 0, 3, 0),
            flips = (bits & 1 ? HGE_FLIP_X : 0) | (bits & 2 ? HGE_FLIP_Y : 0);
        const Tile *tile = hge_atlas_tile(atlas, source[0], source[1]);
        if (!tile) {
            hge_mention(
                reading, node,
                "the layer '%.60s' has tiles from outside its tileset's image; they are left out",
                layer->public.name);
            continue;
        }
        LooseTile loose = {{place[0] + shift.x, place[1] + shift.y},
                           cell_of(tile, flips),
                           (int)floorf(place[0] / side + 0.5f),
                           (int)floorf(place[1] / side + 0.5f),
                           clamp_float(hge_node_float(reading, item, "a", 1), 0, 1)};
        add_loose(reading, layer, tile, loose);
        if (fills_grid && loose.column >= 0 && loose.column < lattice->columns && loose.row >= 0 &&
            loose.row < lattice->rows)
            reading->failed |= !hge_layer_put(layer, loose.column, loose.row, loose.cell);
    }
}

static void put_value(Reading *reading, const Node *node, Layer *layer, const Tileset *values,
                      int place, int value)
{
    const Lattice *lattice = &layer->lattice;
    const Tile *tile = value ? hge_tileset_find(values, value) : NULL;
    if (place >= lattice->columns * lattice->rows)
        hge_refuse(reading, node, "the data has more cells than the layer's %dx%d",
                   lattice->columns, lattice->rows);
    else if (tile)
        reading->failed |= !hge_layer_put(layer, place % lattice->columns, place / lattice->columns,
                                          cell_of(tile, 0));
    else if (value)
        hge_mention(reading, node,
                    "the layer '%.60s' does not define the value %d; such cells are left empty",
                    layer->public.name, value);
}

static void read_values(Project *project, const Node *node, const Node *definition, Layer *layer)
{
    Reading *reading = project->loader->reading;
    const Tileset *values = hge_ldtk_values(project, definition);
    const Node *data = hge_node_find(node, "intGridCsv");
    if (!values)
        return;
    const char *at = data ? data->text : "";
    int count = 0, wanted = layer->lattice.columns * layer->lattice.rows;
    for (double value; !reading->failed && hge_next_number(&at, &value);)
        put_value(reading, data, layer, values, count++, (int)value);
    if (data && !reading->failed && count != wanted)
        hge_refuse(reading, data, "the data has %d numbers, but the layer's size needs %d", count,
                   wanted);
    // Before LDtk 0.8 only the cells with a value were listed, and values counted from 0.
    for (const Node *cell = data ? NULL : hge_node_items(node, "intGrid"); cell && !reading->failed;
         cell = cell->next)
        put_value(reading, cell, layer, values,
                  hge_node_needed_int(reading, cell, "coordId", 0, MAX_CELLS),
                  hge_node_needed_int(reading, cell, "v", -1, MAX_CELLS) + 1);
}

static void read_entity(Project *project, const Node *node, const Layer *layer,
                        hgeMapObject *object)
{
    Reading *reading = project->loader->reading;
    hge_mention_unknown(reading, node, "an entity",
                        " __identifier __grid __pivot __tags __tile __smartColor __worldX __worldY "
                        "iid width height defUid px fieldInstances ");
    float place[2] = {0}, pivot[2] = {0}, side = (float)layer->lattice.width;
    hge_node_floats(reading, node, "px", place, 2);
    hge_node_floats(reading, node, "__pivot", pivot, 2);
    const Tile *tile = hge_ldtk_part(project, hge_node_find(node, "__tile"));
    const char *name = hge_keep_string(reading, hge_node_text(node, "__identifier", "")),
               *iid = hge_keep_string(reading, hge_node_text(node, "iid", ""));
    *object = (hgeMapObject){.id = hge_ldtk_id(project, iid),
                             .name = name,
                             .type = name,
                             .layer = &layer->public,
                             .kind = tile ? HGE_OBJECT_TILE : HGE_OBJECT_RECTANGLE,
                             .x = place[0] + layer->public.offset.x,
                             .y = place[1] + layer->public.offset.y,
                             .width = hge_node_float(reading, node, "width", side),
                             .height = hge_node_float(reading, node, "height", side),
                             .tile = tile ? &tile->public : NULL,
                             .text = "",
                             .properties = hge_read_fields(project, node),
                             .pivot = {pivot[0], pivot[1]},
                             .opacity = 1,
                             .iid = iid};
    Solidity solidity = hge_ldtk_solidity(project, name, object->properties, layer->solidity);
    object->solid = solidity.solid == YES;
    object->one_way = solidity.one_way == YES;
    hgeVector *points = hge_keep_array(reading, 4, sizeof *points);
    for (int i = 0; points && i < 4; i++)
        points[i] = (hgeVector){((i == 1 || i == 2 ? 1.0f : 0) - pivot[0]) * object->width,
                                ((i > 1 ? 1.0f : 0) - pivot[1]) * object->height};
    hge_outline_object(object, points, points ? 4 : 0);
}

static void read_entities(Project *project, const Node *list, Layer *layer)
{
    Reading *reading = project->loader->reading;
    hgeMapObject *objects = hge_keep_array(reading, hge_node_count(list), sizeof *objects);
    layer->drawn = hge_keep_array(reading, hge_node_count(list), sizeof(Drawn));
    int count = 0;
    for (const Node *node = hge_node_first(list); node && !reading->failed; node = node->next) {
        hgeMapObject *object = &objects[count++];
        read_entity(project, node, layer, object);
        if (object->tile)
            layer->drawn[layer->drawn_count++] = (Drawn){.object = object};
    }
    hge_add_objects(project->loader, layer, objects, count);
}

// LDtk either shrinks a far layer towards the level's corner, or lines it up at the level's centre.
static void set_parallax(Reading *reading, const Node *definition, hgeRect level, Layer *layer)
{
    hgeVector factor = {hge_node_float(reading, definition, "parallaxFactorX", 0),
                        hge_node_float(reading, definition, "parallaxFactorY", 0)};
    bool scales = hge_node_bool(reading, definition, "parallaxScaling", true);
    layer->public.parallax = (hgeVector){1 - factor.x, 1 - factor.y};
    layer->scale = scales ? clamp_float(1 - factor.x, 0.01f, 100) : 1;
    layer->parallax_origin =
        scales ? (hgeVector){level.x1, level.y1}
               : (hgeVector){(level.x1 + level.x2) / 2, (level.y1 + level.y2) / 2};
}

static void read_layer(Project *project, const Node *node, const hgeMapLevel *level)
{
    enum {
        INT_GRID,
        TILES,
        AUTO_LAYER,
        ENTITIES
    };
    static const char *const types[] = {"IntGrid", "Tiles", "AutoLayer", "Entities", NULL};
    Loader *loader = project->loader;
    Reading *reading = loader->reading;
    const char *type_name = hge_node_text(node, "__type", "");
    int type = hge_word_index(type_name, types);
    if (type < 0) {
        hge_mention(reading, node,
                    "hge does not know layers of the type '%.40s', and leaves them out", type_name);
        return;
    }
    hge_mention_unknown(reading, node, "a layer",
                        " __identifier __type __cWid __cHei __gridSize __opacity __pxTotalOffsetX "
                        "__pxTotalOffsetY __tilesetDefUid __tilesetRelPath iid levelId layerDefUid "
                        "pxOffsetX pxOffsetY visible optionalRules intGrid intGridCsv "
                        "autoLayerTiles seed overrideTilesetUid gridTiles entityInstances ");
    const Node *definition =
        hge_map_get(&project->definitions, hge_node_text(node, "layerDefUid", ""));
    int side = hge_node_needed_int(reading, node, "__gridSize", 1, HGE_MAX_IMAGE_SIDE);
    loader->lattice =
        (Lattice){.columns = hge_node_needed_int(reading, node, "__cWid", 0, MAX_CELLS),
                  .rows = hge_node_needed_int(reading, node, "__cHei", 0, MAX_CELLS),
                  .width = side,
                  .height = side};
    if (type != ENTITIES &&
        !hge_count_cells(loader, node, loader->lattice.columns, loader->lattice.rows))
        return;
    float opacity = clamp_float(hge_node_float(reading, node, "__opacity", 1), 0, 1);
    Layer *layer = add_layer(
        project, level,
        (hgeMapLayer){.name = hge_keep_string(reading, hge_node_text(node, "__identifier", "")),
                      .type = types[type],
                      .kind = type == ENTITIES ? HGE_LAYER_OBJECTS : HGE_LAYER_TILES,
                      .visible = hge_node_bool(reading, node, "visible", true),
                      .color = (uint32_t)lrintf(opacity * 255) << 24 | 0xFFFFFF,
                      .offset = {hge_node_float(reading, node, "__pxTotalOffsetX", 0),
                                 hge_node_float(reading, node, "__pxTotalOffsetY", 0)}});
    if (!layer)
        return;
    set_parallax(reading, definition, level->bounds, layer);
    layer->solidity =
        hge_ldtk_solidity(project, layer->public.name, (hgeProperties){0}, (Solidity){0});
    if (type == ENTITIES) {
        read_entities(project, hge_node_find(node, "entityInstances"), layer);
        return;
    }
    layer->public.columns = loader->lattice.columns;
    layer->public.rows = loader->lattice.rows;
    if (type == INT_GRID)
        read_values(project, node, definition, layer);
    read_tiles(project, node, definition, layer, type != INT_GRID);
}

void hge_read_ldtk_layers(Project *project, const Node *node, const hgeMapLevel *level)
{
    Reading *reading = project->loader->reading;
    hgeVector size = {level->bounds.x2 - level->bounds.x1, level->bounds.y2 - level->bounds.y1};
    read_background_color(project, node, level, size);
    read_background_image(project, node, level, size);
    // LDtk lists layers from the front.
    const Node *list = hge_node_find(node, "layerInstances");
    const Node **layers = hge_scratch_array(reading, hge_node_count(list), sizeof(Node *));
    int count = 0;
    for (const Node *layer = hge_node_first(layers ? list : NULL); layer; layer = layer->next)
        layers[count++] = layer;
    while (count && !reading->failed)
        read_layer(project, layers[--count], level);
}
