// Making a font from a parsed .fnt file and its images.
#pragma once

#include "helpers/font/font.h"

typedef struct PageTextures {
    hgeTexture of[MOST_FONT_PAGES][CHANNEL_KINDS];
} PageTextures;

// One channel of a BMFont's page, as it is to be drawn. Any thread may call this.
hgeImage *hge_bmfont_page(const FontFile *file, const char *name, FontChannel channel);

// Takes the file's kernings, and the textures that it uses out of `ready`, which may be NULL. It
// loads any others. NULL on failure.
hgeFont *hge_font_from_file(FontFile *file, const char *filename, hgeFontOptions options,
                            PageTextures *ready);
