// What the overlay was before anyone played, so that a bundle carries nobody's saves. In the folder
// for that, old/ has each file as it was before the game first changed it, and new.txt lists the
// rest.
#include "shim.h"

#include <fstream>
#include <set>
#include <unistd.h>

void shim::note_change(const char *path)
{
    static auto &noted = *new std::set<std::string>;
    const std::string &folder = settings().unplayed, &files = settings().files;
    if (folder.empty() || strncmp(path, files.c_str(), files.size()) != 0 ||
        !noted.insert(path).second)
        return;
    const std::string name = path + files.size(), original = folder + "/old/" + name;
    if (access(original.c_str(), F_OK) == 0)
        return;
    struct stat status;
    if (stat(path, &status) != 0) {
        make_parents(folder + "/", folder.size() - 1);
        std::ofstream(folder + "/new.txt", std::ios::app) << name << '\n';
    } else if (S_ISREG(status.st_mode)) {
        make_parents(original, folder.size() - 1);
        std::ofstream(original) << std::ifstream(path).rdbuf();
    }
}
