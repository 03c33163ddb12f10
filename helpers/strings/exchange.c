#include "helpers/strings/exchange.h"

#include "hge/base/file.h"

#include <hge/resource.h>

#include <string.h>

const char *hge_table_of(const char *filename, Buffer *room)
{
    const char *name = filename + hge_folder_length(filename), *extension = strrchr(name, '.'),
               *dot = extension;
    while (dot && dot > name && *--dot != '.')
        continue;
    char language[LANGUAGE_TAG_SIZE], tag[LANGUAGE_TAG_SIZE];
    if (dot && dot > name &&
        snprintf(language, sizeof language, "%.*s", (int)(extension - dot - 1), dot + 1) &&
        hge_language_tag(language, tag))
        hge_buffer_printf(room, "%.*s%s", (int)(dot - filename), filename, extension);
    if (room->length && hge_table_format(filename) == FORMAT_PO && !hgeResource_Exists(room->data))
        hge_buffer_add_char(room, 't'); // menu.de.po belongs to menu.pot
    return room->length && hgeResource_Exists(room->data) ? room->data : filename;
}

hgeStringTable *hge_table_open_whole(const char *filename, bool must_be_clean)
{
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    Buffer base = {0};
    filename = filename ? hge_table_of(filename, &base) : NULL;
    hgeStringTable *table =
        base.failed ? NULL
                    : hgeStringTable_CreateEx(filename, &(hgeStringTableOptions){.language = ""});
    hge_buffer_free(&base);
    hgeResource_Free(hgeStringTable_EnumLanguages(table));
    if (hge_attempt_end(&attempt) || !must_be_clean)
        return table;
    hgeStringTable_Destroy(table);
    return NULL;
}

const hgeNamedString *hge_table_other_form(const hgeStringTable *table, const char *name)
{
    size_t stem = hge_plural_stem(name);
    Buffer other = {0};
    const hgeNamedString *found = stem && hge_buffer_printf(&other, "%.*s.other", (int)stem, name)
                                      ? hge_layer_find(table->layers.items[0], other.data)
                                      : NULL;
    hge_buffer_free(&other);
    return found;
}

size_t hge_table_plural_stem(const hgeStringTable *table, const char *name)
{
    return hge_table_other_form(table, name) ? hge_plural_stem(name) : 0;
}

const hgeNamedString *hge_table_original(const hgeStringTable *table, const char *name)
{
    const hgeNamedString *own = hge_layer_find(table->layers.items[0], name);
    return own ? own : hge_table_other_form(table, name);
}
