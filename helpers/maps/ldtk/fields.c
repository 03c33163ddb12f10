// LDtk's fields and tags, as properties.
#include "helpers/maps/ldtk/ldtk.h"

#include "helpers/maps/properties.h"
#include "hge/base/number.h"
#include "hge/base/utf8.h"

#include <stdio.h>
#include <string.h>

int hge_ldtk_id(Project *project, const char *iid)
{
    Reading *reading = project->loader->reading;
    int *id = *iid ? hge_map_get(&project->ids, iid) : NULL;
    if (id || !*iid || !(id = hge_scratch_array(reading, 1, sizeof *id)))
        return id ? *id : 0;
    uint32_t hash = 2166136261u; // FNV-1a
    for (const char *at = iid; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 16777619u;
    char key[16];
    do {
        *id = (int)(hash++ % INT32_MAX) + 1;
        snprintf(key, sizeof key, "%d", *id);
    } while (hge_map_get(&project->taken_ids, key));
    hge_remember(reading, &project->taken_ids, key, id);
    hge_remember(reading, &project->ids, iid, id);
    return *id;
}

static bool is_type(const char *type, const char *name)
{
    size_t length = strlen(name);
    return strncmp(type, name, length) == 0 && strchr(">.", type[length]);
}

// A point or a tile, whose members are numbers.
static hgeProperties read_members(Reading *reading, const Node *value)
{
    hgeProperty *items = hge_keep_array(reading, hge_node_count(value), sizeof *items);
    int count = 0;
    for (const Node *node = items ? value->first : NULL; node; node = node->next) {
        hgeProperty *item = &items[count++];
        *item = (hgeProperty){.name = hge_keep_string(reading, node->name),
                              .text = hge_keep_string(reading, node->text)};
        item->type =
            hge_text_to_number(node->text, &item->number) ? HGE_PROPERTY_INT : HGE_PROPERTY_STRING;
    }
    return (hgeProperties){items, count};
}

static hgeProperty read_value(Project *project, const Node *value, const char *type)
{
    Reading *reading = project->loader->reading;
    hgeProperty property = {.text = hge_keep_string(reading, value->text)};
    uint32_t color = 0;
    if (value->is_value && !*value->text) // an item of a list that is null
        return property;
    if (is_type(type, "EntityRef")) {
        int id = hge_ldtk_id(project, hge_node_text(value, "entityIid", ""));
        return (hgeProperty){
            .text = hge_keep_printf(reading, "%d", id), .type = HGE_PROPERTY_OBJECT, .number = id};
    }
    if (!value->is_value) {
        property.type = HGE_PROPERTY_CLASS;
        property.members = read_members(reading, value);
    } else if (is_type(type, "Int") || is_type(type, "Float") || is_type(type, "Bool")) {
        property.type = *type == 'I' ? HGE_PROPERTY_INT
                                     : (*type == 'F' ? HGE_PROPERTY_FLOAT : HGE_PROPERTY_BOOL);
        if (!hge_property_number(value->text, &property.number))
            hge_refuse(reading, value, "'%.40s' is not of the field's type", value->text);
    } else if (is_type(type, "Color") && hge_text_to_color(value->text, &color)) {
        property.type = HGE_PROPERTY_COLOR;
        property.number = color;
    } else if (is_type(type, "FilePath")) {
        property.type = HGE_PROPERTY_FILE;
        property.text = hge_keep_path(reading, project->root, value->text);
    } else if (!is_type(type, "String") && !is_type(type, "Multilines") && !strstr(type, "Enum.")) {
        hge_mention(reading, value,
                    "hge does not know fields of the type '%.40s', and reads them as text", type);
    }
    return property;
}

// An array of numbers comes as one text, and any other as nodes.
static hgeProperty read_array(Project *project, const Node *value, const char *type)
{
    Reading *reading = project->loader->reading;
    int room = hge_node_count(value) + 1, count = 0;
    for (const char *at = value->text; *at; at++)
        room += *at == ',';
    hgeProperty *items = hge_keep_array(reading, room, sizeof *items);
    for (const Node *node = items ? value->first : NULL; node; node = node->next)
        items[count++] = read_value(project, node, type);
    for (const char *at = value->text; items && count < room && *(at += strspn(at, " \t\r\n,"));) {
        int length = (int)strcspn(at, " \t\r\n,");
        Node number = {.text = hge_keep_printf(reading, "%.*s", length, at),
                       .place = value->place,
                       .is_value = true};
        items[count++] = read_value(project, &number, type);
        at += length;
    }
    for (int i = 0; i < count; i++)
        items[i].name = hge_keep_printf(reading, "%d", i);
    return (hgeProperty){.text = "", .type = HGE_PROPERTY_LIST, .members = {items, count}};
}

hgeProperties hge_read_fields(Project *project, const Node *owner)
{
    Reading *reading = project->loader->reading;
    const Node *fields = hge_node_find(owner, "fieldInstances"),
               *tags = hge_node_find(owner, "__tags");
    hgeProperty *items =
        hge_keep_array(reading, hge_node_count(fields) + hge_node_count(tags), sizeof *items);
    if (!items)
        return (hgeProperties){0};
    int count = 0;
    for (const Node *node = hge_node_first(fields); node; node = node->next) {
        const Node *value = hge_node_find(node, "__value");
        const char *type = hge_node_text(node, "__type", "String"),
                   *of_items = hge_after_prefix(type, "Array<");
        if (!value)
            continue;
        items[count] = value->is_array ? read_array(project, value, of_items ? of_items : type)
                                       : read_value(project, value, type);
        items[count++].name = hge_keep_string(reading, hge_node_text(node, "__identifier", ""));
    }
    for (const Node *node = hge_node_first(tags); node; node = node->next)
        items[count++] =
            (hgeProperty){hge_keep_string(reading, node->text), "true", HGE_PROPERTY_BOOL, 1, {0}};
    return (hgeProperties){items, count};
}

// In any letter case, as LDtk capitalises names by itself.
static bool is_listed(const char *name, const char *own, const char *list)
{
    for (const char *at = list ? list : ""; *name && *(at += strspn(at, " ,"));
         at += strcspn(at, ",")) {
        const char *rest = hge_after_prefix(at, name);
        if (rest && strchr(",", rest[strspn(rest, " ")]))
            return true;
    }
    return hge_equal_ignoring_case(name, own);
}

Solidity hge_ldtk_solidity(const Project *project, const char *name, hgeProperties properties,
                           Solidity inherited)
{
    const hgeTileMapOptions *options = project->loader->options;
    Solidity said = inherited;
    // The properties come last, so a field that is false exempts its entity.
    for (int i = -1; i < properties.count; i++) {
        const hgeProperty *property = i < 0 ? NULL : &properties.items[i];
        if (property && property->type != HGE_PROPERTY_BOOL)
            continue;
        const char *word = property ? property->name : name;
        Answer answer = !property || property->number != 0 ? YES : NO;
        if (is_listed(word, "solid", options->solid))
            said.solid = answer;
        if (is_listed(word, "one_way", options->one_way))
            said = (Solidity){answer == YES ? YES : said.solid, answer};
    }
    return said;
}
