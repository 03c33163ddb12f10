/* What the hge command does for designers and translators, for a game's own tools to call too.
 * Each reports what it finds as diagnostics. */
#pragma once

#include <hge/api.h>

typedef enum hgeFileKind {
    HGE_FILE_UNKNOWN,
    HGE_FILE_IMAGE,
    HGE_FILE_SOUND,
    HGE_FILE_MUSIC,
    HGE_FILE_PRESET,
    HGE_FILE_FONT,
    HGE_FILE_STRING_TABLE,
    HGE_FILE_SCRIPT,
    HGE_FILE_INI,
    HGE_FILE_PACK,
    HGE_FILE_REPLAY,
    HGE_FILE_MAP,
    HGE_FILE_TILESET, /**< Or an object template. */
    HGE_FILE_SHEET,
    HGE_FILE_SCENE,
    HGE_FILE_SHADER
} hgeFileKind;

/** By its extension or, for text, by how it starts. Reports nothing. */
HGE_API hgeFileKind hgeCheck_Identify(const char *filename);

/** Sets the resource folder to the one that a script's or a table's names are relative to: its own,
 * or whichever of those above has more of its files. The path is absolute. */
HGE_API void hgeCheck_FindScriptFolder(const char *path);

/** Loads a file, or every file of a known kind under a folder or in a pack, and looks for what
 *  loading alone lets pass. The path is absolute. It needs Initiate, and changes the resource
 *  folder.
 *  @return how many files it has looked at. */
HGE_API int hgeCheck_Path(const char *path);

/** Like hgeCheck_Path(), with the password of the packs that it meets, or NULL. */
HGE_API int hgeCheck_PathEx(const char *path, const char *password);

/** Writes a table with its translations as a sheet (.xlsx, .csv or .tsv), or one language of it as
 *  .po or .pot. `language` is that one, or a further column to start; it may be NULL. It also
 * notes, in a file such as menu.txt.originals, which original each translation belongs to. */
HGE_API bool hgeStringTable_Export(const char *filename, const char *path, const char *language);

typedef struct hgeImportOptions {
    /** That of a PO file, or the only column of a sheet to take. */
    const char *language;
    /** In a conflict, the file's text replaces the table's. */
    bool overwrite;
    /** Is told how each column of a sheet is taken, where its heading does not say so exactly: as
     *  "names", as a language's tag, or with a `use` of NULL not at all. It may be NULL. */
    void (*on_column)(const char *heading, const char *use, void *user);
    void *user;
} hgeImportOptions;

typedef struct hgeImportResult {
    int changed;   /**< Strings that were added or replaced. */
    int conflicts; /**< Strings for which the table's text was kept. */
    int confirmed; /**< Outdated translations that the translator has found to be still right. */
} hgeImportResult;

/** Puts what a translator changed in a sheet or PO file into the table's files, keeping their
 *  comments and order. Empty cells change nothing. If the table's string has changed too, it is
 * kept, and a warning gives both texts. So is any string that differs in a file which hge did not
 * export. `options` and `result` may be NULL.
 *  @return false on failure, in which case nothing has been written. */
HGE_API bool hgeStringTable_ImportEx(const char *filename, const char *path,
                                     const hgeImportOptions *options, hgeImportResult *result);

/** The same with only a language, which may be NULL.
 *  @return how many strings changed, or -1. */
HGE_API int hgeStringTable_Import(const char *filename, const char *path, const char *language);

/** Notes that outdated translations are right for the original as it is now. A NULL `name` stands
 *  for every string, and a NULL `language` for every language.
 *  @return how many were outdated, or -1. */
HGE_API int hgeStringTable_Confirm(const char *filename, const char *name, const char *language);

/** Writes the table's translation into en-XA, a longer and accented English in which text that is
 *  cut off, or not in the table, stands out. */
HGE_API bool hgeStringTable_WritePseudo(const char *filename);
