#include "helpers/maps/load.h"

#include "hge/base/common.h"
#include "hge/base/text.h"

#include <limits.h>
#include <string.h>

static const hgeProperty *find(hgeProperties properties, const char *name, size_t length)
{
    for (int i = 0; i < properties.count; i++) {
        const hgeProperty *property = &properties.items[i];
        if (strncmp(property->name, name, length) == 0 && !property->name[length])
            return property;
    }
    return NULL;
}

const hgeProperty *hgeProperties_Find(hgeProperties properties, const char *name)
{
    const hgeProperty *whole = name ? find(properties, name, strlen(name)) : NULL;
    const char *dot = name && !whole ? strchr(name, '.') : NULL;
    const hgeProperty *outer = dot ? find(properties, name, (size_t)(dot - name)) : NULL;
    return outer ? hgeProperties_Find(outer->members, dot + 1) : whole;
}

static bool text_to_number(const char *text, double *number)
{
    *number = strcmp(text, "true") == 0;
    return *number != 0 || strcmp(text, "false") == 0 || hge_text_to_number(text, number);
}

// Old maps have only strings, so those count too if they read as numbers.
static double number_of(hgeProperties properties, const char *name, double fallback)
{
    const hgeProperty *property = hgeProperties_Find(properties, name);
    double number;
    return property && text_to_number(property->text, &number) ? number : fallback;
}

const char *hgeProperties_GetString(hgeProperties properties, const char *name,
                                    const char *fallback)
{
    const hgeProperty *property = hgeProperties_Find(properties, name);
    return property && property->type != HGE_PROPERTY_CLASS ? property->text : fallback;
}

int hgeProperties_GetInt(hgeProperties properties, const char *name, int fallback)
{
    return (int)clamp_double(number_of(properties, name, fallback), INT_MIN, INT_MAX);
}

float hgeProperties_GetFloat(hgeProperties properties, const char *name, float fallback)
{
    return (float)number_of(properties, name, (double)fallback);
}

bool hgeProperties_GetBool(hgeProperties properties, const char *name, bool fallback)
{
    return number_of(properties, name, fallback) != 0;
}

uint32_t hgeProperties_GetColor(hgeProperties properties, const char *name, uint32_t fallback)
{
    uint32_t color;
    return hge_text_to_color(hgeProperties_GetString(properties, name, ""), &color) ? color
                                                                                    : fallback;
}

static Answer answer_of(hgeProperties properties, const char *name)
{
    double number = number_of(properties, name, -1);
    return number < 0 ? UNSAID : (number != 0 ? YES : NO);
}

Solidity hge_solidity_of(hgeProperties properties, Solidity inherited)
{
    Answer solid = answer_of(properties, "solid"), one_way = answer_of(properties, "one_way");
    return (Solidity){solid ? solid : (one_way == YES ? YES : inherited.solid),
                      one_way ? one_way : inherited.one_way};
}

const char *hge_node_class(const Node *node, const char *fallback)
{
    const char *name = hge_node_text(node, "class", "");
    name = *name ? name : hge_node_text(node, "type", "");
    return *name ? name : fallback;
}

static hgeProperties read_list(Reading *reading, const Node *list, bool named_by_keys,
                               hgeProperties inherited);

// JSON gives the members of a class, and old maps all properties, as bare names and values.
static hgeProperty read_bare(Reading *reading, const Node *node, hgeProperties inherited)
{
    hgeProperty property = {hge_keep_string(reading, node->name),
                            hge_keep_string(reading, node->text),
                            HGE_PROPERTY_STRING,
                            0,
                            {0}};
    if (!node->is_value) {
        property.type = HGE_PROPERTY_CLASS;
        property.members = read_list(reading, node, true, inherited);
    } else if (hge_text_to_number(node->text, &property.number)) {
        property.type = strpbrk(node->text, ".eE") ? HGE_PROPERTY_FLOAT : HGE_PROPERTY_INT;
    } else if (text_to_number(node->text, &property.number)) {
        property.type = HGE_PROPERTY_BOOL;
    }
    return property;
}

static hgeProperty read_typed(Reading *reading, const Node *node, hgeProperties inherited)
{
    static const char *const types[] = {"string", "int",    "float", "bool", "color",
                                        "file",   "object", "class", NULL};
    const Node *value = hge_node_find(node, "value");
    const char *text = value ? value->text : node->text;
    hgeProperty property = {.name = hge_keep_string(reading, hge_node_text(node, "name", "")),
                            .type = (hgePropertyType)hge_node_choice(reading, node, "type", types),
                            .text = ""};
    uint32_t color = 0;
    bool valid = true;
    if (property.type == HGE_PROPERTY_CLASS) {
        property.members =
            read_list(reading, value ? value : hge_node_find(node, "properties"), value, inherited);
        return property;
    }
    property.text = property.type == HGE_PROPERTY_FILE ? hge_keep_path(reading, node, text)
                                                       : hge_keep_string(reading, text);
    if (property.type == HGE_PROPERTY_COLOR) {
        valid = hge_text_to_color(text, &color);
        property.number = color;
    } else if (property.type != HGE_PROPERTY_STRING && property.type != HGE_PROPERTY_FILE) {
        valid = text_to_number(text, &property.number);
    }
    if (!valid && *text)
        hge_refuse(reading, node, "the property '%s' is of type %s, which '%.*s' is not",
                   property.name, types[property.type], hge_quotable_length(text, strlen(text)),
                   text);
    return property;
}

static hgeProperties read_list(Reading *reading, const Node *list, bool named_by_keys,
                               hgeProperties inherited)
{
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
        const hgeProperty *old = find(inherited, name, strlen(name));
        items[old ? old - inherited.items : count++] =
            (bare ? read_bare : read_typed)(reading, node, old ? old->members : (hgeProperties){0});
    }
    return (hgeProperties){items, count};
}

hgeProperties hge_read_properties(Reading *reading, const Node *owner, hgeProperties inherited)
{
    return read_list(reading, hge_node_find(owner, "properties"), false, inherited);
}
