// From the game's names to files in the overlay.
#include "shim.h"

#include <msvc_io.h>

#include <algorithm>
#include <dirent.h>
#include <vector>

using hge_win32::Text;
using shim::settings;

namespace
{

using Parts = std::vector<std::string>;

Parts parts_of(const std::string &path)
{
    Parts parts;
    for (size_t start = 0, end; start < path.size(); start = end + 1) {
        end = std::min(path.find_first_of("/\\", start), path.size());
        std::string part = path.substr(start, end - start);
        if (part == "..") {
            if (!parts.empty()) // as at the root of a drive
                parts.pop_back();
            continue;
        }
        part.erase(part.find_last_not_of(". ") + 1); // Windows drops these
        if (!part.empty())
            parts.push_back(part);
    }
    return parts;
}

std::string joined(const Parts &parts, size_t first, const char *slash)
{
    std::string path;
    for (size_t i = first; i < parts.size(); i++)
        path += (i > first ? slash : "") + parts[i];
    return path;
}

std::string on_disk(const std::string &inside)
{
    char *made =
        hge_c::hgeResource_MakePath((settings().files + joined(parts_of(inside), 0, "/")).c_str());
    std::string path = made ? made : settings().files;
    hge_c::hgeResource_Free(made);
    return path;
}

bool exists(const std::string &path)
{
    return access(path.c_str(), F_OK) == 0;
}

std::string &working_folder()
{
    static auto &folder = *new std::string(settings().folder);
    return folder;
}

// Where a name may be, the likeliest first. A new file goes to the last if none has its folder.
void add_places(const std::string &name, const std::string &folder, Parts &places)
{
    const bool has_drive = isalpha(BYTE(name[0])) && name[1] == ':';
    if (name.compare(0, settings().files.size(), settings().files) == 0) {
        places.push_back(name.substr(settings().files.size()));
    } else if (has_drive || name[0] == '/' || name[0] == '\\') {
        // On the author's machine, of which the game's folder was a part.
        const Parts parts = parts_of(name.substr(has_drive ? 2 : 0));
        if (has_drive && toupper(name[0]) == 'G')
            return places.push_back(joined(parts, 0, "/"));
        for (size_t first = 0; first < parts.size(); first++) {
            for (const std::string &base : {folder, std::string(".")}) {
                if (exists(on_disk(base + "/" + joined(parts, first, "/"))))
                    places.push_back(base + "/" + joined(parts, first, "/"));
            }
        }
        places.push_back("other-drives/" + joined(parts, 0, "/"));
    } else {
        places.push_back(folder + "/" + name);
        places.push_back(settings().other_folder + "/" + name);
    }
}

std::string locate_from(Text name, const std::string &folder)
{
    Parts places;
    add_places(name.utf8(), folder, places);
    if (name.bytes() != name.utf8()) // the name is UTF-8 after all, or the disk's is not
        add_places(name.bytes(), folder, places);
    for (std::string &place : places) {
        if (exists(place = on_disk(place)))
            return place;
    }
    for (const std::string &place : places) {
        if (exists(place.substr(0, place.rfind('/'))))
            return place;
    }
    return places[0];
}

std::string windows_path(const std::string &inside)
{
    return shim::convert("G:\\" + joined(parts_of(inside), 0, "\\"), "UTF-8",
                         shim::encoding_name(CP_ACP));
}

// As _getcwd() gives a path: in a new block if there is no buffer, and not at all if that is short.
char *give_path(const std::string &text, char *path, size_t size)
{
    if (!path)
        path = static_cast<char *>(malloc(size = std::max<size_t>(text.size() + 1, MAX_PATH)));
    if (path && hge_win32::TextBuffer(path).put_whole(text, size) < size)
        return path;
    errno = ERANGE;
    return nullptr;
}

std::string full_path(Text name)
{
    return windows_path((shim::locate(name) + "/").substr(settings().files.size()));
}

} // namespace

std::string shim::locate(Text name)
{
    return locate_from(name, working_folder());
}

void shim::make_parents(const std::string &path, size_t first)
{
    for (size_t slash = first; (slash = path.find('/', slash + 1)) < path.size();)
        mkdir(path.substr(0, slash).c_str(), 0777);
}

std::string shim::locate_for_changing(Text name)
{
    std::string path = locate(name);
    note_change(path.c_str());
    return path;
}

// An empty folder, such as one for saves, is lost by most ways of keeping a game's sources.
std::string shim::locate_for_writing(Text name)
{
    std::string path = locate_for_changing(name);
    make_parents(path, settings().files.size());
    return path;
}

const char *shim::locate_resource(const char *name, void *)
{
    thread_local char path[PATH_MAX];
    const size_t length = strlen(name);
    const bool is_folder = !length || name[length - 1] == '/' || name[length - 1] == '\\';
    snprintf(path, sizeof path, "%s%s", locate_from(name, settings().folder).c_str(),
             is_folder ? "/" : "");
    return path;
}

DWORD GetModuleFileName(HMODULE, hge_win32::TextBuffer path, DWORD size)
{
    return path.put(windows_path(settings().folder + "/game.exe"), size);
}

DWORD GetCurrentDirectory(DWORD size, hge_win32::TextBuffer path)
{
    return path.put_whole(windows_path(working_folder()), size);
}

// The real working directory stays, as the HGE_* variables' paths are relative to it.
BOOL SetCurrentDirectory(Text name)
{
    const std::string path = shim::locate(name) + "/";
    if (exists(path))
        working_folder() = path.substr(settings().files.size());
    return exists(path);
}

HRESULT SHGetFolderPath(HWND, int, HANDLE, DWORD, hge_win32::TextBuffer path)
{
    mkdir(on_disk("user").c_str(), 0777);
    return path.put(windows_path("user"), MAX_PATH) ? S_OK : E_FAIL;
}

BOOL SHGetSpecialFolderPath(HWND, hge_win32::TextBuffer path, int folder, BOOL)
{
    return SUCCEEDED(SHGetFolderPath(nullptr, folder, nullptr, 0, path));
}

DWORD GetTempPath(DWORD size, hge_win32::TextBuffer path)
{
    return path.put_whole("G:\\user\\", size);
}

DWORD GetFullPathName(Text name, DWORD size, hge_win32::TextBuffer path, void *)
{
    return path.put_whole(full_path(name), size);
}

extern "C" {

char *_fullpath(char *path, const char *name, size_t size)
{
    return give_path(full_path(name), path, size);
}

void _makepath(char *path, const char *drive, const char *folder, const char *name,
               const char *extension)
{
    std::string made = drive && *drive ? std::string{*drive, ':'} : "";
    made += Text(folder).bytes();
    made += folder && *PathFindFileName(folder) ? "\\" : "";
    made += Text(name).bytes() + (extension && *extension && *extension != '.' ? "." : "");
    hge_win32::copy(path, MAX_PATH, (made + Text(extension).bytes()).c_str());
}

char *__wrap_getcwd(char *path, size_t size)
{
    return give_path(windows_path(working_folder()), path, size);
}

char *__wrap_getenv(const char *name)
{
    static char folder[MAX_PATH];
    for (const char *known : {"APPDATA", "LOCALAPPDATA", "USERPROFILE", "TEMP", "TMP"}) {
        if (strcasecmp(name, known) == 0)
            return SHGetSpecialFolderPath(nullptr, folder, CSIDL_APPDATA, TRUE) ? folder : nullptr;
    }
    return getenv(name);
}

int __wrap_chdir(const char *name)
{
    return SetCurrentDirectory(name) ? 0 : -1;
}

int __wrap_access(const char *name, int mode)
{
    const std::string path = shim::locate(name);
    return mode & W_OK && shim::is_read_only(path) ? -1 : access(path.c_str(), mode);
}

int __wrap_stat(const char *name, struct stat *status)
{
    return stat(shim::locate(name).c_str(), status);
}

int __wrap_open(const char *name, int flags, ...)
{
    const std::string path = flags & O_CREAT ? shim::locate_for_writing(name) : shim::locate(name);
    if ((flags & O_ACCMODE) != O_RDONLY) {
        if (shim::is_read_only(path))
            return -1;
        shim::note_change(path.c_str());
    }
    return open(path.c_str(), flags, 0666);
}

int __wrap_open64(const char *name, int flags, ...)
{
    return __wrap_open(name, flags);
}

int __wrap_remove(const char *name)
{
    return shim::remove_file(shim::locate_for_changing(name), remove);
}

int __wrap_unlink(const char *name)
{
    return shim::remove_file(shim::locate_for_changing(name), unlink);
}

DIR *__wrap_opendir(const char *name)
{
    return opendir(shim::locate(name).c_str());
}

int __wrap_rename(const char *from, const char *to)
{
    return shim::move_file(shim::locate_for_changing(from), shim::locate_for_writing(to));
}

int _mkdir(const char *name)
{
    return mkdir(shim::locate_for_writing(name).c_str(), 0777);
}

void _splitpath(const char *path, char *drive, char *folder, char *name, char *extension)
{
    const std::string whole = path;
    const size_t folder_start = whole.size() > 1 && whole[1] == ':' ? 2 : 0;
    const size_t name_start = std::max(whole.find_last_of("/\\") + 1, folder_start);
    const size_t dot = whole.rfind('.');
    const size_t name_end = dot < whole.size() && dot >= name_start ? dot : whole.size();
    hge_win32::copy(drive, _MAX_DRIVE, path, folder_start);
    hge_win32::copy(folder, _MAX_DIR, path + folder_start, name_start - folder_start);
    hge_win32::copy(name, _MAX_FNAME, path + name_start, name_end - name_start);
    hge_win32::copy(extension, _MAX_EXT, path + name_end);
}

} // extern "C"
