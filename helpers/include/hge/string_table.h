/* Named UTF-8 strings, from files that designers and translators edit. None of this needs Initiate.
 *
 * Beside menu.txt may lie menu.pt.txt, menu.pt-BR.txt and so on. A string comes from the file that
 * best matches hgeSystem_GetPreferredLanguages(), by the Unicode CLDR's rules. What that file lacks
 * comes from the next best, and in the end from menu.txt itself. A .csv or .xlsx file has a column
 * for each language instead, and a .po file holds one language. */
#pragma once

#include <hge/font.h>

typedef struct hgeStringTable hgeStringTable;

/** One entry of a table's list, which is in file order. It lives as long as the table. */
typedef struct hgeNamedString {
    const char *name;
    const char *string;
    const struct hgeNamedString *next;
    const char *file; /**< Where it is defined. */
    int line, column;
} hgeNamedString;

typedef struct hgeStringTableOptions {
    /** The text is in some code page, as old games' is: pass it through as it is. */
    bool raw_bytes;
    /** Keeps to this language, or list of them, whatever the game's is; "" is the table's own file
     *  alone. */
    const char *language;
} hgeStringTableOptions;

/** Loads a table. A bad entry is reported with its line and left out; the others are kept. Of two
 *  entries with one name, the last gives the string.
 *  @return a table to free with hgeStringTable_Destroy(), or NULL if the file is no table. */
HGE_API hgeStringTable *hgeStringTable_Create(const char *filename);

/** Loads a table as hgeStringTable_Create() does, with options, which may be NULL. */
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

/** Finds the entry that hgeStringTable_GetString() takes its text from, with its file and line. Its
 *  string is as it is written there, with any markup as tags.
 *  @return an entry that lives as long as the table, or NULL for an unknown name. */
HGE_API const hgeNamedString *hgeStringTable_GetEntry(const hgeStringTable *table,
                                                      const char *name);

/** The form of a string that goes with a number: "apples.one", "apples.few", "apples.other" and so
 *  on, by the CLDR rule of the language that it is found in; or else plain "apples". */
HGE_API const char *hgeStringTable_GetPlural(const hgeStringTable *table, const char *name,
                                             int64_t count);

/** What goes in the place of {name}: the text, or if that is NULL the number. */
typedef struct hgePlaceholder {
    const char *name;
    const char *text;
    int64_t number;
} hgePlaceholder;

/** Writes a string with its placeholders filled in. If it does not fit, it is cut at a whole
 *  character, and an error names it once. A number named "count" also picks the plural form. {{ and
 *  }} stand for braces. An unknown placeholder is left as it is, and an unknown string gives its
 *  name.
 *
 *  {gold, number} has the language's separators, as in 1.234.567; a text such as "1234.5" is taken
 *  as a decimal. {gender, select, female {She} male {He} other {They}} gives the branch that the
 *  value names, or else "other". A branch may hold placeholders.
 *  @return `buffer`. */
HGE_API char *hgeStringTable_Format(const hgeStringTable *table, const char *name,
                                    const hgePlaceholder *values, int value_count, char *buffer,
                                    size_t size);

/** The font that the language names in its "@font" entry, or else the built-in one.
 *  @return a font that lives as long as the table, or NULL. Ask again when the language changes. */
HGE_API hgeFont *hgeStringTable_GetFont(hgeStringTable *table, float height);

/** The language that the table is showing, such as "es-419" to a player who asked for "es-MX".
 *  @return a tag that lives as long as the table. */
HGE_API const char *hgeStringTable_GetLanguage(const hgeStringTable *table);

/** The tags of its translations, on the disk or in packs, as hgeResource_EnumFiles() gives names.
 */
HGE_API char **hgeStringTable_EnumLanguages(hgeStringTable *table);

/** Returns the first entry of the table's own file, as a linked list, or NULL if it is empty. */
HGE_API const hgeNamedString *hgeStringTable_GetFirst(const hgeStringTable *table);

/** Counts the entries of the table's own file. */
HGE_API int hgeStringTable_GetCount(const hgeStringTable *table);
