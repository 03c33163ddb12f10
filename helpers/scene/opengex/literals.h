// OpenDDL's words, numbers and strings. Each reader first moves past white space and comments, and
// reports what it cannot read.
#pragma once

#include "helpers/scene/opengex/ddl.h"
#include "hge/base/buffer.h"

// An unclosed comment is left where it is.
void hge_ddl_skip_filler(Scanner *scanner);

// Reports nothing.
bool hge_ddl_accept(Scanner *scanner, char sign);
bool hge_ddl_expect(Scanner *scanner, char sign, const char *what);

// The length of the identifier at `text`, or 0.
size_t hge_ddl_word_length(const char *text);

// For a bool, whole number or float of this many bits.
bool hge_ddl_read_number(Scanner *scanner, DdlKind kind, int bits, double *number);

// For the other kinds.
bool hge_ddl_read_text(Scanner *scanner, DdlKind kind, Buffer *text);
