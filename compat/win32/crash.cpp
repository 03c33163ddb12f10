// Says where in its own sources a game has crashed. It is about to end anyway, so this takes the
// risk of calls that a signal's handler should not make.
#include "shim.h"

#include <execinfo.h>
#include <signal.h>
#include <unistd.h>

namespace
{

const int MOST_FRAMES = 48, MOST_SHOWN = 6;

const char *cause_of(int signal, const siginfo_t *info)
{
    if (signal == SIGSEGV && uintptr_t(info->si_addr) < 65536)
        return "it used a null pointer, perhaps to something that failed to load";
    if (signal == SIGSEGV || signal == SIGBUS)
        return "it used a bad pointer, or ran out of stack";
    if (signal == SIGFPE)
        return "it divided by zero";
    return signal == SIGABRT ? "it was aborted" : "it reached code that cannot be run";
}

// Gives addr2line's answers: a line for the function and one for the place, of each frame.
FILE *look_up(void *const *frames, int count)
{
    static char program[PATH_MAX], addresses[MOST_FRAMES][20];
    const char *words[MOST_FRAMES + 4] = {"addr2line", "-Cfe", program};
    int ends[2];
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0 || pipe(ends) != 0)
        return nullptr;
    // After the handler's frame and the signal's comes the fault, and then places to return to.
    for (int i = 0; i < count; i++) {
        snprintf(addresses[i], sizeof addresses[i], "%zx", size_t(frames[i]) - (i > 2));
        words[3 + i] = addresses[i];
    }
    if (fork() == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execvp(words[0], const_cast<char *const *>(words));
        _exit(1);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

void report(int signal, siginfo_t *info, void *)
{
    alarm(10); // in case the crash has left a lock taken
    fprintf(stderr, "error: the game crashed: %s\n", cause_of(signal, info));
    void *frames[MOST_FRAMES];
    FILE *answers = look_up(frames, backtrace(frames, MOST_FRAMES));
    static char function[4096], place[4096];
    for (int shown = 0; answers && shown < MOST_SHOWN &&
                        fgets(function, sizeof function, answers) &&
                        fgets(place, sizeof place, answers);) {
        const char *source = strstr(place, "/../src/");
        if (!source)
            continue;
        char *remark = strstr(place, " (discriminator");
        *(remark ? remark : place + strcspn(place, "\n")) = 0;
        fprintf(stderr, "  %s %s, in %.*s\n", shown++ ? "from" : "at", source + strlen("/../"),
                int(strcspn(function + 1, "(\n") + 1), function);
    }
    fputs("To look at it in gdb, start the port's run script with --debug.\n", stderr);
    raise(signal);
}

} // namespace

void shim::report_crashes()
{
    static char stack[1 << 17];
    const stack_t spare = {stack, 0, sizeof stack};
    sigaltstack(&spare, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = report;
    action.sa_flags = int(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT})
        sigaction(signal, &action, nullptr);
}
