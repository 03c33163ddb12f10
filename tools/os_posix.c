#include "host.h"
#include "os.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

PathKind path_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return lstat(path, &status) == 0 ? PATH_OTHER : PATH_MISSING;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER
                                   : (S_ISREG(status.st_mode) ? PATH_FILE : PATH_OTHER);
}

const char *real_path(const char *path)
{
    char *real = realpath(path, NULL);
    const char *kept = real ? keep(real, NULL) : NULL;
    free(real);
    return kept;
}

const char *os_full_path(const char *path)
{
    const char *folder = *path == '/' ? NULL : real_path(".");
    return kept_printf("%s%s%s", folder && folder[1] ? folder : "", *path == '/' ? "" : "/", path);
}

bool os_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool os_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool os_move(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool os_remove(const char *path)
{
    return remove(path) == 0;
}

FILE *os_create(const char *path, bool runs)
{
    int handle = open(path, O_WRONLY | O_CREAT | O_EXCL, runs ? 0777 : 0666);
    return handle >= 0 ? fdopen(handle, "wb") : NULL;
}

bool os_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

void os_prepare_terminal(void) {}
