// Files' attributes. This system has no place for them, so a file in the overlay lists those that
// the game has set: on each line a number, a space and a path.
#include "shim.h"

#include <fstream>
#include <map>
#include <unistd.h>

namespace
{

using Marks = std::map<std::string, DWORD>;

std::string list_path()
{
    return shim::settings().files + shim::ATTRIBUTES_FILE;
}

// A file that the player has deleted since has none.
Marks &marks()
{
    static Marks &kept = *[] {
        auto *read = new Marks;
        std::ifstream list(list_path());
        std::string name;
        for (DWORD attributes; list >> attributes && getline(list.ignore(), name);) {
            name.insert(0, shim::settings().files);
            if (access(name.c_str(), F_OK) == 0)
                (*read)[name] = attributes;
        }
        return read;
    }();
    return kept;
}

bool save_marks()
{
    const std::string path = list_path(), draft = path + ".new";
    shim::note_change(path.c_str());
    std::ofstream list(draft);
    for (const auto &mark : marks()) {
        if (mark.first.size() >= shim::settings().files.size())
            list << mark.second << ' ' << mark.first.substr(shim::settings().files.size()) << '\n';
    }
    list.close();
    return list && rename(draft.c_str(), path.c_str()) == 0;
}

} // namespace

DWORD shim::attributes_of(const std::string &path, DWORD usual)
{
    const auto found = marks().find(path);
    return found != marks().end() ? found->second : usual;
}

bool shim::set_attributes(const std::string &path, DWORD attributes)
{
    attributes &= 0xFFFF & ~DWORD(FILE_ATTRIBUTE_NORMAL | FILE_ATTRIBUTE_DIRECTORY);
    if (attributes_of(path, ~attributes) == attributes)
        return true;
    marks()[path] = attributes;
    return save_marks();
}

bool shim::is_read_only(const std::string &path)
{
    if (!(attributes_of(path, 0) & FILE_ATTRIBUTE_READONLY))
        return false;
    errno = EACCES;
    return true;
}

int shim::remove_file(const std::string &path, int (*how)(const char *))
{
    if (is_read_only(path) || how(path.c_str()) != 0)
        return -1;
    if (marks().erase(path))
        save_marks();
    return 0;
}

// What is in a folder moves with it.
int shim::move_file(const std::string &from, const std::string &to)
{
    if ((from != to && is_read_only(to)) || rename(from.c_str(), to.c_str()) != 0)
        return -1;
    Marks moved;
    for (const auto &mark : marks()) {
        if ((mark.first + "/").compare(0, from.size() + 1, from + "/") == 0)
            moved[to + mark.first.substr(from.size())] = mark.second;
        else if (mark.first != to)
            moved.insert(mark);
    }
    if (moved != marks()) {
        marks() = moved;
        save_marks();
    }
    return 0;
}
