// The files of a port. DIR/.hge-port has the hash of each as it was written, so that porting again
// loses neither the owner's edits nor what the game has saved.
#pragma once

#include "game.h"

bool open_output(const Port *port, bool force);

// These do nothing if the file has that content already. `name` is from DIR.
bool output_file(const Port *port, const char *name, const Buffer *content, bool executable);
bool finish_output(const Port *port);

// The Meson project, the run script and the copies of the sources.
bool write_project(const Port *port);
bool write_overlay(const Port *port);

// run_settings.c
void make_run_script(const Port *port, Buffer *text);
void make_page_settings(const Port *port, Buffer *text);
