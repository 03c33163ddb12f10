/* Saved games. They are kept in a folder of the player's own, so a game can run from a read-only
 * install. A scripted run uses a separate folder. None of this needs Initiate. */
#pragma once

#include <hge/timer.h>

/** Names the game's folder, as hgeConfig.game_name does. Choose a name that no other game has. A
 *  game without one gets a folder that is named after its executable.
 *  @return false if the name could not be a file's. */
HGE_API bool hgeSave_SetGameName(const char *name);

/** Creates or replaces a save. `name` is a plain file name, with no folder. After a crash or on a
 *  full disk, the save is either wholly the old one or wholly the new one.
 *
 *  The old save is kept for hgeSave_ReadPrevious(). If it could not be read, because it is damaged
 *  or from a later hge, it is kept in the subfolder hge-backups/refused instead. */
HGE_API bool hgeSave_Write(const char *name, const void *data, size_t size);

/** Reads a save, and checks it against its checksum. A zero byte follows the data, so text can be
 *  used as a string. `size` may be NULL.
 *  @return memory to free with hgeResource_Free(), or NULL if the save is missing or damaged. */
HGE_API void *hgeSave_Read(const char *name, size_t *size);

/** Reads the last good save that hgeSave_Write() replaced. Offer it to the player when
 *  hgeSave_Read() fails on a save that exists.
 *  @return memory to free with hgeResource_Free(), or NULL if there is none. */
HGE_API void *hgeSave_ReadPrevious(const char *name, size_t *size);

/** Tells whether there is a save of this name, even a damaged one. It reports no error. */
HGE_API bool hgeSave_Exists(const char *name);

typedef struct hgeSaveInfo {
    hgeDate written;
    size_t size;  /**< What hgeSave_Read() would give, in bytes. */
    bool damaged; /**< hgeSave_Read() would fail, and `size` is 0. */
} hgeSaveInfo;

/** Gets a save's date and size, for a list of slots. It reads the whole save to check it, so ask
 *  once, not in every frame. A replay gives the date that its recording saw.
 *  @return false, with `info` zeroed and no error reported, if there is no such save. */
HGE_API bool hgeSave_GetInfo(const char *name, hgeSaveInfo *info);

/** Tells whether hgeSave_ReadPrevious() would succeed. It reports no error. */
HGE_API bool hgeSave_HasPrevious(const char *name);

/** Deletes a save and its previous version. A save that could not be read is moved to
 *  hge-backups/refused instead. @return true if there is no such save afterwards. */
HGE_API bool hgeSave_Delete(const char *name);

/** Lists the saves whose names match a wildcard such as "slot*". NULL lists them all.
 *  @return names in alphabetical order, then NULL. Free it all with one hgeResource_Free(). */
HGE_API char **hgeSave_Enum(const char *wildcard);

/** Gives the full path of a file in the player's folder, or with NULL of the folder itself. The
 *  folder is created if it is missing.
 *  @return text to free with hgeResource_Free(), or NULL. */
HGE_API char *hgeSave_MakePath(const char *name);
