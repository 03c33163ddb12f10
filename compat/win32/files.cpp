// Win32's own file calls, folder searches and ini files.
#include "shim.h"

#include "../ini_words.h"

#include <msvc_io.h>

#include <deque>

using hge_win32::Text;
using hge_win32::TextBuffer;
using shim::with_error;

namespace
{

struct File : shim::Object {
    explicit File(int opened) : descriptor(opened) {}
    ~File() override { ::close(descriptor); }
    int descriptor;
};

int descriptor_of(HANDLE handle)
{
    const File *file = shim::object_of<File>(handle);
    return file ? file->descriptor : -1;
}

struct Search : shim::Object {
    std::string folder;
    std::deque<std::string> names;
};

// The library has one ini file at a time, which is lent for as long as this lives.
struct BorrowedIni {
    explicit BorrowedIni(const std::string &path)
    {
        const hge_c::hgeIniOptions as_bytes = {true};
        hge_c::hgeIni_SetFileEx(path.c_str(), &as_bytes);
    }

    ~BorrowedIni()
    {
        HGE *hge = hgeCreate(HGE_VERSION);
        hge->System_SetState(HGE_INIFILE, hge->System_GetState(HGE_INIFILE));
        hge->Release();
    }
};

} // namespace

HANDLE CreateFile(Text name, DWORD access, DWORD, LPSECURITY_ATTRIBUTES, DWORD disposition,
                  DWORD attributes, HANDLE)
{
    static const int by_disposition[] = {0, O_CREAT | O_EXCL, O_CREAT | O_TRUNC,
                                         0, O_CREAT,          O_TRUNC};
    const int flags = by_disposition[disposition <= TRUNCATE_EXISTING ? disposition : 0] |
                      (access & (GENERIC_WRITE | GENERIC_ALL | FILE_WRITE_DATA) ? O_RDWR
                       : access & FILE_APPEND_DATA                              ? O_RDWR | O_APPEND
                                                                                : O_RDONLY);
    const std::string path = flags & O_CREAT ? shim::locate_for_writing(name) : shim::locate(name);
    if (flags & O_RDWR)
        shim::note_change(path.c_str());
    struct stat status;
    const bool existed = stat(path.c_str(), &status) == 0;
    const bool is_barred = existed && (S_ISDIR(status.st_mode) ||
                                       (flags & (O_RDWR | O_TRUNC) && shim::is_read_only(path)));
    const int descriptor = is_barred ? -1 : open(path.c_str(), flags, 0666);
    const DWORD marks = FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM;
    if (descriptor >= 0 && (!existed || disposition == CREATE_ALWAYS) && attributes & marks)
        shim::set_attributes(path, attributes | FILE_ATTRIBUTE_ARCHIVE);
    if (descriptor >= 0)
        SetLastError(existed && flags & O_CREAT ? ERROR_ALREADY_EXISTS : ERROR_SUCCESS);
    else if (existed)
        SetLastError(flags & O_EXCL ? ERROR_FILE_EXISTS : ERROR_ACCESS_DENIED);
    else if (::access(path.substr(0, path.rfind('/')).c_str(), F_OK) != 0)
        SetLastError(ERROR_PATH_NOT_FOUND);
    else
        SetLastError(ERROR_FILE_NOT_FOUND);
    return descriptor >= 0 ? new File(descriptor) : INVALID_HANDLE_VALUE;
}

BOOL ReadFile(HANDLE file, LPVOID to, DWORD size, LPDWORD done, void *)
{
    const ssize_t count = read(descriptor_of(file), to, size);
    if (done)
        *done = count > 0 ? DWORD(count) : 0;
    return with_error(count >= 0);
}

BOOL WriteFile(HANDLE file, LPCVOID from, DWORD size, LPDWORD done, void *)
{
    const ssize_t count = write(descriptor_of(file), from, size);
    if (done)
        *done = count > 0 ? DWORD(count) : 0;
    return with_error(count >= 0);
}

DWORD SetFilePointer(HANDLE file, LONG offset, PLONG, DWORD whence)
{
    return DWORD(lseek(descriptor_of(file), offset, int(whence)));
}

DWORD GetFileSize(HANDLE file, LPDWORD high)
{
    if (high)
        *high = 0;
    return DWORD(_filelength(descriptor_of(file)));
}

BOOL GetFileSizeEx(HANDLE file, LARGE_INTEGER *size)
{
    size->QuadPart = _filelength(descriptor_of(file));
    return with_error(size->QuadPart >= 0);
}

BOOL SetFilePointerEx(HANDLE file, LARGE_INTEGER offset, LARGE_INTEGER *place, DWORD whence)
{
    const off_t reached = lseek(descriptor_of(file), offset.QuadPart, int(whence));
    if (place)
        place->QuadPart = reached;
    return with_error(reached >= 0);
}

BOOL SetEndOfFile(HANDLE file)
{
    return with_error(ftruncate(descriptor_of(file), lseek(descriptor_of(file), 0, SEEK_CUR)) == 0);
}

BOOL FlushFileBuffers(HANDLE file)
{
    return with_error(fsync(descriptor_of(file)) == 0 ||
                      errno == EINVAL); // a pipe holds nothing back
}

HANDLE GetStdHandle(DWORD which)
{
    static File *const files[] = {new shim::Lasting<File>(STDIN_FILENO),
                                  new shim::Lasting<File>(STDOUT_FILENO),
                                  new shim::Lasting<File>(STDERR_FILENO)};
    return STD_INPUT_HANDLE - which < _countof(files) ? files[STD_INPUT_HANDLE - which]
                                                      : INVALID_HANDLE_VALUE;
}

BOOL GetFileTime(HANDLE file, FILETIME *created, FILETIME *read, FILETIME *written)
{
    struct stat status;
    if (!with_error(fstat(descriptor_of(file), &status) == 0))
        return FALSE;
    for (FILETIME *time : {created, read, written}) {
        if (time)
            *time = shim::facts_of("", status).ftLastWriteTime;
    }
    return TRUE;
}

BOOL DeleteFile(Text name)
{
    return with_error(shim::remove_file(shim::locate_for_changing(name), unlink) == 0);
}

BOOL CopyFile(Text from, Text to, BOOL keep_existing)
{
    if (!PathFileExists(from) || (keep_existing && PathFileExists(to)) ||
        shim::is_read_only(shim::locate(to)))
        return FALSE;
    size_t size = 0;
    void *data = hge_c::hgeResource_Load(shim::locate(from).c_str(), &size);
    FILE *copy = data ? fopen(shim::locate_for_writing(to).c_str(), "wb") : nullptr;
    const bool written = copy && fwrite(data, 1, size, copy) == size;
    hge_c::hgeResource_Free(data);
    const DWORD attributes = GetFileAttributes(from) | FILE_ATTRIBUTE_ARCHIVE;
    return copy && fclose(copy) == 0 && written &&
           (attributes == GetFileAttributes(to) || SetFileAttributes(to, attributes));
}

BOOL MoveFileEx(Text from, Text to, DWORD flags)
{
    if (!(flags & MOVEFILE_REPLACE_EXISTING) && PathFileExists(to)) {
        SetLastError(ERROR_ALREADY_EXISTS);
        return FALSE;
    }
    return with_error(
        shim::move_file(shim::locate_for_changing(from), shim::locate_for_writing(to)) == 0);
}

BOOL MoveFile(Text from, Text to)
{
    return MoveFileEx(from, to, 0);
}

BOOL RemoveDirectory(Text name)
{
    return with_error(shim::remove_file(shim::locate(name), rmdir) == 0);
}

BOOL CreateDirectory(Text name, LPSECURITY_ATTRIBUTES)
{
    return with_error(mkdir(shim::locate_for_writing(name).c_str(), 0777) == 0);
}

HANDLE hge_win32::start_search(Text wildcard)
{
    const std::string path = shim::locate(wildcard), pattern = path.substr(path.rfind('/') + 1);
    auto *search = new Search;
    search->folder = path.substr(0, path.size() - pattern.size());
    // Games skip the first two unseen.
    if ((pattern == "*" || pattern == "*.*") && access(search->folder.c_str(), F_OK) == 0)
        search->names = {".", ".."};
    for (auto list : {hge_c::hgeResource_EnumFolders, hge_c::hgeResource_EnumFiles}) {
        char **names = list(path.c_str());
        for (char **name = names; name && *name; name++) {
            if (strcmp(*name, shim::ATTRIBUTES_FILE) != 0)
                search->names.emplace_back(*name);
        }
        hge_c::hgeResource_Free(names);
    }
    if (!search->names.empty())
        return search;
    delete search;
    SetLastError(ERROR_FILE_NOT_FOUND);
    return INVALID_HANDLE_VALUE;
}

BOOL hge_win32::search_on(HANDLE handle, WIN32_FILE_ATTRIBUTE_DATA *facts, TextBuffer name)
{
    auto *search = shim::object_of<Search>(handle);
    if (search && search->names.empty())
        SetLastError(ERROR_NO_MORE_FILES);
    if (!search || search->names.empty())
        return FALSE;
    struct stat status = {};
    const std::string path = search->folder + search->names.front();
    stat(path.c_str(), &status);
    *facts = shim::facts_of(path, status);
    name.put(shim::convert(search->names.front(), "UTF-8", shim::encoding_name(CP_ACP)), MAX_PATH);
    search->names.pop_front();
    return TRUE;
}

// NOLINTBEGIN(performance-no-int-to-ptr): these handles are numbers
intptr_t _findfirst(const char *wildcard, _finddata_t *found)
{
    const auto search = reinterpret_cast<intptr_t>(hge_win32::start_search(wildcard));
    _findnext(search, found);
    return search;
}

int _findnext(intptr_t search, _finddata_t *found)
{
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!hge_win32::search_on(HANDLE(search), &facts, +found->name))
        return -1;
    const FILETIME &written = facts.ftLastWriteTime;
    const ULONGLONG ticks = ULONGLONG(written.dwHighDateTime) << 32 | written.dwLowDateTime;
    found->time_create = found->time_access = found->time_write =
        time_t(ticks / 10000000 - 11644473600);
    found->attrib = facts.dwFileAttributes & ~DWORD(FILE_ATTRIBUTE_NORMAL);
    found->size = facts.nFileSizeLow;
    return 0;
}

int _findclose(intptr_t search)
{
    return CloseHandle(HANDLE(search)) ? 0 : -1;
}
// NOLINTEND(performance-no-int-to-ptr)

UINT GetPrivateProfileInt(Text section, Text key, INT fallback, Text file)
{
    const BorrowedIni ini(shim::locate(file));
    if (ini_holds_a_word(section.bytes().c_str(), key.bytes().c_str()))
        return 0;
    return UINT(hge_c::hgeIni_GetInt(section.bytes().c_str(), key.bytes().c_str(), fallback));
}

DWORD GetPrivateProfileString(Text section, Text key, Text fallback, TextBuffer value, DWORD size,
                              Text file)
{
    const BorrowedIni ini(shim::locate(file));
    char *found = hge_c::hgeIni_GetString(section.bytes().c_str(), key.bytes().c_str(),
                                          fallback.bytes().c_str());
    const DWORD length = value.put(found, size);
    hge_c::hgeResource_Free(found);
    return length;
}

BOOL WritePrivateProfileString(Text section, Text key, Text value, Text file)
{
    const BorrowedIni ini(shim::locate_for_writing(file));
    return !key.is_null() &&
           hge_c::hgeIni_SetString(section.bytes().c_str(), key.bytes().c_str(),
                                   value.is_null() ? nullptr : value.bytes().c_str());
}
