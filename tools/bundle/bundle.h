// What the bundles for Linux, Windows and the web share.
#pragma once

#include "hge/base/map.h"
#include "text.h"
#include "tool.h"

#define HGE_LICENSE "licenses/hge.txt"
#define LICENSE_LIST "licenses/README.txt"

typedef struct Bundle {
    const struct Target *target;
    const char *program;
    List from, to;  // files to copy, and their places in the bundle
    Map sources;    // from each of `to` to its `from`
    int game_files; // how many of those, from the first, are the game's own

    const char *kit;     // its folder, if the program is linked to one
    const char *build;   // the build folder, if hge bundle builds the program
    const char *scratch; // a folder for files that are made for the bundle
    const char *title;
    const char *icon;            // an image file, or NULL
    List parts;                  // the optional parts that it has
    Buffer shaders;              // what BUNDLED_SHADERS will hold
    const char *name, *platform; // together, the folder's name

    // The target's plan() sets these, and the platform of a program that was built elsewhere.
    const char *needs; // of the player's machine
    Buffer credits;    // a line for each library
    List licenses;     // their kinds, where those are known
    List stubs;        // paths of the libraries that get an empty one in their place
} Bundle;

typedef struct Target {
    const char *name;              // of its kit
    const char *kit_platform;      // of what that builds
    const char *program_extension; // or NULL
    const char *program_folder;    // in the bundle, with its slash
    const char *archive_extension;
    bool joins_game_files; // finish() puts them into one file

    // Adds what the linker needs besides the project's own arguments. The game's files are planned.
    bool (*prepare_link)(Bundle *bundle, const Arguments *arguments, List *link_arguments);

    // Adds the program, its libraries and their licences.
    bool (*plan)(Bundle *bundle, const Arguments *arguments);

    // Adds to `folder` what is not a copy, and makes the archive, which is beside it.
    bool (*finish)(const Bundle *bundle, const char *folder, const char *archive);
} Target;

extern const Target linux_target, web_target, windows_target;

// `to` is a kept string.
bool plan_file(Bundle *bundle, const char *from, const char *to);
