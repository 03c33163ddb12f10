#include "bridge.h"

hgeStringTable::hgeStringTable(const char *filename) : owns_table(true)
{
    const hge_c::hgeStringTableOptions options = {true, 0};
    table = hge_c::hgeStringTable_CreateEx(filename, &options);
}

hgeStringTable::~hgeStringTable()
{
    if (owns_table)
        hge_c::hgeStringTable_Destroy(take(table));
}

hgeStringTable *hgeBridge::borrow(hge_c::hgeStringTable *table, hgeStringTable *old)
{
    hgeStringTable *wrapper = old ? old : new hgeStringTable;
    wrapper->table = table;
    return wrapper;
}

char *hgeStringTable::GetString(const char *name)
{
    return const_cast<char *>(hge_c::hgeStringTable_GetString(table, name));
}
