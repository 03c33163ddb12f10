// Text in a cell, written so that spreadsheet programs leave it as it is.
//
// They take "007" for a number and "=1+1" for a formula, even in quotes, and some trim spaces. The
// invisible U+2060, the guard, stops that at either end. LibreOffice drops control characters, so
// the guard and a character's picture (from U+2400 on) stand for one. \n is a line break, as in
// Godot's sheets, unless a guard stands between the two.
#pragma once

#include "hge/base/buffer.h"

#define TEXT_GUARD "\xE2\x81\xA0"

// Whether a program that reads CSV may take the text for something else.
bool hge_could_be_misread(const char *text);

bool hge_add_cell_text(Buffer *out, const char *text, bool guarded);

// Gives the cell itself, or the text that it stands for in `room`. `lost_guards` says that the
// sheet has been through a code page, which turned them into question marks.
const char *hge_cell_text(const char *cell, bool lost_guards, Buffer *room);

// The same, without the blanks around the cell. The text is always in `room`.
const char *hge_cell_word(const char *cell, bool lost_guards, Buffer *room);
