// The readers of `hge port`: projects, sources and their encodings, and the compiler's messages.
// Nothing is built or written: the linker sends those calls here.
#include "target.h"

#include "../../tools/port/game.h"

#include <string.h>

static char out[] = "/dev/null/port";
static int runs;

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

bool __wrap_remove_tree(const char *path)
{
    return __wrap_make_folders(path);
}

// The compiler says what the input's file "log" does. As the command repairs each place only once,
// each run's places get a folder of their own.
int __wrap_run_program(const char *const *words, const Launch *launch)
{
    if (strcmp(words[0], "ninja") != 0)
        return 0;
    char *log = hgeResource_Load("log", NULL);
    for (const char *line = log ? strtok(log, "\n") : NULL; line; line = strtok(NULL, "\n"))
        hge_buffer_printf(launch->output, "%d/%s\n", runs, line);
    hgeResource_Free(log);
    return 1;
}

const char *__real_real_path(const char *path);
const char *__wrap_real_path(const char *path)
{
    const char *copy = starts_with(path, out) ? strstr(path, "/src/") : NULL;
    return copy ? kept_printf("%s%s", out, copy) : __real_real_path(path);
}

bool port_target(Input input)
{
    const char *names[] = {"force", "out", "no-build"}, *values[] = {"", out, ""};
    runs++;
    if (!unpack_files(input))
        return true;
    const int count = COUNT(names) - hgeResource_Exists("log");
    port_command.run(&(Arguments){(char *[]){"."}, 1, {names, count}, {values, count}});
    return true;
}
