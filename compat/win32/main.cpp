// The entry point of a game that has no main().
#include "shim.h"

// A game has one of these, or a main() that takes the place of the one here.
__attribute__((weak)) int WinMain(HINSTANCE, HINSTANCE, LPSTR, int);
__attribute__((weak)) int wWinMain(HINSTANCE, HINSTANCE, LPWSTR, int);
__attribute__((weak)) int wmain(int, wchar_t **);

static int run_wide_main()
{
    std::vector<std::wstring> texts(static_cast<size_t>(__argc));
    std::vector<wchar_t *> words(texts.size() + 1);
    for (size_t i = 0; i < texts.size(); i++) {
        texts[i] = shim::from_utf8(__argv[i]);
        words[i] = &texts[i][0];
    }
    return wmain(__argc, words.data());
}

static int run_game()
{
    std::string line = shim::joined_arguments(1);
    std::wstring wide_line = hge_win32::Text(line).wide();
    if (WinMain)
        return WinMain(GetModuleHandle(nullptr), nullptr, &line[0], SW_SHOWNORMAL);
    if (wWinMain)
        return wWinMain(GetModuleHandle(nullptr), nullptr, &wide_line[0], SW_SHOWNORMAL);
    if (wmain)
        return run_wide_main();
    fputs("error: the game has no WinMain() or main() with the usual parameters\n", stderr);
    return 1;
}

int main()
{
    const int status = run_game();
    fflush(nullptr); // which a page would not do
    return status;
}
