// Files' attributes and times, and the drive that they are on.
#include "shim.h"

#include <msvc_io.h>

using hge_win32::Text;
using hge_win32::TextBuffer;

namespace
{

// In tenths of a microsecond since 1601.
const LONGLONG TICKS_A_SECOND = 10000000, TICKS_AT_1970 = 116444736000000000;

LONGLONG ticks_of(const FILETIME *time)
{
    return LONGLONG(ULONGLONG(time->dwHighDateTime) << 32 | time->dwLowDateTime);
}

FILETIME from_ticks(LONGLONG ticks)
{
    return {DWORD(ticks), DWORD(ticks >> 32)};
}

LONGLONG ticks_east()
{
    const time_t now = time(nullptr);
    tm parts;
    return localtime_r(&now, &parts)->tm_gmtoff * TICKS_A_SECOND;
}

} // namespace

WIN32_FILE_ATTRIBUTE_DATA shim::facts_of(const std::string &path, const struct stat &status)
{
    const bool is_folder = S_ISDIR(status.st_mode);
    DWORD attributes = attributes_of(path, is_folder ? 0 : FILE_ATTRIBUTE_ARCHIVE);
    attributes |= is_folder ? FILE_ATTRIBUTE_DIRECTORY : 0;
    const FILETIME written = from_ticks(status.st_mtime * TICKS_A_SECOND + TICKS_AT_1970);
    return {attributes ? attributes : FILE_ATTRIBUTE_NORMAL,
            written,
            written,
            written,
            0,
            is_folder ? 0 : DWORD(status.st_size)};
}

BOOL shim::with_error(bool succeeded)
{
    static const struct {
        int cause;
        DWORD error;
    } errors[] = {{ENOENT, ERROR_FILE_NOT_FOUND},   {ENOTDIR, ERROR_PATH_NOT_FOUND},
                  {EEXIST, ERROR_ALREADY_EXISTS},   {ENOTEMPTY, ERROR_DIR_NOT_EMPTY},
                  {EBADF, ERROR_INVALID_HANDLE},    {ENOSPC, ERROR_DISK_FULL},
                  {EINVAL, ERROR_INVALID_PARAMETER}};
    if (succeeded)
        return TRUE;
    SetLastError(ERROR_ACCESS_DENIED);
    for (const auto &entry : errors) {
        if (entry.cause == errno)
            SetLastError(entry.error);
    }
    return FALSE;
}

BOOL GetFileAttributesEx(Text name, GET_FILEEX_INFO_LEVELS, void *facts)
{
    const std::string path = shim::locate(name);
    struct stat status;
    if (!shim::with_error(stat(path.c_str(), &status) == 0))
        return FALSE;
    *static_cast<WIN32_FILE_ATTRIBUTE_DATA *>(facts) = shim::facts_of(path, status);
    return TRUE;
}

DWORD GetFileAttributes(Text name)
{
    WIN32_FILE_ATTRIBUTE_DATA facts;
    return GetFileAttributesEx(name, GetFileExInfoStandard, &facts) ? facts.dwFileAttributes
                                                                    : INVALID_FILE_ATTRIBUTES;
}

BOOL SetFileAttributes(Text name, DWORD attributes)
{
    const std::string path = shim::locate(name);
    struct stat status;
    if (!shim::with_error(stat(path.c_str(), &status) == 0))
        return FALSE;
    return shim::with_error(shim::set_attributes(path, attributes));
}

BOOL PathFileExists(Text name)
{
    return GetFileAttributes(name) != INVALID_FILE_ATTRIBUTES;
}

BOOL PathIsDirectory(Text name)
{
    return PathFileExists(name) ? BOOL(GetFileAttributes(name) & FILE_ATTRIBUTE_DIRECTORY) : FALSE;
}

BOOL FileTimeToSystemTime(const FILETIME *time, SYSTEMTIME *parts)
{
    const auto seconds = time_t(ticks_of(time) / TICKS_A_SECOND - TICKS_AT_1970 / TICKS_A_SECOND);
    tm t;
    if (!gmtime_r(&seconds, &t))
        return FALSE;
    *parts = shim::system_time(t, int(ticks_of(time) % TICKS_A_SECOND / 10000));
    return TRUE;
}

BOOL SystemTimeToFileTime(const SYSTEMTIME *parts, FILETIME *time)
{
    tm t = {};
    t.tm_year = parts->wYear - 1900;
    t.tm_mon = parts->wMonth - 1;
    t.tm_mday = parts->wDay;
    t.tm_hour = parts->wHour;
    t.tm_min = parts->wMinute;
    t.tm_sec = parts->wSecond;
    *time =
        from_ticks(timegm(&t) * TICKS_A_SECOND + parts->wMilliseconds * 10000LL + TICKS_AT_1970);
    return TRUE;
}

BOOL FileTimeToLocalFileTime(const FILETIME *time, FILETIME *local)
{
    *local = from_ticks(ticks_of(time) + ticks_east());
    return TRUE;
}

BOOL LocalFileTimeToFileTime(const FILETIME *local, FILETIME *time)
{
    *time = from_ticks(ticks_of(local) - ticks_east());
    return TRUE;
}

LONG CompareFileTime(const FILETIME *first, const FILETIME *second)
{
    return (ticks_of(first) > ticks_of(second)) - (ticks_of(first) < ticks_of(second));
}

BOOL GetDiskFreeSpaceEx(Text, ULARGE_INTEGER *usable, ULARGE_INTEGER *total, ULARGE_INTEGER *unused)
{
    for (ULARGE_INTEGER *size : {usable, total, unused}) {
        if (size)
            size->QuadPart = INT_MAX;
    }
    return TRUE;
}

UINT GetWindowsDirectory(TextBuffer path, UINT size)
{
    return path.put_whole("G:\\user", size);
}

UINT GetTempFileName(Text folder, Text prefix, UINT number, TextBuffer path)
{
    for (UINT tried = number ? number : 1; tried <= MAXWORD; tried++) {
        char end[16];
        snprintf(end, sizeof end, "%X.tmp", tried);
        const std::string name = folder.bytes() + "\\" + prefix.bytes().substr(0, 3) + end;
        path.put(name, MAX_PATH);
        if (number ||
            CloseHandle(CreateFile(name, GENERIC_WRITE, 0, nullptr, CREATE_NEW, 0, nullptr)))
            return tried;
        if (GetLastError() != ERROR_FILE_EXISTS)
            break;
    }
    return 0;
}
