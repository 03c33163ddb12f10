// The XML files inside a workbook, which is a ZIP file.
#pragma once

#include "hge/base/buffer.h"

typedef struct Package {
    const char *file;
    struct zip *archive;
    size_t bytes_left; // that its parts may unpack to
} Package;

bool hge_package_open(Package *package, const char *file, const void *bytes, size_t size);
void hge_package_close(Package *package);

// Names are given without their prefixes. Either function stops the reading by returning false,
// after it has reported why.
typedef struct XmlVisitor {
    bool (*open)(const char *name, const char **attributes, void *user);
    // May be NULL. `text` is what came since the last tag.
    bool (*close)(const char *name, const char *text, void *user);
} XmlVisitor;

bool hge_package_read(Package *package, const char *part, XmlVisitor visitor, void *user);

// "" if there is none.
const char *hge_xml_attribute(const char **attributes, const char *name);

typedef struct Part {
    const char *name, *text;
} Part;

bool hge_package_write(const char *file, const Part *parts, int count, Buffer *out);
