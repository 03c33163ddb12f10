/* Saved games, in a folder of the player's own, so that a game runs from a read-only install.
 * A scripted run has a folder apart from that. None of this needs Initiate. */
#pragma once

#include <hge/api.h>

/** Names the folder; hgeConfig.game_name does the same. Without a name it is the executable's. */
HGE_API bool hgeSave_SetGameName(const char *name);

/** Creates or replaces a save. `name` is a plain file name, with no folder. Whatever happens, be it
 *  a full disk or a kill, the save is afterwards either the old one or the new one. */
HGE_API bool hgeSave_Write(const char *name, const void *data, size_t size);

/** Reads a save. A zero byte follows the data. `size` may be NULL.
 *  @return memory to free with hgeResource_Free(), or NULL, also if the save is damaged. */
HGE_API void *hgeSave_Read(const char *name, size_t *size);

/** Reports nothing. */
HGE_API bool hgeSave_Exists(const char *name);

/** True if there is no such save afterwards. */
HGE_API bool hgeSave_Delete(const char *name);

/** The names of the saves that match a wildcard, as hgeResource_EnumFiles() gives them. */
HGE_API char **hgeSave_Enum(const char *wildcard);

/** The full path of a file in the folder, or with NULL of the folder, which this creates.
 *  @return text to free with hgeResource_Free(), or NULL. */
HGE_API char *hgeSave_MakePath(const char *name);
