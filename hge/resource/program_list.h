// The file that lists the programs of one name, and their folders. See docs/formats.md.
#pragma once

#include "hge/base/buffer.h"
#include "hge/base/memory.h"

typedef struct Program {
    bool is_named;      // `folder` is the name that the game gave; otherwise hge chose it
    const char *folder; // within the user's data folder
    uint64_t inherited; // the files that changed up to this time were there before the list was
    const char *title;  // see hge_program_set_title(); "" if unknown
    const char *path;   // of the executable
} Program;

// The oldest entry comes first. All zero is empty.
typedef struct ProgramList {
    ARRAY(Program) programs;
    char *text; // which they point into
} ProgramList;

// A missing file is an empty list, and a line that makes no sense is passed over.
bool hge_program_list_read(const char *path, ProgramList *list);
bool hge_program_list_format(const ProgramList *list, Buffer *out);
void hge_program_list_free(ProgramList *list);
