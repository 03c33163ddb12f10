// The system's fonts: one of the installed_*.c files. Nothing is reported.
#pragma once

#include "helpers/font/faces.h"

typedef struct InstalledFont {
    char *path; // to free with hge_free(); NULL if none was found
    int index;  // of the face in the file
} InstalledFont;

// The nearest face of a family, or of what the system has for sans-serif, serif or monospace.
InstalledFont hge_installed_family(const char *family, FaceStyle style);

// Chinese, Japanese and Korean share characters but draw them differently, so the font that suits
// the language comes first.
InstalledFont hge_installed_font_with(uint32_t character, const char *language, bool in_color);

void hge_installed_free(void);

// For those files: "ja", "ko", "zh-cn", "zh-tw" or "zh-hk", or NULL for any other language.
const char *hge_han_tradition(const char *language);
