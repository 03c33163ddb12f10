// The list of what a bundle carries, and of what the licences ask.
#pragma once

#include "bundle/bundle.h"

// `license` is an SPDX name, or NULL where only the text at `place` says what it is.
void add_credit(Bundle *bundle, const char *what, const char *license, const char *place);

// For a library whose licence could not be found. It warns.
void add_unknown_credit(Bundle *bundle, const char *path);

bool write_credits(const Bundle *bundle, const char *folder);
