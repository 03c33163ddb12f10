#include "helpers/maps/tiled/tiled.h"

#include "helpers/maps/properties.h"
#include "hge/base/text.h"

#include <string.h>

enum {
    DEEPEST_CLASS = 32,
    MOST_CLASS_MEMBERS = 65536 // with those of the classes in it
};

const char *hge_node_class(const Node *node, const char *fallback)
{
    const char *name = hge_node_text(node, "class", "");
    name = *name ? name : hge_node_text(node, "type", "");
    return *name ? name : fallback;
}

static hgeProperties read_list(Loader *loader, const Node *list, bool named_by_keys,
                               hgeProperties inherited);

static hgeProperty read_typed(Loader *loader, const Node *node, hgeProperties inherited);

// `list` is a JSON array, or the element that holds the items.
static hgeProperties read_items(Loader *loader, const Node *list)
{
    hgeProperty *items = hge_keep_array(loader->reading, hge_node_count(list), sizeof *items);
    int count = 0;
    for (const Node *node = items ? list->first : NULL; node; node = node->next) {
        if (!hge_node_is(node, "item"))
            continue;
        items[count] = read_typed(loader, node, (hgeProperties){0});
        items[count].name = hge_keep_printf(loader->reading, "%d", count);
        count++;
    }
    return (hgeProperties){items, count};
}

// JSON gives the members of a class, and old maps all properties, as bare names and values.
static hgeProperty read_bare(Loader *loader, const Node *node, hgeProperties inherited)
{
    Reading *reading = loader->reading;
    hgeProperty property = {hge_keep_string(reading, node->name),
                            hge_keep_string(reading, node->text),
                            HGE_PROPERTY_STRING,
                            0,
                            {0}};
    if (node->is_array) {
        property.type = HGE_PROPERTY_LIST;
        property.members = read_items(loader, node);
    } else if (!node->is_value) {
        property.type = HGE_PROPERTY_CLASS;
        property.members = read_list(loader, node, true, inherited);
    } else if (hge_text_to_number(node->text, &property.number)) {
        property.type = strpbrk(node->text, ".eE") ? HGE_PROPERTY_FLOAT : HGE_PROPERTY_INT;
    } else if (hge_property_number(node->text, &property.number)) {
        property.type = HGE_PROPERTY_BOOL;
    }
    return property;
}

static hgeProperty read_typed(Loader *loader, const Node *node, hgeProperties inherited)
{
    Reading *reading = loader->reading;
    static const char *const types[] = {"string", "int",    "float", "bool", "color",
                                        "file",   "object", "class", "list", NULL};
    const Node *value = hge_node_find(node, "value");
    const char *text = value ? value->text : node->text;
    hgeProperty property = {.name = hge_keep_string(reading, hge_node_text(node, "name", "")),
                            .type = (hgePropertyType)hge_node_choice(reading, node, "type", types),
                            .text = ""};
    uint32_t color = 0;
    bool valid = true;
    if (property.type == HGE_PROPERTY_LIST) {
        property.members = read_items(loader, value ? value : node);
        return property;
    }
    if (property.type == HGE_PROPERTY_CLASS) {
        // A project spells it otherwise than a map does.
        const char *type =
            hge_node_text(node, "propertytype", hge_node_text(node, "propertyType", ""));
        inherited = inherited.count ? inherited : hge_class_defaults(loader, node, type, NULL);
        property.members =
            read_list(loader, value ? value : hge_node_find(node, "properties"), value, inherited);
        return property;
    }
    property.text = property.type == HGE_PROPERTY_FILE ? hge_keep_path(reading, node, text)
                                                       : hge_keep_string(reading, text);
    if (property.type == HGE_PROPERTY_COLOR) {
        valid = hge_text_to_color(text, &color);
        property.number = color;
    } else if (property.type != HGE_PROPERTY_STRING && property.type != HGE_PROPERTY_FILE) {
        valid = hge_property_number(text, &property.number);
    }
    if (property.type == HGE_PROPERTY_OBJECT && property.number != 0 && loader->id_base) {
        property.number += loader->id_base;
        property.text = hge_keep_printf(reading, "%.0f", property.number);
    }
    if (!valid && *text)
        hge_refuse(reading, node, "the property '%s' is of type %s, which '%.*s' is not",
                   property.name, types[property.type], hge_quotable_length(text, strlen(text)),
                   text);
    return property;
}

static hgeProperties read_list(Loader *loader, const Node *list, bool named_by_keys,
                               hgeProperties inherited)
{
    Reading *reading = loader->reading;
    int own = hge_node_count(list);
    hgeProperty *items = own ? hge_keep_array(reading, own + inherited.count, sizeof *items) : NULL;
    if (!items)
        return inherited;
    int count = inherited.count;
    for (int i = 0; i < count; i++)
        items[i] = inherited.items[i];
    for (const Node *node = hge_node_first(list); node; node = node->next) {
        bool bare = named_by_keys || node->is_value;
        const char *name = bare ? node->name : hge_node_text(node, "name", "");
        const hgeProperty *old = hge_find_property(inherited, name, strlen(name));
        items[old ? old - inherited.items : count++] =
            (bare ? read_bare : read_typed)(loader, node, old ? old->members : (hgeProperties){0});
    }
    return (hgeProperties){items, count};
}

hgeProperties hge_read_properties(Loader *loader, const Node *owner, hgeProperties inherited)
{
    return read_list(loader, hge_node_find(owner, "properties"), false, inherited);
}

// Gives what is left of `room`, or less than 0 as soon as that is used up.
static int room_after(hgeProperties properties, int room)
{
    for (int i = 0; i < properties.count && room >= 0; i++)
        room = room_after(properties.items[i].members, room - 1);
    return room;
}

static bool is_usable_as(const Node *definition, const char *use)
{
    const Node *uses = use ? hge_node_find(definition, "useAs") : NULL;
    for (const Node *node = hge_node_first(uses); node; node = node->next) {
        if (strcmp(node->text, use) == 0)
            return true;
    }
    return !uses;
}

hgeProperties hge_class_defaults(Loader *loader, const Node *wanted_by, const char *name,
                                 const char *use)
{
    Reading *reading = loader->reading;
    TiledClass *found = reading->failed ? NULL : hge_find_class(loader, wanted_by, name);
    if (!found || !is_usable_as(found->node, use))
        return (hgeProperties){0};
    if (found->is_read)
        return found->defaults;
    if (++loader->class_depth > DEEPEST_CLASS)
        hge_refuse(
            reading, found->node,
            "the class '%.60s' holds itself, or passes the limit of %d classes within each other",
            name, DEEPEST_CLASS);
    else
        found->defaults =
            read_list(loader, hge_node_find(found->node, "members"), false, (hgeProperties){0});
    loader->class_depth--;
    found->is_read = true;
    if (!reading->failed && room_after(found->defaults, MOST_CLASS_MEMBERS) < 0)
        hge_refuse(reading, found->node, "the class '%.60s' passes the limit of %d members", name,
                   MOST_CLASS_MEMBERS);
    return found->defaults;
}

hgeProperties hge_inherited_by_object(Loader *loader, const Node *node, const char *type,
                                      const hgeMapTile *tile)
{
    const hgeProperties defaults = hge_class_defaults(loader, node, type, "object"),
                        of_tile = hge_class_defaults(loader, node, tile->type, "tile");
    if (defaults.items == of_tile.items || (!defaults.count && strcmp(type, tile->type) == 0))
        return tile->properties;
    if (!tile->properties.count)
        return defaults;
    hgeProperty *items =
        hge_keep_array(loader->reading, defaults.count + tile->properties.count, sizeof *items);
    if (!items)
        return defaults;
    int count = defaults.count;
    for (int i = 0; i < count; i++)
        items[i] = defaults.items[i];
    for (int i = 0; i < tile->properties.count; i++) {
        const hgeProperty *own = &tile->properties.items[i];
        // The defaults come first, and one that the tile has not set still has the class's string.
        if (i < of_tile.count && own->name == of_tile.items[i].name)
            continue;
        const hgeProperty *old = hge_find_property(defaults, own->name, strlen(own->name));
        items[old ? old - defaults.items : count++] = *own;
    }
    return (hgeProperties){items, count};
}
