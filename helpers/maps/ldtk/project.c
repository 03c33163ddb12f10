// An .ldtk file as a whole: its worlds, and where their levels lie.
#include "helpers/maps/ldtk/ldtk.h"

#include "hge/base/common.h"

#include <math.h>
#include <string.h>

enum {
    FARTHEST = 1000000000
};

static void index_definitions(Project *project)
{
    Reading *reading = project->loader->reading;
    const Node *definitions = hge_node_find(project->root, "defs");
    for (const Node *node = hge_node_items(definitions, "layers"); node; node = node->next)
        hge_remember(reading, &project->definitions, hge_node_text(node, "uid", "?"), node);
    for (const Node *node = hge_node_items(definitions, "tilesets"); node; node = node->next) {
        Atlas *atlas = hge_scratch_array(reading, 1, sizeof *atlas);
        if (!atlas)
            return;
        atlas->node = node;
        hge_remember(reading, &project->atlases, hge_node_text(node, "uid", "?"), atlas);
    }
}

// That of its first layer with cells, or else the project's default.
static Lattice lattice_of(Project *project, const Node *level, hgeRect bounds)
{
    Reading *reading = project->loader->reading;
    const Node *layer = hge_node_items(level, "layerInstances");
    while (layer && strcmp(hge_node_text(layer, "__type", ""), "Entities") == 0)
        layer = layer->next;
    int side = hge_node_int(
        reading, layer, "__gridSize", 1, HGE_MAX_IMAGE_SIDE,
        hge_node_int(reading, project->root, "defaultGridSize", 1, HGE_MAX_IMAGE_SIDE, 16));
    return (Lattice){.columns = (int)ceilf((bounds.x2 - bounds.x1) / (float)side),
                     .rows = (int)ceilf((bounds.y2 - bounds.y1) / (float)side),
                     .width = side,
                     .height = side};
}

static void read_level(Project *project, const Node *node, hgeMapLevel *level)
{
    Loader *loader = project->loader;
    Reading *reading = loader->reading;
    const Node *path = hge_node_find(node, "externalRelPath");
    if (path && !hge_node_find(node, "layerInstances"))
        node = hge_document_load(reading, path, hge_keep_path(reading, path, path->text));
    if (!node)
        return;
    hge_mention_unknown(
        reading, node, "a level",
        " __header__ identifier iid uid worldX worldY worldDepth pxWid pxHei __bgColor bgColor "
        "useAutoIdentifier bgRelPath bgPos bgPivotX bgPivotY __smartColor __bgPos externalRelPath "
        "fieldInstances layerInstances __neighbours ");
    hgeVector origin = {level->bounds.x1, level->bounds.y1};
    loader->lattice = lattice_of(project, node, level->bounds);
    hge_describe_map(loader, origin, hge_node_color(reading, node, "__bgColor", 0));
    Layer *group = hge_add_layer(
        loader,
        (hgeMapLayer){.name = level->name,
                      .type = "Level",
                      .kind = HGE_LAYER_GROUP,
                      .visible = true,
                      .color = 0xFFFFFFFF,
                      .offset = origin,
                      .parallax = {1, 1},
                      .properties = hge_read_fields(project, node)},
        hge_ldtk_id(project, hge_keep_printf(reading, "%s/%s", level->world, level->name)));
    if (!group)
        return;
    level->group = &group->public;
    hge_read_ldtk_layers(project, node, level);
    group->end = loader->content->layers.count;
    widen_rect(&loader->content->info.bounds, level->bounds);
    if (loader->options->level)
        loader->content->info.properties = group->public.properties;
}

// In a linear layout the levels have no places of their own, and are put end to end.
static void read_world(Project *project, const Node *world, const char *name,
                       const char *first_world)
{
    Loader *loader = project->loader;
    Reading *reading = loader->reading;
    const char *layout = hge_node_text(world, "worldLayout", "");
    bool in_a_row = strcmp(layout, "LinearHorizontal") == 0,
         in_a_column = strcmp(layout, "LinearVertical") == 0;
    hgeRect last = {0};
    for (const Node *node = hge_node_items(world, "levels"); node && !reading->failed;
         node = node->next) {
        float x = hge_node_float(reading, node, "worldX", 0),
              y = hge_node_float(reading, node, "worldY", 0);
        if (in_a_row || in_a_column) {
            x = in_a_row ? last.x2 : 0;
            y = in_a_column ? last.y2 : 0;
        }
        last =
            hgeRect_Make(x, y, x + (float)hge_node_needed_int(reading, node, "pxWid", 0, FARTHEST),
                         y + (float)hge_node_needed_int(reading, node, "pxHei", 0, FARTHEST));
        hgeMapLevel level = {hge_keep_string(reading, hge_node_text(node, "identifier", "")), name,
                             hge_node_int(reading, node, "worldDepth", -FARTHEST, FARTHEST, 0),
                             last, NULL};
        if (hge_add_level(loader, node, level, first_world))
            read_level(project, node,
                       &loader->content->levels.items[loader->content->levels.count - 1]);
    }
}

void hge_read_ldtk_project(Loader *loader, const Node *root)
{
    Reading *reading = loader->reading;
    if (!hge_node_find(root, "defs")) {
        hge_refuse(reading, root, "this is not an LDtk project: it has no 'defs'");
        return;
    }
    Project project = {.loader = loader, .root = root};
    index_definitions(&project);
    const Node *first = hge_node_items(root, "worlds");
    if (!first)
        read_world(&project, root, "", "");
    for (const Node *world = first; world; world = world->next)
        read_world(&project, world,
                   hge_keep_string(reading, hge_node_text(world, "identifier", "")),
                   hge_node_text(first, "identifier", ""));
    Map *maps[] = {&project.definitions, &project.atlases, &project.int_grids,
                   &project.parts,       &project.ids,     &project.taken_ids};
    for (int i = 0; i < COUNT_OF(maps); i++)
        hge_map_free(maps[i]);
}
