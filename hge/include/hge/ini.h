/* Settings in an ini file, by Windows' rules. Sections and names ignore letter case. Each call goes
 * to the file; a write keeps the rest of it, and is atomic as hgeSave_Write() is. None of this
 * needs Initiate. */
#pragma once

#include <hge/api.h>

/** Chooses the file; NULL means none, so that reads give their defaults and writes fail.
 *  A relative name is in the player's folder (see hge/save.h). Until that has been written, the
 *  game's own file of the same name stands in for it, so a game can ship its defaults. */
HGE_API bool hgeIni_SetFile(const char *filename);

typedef struct hgeIniOptions {
    bool raw_bytes; /**< The text is in some code page, and is passed through as it is. */
} hgeIniOptions;

HGE_API bool hgeIni_SetFileEx(const char *filename, const hgeIniOptions *options);

/** An absent or empty value gives `fallback`. Otherwise its leading number counts, or 0. */
HGE_API int hgeIni_GetInt(const char *section, const char *name, int fallback);
HGE_API float hgeIni_GetFloat(const char *section, const char *name, float fallback);

/** @return a copy of the value, or else of `fallback` (which may be NULL), to free with
 *          hgeResource_Free(). */
HGE_API char *hgeIni_GetString(const char *section, const char *name, const char *fallback);

/** What is written reads back the same. Text that cannot, such as a line break, is refused. */
HGE_API bool hgeIni_SetInt(const char *section, const char *name, int value);
HGE_API bool hgeIni_SetFloat(const char *section, const char *name, float value);

/** A NULL value deletes the key. */
HGE_API bool hgeIni_SetString(const char *section, const char *name, const char *value);
