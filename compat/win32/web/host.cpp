// What the shim needs of a web page.
#include "../shim.h"

#include <unistd.h>

extern "C" {
extern const char *const hge_port_settings[]; // a name and its value, in turn: see the port
void hge_page_fill_overlay(const char *from, const char *to);
void hge_page_make_folder(const char *path);
bool hge_page_ask(const char *text, bool has_choice);
void hge_browser_sleep(double seconds);
}

// What is in the player's folder is kept. Each page has a place of its own there.
void shim::prepare_host()
{
    for (const char *const *pair = hge_port_settings; *pair; pair += 2)
        setenv(pair[0], pair[1], 0);
    char page[PATH_MAX] = "";
    getcwd(page, sizeof page);
    const std::string overlay = getenv("XDG_DATA_HOME") + std::string(page) + "/files";
    hge_page_fill_overlay((std::string(page) + "/resources").c_str(), overlay.c_str());
    hge_page_make_folder((overlay + "/" + getenv("HGE_PORT_FOLDER")).c_str());
    setenv("HGE_PORT_FILES", overlay.c_str(), 1);
}

// A browser's shortest sleep is several milliseconds, so most of a short wait is spent spinning.
void shim::pause()
{
    static double last_turn;
    if (now() > last_turn + 0.02) {
        hge_browser_sleep(0);
        last_turn = now();
    }
}

// A browser's box has two answers at most.
int shim::ask(const std::string &, const std::string &text, bool,
              const std::vector<Answer> &answers, int)
{
    const bool agrees = hge_page_ask(text.c_str(), answers.size() > 1);
    return answers[agrees ? 0 : 1].id;
}
