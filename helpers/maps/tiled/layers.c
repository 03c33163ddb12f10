#include "helpers/maps/tiled/tiled.h"

#include "hge/base/common.h"

#include <math.h>
#include <string.h>

// An hgeMapLayerKind, or -1 if the node is no layer.
static int kind_of(Reading *reading, const Node *node)
{
    static const char *const names[] = {"tilelayer", "objectgroup", "imagelayer", "group", NULL};
    if (node->is_value)
        return -1;
    if (!*node->name) {
        const char *type = hge_node_text(node, "type", "tilelayer");
        int kind = hge_word_index(type, names);
        if (kind < 0)
            hge_mention(reading, node,
                        "hge does not know layers of the type '%.40s', and leaves them out", type);
        return kind;
    }
    for (int kind = 0; names[kind]; kind++) {
        if (strcmp(node->name, kind == HGE_LAYER_TILES ? "layer" : names[kind]) == 0)
            return kind;
    }
    return -1;
}

static void read_image_layer(Loader *loader, const Node *node, Layer *layer)
{
    const Node *image = hge_node_find(node, "image");
    if (image && (*hge_node_text(image, "source", image->is_value ? image->text : "") ||
                  hge_node_find(image, "data")))
        layer->backdrop = hge_backdrop_of(hge_read_look(loader, node, layer->public.properties));
    layer->backdrop.repeat_x = hge_node_bool(loader->reading, node, "repeatx", false);
    layer->backdrop.repeat_y = hge_node_bool(loader->reading, node, "repeaty", false);
}

static int read_blend(Reading *reading, const Node *node)
{
    static const char *const modes[] = {"normal", "add", "multiply", "screen", NULL};
    static const int blends[] = {HGE_BLEND_ALPHA, HGE_BLEND_ADD, HGE_BLEND_MULTIPLY,
                                 HGE_BLEND_SCREEN};
    const char *mode = hge_node_text(node, "mode", "normal");
    int index = hge_word_index(mode, modes);
    if (index < 0)
        hge_mention(reading, node,
                    "the blend mode '%.20s' is drawn as normal; hge has add, multiply and screen",
                    mode);
    return blends[max_int(index, 0)];
}

static uint32_t read_tint(Reading *reading, const Node *node)
{
    uint32_t tint = hge_node_color(reading, node, "tintcolor", 0xFFFFFFFF);
    if (tint == 0xFFFFFFFF || *hge_node_text(node, "tintcolor", "") == '#')
        return tint;
    hge_mention(reading, node, "a tint colour without '#' is ignored, as it is in Tiled");
    return 0xFFFFFFFF;
}

static hgeMapLayer read_settings(Loader *loader, const Node *node, hgeMapLayerKind kind,
                                 const hgeMapLayer *group)
{
    Reading *reading = loader->reading;
    hge_mention_unknown(
        reading, node, "a layer",
        " id name class type x y width height opacity visible locked tintcolor offsetx offsety "
        "parallaxx parallaxy mode properties propertytypes data encoding compression chunks startx "
        "starty color draworder object objects image imagewidth imageheight transparentcolor "
        "repeatx repeaty layer layers objectgroup imagelayer group ");
    uint32_t tint = read_tint(reading, node);
    float alpha =
        clamp_float(hge_node_float(reading, node, "opacity", 1), 0, 1) * (float)(tint >> 24);
    // Old maps place an image layer by x and y.
    const Node *placed = kind == HGE_LAYER_IMAGE ? node : NULL;
    hgeVector offset = {
        hge_node_float(reading, node, "offsetx", hge_node_float(reading, placed, "x", 0)),
        hge_node_float(reading, node, "offsety", hge_node_float(reading, placed, "y", 0))};
    const char *type = hge_keep_string(reading, hge_node_text(node, "class", ""));
    const hgeProperties defaults = hge_class_defaults(loader, node, type, "layer");
    return (hgeMapLayer){.name = hge_keep_string(reading, hge_node_text(node, "name", "")),
                         .type = type,
                         .kind = kind,
                         .group = group,
                         .visible = hge_node_bool(reading, node, "visible", true),
                         .color = (uint32_t)lrintf(alpha) << 24 | (tint & 0xFFFFFF),
                         .offset = offset,
                         .blend = read_blend(reading, node),
                         .parallax = {hge_node_float(reading, node, "parallaxx", 1),
                                      hge_node_float(reading, node, "parallaxy", 1)},
                         .properties = hge_read_properties(loader, node, defaults)};
}

void hge_read_layers(Loader *loader, const Node *parent, const Layer *group)
{
    Reading *reading = loader->reading;
    Content *content = loader->content;
    for (const Node *node = hge_node_first(hge_node_list(parent, "layers")); node;
         node = node->next) {
        int kind = kind_of(reading, node);
        if (kind < 0)
            continue;
        Layer *layer = hge_add_layer(
            loader,
            read_settings(loader, node, (hgeMapLayerKind)kind, group ? &group->public : NULL),
            hge_read_id(loader, node));
        if (!layer)
            return;
        if (kind == HGE_LAYER_TILES)
            hge_read_cells(loader, node, layer);
        else if (kind == HGE_LAYER_OBJECTS)
            hge_read_object_layer(loader, node, layer);
        else if (kind == HGE_LAYER_IMAGE)
            read_image_layer(loader, node, layer);
        else
            hge_read_layers(loader, node, layer);
        layer->end = content->layers.count;
    }
}

void hge_count_layers(Loader *loader, const Node *parent)
{
    for (const Node *node = hge_node_first(hge_node_list(parent, "layers")); node;
         node = node->next) {
        int kind = kind_of(loader->reading, node);
        if (kind == HGE_LAYER_TILES)
            hge_count_layer(loader, node);
        else if (kind == HGE_LAYER_GROUP)
            hge_count_layers(loader, node);
    }
}
