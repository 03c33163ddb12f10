// Which folder belongs to a game that has not given its name, or not yet.
//
// Such a game has only its executable's name to go by, and many are called "game". So the programs
// of one name share a list, hge-programs/NAME.txt in the user's data folder, which says who has
// which folder. docs/files.md gives the rules. `data` is the user's data folder, without a slash.
#pragma once

#include <hge/api.h>

// The name of this program's folder. A program that only reads is usually not added to the list.
// The text lasts until the next call. NULL if memory ran out.
const char *hge_program_folder(const char *data, bool will_write);

// Tells that the game has started without a name. `title` may be NULL.
void hge_program_set_title(const char *title);

// Tells that the game has named its folder. If it has already used another, the files there are
// brought along, and later runs use the named folder from their start.
void hge_program_set_name(const char *name);

// Lists a named game, so that a later version of it can read its settings before Initiate.
void hge_program_will_write_as(const char *data, const char *name);
