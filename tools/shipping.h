// Which of a folder's files go to players, for hge pack and hge bundle.
#pragma once

#include "text.h"
#include "tool.h"

#define SHIPPING_OPTIONS                                                                           \
    {"include", "PATTERN", "ship these files after all, such as '*.psd'; may be repeated"},        \
    {                                                                                              \
        "exclude", "PATTERN", "leave these out as well, such as 'drafts/'; may be repeated"        \
    }

// Adds the files to ship, sorted and relative to the folder. Prints each thing that it leaves out.
bool list_shipped(const char *folder, const Arguments *arguments, List *names);
