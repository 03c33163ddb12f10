#include "hge/base/file.h"
#include "hge/resource/player_files.h"

#include <hge/resource.h>
#include <hge/system.h>
#include <hge/texture.h>

#include <stdio.h>

static char *unused_snapshot_path(void)
{
    for (int number = 0;; number++) {
        char name[32];
        snprintf(name, sizeof name, "shot%03d.png", number);
        char *path = hge_player_output_path(name);
        if (!path || hge_file_kind(path) == FILE_MISSING)
            return path;
        hgeResource_Free(path);
    }
}

bool hgeSystem_Snapshot(const char *path)
{
    hgeImage *image = hgeTarget_Read(HGE_SCREEN);
    char *unused = image && !path ? unused_snapshot_path() : NULL;
    bool saved = image && (path || unused) && hgeImage_Save(image, path ? path : unused);
    hgeResource_Free(unused);
    hgeImage_Destroy(image);
    return saved;
}
