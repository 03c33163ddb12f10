#pragma once

#include "hge.h"

#define MAXSTRNAMELENGTH 64

struct NamedString {
    char name[MAXSTRNAMELENGTH];
    char *string;
    NamedString *next;
};

class hgeStringTable
{
public:
    hgeStringTable(const char *filename);
    ~hgeStringTable();

    char *GetString(const char *name);

private:
    friend struct hgeBridge;
    hgeStringTable() : table(0), owns_table(false) {}
    hgeStringTable(const hgeStringTable &);
    hgeStringTable &operator=(const hgeStringTable &);

    hgeReference reference;
    hge_c::hgeStringTable *table;
    bool owns_table;
};
