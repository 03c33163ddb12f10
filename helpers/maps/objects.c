#include "helpers/maps/load.h"

#include "hge/base/common.h"
#include "hge/base/number.h"

#include <hge/font.h>

#include <math.h>
#include <string.h>

enum {
    ELLIPSE_POINTS = 24
};

// An object's node, and that of the template which fills its gaps.
typedef struct Source {
    const Node *own, *template, *template_root;
} Source;

static const Node *holder(const Source *source, const char *name)
{
    return hge_node_find(source->own, name) ? source->own : source->template;
}

static float get_float(Reading *reading, const Source *source, const char *name)
{
    return hge_node_float(reading, holder(source, name), name, 0);
}

static Source find_source(Loader *loader, const Node *node)
{
    Reading *reading = &loader->reading;
    Source source = {.own = node};
    const char *filename = hge_keep_path(reading, node, hge_node_text(node, "template", ""));
    if (!*filename)
        return source;
    static const Node unreadable = {.name = "", .text = ""};
    const Node *root = hge_map_get(&loader->templates, filename);
    if (!root) {
        root = hge_document_load(reading, node, filename);
        if (root && !hge_node_find(root, "object"))
            hge_refuse(reading, root, "this is not an object template");
        root = root ? root : &unreadable;
        reading->failed |= !hge_map_put(&loader->templates, filename, (void *)root);
    }
    source.template_root = root;
    source.template = hge_node_find(root, "object");
    return source;
}

static void read_tile(Loader *loader, const Source *source, hgeMapObject *object)
{
    Reading *reading = &loader->reading;
    const Node *node = holder(source, "gid"), *value = hge_node_find(node, "gid");
    double number = 0;
    if (value && (!hge_text_to_number(value->text, &number) || number < 0 || number > UINT32_MAX))
        hge_refuse(reading, value, "'%.20s' is not the number of a tile", value->text);
    uint32_t id = reading->failed ? 0 : (uint32_t)number & GLOBAL_ID_MASK;
    if (!id || !value)
        return;
    const Node *named =
        node == source->own ? NULL : hge_node_find(source->template_root, "tileset");
    const Tileset *set = named ? hge_find_tileset(loader, named) : NULL;
    int first = hge_node_int(reading, named, "firstgid", 1, GLOBAL_ID_MASK, 1);
    const Tile *tile =
        set ? hge_tileset_find(set, (int)id - first) : hge_tile_by_global_id(loader->content, id);
    if (!tile) {
        if (!reading->failed)
            hge_error_at(value->place, "tile %u is in no tileset, so the object is a rectangle",
                         id);
        return;
    }
    object->kind = HGE_OBJECT_TILE;
    object->tile = &tile->public;
    object->flips = (int)((uint32_t)number >> FLIP_SHIFT) & (HGE_FLIP_X | HGE_FLIP_Y);
    object->width = object->width != 0 ? object->width : size_of(tile).x;
    object->height = object->height != 0 ? object->height : size_of(tile).y;
}

static void read_text(Reading *reading, const Node *node, hgeMapObject *object)
{
    static const char *const across[] = {"left", "right", "center", "justify", NULL},
                             *const down[] = {"top", "bottom", "center", NULL};
    object->text = hge_keep_string(reading, hge_node_text(node, "text", node->text));
    object->text_height = hge_node_float(reading, node, "pixelsize", 16);
    object->text_color = hge_node_color(reading, node, "color", 0xFF000000);
    object->text_align = hge_node_choice(reading, node, "halign", across) % 3 |
                         hge_node_choice(reading, node, "valign", down) * HGE_TEXT_BOTTOM;
}

// Sets the shape, and gives the node that describes it.
static const Node *find_shape(const Node *node, hgeMapObject *object)
{
    static const char *const names[] = {[HGE_OBJECT_ELLIPSE] = "ellipse",
                                        [HGE_OBJECT_POINT] = "point",
                                        [HGE_OBJECT_POLYGON] = "polygon",
                                        [HGE_OBJECT_POLYLINE] = "polyline",
                                        [HGE_OBJECT_TEXT] = "text"};
    for (int shape = 0; shape < COUNT_OF(names); shape++) {
        const Node *found = names[shape] ? hge_node_find(node, names[shape]) : NULL;
        if (found && !(found->is_value && strcmp(found->text, "false") == 0)) {
            object->kind = (hgeMapObjectKind)shape;
            return found;
        }
    }
    return NULL;
}

static hgeVector *read_points(Reading *reading, const Node *node, int *count)
{
    const Node *listed = hge_node_find(node, "points");
    int room = listed ? 0 : hge_node_count(node);
    for (const char *at = listed ? listed->text : ""; *at; at++)
        room += *at == ',';
    hgeVector *points = hge_keep_array(reading, room, sizeof *points);
    if (!points)
        return NULL;
    for (const Node *point = hge_node_first(listed ? NULL : node); point; point = point->next)
        points[(*count)++] = (hgeVector){hge_node_float(reading, point, "x", 0),
                                         hge_node_float(reading, point, "y", 0)};
    for (const char *at = listed ? listed->text : ""; *(at += strspn(at, " \t\n"));) {
        double x, y;
        if (!hge_parse_number(&at, &x) || *at++ != ',' || !hge_parse_number(&at, &y) ||
            fmax(fabs(x), fabs(y)) > 1e9) {
            hge_refuse(reading, node, "the points must be pairs such as \"0,0 16,8\"");
            break;
        }
        points[(*count)++] = (hgeVector){(float)x, (float)y};
    }
    return points;
}

// From the object's own position, and not yet turned.
static hgeVector *make_outline(Reading *reading, const Node *shape, hgeMapObject *object)
{
    if (object->kind == HGE_OBJECT_POLYGON || object->kind == HGE_OBJECT_POLYLINE)
        return read_points(reading, shape, &object->point_count);
    bool is_round = object->kind == HGE_OBJECT_ELLIPSE;
    int count = is_round ? ELLIPSE_POINTS : (object->kind == HGE_OBJECT_POINT ? 1 : 4);
    hgeVector *points = hge_keep_array(reading, count, sizeof *points);
    object->point_count = points ? count : 0;
    for (int i = 0; i < object->point_count; i++) {
        float angle = TURN * (float)i / ELLIPSE_POINTS;
        hgeVector share = is_round ? (hgeVector){(1 + cosf(angle)) / 2, (1 + sinf(angle)) / 2}
                                   : (hgeVector){i == 1 || i == 2 ? 1 : 0, i > 1 ? 1 : 0};
        points[i] = (hgeVector){share.x * object->width, share.y * object->height};
    }
    return points;
}

// An isometric map measures objects along its two axes, in tile heights.
static hgeVector to_world(const hgeTileMapInfo *info, hgeVector point)
{
    float unit = (float)info->tile_height;
    return info->isometric ? hge_cell_to_world(info, point.x / unit, point.y / unit) : point;
}

static void put_in_place(const hgeTileMapInfo *info, hgeVector offset, hgeMapObject *object,
                         hgeVector *points)
{
    hgeVector place = hgeVector_Add(to_world(info, (hgeVector){object->x, object->y}), offset);
    object->x = place.x;
    object->y = place.y;
    hgeVector size = object->tile ? size_of((const Tile *)object->tile) : (hgeVector){0};
    Placement picture = object->tile ? hge_place_as_object(object, size) : (Placement){0};
    for (int i = 0; i < object->point_count; i++) {
        hgeVector point = points[i];
        if (object->kind != HGE_OBJECT_TEXT)
            point = hgeVector_Subtract(to_world(info, point), to_world(info, (hgeVector){0}));
        points[i] = object->tile
                        ? place_point(&picture, i == 1 || i == 2 ? size.x : 0, i > 1 ? size.y : 0)
                        : hgeVector_Add(hgeVector_Rotate(point, object->rotation), place);
    }
    object->points = points;
    object->bounds = hge_bounds_of(points, object->point_count);
}

static hgeMapObject read_object(Loader *loader, const Node *node, const Layer *layer,
                                hgeVector offset)
{
    Reading *reading = &loader->reading;
    Source source = find_source(loader, node);
    const char *name = hge_node_text(holder(&source, "name"), "name", "");
    hgeMapObject object = {.id = hge_node_int(reading, node, "id", 0, INT32_MAX, 0),
                           .name = hge_keep_string(reading, name),
                           .layer = layer ? &layer->public : NULL,
                           .x = hge_node_float(reading, node, "x", 0),
                           .y = hge_node_float(reading, node, "y", 0),
                           .width = get_float(reading, &source, "width"),
                           .height = get_float(reading, &source, "height"),
                           .rotation = get_float(reading, &source, "rotation") * (TURN / 360),
                           .visible =
                               hge_node_bool(reading, holder(&source, "visible"), "visible", true),
                           .text = ""};
    const Node *shape = find_shape(node, &object);
    shape = shape ? shape : find_shape(source.template, &object);
    if (!shape && layer)
        read_tile(loader, &source, &object);
    if (shape && object.kind == HGE_OBJECT_TEXT)
        read_text(reading, shape, &object);

    const hgeMapTile *tile = object.tile ? object.tile : &(const hgeMapTile){.type = ""};
    object.type =
        hge_keep_string(reading, hge_node_class(node, hge_node_class(source.template, tile->type)));
    object.properties = hge_read_properties(
        reading, node, hge_read_properties(reading, source.template, tile->properties));
    object.solid =
        hge_solidity_of(object.properties, layer ? layer->solidity : (Solidity){YES, UNSAID})
            .solid == YES;
    put_in_place(layer ? &loader->content->info : &(const hgeTileMapInfo){0}, offset, &object,
                 make_outline(reading, shape, &object));
    if (!layer)
        loader->longest_shape = max_int(loader->longest_shape, object.point_count);
    return object;
}

hgeMapObject *hge_read_objects(Loader *loader, const Node *group, const Layer *layer, int *count)
{
    const Node *list = hge_node_list(group, "objects");
    hgeMapObject *objects = hge_keep_array(&loader->reading, hge_node_count(list), sizeof *objects);
    *count = 0;
    for (const Node *node = hge_node_first(objects ? list : NULL); node; node = node->next) {
        if (hge_node_is(node, "object"))
            objects[(*count)++] =
                read_object(loader, node, layer, layer ? layer->public.offset : (hgeVector){0});
    }
    return objects;
}
