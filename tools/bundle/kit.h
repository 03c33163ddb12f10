// A kit: hge and its libraries, built for one kind of player's machine by ./dev kit.
#pragma once

#include "bundle/bundle.h"

// NULL, without a word, if that kit has not been made.
const char *find_kit(const char *target_name);

// Whether this is one of the kit's own files. `kit` may be NULL.
bool is_in_kit(const char *kit, const char *path);

// Configures the Meson project in `folder`, and builds all but the program. Sets the bundle's kit,
// build, program, title and icon. `chosen` names one of several programs, and may be NULL.
bool prepare_project(Bundle *bundle, const char *folder, const char *output, const char *chosen);
bool link_project(Bundle *bundle, const Arguments *arguments);

// Adds the licences of the kit's libraries, and the sources and data that go with them.
bool plan_kit_licenses(Bundle *bundle);
