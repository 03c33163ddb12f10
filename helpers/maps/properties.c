#include "helpers/maps/properties.h"

#include "helpers/documents/document.h"
#include "hge/base/common.h"

#include <limits.h>
#include <string.h>

const hgeProperty *hge_find_property(hgeProperties properties, const char *name, size_t length)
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
    const hgeProperty *whole = name ? hge_find_property(properties, name, strlen(name)) : NULL;
    const char *dot = name && !whole ? strchr(name, '.') : NULL;
    const hgeProperty *outer =
        dot ? hge_find_property(properties, name, (size_t)(dot - name)) : NULL;
    return outer ? hgeProperties_Find(outer->members, dot + 1) : whole;
}

bool hge_property_number(const char *text, double *number)
{
    *number = strcmp(text, "true") == 0;
    return *number != 0 || strcmp(text, "false") == 0 || hge_text_to_number(text, number);
}

// Old maps have only strings, so those count too if they read as numbers.
static double number_of(hgeProperties properties, const char *name, double fallback)
{
    const hgeProperty *property = hgeProperties_Find(properties, name);
    double number;
    return property && hge_property_number(property->text, &number) ? number : fallback;
}

const char *hgeProperties_GetString(hgeProperties properties, const char *name,
                                    const char *fallback)
{
    const hgeProperty *property = hgeProperties_Find(properties, name);
    return property && property->type < HGE_PROPERTY_CLASS ? property->text : fallback;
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
