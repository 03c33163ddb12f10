// Making a font from a parsed .fnt file and its images.
#pragma once

#include "helpers/font/font.h"

// Takes the file's kernings. NULL on failure.
hgeFont *hge_font_from_file(FontFile *file, const char *filename, hgeFontOptions options);
