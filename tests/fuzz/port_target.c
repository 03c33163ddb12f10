// The readers of `hge port`: projects, sources and their encodings. Nothing is built or written.
#include "target.h"

#include "../../tools/port/port.h"

#include <getopt.h>
#include <string.h>

static char out[] = "/dev/null/port";

// The linker sends the command's writing here.
bool __wrap_make_folders(const char *path)
{
    size_t length = strlen(path);
    if (strncmp(path, out, strlen(out)) != 0 || strstr(path, "/../") ||
        strcmp(path + length - 3, "/..") == 0)
        broken("nothing is written outside the output folder");
    return true;
}

bool __wrap_write_file(const char *path, const void *data, size_t size)
{
    (void)data, (void)size;
    return __wrap_make_folders(path);
}

bool __wrap_write_program(const char *path, const void *data, size_t size)
{
    return __wrap_write_file(path, data, size);
}

bool port_target(Input input)
{
    char *words[] = {"port", ".", "--no-build", "--force", "--out", out, NULL};
    optind = 0;
    if (unpack_files(input))
        run_port(COUNT(words) - 1, words);
    return true;
}
