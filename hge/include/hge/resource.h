/* Finding and reading the game's files. Letter case never matters, and \ is the same as /.
 * A relative name is looked for in the packs, then in the resource folder, then beside the
 * executable; never in the working directory. None of this needs Initiate. */
#pragma once

#include <hge/api.h>

/** Sets the resource folder: absolute, or relative to the executable. NULL means none. */
HGE_API bool hgeResource_SetFolder(const char *folder);

/** Reads a whole file of up to 1 GiB. A zero byte follows the data. `size` may be NULL.
 *  @return memory to free with hgeResource_Free(), or NULL. */
HGE_API void *hgeResource_Load(const char *filename, size_t *size);

/** Whether there is such a file. Reports nothing. */
HGE_API bool hgeResource_Exists(const char *filename);

/** The full path of a file or folder, spelled as on the disk as far as it exists. NULL or "" gives
 *  the game's folder, with a slash at the end.
 *  @return text to free with hgeResource_Free(), or NULL. */
HGE_API char *hgeResource_MakePath(const char *filename);

/** @return the full path that `filename` stands for, in any letter case, or NULL to leave it to the
 *          usual rules. It is copied at once. */
typedef const char *(*hgePathFunc)(const char *filename, void *user);

/** Lets a game say where on the disk its names are, for mods or overlays; NULL ends that. `func` is
 *  asked about every name that does not start with a slash, so it may itself use those that do. */
HGE_API void hgeResource_SetPathFunc(hgePathFunc func, void *user);

/** Attaches a ZIP file, with any extension. The pack attached last is searched first. `password`
 *  may be NULL; a wrong one fails only when an entry is read.
 *  @return false too if the pack is already attached. */
HGE_API bool hgeResource_AttachPack(const char *filename, const char *password);
HGE_API void hgeResource_RemovePack(const char *filename);
HGE_API void hgeResource_RemoveAllPacks(void);

/** Lists what matches a wildcard such as "levels/map??.txt" on the disk; packs are not listed.
 *  @return bare names in alphabetical order, then NULL. Free it all with one hgeResource_Free(). */
HGE_API char **hgeResource_EnumFiles(const char *wildcard);
HGE_API char **hgeResource_EnumFolders(const char *wildcard);

/** The same for the files in the attached packs. */
HGE_API char **hgeResource_EnumPacked(const char *wildcard);

/** The code page, such as "windows-1251", of text files that are not UTF-8 and do not declare one.
 *  With NULL, as at first, such a file is an error. */
HGE_API bool hgeResource_SetDefaultEncoding(const char *name);

/** Live reload, as HGE_RELOAD=1 turns it on, for what is loaded from now on. A file that is saved
 *  is then loaded again between frames, and the game does not sleep without the focus. */
HGE_API void hgeResource_EnableReload(bool enable);
HGE_API bool hgeResource_IsReloadEnabled(void);

typedef void (*hgeReloadFunc)(const char *filename, void *user);

/** Reloads a format of the game's own too. Without live reload this does nothing. */
HGE_API void hgeResource_Watch(const char *filename, hgeReloadFunc reload, void *user);
HGE_API void hgeResource_Unwatch(const void *user);

/** Why a saved file could not be reloaded, until it or a file that it lacked is saved; or NULL. */
HGE_API const char *hgeResource_GetReloadError(void);

/** Frees what the library handed out to be freed so. NULL is ignored. */
HGE_API void hgeResource_Free(void *data);
