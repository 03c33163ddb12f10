// A .world file: maps that are listed with their places, or found by patterns in their names.
#include "helpers/maps/tiled/tiled.h"

#include "helpers/maps/tiled/patterns.h"
#include "hge/base/file.h"

#include <math.h>
#include <string.h>

typedef struct World {
    Loader *loader;
    const Node *node;          // the entry or the pattern that is being read
    ARRAY(const Node *) roots; // for each level; NULL if it is not to be loaded
    Map matched;               // by this pattern
} World;

static void add_map(World *world, const char *name, hgeRect place)
{
    Loader *loader = world->loader;
    Reading *reading = loader->reading;
    const char *filename = hge_keep_path(reading, world->node, name),
               *base = name + hge_folder_length(name), *dot = strrchr(base, '.');
    hgeMapLevel level = {.name = hge_keep_printf(reading, "%.*s",
                                                 (int)(dot ? (size_t)(dot - base) : strlen(base)),
                                                 base),
                         .world = "",
                         .bounds = place};
    const Node *root = NULL;
    if (hge_add_level(loader, world->node, level, "")) {
        // Tiled keeps the entry of a map that has been deleted, and shows the rest.
        if (loader->options->level || hgeResource_Exists(filename))
            root = hge_document_load(reading, world->node, filename);
        else if (hge_need_file(reading, NULL, filename))
            hge_mention(reading, world->node, "there is no file '%s', so that map is left out",
                        filename);
    }
    if (root)
        hge_measure_tiled_map(loader, root);
    reading->failed |= !ARRAY_PUSH(world->roots, root);
}

static void add_listed(World *world)
{
    Reading *reading = world->loader->reading;
    const Node *node = world->node;
    float x = hge_node_float(reading, node, "x", 0), y = hge_node_float(reading, node, "y", 0);
    hge_mention_unknown(reading, node, "a world's map", " fileName x y width height ");
    const char *name = hge_node_text(node, "fileName", "");
    if (*name)
        add_map(world, name,
                hgeRect_Make(x, y, x + hge_node_float(reading, node, "width", 0),
                             y + hge_node_float(reading, node, "height", 0)));
    else
        hge_refuse(reading, node, "'fileName' is missing here");
}

static void add_matched(const char *name, double column, double row, void *user)
{
    World *world = user;
    Reading *reading = world->loader->reading;
    const Node *node = world->node;
    if (hge_map_get(&world->matched, name)) // both on the disk and in a pack
        return;
    hge_remember(reading, &world->matched, name, world);
    float across = hge_node_float(reading, node, "multiplierX", 1),
          down = hge_node_float(reading, node, "multiplierY", 1),
          x = (float)column * across + hge_node_float(reading, node, "offsetX", 0),
          y = (float)row * down + hge_node_float(reading, node, "offsetY", 0);
    if (fmaxf(fabsf(x), fabsf(y)) > 1e9f)
        hge_refuse(reading, node, "'%s' would lie beyond the limit of a billion pixels", name);
    else
        add_map(world, name,
                hgeRect_Make(x, y, x + hge_node_float(reading, node, "mapWidth", fabsf(across)),
                             y + hge_node_float(reading, node, "mapHeight", fabsf(down))));
}

static void add_by_pattern(World *world)
{
    Reading *reading = world->loader->reading;
    const Node *pattern = hge_node_find(world->node, "regexp");
    hge_mention_unknown(reading, world->node, "a world's pattern",
                        " regexp multiplierX multiplierY offsetX offsetY mapWidth mapHeight ");
    if (!pattern)
        hge_refuse(reading, world->node, "'regexp' is missing here");
    const char *wildcard = hge_keep_path(reading, world->node, "*");
    for (int packed = 0; packed < 2 && !reading->failed; packed++) {
        char **names = (packed ? hgeResource_EnumPacked : hgeResource_EnumFiles)(wildcard);
        if (names)
            hge_match_names(reading, pattern, names, add_matched, world);
        hgeResource_Free((void *)names);
    }
    hge_map_free(&world->matched);
}

// Every map is measured before any is decoded, so a world that is too large is refused at once.
void hge_read_tiled_world(Loader *loader, const Node *root)
{
    Reading *reading = loader->reading;
    World world = {.loader = loader};
    hge_mention_unknown(reading, root, "a world",
                        " type maps patterns onlyShowAdjacentMaps properties ");
    if (!hge_node_find(root, "maps") && !hge_node_find(root, "patterns"))
        hge_refuse(reading, root, "this is not a Tiled world: it has no 'maps' or 'patterns'");
    for (world.node = hge_node_items(root, "maps"); world.node && !reading->failed;
         world.node = world.node->next)
        add_listed(&world);
    for (world.node = hge_node_items(root, "patterns"); world.node && !reading->failed;
         world.node = world.node->next)
        add_by_pattern(&world);
    loader->content->info.properties = hge_read_properties(loader, root, (hgeProperties){0});
    for (int i = 0; i < world.roots.count && !reading->failed; i++) {
        loader->id_base = i * IDS_IN_A_MAP;
        if (world.roots.items[i])
            hge_read_tiled_map(loader, world.roots.items[i], &loader->content->levels.items[i]);
    }
    ARRAY_FREE(world.roots);
}
