// Drives the target that FUZZ_TARGET names with libFuzzer.
#include "target.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

enum {
    MOST_SECONDS = 10 // of the processor's time for one input, however busy the machine is
};

static Target *target;

// An input may ask for more memory than is worth giving it. It is told that there is none.
const char *__asan_default_options(void)
{
    return "allocator_may_return_null=1:max_allocation_size_mb=32:quarantine_size_mb=32:"
           "handle_abort=1";
}

// The linker sends the library's look-ups here, so that no input can name a file outside the
// sandbox.
char *__real_hgeResource_MakePath(const char *filename);
char *__wrap_hgeResource_MakePath(const char *filename)
{
    const char *name = filename ? filename : "", *folder = sandbox_folder();
    if (strncmp(name, folder, strlen(folder)) == 0)
        name += strlen(folder) + strspn(name + strlen(folder), "/");
    bool escapes = *name == '/' || *name == '\\' || strchr(name, ':') || strstr(name, "..");
    return __real_hgeResource_MakePath(escapes ? "elsewhere" : filename);
}

static void give_up(int signal)
{
    (void)signal;
    abort();
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    target = open_sandbox(getenv("FUZZ_TARGET"));
    return sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = give_up}, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = MOST_SECONDS}, NULL);
    run_target(target, (Input){bytes, size});
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
    return 0;
}
