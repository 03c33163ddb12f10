// hge.manifest makes UTF-8 this program's code page, for its arguments and for every path.
#include "host.h"
#include "os.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

enum {
    LONGEST_PATH = 4096
};

// Passes on the result of a call to Windows, with the cause of a failure in errno.
static bool checked(BOOL succeeded)
{
    DWORD cause = succeeded ? 0 : GetLastError();
    if (cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION)
        errno = EACCES;
    else if (cause)
        errno = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ? ENOENT : EINVAL;
    return succeeded;
}

static const char *with_forward_slashes(char *path)
{
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    return keep(path, NULL);
}

PathKind path_kind(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return PATH_MISSING;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

const char *real_path(const char *path)
{
    HANDLE handle = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE)
        return NULL;
    char real[LONGEST_PATH];
    DWORD length = GetFinalPathNameByHandleA(handle, real, sizeof real, 0);
    CloseHandle(handle);
    if (length == 0 || length >= sizeof real)
        return os_full_path(path);
    const char *found = with_forward_slashes(real);
    return starts_with(found, "//?/UNC/") ? kept_printf("/%s", found + strlen("//?/UNC"))
                                          : keep(found + strlen("//?/"), NULL);
}

const char *os_full_path(const char *path)
{
    char full[LONGEST_PATH];
    DWORD length = GetFullPathNameA(path, sizeof full, full, NULL);
    return length && length < sizeof full ? with_forward_slashes(full) : keep(path, NULL);
}

bool os_is_link(const char *path)
{
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

bool os_make_folder(const char *path)
{
    return checked(CreateDirectoryA(path, NULL));
}

bool os_move(const char *from, const char *to)
{
    return checked(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING));
}

bool os_remove(const char *path)
{
    return checked(path_kind(path) == PATH_FOLDER ? RemoveDirectoryA(path) : DeleteFileA(path));
}

FILE *os_create(const char *path, bool runs)
{
    (void)runs; // its name tells
    int handle = _open(path, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return handle >= 0 ? _fdopen(handle, "wb") : NULL;
}

bool os_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

static UINT terminals_page;

static void restore_terminal(void)
{
    fflush(NULL);
    SetConsoleOutputCP(terminals_page);
}

void os_prepare_terminal(void)
{
    terminals_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_terminal);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    if (GetConsoleMode(errors, &mode))
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
