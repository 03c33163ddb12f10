// What objects and the collision shapes of tiles have in common.
#include "helpers/maps/tiled/tiled.h"

#include "helpers/maps/geometry.h"
#include "hge/base/common.h"
#include "hge/base/number.h"

#include <math.h>
#include <string.h>

enum {
    ELLIPSE_POINTS = 24
};

int hge_read_id(Loader *loader, const Node *node)
{
    int id = hge_node_int(loader->reading, node, "id", 0,
                          loader->content->levels.count ? IDS_IN_A_MAP - 1 : INT32_MAX, 0);
    return id ? id + loader->id_base : 0;
}

const Node *hge_source_of(const ObjectSource *source, const char *name)
{
    return hge_node_find(source->own, name) ? source->own : source->template;
}

static float get_float(Reading *reading, const ObjectSource *source, const char *name)
{
    return hge_node_float(reading, hge_source_of(source, name), name, 0);
}

static ObjectSource find_source(Loader *loader, const Node *node)
{
    Reading *reading = loader->reading;
    ObjectSource source = {.own = node};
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

// Sets the shape, and gives the node that describes it.
static const Node *find_shape(const Node *node, hgeMapObject *object)
{
    static const char *const names[] = {
        [HGE_OBJECT_ELLIPSE] = "ellipse", [HGE_OBJECT_POINT] = "point",
        [HGE_OBJECT_POLYGON] = "polygon", [HGE_OBJECT_POLYLINE] = "polyline",
        [HGE_OBJECT_TEXT] = "text",       [HGE_OBJECT_CAPSULE] = "capsule"};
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

// Two half circles, on the shorter sides.
static hgeVector capsule_point(const hgeMapObject *object, int index)
{
    bool is_second = index > ELLIPSE_POINTS / 2, is_tall = object->height > object->width;
    float radius = fminf(object->width, object->height) / 2,
          angle = TURN * (float)(index - is_second) / ELLIPSE_POINTS - (is_tall ? 0 : TURN / 4);
    hgeVector centre = is_second ? (hgeVector){radius, radius}
                                 : (hgeVector){object->width - radius, object->height - radius};
    return (hgeVector){centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
}

static hgeVector outline_point(const hgeMapObject *object, int index)
{
    if (object->kind == HGE_OBJECT_CAPSULE)
        return capsule_point(object, index);
    float angle = TURN * (float)index / ELLIPSE_POINTS;
    hgeVector share = object->kind == HGE_OBJECT_ELLIPSE
                          ? (hgeVector){(1 + cosf(angle)) / 2, (1 + sinf(angle)) / 2}
                          : (hgeVector){index == 1 || index == 2 ? 1 : 0, index > 1 ? 1 : 0};
    return (hgeVector){share.x * object->width, share.y * object->height};
}

// From the object's own position, and not yet turned.
static hgeVector *make_outline(Reading *reading, const Node *shape, const hgeMapObject *object,
                               int *count)
{
    static const int counts[] = {
        [HGE_OBJECT_RECTANGLE] = 4, [HGE_OBJECT_ELLIPSE] = ELLIPSE_POINTS,
        [HGE_OBJECT_POINT] = 1,     [HGE_OBJECT_TILE] = 4,
        [HGE_OBJECT_TEXT] = 4,      [HGE_OBJECT_CAPSULE] = ELLIPSE_POINTS + 2};
    if (!counts[object->kind])
        return read_points(reading, shape, count);
    hgeVector *points = hge_keep_array(reading, counts[object->kind], sizeof *points);
    *count = points ? counts[object->kind] : 0;
    for (int i = 0; i < *count; i++)
        points[i] = outline_point(object, i);
    return points;
}

// The layout bends shapes, but tiles and texts stay upright.
static void put_in_place(Reading *reading, const Node *shape, const Layer *layer,
                         hgeMapObject *object)
{
    const Lattice *lattice = layer ? &layer->lattice : &(const Lattice){0};
    int count = 0;
    hgeVector *points = make_outline(reading, shape, object, &count),
              origin = hge_object_to_world(lattice, (hgeVector){0});
    if (object->tile) {
        hgeMapObject upright = {.tile = object->tile,
                                .width = object->width,
                                .height = object->height,
                                .flips = object->flips,
                                .pivot = object->pivot};
        hgeVector size = size_of((const Tile *)object->tile);
        Placement picture = hge_place_as_object(&upright, size);
        for (int i = 0; i < count; i++)
            points[i] = place_point(&picture, i == 1 || i == 2 ? size.x : 0, i > 1 ? size.y : 0);
    }
    for (int i = 0; !object->tile && object->kind != HGE_OBJECT_TEXT && i < count; i++)
        points[i] = hgeVector_Subtract(hge_object_to_world(lattice, points[i]), origin);
    hgeVector place = hge_object_to_world(lattice, (hgeVector){object->x, object->y});
    object->x = place.x + (layer ? layer->public.offset.x : 0);
    object->y = place.y + (layer ? layer->public.offset.y : 0);
    hge_outline_object(object, points, count);
}

ObjectSource hge_begin_object(Loader *loader, const Node *node, hgeMapObject *object)
{
    Reading *reading = loader->reading;
    ObjectSource source = find_source(loader, node);
    for (int i = 0; i < 2; i++)
        hge_mention_unknown(
            reading, i ? source.template : node, "an object",
            " id name type class x y width height rotation opacity gid visible template properties "
            "propertytypes ellipse capsule point polygon polyline text ");
    *object = (hgeMapObject){
        .id = hge_read_id(loader, node),
        .name = hge_keep_string(reading, hge_node_text(hge_source_of(&source, "name"), "name", "")),
        .x = hge_node_float(reading, node, "x", 0),
        .y = hge_node_float(reading, node, "y", 0),
        .width = get_float(reading, &source, "width"),
        .height = get_float(reading, &source, "height"),
        .rotation = get_float(reading, &source, "rotation") * (TURN / 360),
        .visible = hge_node_bool(reading, hge_source_of(&source, "visible"), "visible", true),
        .opacity = clamp_float(
            hge_node_float(reading, hge_source_of(&source, "opacity"), "opacity", 1), 0, 1),
        .text = "",
        .iid = ""};
    source.shape = find_shape(node, object);
    source.shape = source.shape ? source.shape : find_shape(source.template, object);
    return source;
}

void hge_finish_object(Loader *loader, const ObjectSource *source, const Layer *layer,
                       hgeMapObject *object)
{
    const hgeMapTile *tile = object->tile ? object->tile : &(const hgeMapTile){.type = ""};
    object->layer = layer ? &layer->public : NULL;
    object->type = hge_keep_string(
        loader->reading, hge_node_class(source->own, hge_node_class(source->template, tile->type)));
    const hgeProperties inherited =
        hge_inherited_by_object(loader, source->own, object->type, tile);
    object->properties = hge_read_properties(
        loader, source->own, hge_read_properties(loader, source->template, inherited));
    Solidity solidity =
        hge_solidity_of(object->properties, layer ? layer->solidity : (Solidity){YES, UNSAID});
    object->solid = solidity.solid == YES;
    object->one_way = solidity.one_way == YES;
    put_in_place(loader->reading, source->shape, layer, object);
}
