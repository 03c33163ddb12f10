// hge.manifest makes UTF-8 this program's code page, for its arguments and for every path.
#include "host.h"

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static UINT terminals_page;

static void restore_terminal(void)
{
    fflush(NULL);
    SetConsoleOutputCP(terminals_page);
}

void prepare_terminal(void)
{
    terminals_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_terminal);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode;
    if (GetConsoleMode(errors, &mode))
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
