// Work on whole folders. Each folder's path ends in a slash.
#pragma once

#include "hge/base/os.h"

// `name` is relative to the folder that is walked. Return false to stop.
typedef bool (*FileVisitor)(const char *name, const FileStatus *status, void *user);

// Visits each regular file in a folder and below it. Drafts and linked folders are passed over.
// Returns false if it was stopped, or ran out of memory.
bool hge_folder_walk(const char *folder, FileVisitor visit, void *user);

// Copies each file that `to` lacks, if it last changed no later than `newest`. An ini file that
// both have gains the keys that it lacks.
bool hge_folder_inherit(const char *from, const char *to, uint64_t newest);

// Removes a folder with all that is in it. Reports nothing.
void hge_folder_remove(const char *folder);
