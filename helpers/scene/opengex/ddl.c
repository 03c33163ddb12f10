// Finding things in a parsed OpenDDL file.
#include "helpers/scene/opengex/ddl.h"

#include <stdio.h>
#include <string.h>

void hge_ddl_free(DdlFile *file)
{
    hge_map_free(&file->globals);
    hge_arena_free(&file->memory);
}

bool hge_ddl_is(const Ddl *structure, const char *type)
{
    return strcmp(structure->type, type) == 0;
}

Ddl *hge_ddl_child(const Ddl *structure, const char *type)
{
    Ddl *child = structure->first_child;
    while (child && !hge_ddl_is(child, type))
        child = child->next;
    return child;
}

const Ddl *hge_ddl_data(const Ddl *structure, DdlKind kind, int least)
{
    static const char *const kinds[] = {[DDL_UNSIGNED] = "whole numbers",
                                        [DDL_FLOAT] = "floats",
                                        [DDL_STRING] = "a string",
                                        [DDL_REFERENCE] = "a reference"};
    const Ddl *data = structure->first_child;
    while (data && data->kind != kind && !(kind == DDL_UNSIGNED && data->kind == DDL_INT))
        data = data->next;
    if (!data)
        hge_error_at(structure->place, "%s must hold %s", structure->type, kinds[kind]);
    else if (data->count < least)
        hge_error_at(data->place, "this %s needs %d value%s, not %d", structure->type, least,
                     least == 1 ? "" : "s", data->count);
    return data && data->count >= least ? data : NULL;
}

static const DdlProperty *find_property(const Ddl *structure, const char *name)
{
    const DdlProperty *property = structure->properties;
    while (property && strcmp(property->name, name) != 0)
        property = property->next;
    return property;
}

const char *hge_ddl_text(const Ddl *structure, const char *name, const char *fallback)
{
    const DdlProperty *property = find_property(structure, name);
    return property && property->text ? property->text : fallback;
}

double hge_ddl_number(const Ddl *structure, const char *name, double fallback)
{
    const DdlProperty *property = find_property(structure, name);
    return property && !property->text ? property->number : fallback;
}

static Ddl *local_child(const Ddl *scope, const char *name, size_t length)
{
    Ddl *child = scope->first_child;
    while (child &&
           !(child->name && strncmp(child->name, name, length) == 0 && !child->name[length]))
        child = child->next;
    return child;
}

// A local name is looked for in each enclosing structure in turn.
Ddl *hge_ddl_resolve(const DdlFile *file, const Ddl *data)
{
    const char *path = data->texts[0];
    size_t length = *path ? 1 + strcspn(path + 1, "%") : 0;
    char *global = *path == '$' ? hge_copy_text(path, length) : NULL;
    Ddl *found = global ? hge_map_get(&file->globals, global) : NULL;
    hge_free(global);
    for (const Ddl *scope = data->parent; *path == '%' && scope && !found; scope = scope->parent)
        found = local_child(scope, path, length);
    for (const char *rest = path + length; found && *rest; rest += length) {
        length = 1 + strcspn(rest + 1, "%");
        found = local_child(found, rest, length);
    }
    if (!found)
        hge_error_at(hge_ddl_value_place(data, 0), "nothing in the file is named %.60s",
                     *path ? path : "null");
    return found;
}
