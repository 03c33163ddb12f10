#include "hge/base/os_windows.h"

#include "hge/base/memory.h"
#include "hge/base/os.h"
#include "hge/base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    LONGEST_TEXT = 32768, // of a path or a variable
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE
};

wchar_t *hge_to_utf16(const char *text)
{
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = hge_alloc((size_t)count + 1, sizeof *wide);
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *hge_from_utf16(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *bytes = hge_alloc((size_t)size + 1, 1);
    if (bytes)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, size, NULL, NULL);
    return bytes;
}

// A path near MAX_PATH or beyond it works only in full, after \\?\ or \\?\UNC.
static wchar_t *native_path(const char *path)
{
    wchar_t *wide = hge_to_utf16(path);
    DWORD length = wide ? GetFullPathNameW(wide, 0, NULL, NULL) : 0;
    if (length < MAX_PATH - 12)
        return wide;
    wchar_t *full = hge_alloc(length + 8, sizeof *full);
    if (full && GetFullPathNameW(wide, length, full + 8, NULL)) {
        const wchar_t *found = full + 8;
        bool is_share = found[0] == L'\\';
        const wchar_t *start = !is_share ? L"\\\\?\\" : (found[2] == L'?' ? L"\\" : L"\\\\?\\UNC");
        wmemmove(full + wcslen(start), found + is_share, wcslen(found + is_share) + 1);
        wmemcpy(full, start, wcslen(start));
    }
    hge_free(wide);
    return full;
}

// Passes on the result of a call to Windows, with the cause of a failure in errno.
static bool checked(bool succeeded)
{
    if (succeeded)
        return true;
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_BAD_NETPATH:
    case ERROR_INVALID_NAME:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
    case ERROR_SHARING_VIOLATION:
        errno = EACCES;
        break;
    case ERROR_ALREADY_EXISTS:
        errno = EEXIST;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = EIO;
    }
    return false;
}

static HANDLE open_handle(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    wchar_t *native = native_path(path);
    HANDLE handle = native ? CreateFileW(native, access, SHARE_ALL, NULL, creation, flags, NULL)
                           : INVALID_HANDLE_VALUE;
    bool opened = checked(handle != INVALID_HANDLE_VALUE);
    hge_free(native);
    return opened ? handle : NULL;
}

static HANDLE open_to_look(const char *path)
{
    return open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

static uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

bool hge_os_status(const char *path, FileStatus *status)
{
    HANDLE handle = open_to_look(path);
    if (!handle)
        return false;
    BY_HANDLE_FILE_INFORMATION found = {0};
    bool on_disk =
        GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &found);
    bool is_folder = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    *status = (FileStatus){
        .is_folder = is_folder,
        .is_regular = on_disk && !is_folder,
        .size = joined(found.nFileSizeHigh, found.nFileSizeLow),
        .changed =
            joined(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime),
        .identity = joined(found.nFileIndexHigh, found.nFileIndexLow),
    };
    // Windows counts tenths of a microsecond since 1601.
    status->written = (int64_t)(status->changed / 10000000) - 11644473600;
    CloseHandle(handle);
    return true;
}

bool hge_os_has_settled(const char *path)
{
    const uint64_t two_seconds = 20000000; // FAT's tick, in units of 100 ns
    FileStatus status;
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return hge_os_status(path, &status) &&
           joined(now.dwHighDateTime, now.dwLowDateTime) > status.changed + two_seconds;
}

bool hge_os_is_link(const char *path)
{
    wchar_t *native = native_path(path);
    DWORD attributes = native ? GetFileAttributesW(native) : INVALID_FILE_ATTRIBUTES;
    hge_free(native);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
}

static FILE *stream_on(HANDLE handle, bool reading)
{
    int number = _open_osfhandle((intptr_t)handle, _O_BINARY | (reading ? _O_RDONLY : _O_WRONLY));
    FILE *file = number >= 0 ? _fdopen(number, reading ? "rb" : "wb") : NULL;
    if (number < 0)
        CloseHandle(handle);
    else if (!file)
        _close(number);
    return file;
}

// Not _wfopen(), which would keep an editor from saving over a file that is being streamed.
FILE *hge_os_open(const char *path, const char *mode)
{
    const bool keeps = mode[0] == 'r', reading = keeps && mode[1] != '+';
    HANDLE handle = open_handle(path, reading ? GENERIC_READ : GENERIC_WRITE,
                                keeps ? OPEN_EXISTING : CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL);
    FileStatus status;
    if (!handle && errno == EACCES)
        errno = hge_os_status(path, &status) && status.is_folder ? EISDIR : EACCES;
    return handle ? stream_on(handle, reading) : NULL;
}

// Not sharing the right to write is the lock.
FILE *hge_os_open_locked(const char *path)
{
    wchar_t *native = native_path(path);
    HANDLE handle = native ? CreateFileW(native, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                         NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL)
                           : INVALID_HANDLE_VALUE;
    const bool busy = GetLastError() == ERROR_SHARING_VIOLATION;
    const bool opened = checked(handle != INVALID_HANDLE_VALUE && SetEndOfFile(handle));
    hge_free(native);
    if (opened)
        return stream_on(handle, false);
    if (handle != INVALID_HANDLE_VALUE)
        CloseHandle(handle);
    errno = busy ? EBUSY : errno;
    return NULL;
}

bool hge_os_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

bool hge_os_replace(const char *draft, const char *path)
{
    wchar_t *from = native_path(draft), *to = native_path(path);
    bool moved = checked(from && to &&
                         MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    hge_free(from);
    hge_free(to);
    return moved;
}

bool hge_os_remove(const char *path)
{
    wchar_t *native = native_path(path);
    bool removed = checked(native && DeleteFileW(native));
    hge_free(native);
    return removed;
}

bool hge_os_remove_folder(const char *path)
{
    wchar_t *native = native_path(path);
    bool removed = checked(native && RemoveDirectoryW(native));
    hge_free(native);
    return removed;
}

bool hge_os_make_program(const char *path)
{
    return path != NULL; // its name does that
}

bool hge_os_make_folder(const char *path, bool is_private)
{
    (void)is_private; // a folder takes its permissions from the one above
    wchar_t *native = native_path(path);
    bool made = checked(native && CreateDirectoryW(native, NULL));
    hge_free(native);
    return made;
}

bool hge_os_list(const char *path, bool (*visit)(const char *name, void *user), void *user)
{
    size_t size = strlen(path) + sizeof "/*";
    char *wildcard = hge_alloc(size, 1);
    if (!wildcard)
        return false;
    snprintf(wildcard, size, "%s/*", path);
    wchar_t *native = native_path(wildcard);
    WIN32_FIND_DATAW entry;
    HANDLE search = native ? FindFirstFileW(native, &entry) : INVALID_HANDLE_VALUE;
    const bool found = checked(search != INVALID_HANDLE_VALUE);
    for (bool more = found; more;) {
        char *name = hge_from_utf16(entry.cFileName);
        more = name && visit(name, user) && FindNextFileW(search, &entry);
        hge_free(name);
    }
    if (found)
        FindClose(search);
    hge_free(native);
    hge_free(wildcard);
    return found;
}

// Undoes native_path(), and turns the slashes forward.
static char *plain_path(const wchar_t *native)
{
    const bool is_share = wcsncmp(native, L"\\\\?\\UNC\\", 8) == 0;
    const size_t skipped = is_share ? 6 : (wcsncmp(native, L"\\\\?\\", 4) == 0 ? 4 : 0);
    char *path = hge_from_utf16(native + skipped);
    if (path && is_share)
        *path = '/';
    for (char *at = path; at && (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}

char *hge_os_full_path(const char *path)
{
    wchar_t *given = hge_to_utf16(path), *wide = hge_alloc(LONGEST_TEXT, sizeof *wide);
    char *full = given && wide && GetFullPathNameW(given, LONGEST_TEXT - 1, wide, NULL)
                     ? plain_path(wide)
                     : NULL;
    hge_free(wide);
    hge_free(given);
    return full;
}

char *hge_os_behind_links(const char *path)
{
    HANDLE handle = open_to_look(path);
    if (!handle)
        return NULL;
    wchar_t *wide = hge_alloc(LONGEST_TEXT, sizeof *wide);
    char *real = wide && GetFinalPathNameByHandleW(handle, wide, LONGEST_TEXT - 1, 0)
                     ? plain_path(wide)
                     : NULL;
    CloseHandle(handle);
    hge_free(wide);
    return real;
}

char *hge_os_program_path(void)
{
    wchar_t *wide = hge_alloc(LONGEST_TEXT, sizeof *wide);
    char *path = wide && GetModuleFileNameW(NULL, wide, LONGEST_TEXT) ? hge_from_utf16(wide) : NULL;
    char *extension = path ? strrchr(path, '.') : NULL;
    if (extension && hge_equal_ignoring_case(extension, ".exe"))
        *extension = '\0';
    hge_free(wide);
    return path;
}

char *hge_os_data_folder(void)
{
    const char *folder = hge_os_variable("APPDATA");
    return folder && *folder ? hge_copy_string(folder) : NULL;
}

static char *read_variable(const char *name)
{
    wchar_t *wide_name = hge_to_utf16(name);
    DWORD count = wide_name ? GetEnvironmentVariableW(wide_name, NULL, 0) : 0;
    wchar_t *wide = count ? hge_alloc(count, sizeof *wide) : NULL;
    if (wide)
        GetEnvironmentVariableW(wide_name, wide, count);
    char *value = wide ? hge_from_utf16(wide) : NULL;
    hge_free(wide);
    hge_free(wide_name);
    return value;
}

// getenv() would lose every letter outside the system's code page. Each value that has been seen is
// kept, so that callers need not free it.
const char *hge_os_variable(const char *name)
{
    static ARRAY(char *) seen;
    static SRWLOCK lock = SRWLOCK_INIT;
    char *value = read_variable(name);
    if (!value)
        return NULL;
    AcquireSRWLockExclusive(&lock);
    char *kept = NULL;
    for (int i = 0; !kept && i < seen.count; i++)
        kept = strcmp(seen.items[i], value) == 0 ? seen.items[i] : NULL;
    if (!kept && ARRAY_PUSH(seen, value))
        kept = value;
    else
        hge_free(value);
    ReleaseSRWLockExclusive(&lock);
    return kept;
}

void hge_os_set_variable(const char *name, const char *value)
{
    wchar_t *wide_name = hge_to_utf16(name), *wide = value ? hge_to_utf16(value) : NULL;
    if (wide_name)
        SetEnvironmentVariableW(wide_name, wide);
    hge_free(wide);
    hge_free(wide_name);
}

long hge_os_process(void)
{
    return (long)GetCurrentProcessId();
}

// SDL has asked for a timer that counts single milliseconds.
void hge_os_sleep(double seconds)
{
    Sleep((DWORD)lround(seconds * 1000));
}
