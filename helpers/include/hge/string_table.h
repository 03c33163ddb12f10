/* Named UTF-8 strings, from a file that designers edit. None of this needs Initiate. */
#pragma once

#include <hge/api.h>

typedef struct hgeStringTable hgeStringTable;

/** One entry of a table's list, which is in file order. It lives as long as the table. */
typedef struct hgeNamedString {
    const char *name;
    const char *string;
    const struct hgeNamedString *next;
    int line; /**< Where the file defines it. */
} hgeNamedString;

typedef struct hgeStringTableOptions {
    /** The text is in some code page, as old games' is: do not report what is not UTF-8. */
    bool raw_bytes;
} hgeStringTableOptions;

/** Loads a table. A bad entry is reported with its line and left out; the others are kept. Of two
 *  entries with one name, the last gives the string. `options` may be NULL.
 *  @return a table to free with hgeStringTable_Destroy(), or NULL if the file is no table. */
HGE_API hgeStringTable *hgeStringTable_Create(const char *filename);
HGE_API hgeStringTable *hgeStringTable_CreateEx(const char *filename,
                                                const hgeStringTableOptions *options);

/** The same from a file's bytes. `name` stands for the file in messages, and may be NULL. */
HGE_API hgeStringTable *hgeStringTable_LoadMemory(const void *data, size_t size, const char *name,
                                                  const hgeStringTableOptions *options);

/** Frees the table and every string it handed out. NULL is ignored, and below is an empty table. */
HGE_API void hgeStringTable_Destroy(hgeStringTable *table);

/** Finds a string by its exact name, without allocating. Never use it as a printf format.
 *  @return text that lives as long as the table, or NULL for an unknown name. */
HGE_API const char *hgeStringTable_GetString(const hgeStringTable *table, const char *name);

/** The head of the list, or NULL if it is empty. */
HGE_API const hgeNamedString *hgeStringTable_GetFirst(const hgeStringTable *table);
HGE_API int hgeStringTable_GetCount(const hgeStringTable *table);
