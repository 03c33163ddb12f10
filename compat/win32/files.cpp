// Win32's own file calls, folder searches and ini files.
#include "shim.h"

#include <msvc_io.h>

#include <deque>

using hge_win32::Text;
using hge_win32::TextBuffer;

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

DWORD attributes_of(const std::string &path, DWORD *size)
{
    struct stat status;
    if (stat(path.c_str(), &status) != 0)
        return INVALID_FILE_ATTRIBUTES;
    *size = DWORD(status.st_size);
    return S_ISDIR(status.st_mode) ? FILE_ATTRIBUTE_DIRECTORY : FILE_ATTRIBUTE_ARCHIVE;
}

BOOL with_error(bool succeeded)
{
    if (!succeeded)
        SetLastError(errno == EEXIST ? ERROR_ALREADY_EXISTS : ERROR_FILE_NOT_FOUND);
    return succeeded;
}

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

HANDLE CreateFile(Text name, DWORD access, DWORD, LPSECURITY_ATTRIBUTES, DWORD disposition, DWORD,
                  HANDLE)
{
    static const int by_disposition[] = {0, O_CREAT | O_EXCL, O_CREAT | O_TRUNC,
                                         0, O_CREAT,          O_TRUNC};
    const int flags = by_disposition[disposition <= TRUNCATE_EXISTING ? disposition : 0] |
                      (access & GENERIC_WRITE ? O_RDWR : O_RDONLY);
    const std::string path = flags & O_CREAT ? shim::locate_for_writing(name) : shim::locate(name);
    const int descriptor = open(path.c_str(), flags, 0666);
    return with_error(descriptor >= 0) ? new File(descriptor) : INVALID_HANDLE_VALUE;
}

BOOL ReadFile(HANDLE file, LPVOID to, DWORD size, LPDWORD done, void *)
{
    const ssize_t count = read(descriptor_of(file), to, size);
    if (done)
        *done = count > 0 ? DWORD(count) : 0;
    return count >= 0;
}

BOOL WriteFile(HANDLE file, LPCVOID from, DWORD size, LPDWORD done, void *)
{
    const ssize_t count = write(descriptor_of(file), from, size);
    if (done)
        *done = count > 0 ? DWORD(count) : 0;
    return count >= 0;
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

DWORD GetFileAttributes(Text name)
{
    DWORD size;
    return attributes_of(shim::locate(name), &size);
}

BOOL PathFileExists(Text name)
{
    return GetFileAttributes(name) != INVALID_FILE_ATTRIBUTES;
}

BOOL DeleteFile(Text name)
{
    return with_error(unlink(shim::locate(name).c_str()) == 0);
}

BOOL CopyFile(Text from, Text to, BOOL keep_existing)
{
    if (!PathFileExists(from) || (keep_existing && PathFileExists(to)))
        return FALSE;
    size_t size = 0;
    void *data = hge_c::hgeResource_Load(shim::locate(from).c_str(), &size);
    FILE *copy = data ? fopen(shim::locate_for_writing(to).c_str(), "wb") : nullptr;
    const bool written = copy && fwrite(data, 1, size, copy) == size;
    hge_c::hgeResource_Free(data);
    return copy && fclose(copy) == 0 && written;
}

BOOL MoveFile(Text from, Text to)
{
    return !PathFileExists(to) &&
           rename(shim::locate(from).c_str(), shim::locate_for_writing(to).c_str()) == 0;
}

BOOL RemoveDirectory(Text name)
{
    return with_error(rmdir(shim::locate(name).c_str()) == 0);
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
        for (char **name = names; name && *name; name++)
            search->names.emplace_back(*name);
        hge_c::hgeResource_Free(names);
    }
    if (!search->names.empty())
        return search;
    delete search;
    SetLastError(ERROR_FILE_NOT_FOUND);
    return INVALID_HANDLE_VALUE;
}

BOOL hge_win32::search_on(HANDLE handle, DWORD *attributes, DWORD *size, TextBuffer name)
{
    auto *search = shim::object_of<Search>(handle);
    if (search && search->names.empty())
        SetLastError(ERROR_NO_MORE_FILES);
    if (!search || search->names.empty())
        return FALSE;
    *attributes = attributes_of(search->folder + search->names.front(), size);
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
    found->time_create = found->time_access = found->time_write = 0;
    return hge_win32::search_on(HANDLE(search), &found->attrib, &found->size, +found->name) ? 0
                                                                                            : -1;
}

int _findclose(intptr_t search)
{
    return CloseHandle(HANDLE(search)) ? 0 : -1;
}
// NOLINTEND(performance-no-int-to-ptr)

UINT GetPrivateProfileInt(Text section, Text key, INT fallback, Text file)
{
    const BorrowedIni ini(shim::locate(file));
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
