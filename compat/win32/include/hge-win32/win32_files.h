/* Files, folders and ini files. All of them are in the game's overlay. */
#pragma once

#include "win32_system.h"

#define INVALID_HANDLE_VALUE ((HANDLE)-1) // NOLINT(performance-no-int-to-ptr)
#define INVALID_FILE_ATTRIBUTES 0xFFFFFFFFu
#define INVALID_FILE_SIZE 0xFFFFFFFFu
#define GENERIC_READ 0x80000000u
#define GENERIC_WRITE 0x40000000u
#define FILE_SHARE_READ 1
#define FILE_SHARE_WRITE 2
#define CREATE_NEW 1
#define CREATE_ALWAYS 2
#define OPEN_EXISTING 3
#define OPEN_ALWAYS 4
#define TRUNCATE_EXISTING 5
#define FILE_ATTRIBUTE_READONLY 1
#define FILE_ATTRIBUTE_HIDDEN 2
#define FILE_ATTRIBUTE_SYSTEM 4
#define FILE_ATTRIBUTE_DIRECTORY 0x10
#define FILE_ATTRIBUTE_ARCHIVE 0x20
#define FILE_ATTRIBUTE_NORMAL 0x80
#define FILE_FLAG_SEQUENTIAL_SCAN 0x8000000
#define FILE_FLAG_RANDOM_ACCESS 0x10000000
#define FILE_BEGIN SEEK_SET
#define FILE_CURRENT SEEK_CUR
#define FILE_END SEEK_END
#define CSIDL_PERSONAL 5
#define CSIDL_MYDOCUMENTS 5
#define CSIDL_APPDATA 0x1A
#define CSIDL_LOCAL_APPDATA 0x1C
#define CSIDL_COMMON_APPDATA 0x23
#define CSIDL_FLAG_CREATE 0x8000
#define SHGFP_TYPE_CURRENT 0

HANDLE CreateFile(hge_win32::Text name, DWORD access, DWORD sharing, LPSECURITY_ATTRIBUTES,
                  DWORD disposition, DWORD attributes, HANDLE model);
BOOL ReadFile(HANDLE file, LPVOID to, DWORD size, LPDWORD done, void *overlapped);
BOOL WriteFile(HANDLE file, LPCVOID from, DWORD size, LPDWORD done, void *overlapped);
DWORD SetFilePointer(HANDLE file, LONG offset, PLONG high, DWORD whence);
DWORD GetFileSize(HANDLE file, LPDWORD high);
BOOL GetFileSizeEx(HANDLE file, LARGE_INTEGER *size);
BOOL SetFilePointerEx(HANDLE file, LARGE_INTEGER offset, LARGE_INTEGER *place, DWORD whence);
BOOL SetEndOfFile(HANDLE file);
BOOL FlushFileBuffers(HANDLE file);
HANDLE GetStdHandle(DWORD which);
BOOL MoveFileEx(hge_win32::Text from, hge_win32::Text to, DWORD flags);
BOOL DeleteFile(hge_win32::Text name);
BOOL CopyFile(hge_win32::Text from, hge_win32::Text to, BOOL keep_existing);
BOOL MoveFile(hge_win32::Text from, hge_win32::Text to);
BOOL RemoveDirectory(hge_win32::Text name);
BOOL CreateDirectory(hge_win32::Text name, LPSECURITY_ATTRIBUTES);

/* A file's three times are one. */
typedef struct _WIN32_FILE_ATTRIBUTE_DATA {
    DWORD dwFileAttributes;
    FILETIME ftCreationTime, ftLastAccessTime, ftLastWriteTime;
    DWORD nFileSizeHigh, nFileSizeLow;
} WIN32_FILE_ATTRIBUTE_DATA;

enum GET_FILEEX_INFO_LEVELS {
    GetFileExInfoStandard
};

DWORD GetFileAttributes(hge_win32::Text name);
BOOL GetFileAttributesEx(hge_win32::Text name, GET_FILEEX_INFO_LEVELS, void *facts);
BOOL SetFileAttributes(hge_win32::Text name, DWORD attributes);
BOOL PathFileExists(hge_win32::Text name);
BOOL PathIsDirectory(hge_win32::Text name);
BOOL GetFileTime(HANDLE file, FILETIME *created, FILETIME *read, FILETIME *written);
BOOL FileTimeToSystemTime(const FILETIME *time, SYSTEMTIME *parts);
BOOL SystemTimeToFileTime(const SYSTEMTIME *parts, FILETIME *time);
BOOL FileTimeToLocalFileTime(const FILETIME *time, FILETIME *local);
BOOL LocalFileTimeToFileTime(const FILETIME *local, FILETIME *time);
LONG CompareFileTime(const FILETIME *first, const FILETIME *second);

/* To a game, the overlay is the drive G:, with 2 GiB free. */
#define GetLogicalDrives() 0x40u
#define GetDriveType(root) DRIVE_FIXED
BOOL GetDiskFreeSpaceEx(hge_win32::Text folder, ULARGE_INTEGER *usable, ULARGE_INTEGER *total,
                        ULARGE_INTEGER *unused);
DWORD GetModuleFileName(HMODULE module, hge_win32::TextBuffer path, DWORD size);
DWORD GetCurrentDirectory(DWORD size, hge_win32::TextBuffer path);
BOOL SetCurrentDirectory(hge_win32::Text name);
DWORD GetFullPathName(hge_win32::Text name, DWORD size, hge_win32::TextBuffer path, void *);

/* Every folder of the user's or the system's is G:\user. */
HRESULT SHGetFolderPath(HWND, int folder, HANDLE, DWORD, hge_win32::TextBuffer path);
BOOL SHGetSpecialFolderPath(HWND, hge_win32::TextBuffer path, int folder, BOOL create);
DWORD GetTempPath(DWORD size, hge_win32::TextBuffer path);
UINT GetTempFileName(hge_win32::Text folder, hge_win32::Text prefix, UINT number,
                     hge_win32::TextBuffer path);
UINT GetWindowsDirectory(hge_win32::TextBuffer path, UINT size);
#define GetSystemDirectory GetWindowsDirectory

template <class Char> Char *PathFindFileName(const Char *path)
{
    const Char *name = path;
    for (; *path; path++)
        name = *path == '\\' || *path == '/' ? path + 1 : name;
    return const_cast<Char *>(name);
}

template <class Char> Char *PathFindExtension(const Char *path)
{
    const Char *dot = path + lstrlen(path);
    for (path = PathFindFileName(path); *path; path++)
        dot = *path == '.' ? path : dot;
    return const_cast<Char *>(dot);
}

template <class Char> BOOL PathRemoveFileSpec(Char *path)
{
    Char *name = PathFindFileName(path);
    name[-(name > path)] = 0;
    return TRUE;
}

template <class Char> BOOL PathAppend(Char *path, const Char *more)
{
    const Char slash[] = {'\\', 0};
    return !hge_win32::append(path, MAX_PATH, slash + !*PathFindFileName(path)) &&
           !hge_win32::append(path, MAX_PATH, more + (*more == '\\'));
}

template <class Char> BOOL PathIsRelative(const Char *path)
{
    return *path != '\\' && (!*path || path[1] != ':');
}

template <class Char> Char *PathAddBackslash(Char *path)
{
    const Char nothing[] = {0, 0};
    return PathAppend(path, nothing) ? path + lstrlen(path) : nullptr;
}

template <class Char> Char *PathCombine(Char *path, const Char *folder, const Char *name)
{
    hge_win32::copy(path, MAX_PATH, PathIsRelative(name) ? folder : name);
    return !PathIsRelative(name) || PathAppend(path, name) ? path : nullptr;
}

template <class Char> void PathRemoveExtension(Char *path)
{
    *PathFindExtension(path) = 0;
}

template <class Char> void PathStripPath(Char *path)
{
    lstrcpy(path, PathFindFileName(path));
}

namespace hge_win32
{
template <class Char> struct FindData {
    DWORD dwFileAttributes;
    FILETIME ftCreationTime, ftLastAccessTime, ftLastWriteTime;
    DWORD nFileSizeHigh, nFileSizeLow;
    Char cFileName[MAX_PATH], cAlternateFileName[14];
};

HANDLE start_search(Text wildcard);
BOOL search_on(HANDLE handle, WIN32_FILE_ATTRIBUTE_DATA *facts, TextBuffer name);
} // namespace hge_win32

typedef hge_win32::FindData<char> WIN32_FIND_DATAA;
typedef hge_win32::FindData<wchar_t> WIN32_FIND_DATAW;
typedef hge_win32::FindData<TCHAR> WIN32_FIND_DATA, *LPWIN32_FIND_DATA;

template <class Char> BOOL FindNextFile(HANDLE search, hge_win32::FindData<Char> *found)
{
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!hge_win32::search_on(search, &facts, +found->cFileName))
        return FALSE;
    memcpy(found, &facts, sizeof facts); // with which it starts
    found->cAlternateFileName[0] = 0;
    return TRUE;
}

template <class Char>
HANDLE FindFirstFile(hge_win32::Text wildcard, hge_win32::FindData<Char> *found)
{
    HANDLE search = hge_win32::start_search(wildcard);
    FindNextFile(search, found);
    return search;
}

#define FindClose CloseHandle

UINT GetPrivateProfileInt(hge_win32::Text section, hge_win32::Text key, INT fallback,
                          hge_win32::Text file);
DWORD GetPrivateProfileString(hge_win32::Text section, hge_win32::Text key,
                              hge_win32::Text fallback, hge_win32::TextBuffer value, DWORD size,
                              hge_win32::Text file);
BOOL WritePrivateProfileString(hge_win32::Text section, hge_win32::Text key, hge_win32::Text value,
                               hge_win32::Text file);

#define CopyFileA CopyFile
#define CopyFileW CopyFile
#define CreateDirectoryA CreateDirectory
#define CreateDirectoryW CreateDirectory
#define CreateFileA CreateFile
#define CreateFileW CreateFile
#define DeleteFileA DeleteFile
#define DeleteFileW DeleteFile
#define FindFirstFileA FindFirstFile
#define FindFirstFileW FindFirstFile
#define FindNextFileA FindNextFile
#define FindNextFileW FindNextFile
#define GetCurrentDirectoryA GetCurrentDirectory
#define GetCurrentDirectoryW GetCurrentDirectory
#define GetFileAttributesA GetFileAttributes
#define GetFileAttributesW GetFileAttributes
#define GetFullPathNameA GetFullPathName
#define GetFullPathNameW GetFullPathName
#define GetModuleFileNameA GetModuleFileName
#define GetModuleFileNameW GetModuleFileName
#define GetPrivateProfileIntA GetPrivateProfileInt
#define GetPrivateProfileIntW GetPrivateProfileInt
#define GetPrivateProfileStringA GetPrivateProfileString
#define GetPrivateProfileStringW GetPrivateProfileString
#define GetTempPathA GetTempPath
#define GetTempPathW GetTempPath
#define MoveFileA MoveFile
#define MoveFileW MoveFile
#define PathAppendA PathAppend
#define PathAppendW PathAppend
#define PathFileExistsA PathFileExists
#define PathFileExistsW PathFileExists
#define PathFindExtensionA PathFindExtension
#define PathFindExtensionW PathFindExtension
#define PathFindFileNameA PathFindFileName
#define PathFindFileNameW PathFindFileName
#define PathRemoveFileSpecA PathRemoveFileSpec
#define PathRemoveFileSpecW PathRemoveFileSpec
#define RemoveDirectoryA RemoveDirectory
#define RemoveDirectoryW RemoveDirectory
#define SHGetFolderPathA SHGetFolderPath
#define SHGetFolderPathW SHGetFolderPath
#define SHGetSpecialFolderPathA SHGetSpecialFolderPath
#define SHGetSpecialFolderPathW SHGetSpecialFolderPath
#define SetCurrentDirectoryA SetCurrentDirectory
#define SetCurrentDirectoryW SetCurrentDirectory
#define WritePrivateProfileStringA WritePrivateProfileString
#define WritePrivateProfileStringW WritePrivateProfileString
#define GetDiskFreeSpaceExA GetDiskFreeSpaceEx
#define GetDiskFreeSpaceExW GetDiskFreeSpaceEx
#define GetDriveTypeA GetDriveType
#define GetDriveTypeW GetDriveType
#define GetFileAttributesExA GetFileAttributesEx
#define GetFileAttributesExW GetFileAttributesEx
#define GetSystemDirectoryA GetSystemDirectory
#define GetSystemDirectoryW GetSystemDirectory
#define GetTempFileNameA GetTempFileName
#define GetTempFileNameW GetTempFileName
#define GetWindowsDirectoryA GetWindowsDirectory
#define GetWindowsDirectoryW GetWindowsDirectory
#define MoveFileExA MoveFileEx
#define MoveFileExW MoveFileEx
#define PathAddBackslashA PathAddBackslash
#define PathAddBackslashW PathAddBackslash
#define PathCombineA PathCombine
#define PathCombineW PathCombine
#define PathIsDirectoryA PathIsDirectory
#define PathIsDirectoryW PathIsDirectory
#define PathIsRelativeA PathIsRelative
#define PathIsRelativeW PathIsRelative
#define PathRemoveExtensionA PathRemoveExtension
#define PathRemoveExtensionW PathRemoveExtension
#define PathStripPathA PathStripPath
#define PathStripPathW PathStripPath
#define SetFileAttributesA SetFileAttributes
#define SetFileAttributesW SetFileAttributes
