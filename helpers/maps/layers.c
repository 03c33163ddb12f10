#include "helpers/maps/load.h"

#include "hge/base/common.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// An hgeMapLayerKind, or -1 if the node is no layer.
static int kind_of(Reading *reading, const Node *node)
{
    static const char *const names[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
    if (node->is_value)
        return -1;
    if (!*node->name)
        return hge_node_choice(reading, node, "type", names);
    for (int kind = 0; names[kind]; kind++) {
        if (strcmp(node->name, kind == HGE_LAYER_TILES ? "layer" : names[kind]) == 0)
            return kind;
    }
    return -1;
}

static int compare_depths(const void *first, const void *second)
{
    const hgeMapObject *a = *(const hgeMapObject *const *)first,
                       *b = *(const hgeMapObject *const *)second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a > b) - (a < b);
}

static void read_object_layer(Loader *loader, const Node *node, Layer *layer)
{
    static const char *const orders[] = {"topdown", "index", NULL};
    Reading *reading = &loader->reading;
    hgeMapObject *objects = hge_read_objects(loader, node, layer, &layer->public.object_count);
    layer->public.objects = objects;
    layer->drawn = hge_keep_array(reading, layer->public.object_count, sizeof(hgeMapObject *));
    for (int i = 0; layer->drawn && i < layer->public.object_count; i++) {
        reading->failed |= !ARRAY_PUSH(loader->content->objects, &objects[i]);
        layer->solid_count += objects[i].solid;
        if (objects[i].tile)
            layer->drawn[layer->drawn_count++] = &objects[i];
    }
    if (hge_node_choice(reading, node, "draworder", orders) == 0 && layer->drawn)
        qsort(layer->drawn, (size_t)layer->drawn_count, sizeof(hgeMapObject *), compare_depths);
}

static void read_image_layer(Loader *loader, const Node *node, Layer *layer)
{
    const Node *image = hge_node_find(node, "image");
    layer->repeat_x = hge_node_bool(&loader->reading, node, "repeatx", false);
    layer->repeat_y = hge_node_bool(&loader->reading, node, "repeaty", false);
    if (image && (*hge_node_text(image, "source", image->text) || hge_node_find(image, "data")))
        layer->look = hge_read_look(
            loader, node, layer->public.properties, NULL,
            (Layout){.ring_x = !layer->repeat_x, .ring_y = !layer->repeat_y, .columns = 1});
}

static hgeMapLayer read_settings(Reading *reading, const Node *node, hgeMapLayerKind kind,
                                 const hgeMapLayer *group)
{
    uint32_t tint = hge_node_color(reading, node, "tintcolor", 0xFFFFFFFF);
    float alpha =
        clamp_float(hge_node_float(reading, node, "opacity", 1), 0, 1) * (float)(tint >> 24);
    // Old maps place an image layer by x and y.
    const Node *placed = kind == HGE_LAYER_IMAGE ? node : NULL;
    hgeVector offset = {
        hge_node_float(reading, node, "offsetx", hge_node_float(reading, placed, "x", 0)),
        hge_node_float(reading, node, "offsety", hge_node_float(reading, placed, "y", 0))};
    hgeVector parallax = group ? group->parallax : (hgeVector){1, 1};
    const char *mode = hge_node_text(node, "mode", "normal");
    if (strcmp(mode, "normal") != 0)
        hge_warning_at(node->place, "the blend mode '%.20s' is drawn as normal", mode);
    return (hgeMapLayer){.name = hge_keep_string(reading, hge_node_text(node, "name", "")),
                         .type = hge_keep_string(reading, hge_node_text(node, "class", "")),
                         .kind = kind,
                         .group = group,
                         .visible = hge_node_bool(reading, node, "visible", true),
                         .color = (uint32_t)lrintf(alpha) << 24 | (tint & 0xFFFFFF),
                         .offset = group ? hgeVector_Add(group->offset, offset) : offset,
                         .parallax = {parallax.x * hge_node_float(reading, node, "parallaxx", 1),
                                      parallax.y * hge_node_float(reading, node, "parallaxy", 1)},
                         .properties = hge_read_properties(reading, node, (hgeProperties){0})};
}

void hge_read_layers(Loader *loader, const Node *parent, const Layer *group)
{
    Reading *reading = &loader->reading;
    Content *content = loader->content;
    for (const Node *node = hge_node_first(hge_node_list(parent, "layers")); node;
         node = node->next) {
        int kind = kind_of(reading, node);
        if (kind < 0)
            continue;
        Layer *layer = hge_keep_array(reading, 1, sizeof *layer);
        if (!layer || !ARRAY_PUSH(content->layers, layer)) {
            reading->failed = true;
            return;
        }
        *layer = (Layer){.public = read_settings(reading, node, (hgeMapLayerKind)kind,
                                                 group ? &group->public : NULL),
                         .content = content,
                         .id = hge_node_int(reading, node, "id", 0, INT32_MAX, 0),
                         .index = content->layers.count - 1};
        layer->solidity =
            hge_solidity_of(layer->public.properties, group ? group->solidity : (Solidity){0});
        if (kind == HGE_LAYER_TILES)
            hge_read_cells(loader, node, layer);
        else if (kind == HGE_LAYER_OBJECTS)
            read_object_layer(loader, node, layer);
        else if (kind == HGE_LAYER_IMAGE)
            read_image_layer(loader, node, layer);
        else
            hge_read_layers(loader, node, layer);
        layer->end = content->layers.count;
    }
}
