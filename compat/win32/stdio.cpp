// fopen() with Microsoft's text mode, in which CR LF in the file is LF to the game.
#include "shim.h"

#include <msvc_io.h>
#include <msvc_streams.h>

#include <ios>
#include <map>
#include <utility>

namespace
{

const int END_OF_TEXT = 0x1A;

struct TextFile {
    FILE *raw;
    bool writing;
};

// Of each open file, the one that has its descriptor; null once it is closed.
std::map<FILE *, FILE *> &raw_files()
{
    static auto &files = *new std::map<FILE *, FILE *>;
    return files;
}

FILE *raw_for(void *cookie, bool writing)
{
    auto *file = static_cast<TextFile *>(cookie);
    if (file->writing != writing)
        fseek(file->raw, 0, SEEK_CUR);
    file->writing = writing;
    return file->raw;
}

ssize_t read_text(void *cookie, char *to, size_t size)
{
    FILE *raw = raw_for(cookie, false);
    size_t done = 0;
    for (int next; done < size && (next = getc(raw)) != EOF; to[done++] = char(next)) {
        if (next == END_OF_TEXT) {
            ungetc(next, raw);
            break;
        }
        if (next == '\r' && ungetc(getc(raw), raw) == '\n')
            next = getc(raw);
    }
    return ssize_t(done);
}

ssize_t write_text(void *cookie, const char *from, size_t size)
{
    FILE *raw = raw_for(cookie, true);
    for (size_t i = 0; i < size; i++) {
        if (from[i] == '\n')
            putc('\r', raw);
        putc(from[i], raw);
    }
    return fflush(raw) == 0 ? ssize_t(size) : 0;
}

int seek_text(void *cookie, off64_t *offset, int whence)
{
    FILE *raw = static_cast<TextFile *>(cookie)->raw;
    return fseeko(raw, *offset, whence) == 0 && (*offset = ftello(raw)) >= 0 ? 0 : -1;
}

int close_text(void *cookie)
{
    auto *file = static_cast<TextFile *>(cookie);
    const int status = fclose(file->raw);
    delete file;
    return status;
}

FILE *open_bytes(hge_win32::Text name, const std::string &mode)
{
    const std::string letters = mode.substr(0, mode.find(','));
    const std::string plain =
        letters.substr(0, 1) + (letters.find('+') < letters.size() ? "+" : "");
    const std::string path = plain[0] == 'r' ? shim::locate(name) : shim::locate_for_writing(name);
    if (plain != "r" && shim::is_read_only(path))
        return nullptr;
    if (plain == "r+")
        shim::note_change(path.c_str());
    struct stat status;
    if (stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode)) {
        errno = EACCES;
        return nullptr;
    }
    FILE *raw = fopen(path.c_str(), plain.c_str());
    if (!raw || letters.find('b') < letters.size())
        return raw_files()[raw] = raw;
    auto *file = new TextFile{raw, false};
    FILE *outer = fopencookie(file, plain.c_str(), {read_text, write_text, seek_text, close_text});
    if (!outer) {
        close_text(file);
        return nullptr;
    }
    // With no buffer of its own, its place is the file's, as ftell() gives it on Windows.
    setvbuf(outer, nullptr, _IONBF, 0);
    raw_files()[outer] = raw;
    return outer;
}

// A mode such as "r, ccs=UTF-8" is for the wide functions, which then see to the line ends.
FILE *open_file(hge_win32::Text name, const std::string &mode)
{
    FILE *file = open_bytes(
        name, mode.find("ccs") < mode.size() ? mode.substr(0, mode.find(',')) + "b" : mode);
    if (file)
        shim::begin_wide_text(file, mode);
    return file;
}

} // namespace

namespace hge_win32
{
FILE *open_stream(Text name, std::ios::openmode mode)
{
    if (mode & NO_REPLACE && PathFileExists(name))
        return nullptr;
    const bool in = mode & std::ios::in, out = mode & std::ios::out;
    std::string letters = in && out ? "r+" : (out ? "w" : "r");
    if (mode & (std::ios::app | std::ios::trunc))
        letters = std::string(mode & std::ios::app ? "a" : "w") + (in ? "+" : "");
    FILE *file = open_file(name, letters + (mode & std::ios::binary ? "b" : ""));
    if (file && mode & std::ios::ate)
        fseek(file, 0, SEEK_END);
    return file;
}
} // namespace hge_win32

extern "C" {

FILE *__wrap_fopen(const char *name, const char *mode)
{
    return open_file(name, mode);
}

FILE *_wfopen(const wchar_t *name, const wchar_t *mode)
{
    return open_file(name, hge_win32::Text(mode).bytes());
}

errno_t fopen_s(FILE **file, const char *name, const char *mode)
{
    return (*file = open_file(name, mode)) ? 0 : errno;
}

errno_t _wfopen_s(FILE **file, const wchar_t *name, const wchar_t *mode)
{
    return (*file = _wfopen(name, mode)) ? 0 : errno;
}

// Games send their output to a console of their own this way. Ours has one already.
FILE *__wrap_freopen(const char *name, const char *mode, FILE *file)
{
    if (strncasecmp(name, "CON", 3) == 0 && (!name[3] || strchr(name, '$')))
        return file;
    const auto found = raw_files().find(file);
    if (found != raw_files().end() &&
        found->second != file) { // one in text mode cannot be reopened
        found->second = nullptr;
        fclose(file);
        return open_file(name, mode);
    }
    const std::string path = *mode == 'r' ? shim::locate(name) : shim::locate_for_writing(name);
    return freopen(path.c_str(), mode, file);
}

// What this system's own libraries call instead.
FILE *__wrap_fopen64(const char *name, const char *mode)
{
    return open_file(name, mode);
}

FILE *__wrap_freopen64(const char *name, const char *mode, FILE *file)
{
    return __wrap_freopen(name, mode, file);
}

int __wrap_fileno(FILE *file)
{
    const auto found = raw_files().find(file);
    return fileno(found != raw_files().end() && found->second ? found->second : file);
}

// Closing a file twice, or one that never opened, did no harm.
int __wrap_fclose(FILE *file)
{
    const auto found = raw_files().find(file);
    const bool is_closed =
        !file || (found != raw_files().end() && !std::exchange(found->second, nullptr));
    return is_closed && shim::settings().tolerant ? EOF : fclose(file);
}

int _filelength(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 ? int(status.st_size) : -1;
}

} // extern "C"
