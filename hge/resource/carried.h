// The saves and settings that a recording carries, so that its replay starts from the same ones.
//
// A file is copied into the recording when the game first uses it. For a replay the copies are
// unpacked into a folder, which then stands in for the player's. This is not in hge/system because
// both must already work before Initiate, when a game reads its window size.
#pragma once

#include "hge/base/memory.h"
#include "hge/base/text.h"

typedef struct CarriedFile {
    const char *name; // relative to the player's folder
    const char *data;
    size_t size;
} CarriedFile;

// All zero is empty.
typedef struct CarriedFiles {
    bool is_complete; // the replay starts from these alone, even if there are none
    ARRAY(CarriedFile) files;
    Arena memory;
} CarriedFiles;

// carried_format.c: the lines `file "name" "content"`.

// Whether a name stays inside the folder.
bool hge_carried_name_is_safe(const char *name);
bool hge_carried_format(Buffer *line, const CarriedFile *file);

// Reads those lines of a replay's text, and reports each bad one. Other lines are passed over.
bool hge_carried_parse(const char *path, const char *text, CarriedFiles *carried);
void hge_carried_free(CarriedFiles *carried);

// carry.c: recording.

// From now on, each line goes to `write`; NULL ends that. With HGE_RECORD set, the lines from
// before the recording began are written first.
void hge_carry_to(void (*write)(const char *line));

// Whether a recording is being made, or is going to be.
bool hge_carry_is_wanted(void);

// Each does nothing for a file that has been seen before. A NULL wildcard is the whole folder.
void hge_carry_file(const char *name, const char *path);
void hge_carry_matching(const char *folder, const char *wildcard);
void hge_carry_leave_out(const char *name);

// unpack.c: replaying.

// The folder that stands in for the player's, or NULL if none does.
const char *hge_carried_folder(void);

// For a replay that the game starts itself: unpacks its files, or with NULL puts them away.
bool hge_carried_play(const CarriedFiles *carried);

// For the replay of HGE_REPLAY: unpacks its files unless that has been done, and reports a failure.
bool hge_carried_play_scripted(void);
