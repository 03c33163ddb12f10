// usage: FUZZ_TARGET=name starve INPUT...
// Runs each input again and again, with each of its allocations failing in turn.
#define _GNU_SOURCE
#include "target.h"

#include <errno.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define REAL(function) __interceptor_##function
#define MAY_LEAK(memory) __lsan_ignore_object(memory)
#else
#define MAY_LEAK(memory) ((void)(memory))
#define REAL(function) __libc_##function
#endif

void *REAL(malloc)(size_t size);
void *REAL(calloc)(size_t nmemb, size_t size);
void *REAL(realloc)(void *ptr, size_t size);

// Ours, then the libraries that mean to survive it. libvorbis and fontconfig do not.
static const char *const starved[] = {"/libhge.",   "/libSDL2",    "/libpng",       "/libjpeg.",
                                      "/libz.",     "/libzstd.",   "/libzip.",      "/libexpat.",
                                      "/libcjson.", "/libmpg123.", "/libfreetype.", "/libharfbuzz.",
                                      "/libgif.",   "/libwebp"};

typedef enum Owner {
    NOBODY,
    US,
    LIBRARIES
} Owner;

static struct {
    uintptr_t start, size;
    Owner owner;
} code[64];
static int code_count;

// The victim's allocations from `first` to `last` fail.
static Owner victim;
static long made, first, last;

static int note_library(struct dl_phdr_info *library, size_t size, void *user)
{
    (void)size, (void)user;
    Owner owner = NOBODY;
    for (int i = 0; i < COUNT(starved); i++)
        owner = strstr(library->dlpi_name, starved[i]) ? (i ? LIBRARIES : US) : owner;
    for (int i = 0; owner && i < library->dlpi_phnum && code_count < COUNT(code); i++) {
        if (library->dlpi_phdr[i].p_flags & PF_X) {
            code[code_count].start = library->dlpi_addr + library->dlpi_phdr[i].p_vaddr;
            code[code_count].size = library->dlpi_phdr[i].p_memsz;
            code[code_count++].owner = owner;
        }
    }
    return 0;
}

static bool is_victim(const void *caller)
{
    for (int i = 0; victim && i < code_count; i++) {
        if ((uintptr_t)caller - code[i].start < code[i].size)
            return code[i].owner == victim;
    }
    return false;
}

static bool fails(const void *caller)
{
    if (!is_victim(caller) || ++made <= first || made > last + 1)
        return false;
    errno = ENOMEM;
    return true;
}

// A library whose own allocation fails may lose others, which we cannot help.
static void *given(const void *caller, void *memory)
{
    if (memory && victim == LIBRARIES && is_victim(caller))
        MAY_LEAK(memory);
    return memory;
}

void *malloc(size_t size)
{
    const void *caller = __builtin_return_address(0);
    return fails(caller) ? NULL : given(caller, REAL(malloc)(size));
}

void *calloc(size_t nmemb, size_t size)
{
    const void *caller = __builtin_return_address(0);
    return fails(caller) ? NULL : given(caller, REAL(calloc)(nmemb, size));
}

void *realloc(void *ptr, size_t size)
{
    const void *caller = __builtin_return_address(0);
    return size && fails(caller) ? NULL : given(caller, REAL(realloc)(ptr, size));
}

// Gives how many runs had a failure.
static long starve(Target *target, Input input, Owner owner, long failures_in_a_row)
{
    for (long runs = 0;; runs++) {
        made = 0;
        first = runs;
        last = first + failures_in_a_row - 1;
        victim = owner;
        run_target(target, input);
        victim = NOBODY;
        if (made <= first)
            return runs;
    }
}

int main(int count, char **paths)
{
    enum {
        FOR_GOOD = 1 << 30
    };
    Target *target = open_sandbox(getenv("FUZZ_TARGET"));
    dl_iterate_phdr(note_library, NULL);
    for (int i = 1; i < count; i++) {
        Input input;
        void *bytes = hgeResource_Load(paths[i], &input.size);
        if (!(input.bytes = bytes))
            broken("the input can be read");
        printf("%s ", paths[i]);
        fflush(stdout);
        long runs = 0;
        for (Owner owner = US; owner <= LIBRARIES; owner++) {
            starve(target, input, owner, FOR_GOOD);
            runs += starve(target, input, owner, 1);
        }
        printf("%ld\n", runs);
        if (!run_target(target, input) || (error_count() && target != api_target))
            broken("the input loads once there is memory again");
        hgeResource_Free(bytes);
    }
    return 0;
}
