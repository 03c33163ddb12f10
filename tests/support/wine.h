// What the unit tests use of POSIX, for when they run under Wine. Names are UTF-8.
#pragma once

#include <dirent.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#undef main // which SDL's flags rename
#define SDL_MAIN_HANDLED

#ifdef __cplusplus
extern "C" {
#endif

int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);

FILE *utf8_fopen(const char *path, const char *mode);
int utf8_mkdir(const char *path);
int utf8_rename(const char *from, const char *to);
int utf8_truncate(const char *path, long long size);
int utf8_utime(const char *path, const struct utimbuf *times);
#define utime utf8_utime
#define truncate utf8_truncate
#define fopen utf8_fopen
#define mkdir(path, mode) utf8_mkdir(path)
#define rename utf8_rename

// In the shell of the system that Wine runs on, which has the programs that make test files.
int host_system(const char *command);
#define system host_system

// The tests that make links point them at /dev.
#define symlink(target, path) (skip(), -1)

// Windows has other names for its locales, and the tests want only German.
#define setlocale(category, name) setlocale(category, *(name) == 'd' ? "German_Germany" : (name))

#ifdef __cplusplus
}
#endif
