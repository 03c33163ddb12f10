// Finding the folder that a file's names are relative to, which only the game knows for sure.
#include "helpers/check/check.h"
#include "hge/base/file.h"

#include <hge/resource.h>

#include <string.h>

enum {
    FOLDERS_UP = 4
};

void hge_find_folder(const char *path, int (*count_found)(const void *user), const void *user)
{
    char *folder = hge_copy_string(path);
    size_t best_length = 0;
    for (int up = 0, most = -1; folder && up < FOLDERS_UP && hge_folder_length(folder); up++) {
        folder[hge_folder_length(folder) - 1] = '\0';
        hgeResource_SetFolder(*folder ? folder : "/");
        const int found = count_found(user);
        if (found > most) {
            most = found;
            best_length = strlen(folder) + 1;
        }
    }
    hge_free(folder);
    folder = hge_copy_text(path, best_length);
    hgeResource_SetFolder(folder);
    hge_free(folder);
}
