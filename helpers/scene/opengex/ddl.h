// OpenDDL, versions 1 to 3: the language that OpenGEX is written in.
#pragma once

#include "hge/base/map.h"
#include "hge/base/memory.h"
#include "hge/base/text.h"

typedef enum DdlKind {
    DDL_DERIVED, // it holds structures, not values
    DDL_BOOL,
    DDL_INT,
    DDL_UNSIGNED,
    DDL_FLOAT,
    DDL_STRING,
    DDL_REFERENCE,
    DDL_TYPE,
    DDL_BASE64
} DdlKind;

// Only the field for its kind counts. Whole numbers are held to 0..UINT32_MAX.
typedef union DdlNumber {
    float real;
    uint32_t whole;
} DdlNumber;

typedef struct DdlProperty {
    const char *name;
    const char *text; // or NULL if it is a number or a bool
    double number;
    const struct DdlProperty *next;
} DdlProperty;

typedef struct Ddl {
    const char *type;
    const char *name; // with its $ or %, or NULL
    Place place;
    const DdlProperty *properties;
    struct Ddl *parent, *first_child, *next;

    DdlKind kind;
    int bits;
    int width; // of its subarrays, or 0
    int count; // of all its values
    const DdlNumber *numbers;
    const char *const *texts; // for strings, types and references; a null one is ""
    Scanner values;           // where they start

    void *made; // what the importer has made of it
} Ddl;

// All zero is empty.
typedef struct DdlFile {
    Ddl root;
    Map globals;
    Arena memory;
} DdlFile;

// Stops at the first mistake. The text must outlive the file, which is to be freed either way.
bool hge_ddl_parse(DdlFile *file, const char *name, const char *text);
void hge_ddl_free(DdlFile *file);

// Where one of a structure's values stands.
Place hge_ddl_value_place(const Ddl *data, int index);

// What the first reference in `data` names; NULL, reported, if there is no such structure.
Ddl *hge_ddl_resolve(const DdlFile *file, const Ddl *data);

bool hge_ddl_is(const Ddl *structure, const char *type);

// The first, or NULL.
Ddl *hge_ddl_child(const Ddl *structure, const char *type);

// The first child that holds values of this kind, and at least `least` of them. NULL is reported.
const Ddl *hge_ddl_data(const Ddl *structure, DdlKind kind, int least);

// A property's value.
const char *hge_ddl_text(const Ddl *structure, const char *name, const char *fallback);
double hge_ddl_number(const Ddl *structure, const char *name, double fallback);
