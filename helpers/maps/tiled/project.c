// Tiled keeps classes in a project's file, and leaves their defaults out of the maps.
#include "helpers/maps/tiled/tiled.h"

#include "hge/base/file.h"

#include <string.h>

enum {
    MOST_FOLDERS_UP = 16,
    FOLDERS_ABOVE_RESOURCES = 2
};

// The first project in a folder, which is "" or ends in a slash. NULL if it has none.
static const char *project_in(Reading *reading, const char *folder, int length)
{
    const char *wildcard = hge_keep_printf(reading, "%.*s*.tiled-project", length, folder),
               *found = NULL;
    for (int on_disk = 0; on_disk < 2 && !found; on_disk++) {
        char **names = (on_disk ? hgeResource_EnumFiles : hgeResource_EnumPacked)(wildcard);
        if (names && *names)
            found = hge_keep_printf(reading, "%.*s%s", length, folder, *names);
        hgeResource_Free((void *)names);
    }
    return found;
}

static const char *find_project(Reading *reading, const char *filename)
{
    int length = (int)hge_folder_length(filename);
    for (int up = 0; up < MOST_FOLDERS_UP; up++) {
        const char *found = project_in(reading, filename, length);
        if (found || !length)
            return found;
        while (--length && !strchr("/\\", filename[length - 1]))
            continue;
    }
    return NULL;
}

// It would be read while the game is made, and be missing once that is shipped.
static void mention_project_outside(Reading *reading, const Node *node)
{
    for (int up = 1; up <= FOLDERS_ABOVE_RESOURCES; up++) {
        const char *found = project_in(reading, "../../", 3 * up);
        if (found)
            hge_mention(reading, node,
                        "the classes of %s are not read; move it in with the game's resources",
                        found);
    }
}

static void read_project(Loader *loader, const Node *wanted_by)
{
    Reading *reading = loader->reading;
    const char *filename = find_project(reading, loader->filename);
    if (!filename) {
        mention_project_outside(reading, wanted_by);
        return;
    }
    const Node *root = hge_document_load(reading, wanted_by, filename);
    for (const Node *node = hge_node_items(root, "propertyTypes"); node; node = node->next) {
        TiledClass *kept = strcmp(hge_node_text(node, "type", ""), "class") == 0
                               ? hge_scratch_array(reading, 1, sizeof *kept)
                               : NULL;
        if (!kept)
            continue;
        *kept = (TiledClass){.node = node};
        hge_remember(reading, &loader->classes, hge_node_text(node, "name", ""), kept);
    }
}

TiledClass *hge_find_class(Loader *loader, const Node *wanted_by, const char *name)
{
    if (!*name)
        return NULL;
    if (!loader->has_sought_project) {
        loader->has_sought_project = true;
        read_project(loader, wanted_by);
    }
    return hge_map_get(&loader->classes, name);
}
