// _open() and its kind, with Microsoft's text mode.
#include "shim.h"

#include <msvc_io.h>

#include <set>

namespace
{

const char END_OF_TEXT = 0x1A;

std::set<int> &in_text_mode()
{
    static auto &descriptors = *new std::set<int>;
    return descriptors;
}

bool take_line_feed(int descriptor)
{
    char next;
    if (read(descriptor, &next, 1) != 1)
        return false;
    if (next != '\n')
        lseek(descriptor, -1, SEEK_CUR);
    return next == '\n';
}

} // namespace

extern "C" {

int __wrap_open(const char *name, int flags, ...);

int _open(const char *name, int flags, ...)
{
    const int descriptor = __wrap_open(name, flags & ~_O_BINARY);
    if (descriptor >= 0)
        _setmode(descriptor, flags);
    return descriptor;
}

int _setmode(int descriptor, int mode)
{
    const bool was_text = in_text_mode().erase(descriptor) > 0;
    if (!(mode & _O_BINARY) && descriptor > STDERR_FILENO)
        in_text_mode().insert(descriptor);
    return was_text ? _O_TEXT : _O_BINARY;
}

int _read(int descriptor, void *to, unsigned size)
{
    const int count = int(read(descriptor, to, size));
    if (count <= 0 || !in_text_mode().count(descriptor))
        return count;
    char *const text = static_cast<char *>(to);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (text[i] == END_OF_TEXT) {
            lseek(descriptor, i - count, SEEK_CUR);
            break;
        }
        if (text[i] == '\r' && i + 1 == count)
            text[kept++] = take_line_feed(descriptor) ? '\n' : '\r';
        else if (text[i] != '\r' || text[i + 1] != '\n')
            text[kept++] = text[i];
    }
    return kept;
}

int _write(int descriptor, const void *from, unsigned size)
{
    if (!in_text_mode().count(descriptor))
        return int(write(descriptor, from, size));
    std::string bytes;
    for (const char byte : std::string(static_cast<const char *>(from), size))
        bytes.append(byte == '\n', '\r').push_back(byte);
    return write(descriptor, bytes.data(), bytes.size()) == ssize_t(bytes.size()) ? int(size) : -1;
}

int _close(int descriptor)
{
    in_text_mode().erase(descriptor);
    return close(descriptor);
}

} // extern "C"
