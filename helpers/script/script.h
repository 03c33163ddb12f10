// A resource script as plain data. Reading one needs no window and loads nothing that it names.
#pragma once

#include "helpers/script/types.h"
#include "hge/base/map.h"
#include "hge/base/memory.h"

typedef struct Declaration {
    hgeResourceType type;
    const char *name;
    Place place;
    Settings settings;
    int index; // in the script's order
} Declaration;

// All zero is empty.
typedef struct Script {
    ARRAY(Declaration *) declarations;
    Map names[HGE_RESOURCE_TYPE_COUNT];
    ARRAY(const char *) files; // that have been read
    ARRAY(const char *) missing_includes;
    bool raw_bytes;
    Arena memory;
} Script;

Settings hge_default_settings(hgeResourceType type);

// As a script spells it.
const char *hge_resource_type_name(hgeResourceType type);

// Adds a file's declarations, and those of what it includes. Reports each mistake and goes on.
// False only if the file itself cannot be read.
bool hge_resource_script_read(Script *script, const char *filename);

// Adds a declaration with the default settings. Its name, which is copied, must be a new one.
Declaration *hge_resource_script_declare(Script *script, hgeResourceType type, const char *name);

void hge_resource_script_free(Script *script);
