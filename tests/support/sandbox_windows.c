#include "sandbox.h"

#include "wine.h"

#include <stdint.h>
#include <wchar.h>
#include <windows.h>

typedef struct Wide {
    wchar_t text[1024];
} Wide;

static Wide sandbox;

static Wide wide(const char *text)
{
    Wide made = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, text, -1, made.text, 1023);
    return made;
}

int setenv(const char *name, const char *value, int overwrite)
{
    (void)overwrite;
    return SetEnvironmentVariableW(wide(name).text, wide(value).text) ? 0 : -1;
}

int unsetenv(const char *name)
{
    SetEnvironmentVariableW(wide(name).text, NULL);
    return 0;
}

FILE *utf8_fopen(const char *path, const char *mode)
{
    return _wfopen(wide(path).text, wide(mode).text);
}

int utf8_mkdir(const char *path)
{
    return _wmkdir(wide(path).text);
}

int utf8_rename(const char *from, const char *to)
{
    return MoveFileExW(wide(from).text, wide(to).text, MOVEFILE_REPLACE_EXISTING) ? 0 : -1;
}

int utf8_utime(const char *path, const struct utimbuf *times)
{
    return _wutime(wide(path).text, &(struct _utimbuf){times->actime, times->modtime});
}

int utf8_truncate(const char *path, long long size)
{
    HANDLE file = CreateFileW(wide(path).text, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    bool set = SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = size}, NULL, FILE_BEGIN) &&
               SetEndOfFile(file);
    CloseHandle(file);
    return set ? 0 : -1;
}

// Wine can start a program of its host, but cannot wait for one, so the status comes in a file.
int host_system(const char *command)
{
    FILE *file = fopen(".command", "wb");
    if (!file)
        return -1;
    fprintf(file, "rm .command; (%s\n); echo $? >.ending; mv .ending .status\n", command);
    fclose(file);
    wchar_t line[] = L"Z:\\bin\\sh .command";
    STARTUPINFOW start = {.cb = sizeof start};
    PROCESS_INFORMATION process;
    if (!CreateProcessW(L"Z:\\bin\\sh", line, NULL, NULL, FALSE, 0, NULL, NULL, &start, &process))
        return -1;
    for (int waits = 0; waits < 12000 && !(file = fopen(".status", "rb")); waits++)
        Sleep(10);
    if (!file)
        return -1;
    int status = fgetc(file) != '0';
    fclose(file);
    remove(".status");
    return status;
}

// Its name has a space and Chinese letters, so that every test meets them.
const char *make_sandbox(void)
{
    static char path[4096];
    static int count;
    DWORD length = GetTempPathW(MAX_PATH, sandbox.text);
    swprintf(sandbox.text + length, 100, L"hge 测试 %lu-%lu-%d", GetCurrentProcessId(),
             GetTickCount(), count++);
    WideCharToMultiByte(CP_UTF8, 0, sandbox.text, -1, path, sizeof path, NULL, NULL);
    bool made = CreateDirectoryW(sandbox.text, NULL) && SetCurrentDirectoryW(sandbox.text) &&
                SetEnvironmentVariableW(L"APPDATA", sandbox.text);
    return made ? path : NULL;
}

static bool remove_tree(const wchar_t *path)
{
    if (DeleteFileW(path))
        return true;
    Wide inside;
    swprintf(inside.text, 1024, L"%ls\\*", path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(inside.text, &entry);
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &entry)) {
        swprintf(inside.text, 1024, L"%ls\\%ls", path, entry.cFileName);
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            remove_tree(inside.text);
    }
    FindClose(search);
    return RemoveDirectoryW(path);
}

bool remove_sandbox(void)
{
    Wide any_length;
    swprintf(any_length.text, 1024, L"\\\\?\\%ls", sandbox.text);
    return SetCurrentDirectoryW(L"\\") && remove_tree(any_length.text);
}
