// The player's folder, and the files that a game keeps there. Free each path with hge_free().
#pragma once

#include <hge/api.h>

// Within the player's folder.
#define BACKUP_FOLDER "hge-backups/"
#define PREVIOUS_FOLDER BACKUP_FOLDER "previous/"
#define REFUSED_FOLDER BACKUP_FOLDER "refused/"

// Whether a name is safe for a file or folder on every system. The second reports why not.
bool hge_is_plain_name(const char *name);
bool hge_check_plain_name(const char *name, const char *what);

// For hgeSystem_Initiate(). Either may be NULL.
bool hge_player_identify(const char *game_name, const char *title);

// The path of a file that can steer the game: an absolute name as it is, and a relative one in the
// player's folder. A recording carries the file, and during its replay this leads to that copy.
// With `will_write`, the folders on the way are created.
char *hge_player_path(const char *name, bool will_write);

// The player's folder, for a caller that will look at the files there that match a wildcard, or
// with NULL at anything in it.
char *hge_player_folder(const char *wildcard, bool will_write);

// The path of a log or a snapshot, which a recording leaves out.
char *hge_player_output_path(const char *name);

// Whether a reader would take all of a file's content. It may change `data`.
typedef bool (*IsReadable)(const char *path, char *data, size_t size, const void *user);

// Replaces a file that has a plain name, and keeps the old one: as the previous version if it is
// readable, and otherwise for good, among the refused files.
bool hge_player_store(const char *name, const void *data, size_t size, IsReadable is_readable,
                      const void *user);

// Deletes such a file and its previous version. One that is not readable is kept likewise.
bool hge_player_discard(const char *name, IsReadable is_readable, const void *user);

// The path of a file's previous version.
char *hge_player_previous_path(const char *name, bool will_write);
