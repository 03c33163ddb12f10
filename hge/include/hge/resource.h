/* Finding and reading the game's files. Letter case never matters, and \ is the same as /. A
 * relative name is looked for in the packs, then in the resource folder, then beside the
 * executable, but never in the working directory. All of this works before hgeSystem_Initiate(). */
#pragma once

#include <hge/api.h>

/** Sets the resource folder, as an absolute path or one relative to the executable. NULL means
 *  none. */
HGE_API bool hgeResource_SetFolder(const char *folder);

/** Reads a whole file of up to 1 GiB, and stores its length in `size` unless that is NULL. A zero
 *  byte follows the data, so text can be used as a C string.
 *  @return memory to free with hgeResource_Free(), or NULL. */
HGE_API void *hgeResource_Load(const char *filename, size_t *size);

/** Returns whether there is such a file. A missing one is not reported as an error. */
HGE_API bool hgeResource_Exists(const char *filename);

/** Returns the full path of a file or folder. The parts that exist get the letter case that they
 *  have on disk. NULL or "" gives the game's folder, with a slash at the end.
 *  @return text to free with hgeResource_Free(), or NULL. */
HGE_API char *hgeResource_MakePath(const char *filename);

/** Maps a name to a file on disk.
 *  @return the full path, in any letter case, or NULL to use the usual search. The text is copied
 *          at once. */
typedef const char *(*hgePathFunc)(const char *filename, void *user);

/** Lets a game decide which file on disk each name means, for example to support mods. NULL turns
 *  this off. `func` is called for every name that does not start with a slash, so it can itself
 *  call these functions with absolute paths. */
HGE_API void hgeResource_SetPathFunc(hgePathFunc func, void *user);

/** Attaches a ZIP file, with any extension. The pack attached last is searched first. `password`
 *  may be NULL; a wrong one is only noticed when an entry is read.
 *  @return false if the pack cannot be opened or is already attached. */
HGE_API bool hgeResource_AttachPack(const char *filename, const char *password);

/** Detaches a pack. What has been loaded from it stays loaded. */
HGE_API void hgeResource_RemovePack(const char *filename);

/** Detaches every pack. */
HGE_API void hgeResource_RemoveAllPacks(void);

/** Lists the files on disk that match a wildcard such as "levels/map??.txt". As in HGE, packs are
 *  not searched: hgeResource_EnumPacked() lists those. A bundle's files count as on disk.
 *  @return an array of names without their folder, in alphabetical order and ended by NULL. One
 *          call of hgeResource_Free() frees the array and the names. */
HGE_API char **hgeResource_EnumFiles(const char *wildcard);

/** Like hgeResource_EnumFiles(), for folders. */
HGE_API char **hgeResource_EnumFolders(const char *wildcard);

/** Like hgeResource_EnumFiles(), for the files in the attached packs. */
HGE_API char **hgeResource_EnumPacked(const char *wildcard);

/** Lists the files that are read from an attached pack, with their folders, in an array like that
 *  of hgeResource_EnumFiles(). `is_locked`, if not NULL, is set to whether any needs a password.
 *  @return NULL if the pack is not attached. */
HGE_API char **hgeResource_ListPack(const char *filename, bool *is_locked);

/** Sets the code page, such as "windows-1251", for text files that are not UTF-8 and do not declare
 *  their encoding. With NULL, the default, such a file is an error. Returns false for an unknown
 *  code page. */
HGE_API bool hgeResource_SetDefaultEncoding(const char *name);

/** Turns live reload on or off for everything that is loaded from now on. HGE_RELOAD=1 also turns
 *  it on. A file that changes on disk is then loaded again between frames, and the game keeps
 *  running while another window has the focus. */
HGE_API void hgeResource_EnableReload(bool enable);

/** Returns whether live reload is on. */
HGE_API bool hgeResource_IsReloadEnabled(void);

/** Called between frames when a watched file has changed. */
typedef void (*hgeReloadFunc)(const char *filename, void *user);

/** Calls `reload` whenever a file changes, so that the game's own formats can be reloaded too. It
 *  does nothing while live reload is off. */
HGE_API void hgeResource_Watch(const char *filename, hgeReloadFunc reload, void *user);

/** Stops watching all the files that were watched with this `user` pointer. */
HGE_API void hgeResource_Unwatch(const void *user);

/** Returns why a changed file could not be reloaded, or NULL. The error stays until that file, or a
 *  missing file that it needs, is saved again. */
HGE_API const char *hgeResource_GetReloadError(void);

/** Frees memory from any function whose comment says to free it this way. NULL is ignored. */
HGE_API void hgeResource_Free(void *data);
