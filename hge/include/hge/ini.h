/* Settings in an ini file, read by Windows' rules. Sections and names ignore letter case. Each
 * call sees the file as it is now, and each write stores it at once. A write keeps the file's other
 * lines and is atomic, and processes that write the same file take turns. None of this needs
 * Initiate. */
#pragma once

#include <hge/api.h>

/** Chooses the file that the other functions use. With NULL, reads give their fallbacks and writes
 *  fail. A relative name is in the player's folder (see hge/save.h). Until the player has that
 *  file, the game's resource of the same name is read instead, so a game can ship defaults. */
HGE_API bool hgeIni_SetFile(const char *filename);

/** Returns the name that was last given to hgeIni_SetFile(), or NULL. It lasts until the next is.
 */
HGE_API const char *hgeIni_GetFile(void);

typedef struct hgeIniOptions {
    bool raw_bytes; /**< The text is in some code page, and is passed through as it is. */
} hgeIniOptions;

/** Does what hgeIni_SetFile() does, with options. `options` may be NULL. */
HGE_API bool hgeIni_SetFileEx(const char *filename, const hgeIniOptions *options);

/** Reads a whole number. A missing or empty value gives `fallback`. "true", "yes" and "on"
 *  are 1, in any letter case. Otherwise the number at the start of the value counts, as in Windows:
 *  "12px" is 12, and "false" is 0. */
HGE_API int hgeIni_GetInt(const char *section, const char *name, int fallback);

/** Reads a number that may have a decimal point, by the same rules as hgeIni_GetInt(). */
HGE_API float hgeIni_GetFloat(const char *section, const char *name, float fallback);

/** Reads a value as text.
 *  @return a copy of the value, or else of `fallback` (which may be NULL), to free with
 *          hgeResource_Free(). */
HGE_API char *hgeIni_GetString(const char *section, const char *name, const char *fallback);

/** Writes a whole number, adding the section and the key if they are missing.
 *  @return false if the file cannot be read or written. */
HGE_API bool hgeIni_SetInt(const char *section, const char *name, int value);

/** Writes a number with enough digits to read back exactly. Infinity and NaN are refused. */
HGE_API bool hgeIni_SetFloat(const char *section, const char *name, float value);

/** Writes text, or with a NULL value deletes the key. Text that would not read back the same, such
 *  as a line break, is refused. */
HGE_API bool hgeIni_SetString(const char *section, const char *name, const char *value);
