/* Not HGE's: where what runs an old game, such as the Win32 shim, has a say in the facade. */
#pragma once

#include "hge.h"

/* Any member may be null. Text that is returned must last until the next call. */
struct hgeHost {
    int (*frame_rate)(int asked);                 /* both are values of HGE_FPS */
    const char *(*title)(const char *text);       /* as UTF-8 */
    const char *(*output_path)(const char *name); /* of a snapshot */
    bool (*frame_begins)();                       /* false ends the loop */
    void (*scene_begins)();
    void (*texture_locked)(HTEXTURE texture, bool read_only);
    void (*texture_freed)(HTEXTURE texture);
    void (*will_write)(const char *path); /* the log or the ini file */
    bool keeps_faults; /* those of HGE's that its games were tuned to: see docs/porting.md */
};

extern hgeHost hgeTheHost;
