// host.h's running of other programs, on POSIX systems.
#include "host.h"
#include "tool.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

const char *find_program(const char *name)
{
    if (strchr(name, '/'))
        return path_kind(name) == PATH_FILE && access(name, X_OK) == 0 ? absolute_path(name) : NULL;
    const char *folders = getenv("PATH"), *found = NULL;
    for (folders = folders ? folders : "/usr/bin:/bin"; *folders && !found;) {
        int length = (int)strcspn(folders, ":");
        if (length)
            found = find_program(kept_printf("%.*s/%s", length, folders, name));
        folders += length + (folders[length] == ':');
    }
    return found;
}

_Noreturn static void become(const char *path, const char *const *words, const Launch *launch)
{
    for (const char *const *variable = launch->variables; variable && *variable; variable++) {
        const char *equals = strchr(*variable, '=');
        if (equals)
            setenv(kept_printf("%.*s", (int)(equals - *variable), *variable), equals + 1, 1);
        else
            unsetenv(*variable);
    }
    if (!launch->folder || chdir(launch->folder) == 0)
        execv(path, (char *const *)words);
    cannot("run the program", path);
    _exit(127);
}

// Reads both pipes as they fill, so that the program never waits on either.
static void collect(struct pollfd pipes[2], Buffer *texts[2])
{
    while ((pipes[0].fd >= 0 || pipes[1].fd >= 0) && (poll(pipes, 2, -1) >= 0 || errno == EINTR)) {
        for (int i = 0; i < 2; i++) {
            if (pipes[i].fd < 0 || !pipes[i].revents)
                continue;
            char piece[4096];
            ssize_t got = read(pipes[i].fd, piece, sizeof piece);
            hge_buffer_add(texts[i], piece, got > 0 ? (size_t)got : 0);
            if (got <= 0) {
                close(pipes[i].fd);
                pipes[i].fd = -1;
            }
        }
    }
}

int run_program(const char *const *words, const Launch *launch)
{
    launch = launch ? launch : &(const Launch){0};
    Buffer *texts[2] = {launch->output, launch->errors};
    int ends[2][2] = {{-1, -1}, {-1, -1}};
    const char *path = find_program(words[0]);
    bool ready = path || fail(NULL, "the program '%s' is needed, but is not installed", words[0]);
    for (int i = 0; i < 2; i++) {
        if (!texts[i])
            continue;
        hge_buffer_add(texts[i], "", 0);
        ready = ready && (pipe(ends[i]) == 0 || cannot("run the program", words[0]));
    }
    fflush(NULL);
    pid_t child = ready && path ? fork() : -1;
    if (ready && child < 0)
        cannot("run the program", words[0]);
    for (int i = 0; i < 2; i++) {
        if (ends[i][1] < 0)
            continue;
        if (child == 0) {
            dup2(ends[i][1], STDOUT_FILENO + i);
            close(ends[i][0]);
        }
        close(ends[i][1]);
    }
    if (child == 0)
        become(path, words, launch);
    collect((struct pollfd[]){{ends[0][0], POLLIN, 0}, {ends[1][0], POLLIN, 0}}, texts);
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    return child < 0 ? -1 : (WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}
