// The system's fonts: installed_fontconfig.c or installed_windows.c. Nothing is reported.
#pragma once

#include <hge/api.h>

typedef struct InstalledFont {
    char *path; // to free with hge_free(); NULL if none was found
    int index;  // of the face in the file
} InstalledFont;

// The regular face of a family, or of what the system has for sans-serif, serif or monospace.
InstalledFont hge_installed_family(const char *family);

InstalledFont hge_installed_font_with(uint32_t character);
