// A TMX or JSON map as a whole.
#include "helpers/maps/tiled/tiled.h"

#include "helpers/maps/geometry.h"
#include "hge/base/common.h"

static bool read_lattice(Loader *loader, const Node *root)
{
    static const char *const layouts[] = {"orthogonal", "isometric", "staggered",
                                          "hexagonal",  "oblique",   NULL};
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    static const char *const axes[] = {"y", "x", NULL};
    static const char *const parities[] = {"odd", "even", NULL};
    Reading *reading = loader->reading;
    const Node *orientation = hge_node_find(root, "orientation");
    if (!hge_node_is(root, "map") || !orientation)
        return hge_refuse(reading, root, "this is not a Tiled map or world, nor an LDtk project");
    int layout = hge_word_index(orientation->text, layouts);
    if (layout < 0)
        return hge_refuse(reading, orientation, "hge does not know the orientation '%.40s'",
                          orientation->text);
    Lattice *lattice = &loader->lattice;
    *lattice =
        (Lattice){.layout = (hgeMapLayout)layout,
                  .columns = hge_node_needed_int(reading, root, "width", 0, INT32_MAX),
                  .rows = hge_node_needed_int(reading, root, "height", 0, INT32_MAX),
                  .width = hge_node_needed_int(reading, root, "tilewidth", 1, HGE_MAX_IMAGE_SIDE),
                  .height = hge_node_needed_int(reading, root, "tileheight", 1, HGE_MAX_IMAGE_SIDE),
                  .infinite = hge_node_bool(reading, root, "infinite", false)};
    if (!lattice->infinite &&
        (int64_t)max_int(lattice->columns, 1) * max_int(lattice->rows, 1) > MAX_CELLS)
        hge_refuse(reading, root, "a map of %dx%d passes the limit of 16 million tiles",
                   lattice->columns, lattice->rows);
    if (is_staggered(lattice)) {
        lattice->stagger_x = hge_node_choice(reading, root, "staggeraxis", axes);
        lattice->stagger_even = hge_node_choice(reading, root, "staggerindex", parities);
    } else {
        int order = hge_node_choice(reading, root, "renderorder", orders);
        lattice->leftwards = order & 1;
        lattice->upwards = order & 2;
    }
    if (layout == HGE_LAYOUT_HEXAGONAL)
        lattice->side = hge_node_int(reading, root, "hexsidelength", 0, HGE_MAX_IMAGE_SIDE, 0);
    if (layout == HGE_LAYOUT_OBLIQUE) {
        int x = hge_node_int(reading, root, "skewx", -HGE_MAX_IMAGE_SIDE, HGE_MAX_IMAGE_SIDE, 0),
            y = hge_node_int(reading, root, "skewy", -HGE_MAX_IMAGE_SIDE, HGE_MAX_IMAGE_SIDE, 0);
        lattice->skew = (hgeVector){(float)x, (float)y};
        if (x * y == lattice->width * lattice->height)
            hge_refuse(reading, root, "with a skew of %d, %d the cells have no area", x, y);
    }
    return !reading->failed;
}

bool hge_measure_tiled_map(Loader *loader, const Node *root)
{
    if (read_lattice(loader, root))
        hge_count_layers(loader, root);
    return !loader->reading->failed;
}

static void read_tilesets(Loader *loader, const Node *root)
{
    loader->numbered.count = 0;
    for (const Node *node = hge_node_first(hge_node_list(root, "tilesets")); node;
         node = node->next) {
        if (!hge_node_is(node, "tileset"))
            continue;
        NumberedSet numbered = {
            hge_node_needed_int(loader->reading, node, "firstgid", 1, GLOBAL_ID_MASK),
            hge_read_tileset(loader, node)};
        loader->reading->failed |= !numbered.set || !ARRAY_PUSH(loader->numbered, numbered);
    }
}

// An infinite map is as large as its tiles reach.
static hgeRect find_bounds(const Loader *loader, int first_layer, hgeVector origin)
{
    const Lattice *lattice = &loader->lattice;
    hgeRect bounds = {0};
    for (int i = first_layer; lattice->infinite && i < loader->content->layers.count; i++) {
        const Layer *layer = loader->content->layers.items[i];
        if (layer->grid.count)
            widen_rect(&bounds, hge_layer_bounds(layer, origin));
    }
    CellRange all = {0, 0, lattice->columns - 1, lattice->rows - 1};
    return bounds.is_set ? bounds
                         : moved_rect(hge_bounds_of_cells(lattice, all), origin.x, origin.y);
}

void hge_read_tiled_map(Loader *loader, const Node *root, hgeMapLevel *level)
{
    Reading *reading = loader->reading;
    Content *content = loader->content;
    if (!(level ? read_lattice : hge_measure_tiled_map)(loader, root))
        return;
    hge_mention_unknown(
        reading, root, "a map",
        " version tiledversion type class orientation renderorder compressionlevel width height "
        "tilewidth tileheight skewx skewy hexsidelength staggeraxis staggerindex parallaxoriginx "
        "parallaxoriginy backgroundcolor nextlayerid nextobjectid infinite editorsettings "
        "properties propertytypes tileset tilesets layer layers objectgroup imagelayer group "
        "xmlns:xsi xmlns xsi:schemaLocation ");
    hgeVector origin = level ? (hgeVector){level->bounds.x1, level->bounds.y1} : (hgeVector){0};
    loader->parallax_origin =
        (hgeVector){origin.x + hge_node_float(reading, root, "parallaxoriginx", 0),
                    origin.y + hge_node_float(reading, root, "parallaxoriginy", 0)};
    hge_describe_map(loader, origin, hge_node_color(reading, root, "backgroundcolor", 0));
    const char *type = hge_keep_string(reading, hge_node_text(root, "class", ""));
    hgeProperties properties =
        hge_read_properties(loader, root, hge_class_defaults(loader, root, type, "map"));
    int first_layer = content->layers.count;
    Layer *group = NULL;
    if (level) {
        group = hge_add_layer(loader,
                              (hgeMapLayer){.name = level->name,
                                            .type = type,
                                            .kind = HGE_LAYER_GROUP,
                                            .visible = true,
                                            .color = 0xFFFFFFFF,
                                            .offset = origin,
                                            .parallax = {1, 1},
                                            .properties = properties},
                              0);
    }
    if (!level || loader->options->level) {
        content->info.type = type;
        content->info.properties = properties;
    }
    read_tilesets(loader, root);
    if (group) // a map's own properties do not make its layers solid
        group->solidity = (Solidity){0};
    if (!reading->failed)
        hge_read_layers(loader, root, group);
    hgeRect bounds = find_bounds(loader, first_layer, origin);
    widen_rect(&content->info.bounds, bounds);
    if (group) {
        group->end = content->layers.count;
        level->group = &group->public;
        level->bounds = bounds;
    }
}
