// host.h's run_program() on Windows, where only `hge strings review` needs it. What the program
// prints on stdout and on stderr both goes to `launch->output`.
#include "host.h"
#include "tool.h"

#include "hge/base/os.h"
#include "hge/base/os_windows.h"

#include <string.h>
#include <windows.h>

// As the C runtime reads a command line: backslashes count double only before a quote.
static void add_quoted(Buffer *line, const char *word)
{
    hge_buffer_add_string(line, line->length ? " \"" : "\"");
    for (;; word++) {
        const size_t slashes = strspn(word, "\\");
        word += slashes;
        const size_t count = *word == '"' ? 2 * slashes + 1 : (*word ? slashes : 2 * slashes);
        for (size_t i = 0; i < count; i++)
            hge_buffer_add_char(line, '\\');
        if (!*word)
            break;
        hge_buffer_add_char(line, *word);
    }
    hge_buffer_add_char(line, '"');
}

// The command's own variables change, which the program then inherits.
static void set_variables(const char *const *variables)
{
    for (; variables && *variables; variables++) {
        const int length = (int)strcspn(*variables, "=");
        hge_os_set_variable(kept_printf("%.*s", length, *variables),
                            (*variables)[length] ? *variables + length + 1 : NULL);
    }
}

static HANDLE start(const char *const *words, const char *folder, HANDLE output)
{
    Buffer line = {0};
    for (; *words; words++)
        add_quoted(&line, *words);
    wchar_t *wide_line = hge_to_utf16(line.data),
            *wide_folder = folder ? hge_to_utf16(folder) : NULL;
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = output ? STARTF_USESTDHANDLES : 0,
                            .hStdOutput = output,
                            .hStdError = output};
    PROCESS_INFORMATION process = {0};
    if (CreateProcessW(NULL, wide_line, NULL, NULL, TRUE, 0, NULL, wide_folder, &startup, &process))
        CloseHandle(process.hThread);
    hge_free(wide_line);
    hge_free(wide_folder);
    hge_buffer_free(&line);
    return process.hProcess;
}

int run_program(const char *const *words, const Launch *launch)
{
    launch = launch ? launch : &(const Launch){0};
    set_variables(launch->variables);
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE reader = NULL, writer = NULL;
    const bool has_pipe = launch->output && CreatePipe(&reader, &writer, &inherited, 0);
    HANDLE process = start(words, launch->folder, has_pipe ? writer : NULL);
    if (has_pipe) {
        CloseHandle(writer);
        char piece[4096];
        for (DWORD got; ReadFile(reader, piece, sizeof piece, &got, NULL);)
            hge_buffer_add(launch->output, piece, got);
        CloseHandle(reader);
    }
    if (!process) {
        fail(words[0], "cannot run the program");
        return -1;
    }
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return status > 255 ? 255 : (int)status; // a crash's code would be negative
}
