// The checks that go beyond loading.
#pragma once

#include "helpers/script/script.h"

#include <hge/font.h>

typedef ARRAY(hgeFont *) Fonts;

// `fonts` are those found with the table, for a language that names none of its own.
void hge_check_table(const char *path, const Fonts *fonts);

void hge_check_script(const char *path);

// Reads a script's declarations without a word, after finding its folder.
void hge_read_script_quietly(Script *script, const char *path);

// Sets the resource folder to the file's own, or to whichever of those above finds more.
void hge_find_folder(const char *path, int (*count_found)(const void *user), const void *user);

// Of a string table, for that.
int hge_count_fonts_found(const void *user);
