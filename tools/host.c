#include "host.h"

#include "tool.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static bool cannot(const char *what, const char *path)
{
    return fail(short_path(path), "cannot %s: %s", what, strerror(errno));
}

PathKind path_kind(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return lstat(path, &status) == 0 ? PATH_OTHER : PATH_MISSING;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER
                                   : (S_ISREG(status.st_mode) ? PATH_FILE : PATH_OTHER);
}

const char *real_path(const char *path)
{
    char *real = realpath(path, NULL);
    const char *kept = real ? keep(real, NULL) : NULL;
    free(real);
    return kept;
}

static const char *working_folder(void)
{
    const char *folder = real_path(".");
    return folder && strcmp(folder, "/") != 0 ? folder : "";
}

const char *absolute_path(const char *path)
{
    const char *full = *path == '/' ? path : kept_printf("%s/%s", working_folder(), path);
    size_t length = strlen(full);
    while (length > 1 && full[length - 1] == '/')
        length--;
    return kept_printf("%.*s", (int)length, full);
}

const char *short_path(const char *path)
{
    int cause = errno;
    const char *folder = working_folder();
    size_t length = strlen(folder);
    errno = cause;
    return length && starts_with(path, folder) && path[length] == '/' ? path + length + 1 : path;
}

bool may_write(const char *path, bool force)
{
    return force || path_kind(path) == PATH_MISSING ||
           fail(short_path(path), "this exists already; --force writes over it");
}

bool make_folders(const char *path)
{
    if (path_kind(path) == PATH_FOLDER)
        return true;
    const char *above = folder_of(path);
    if (strcmp(above, path) != 0 && !make_folders(above))
        return false;
    return mkdir(path, 0777) == 0 || path_kind(path) == PATH_FOLDER ||
           cannot("make the folder", path);
}

bool read_file(const char *path, Text *content)
{
    const size_t limit = (size_t)1 << 30;
    struct stat status;
    FILE *file = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
    if (!file)
        return cannot("read the file", path);
    char piece[1 << 16];
    size_t total = 0, got;
    bool fits = (uint64_t)status.st_size <= limit;
    for (text_add(content, "", 0); fits && (got = fread(piece, 1, sizeof piece, file));) {
        text_add(content, piece, got);
        fits = (total += got) <= limit;
    }
    bool read = !ferror(file) || cannot("read the file", path);
    fclose(file);
    return read && (fits || fail(short_path(path), "the file is larger than the limit of 1 GiB"));
}

const char *draft_path(const char *path)
{
    return kept_printf("%s.%ld.hge-draft", path, (long)getpid());
}

bool move_path(const char *from, const char *to)
{
    return rename(from, to) == 0 || cannot("write this", to);
}

static bool write_with_mode(const char *path, const void *data, size_t size, mode_t mode)
{
    if (!make_folders(folder_of(path)))
        return false;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return fail(short_path(path), "cannot write the file: something else has its name");
    const char *draft = draft_path(path);
    remove(draft);
    int handle = open(draft, O_WRONLY | O_CREAT | O_EXCL, mode);
    FILE *file = handle >= 0 ? fdopen(handle, "wb") : NULL;
    bool written = file && (size == 0 || fwrite(data, 1, size, file) == size) &&
                   fflush(file) == 0 && (!exists || fsync(handle) == 0);
    if (written && exists && !(mode & S_IXUSR))
        fchmod(handle, old.st_mode & 0777);
    written = file && fclose(file) == 0 && written;
    written = (written || cannot("write the file", path)) && move_path(draft, path);
    remove(draft);
    return written;
}

bool write_file(const char *path, const void *data, size_t size)
{
    return write_with_mode(path, data, size, 0666);
}

bool write_program(const char *path, const void *data, size_t size)
{
    return write_with_mode(path, data, size, 0777);
}

bool copy_file(const char *from, const char *to)
{
    Text content = {0};
    struct stat status;
    bool runs = stat(from, &status) == 0 && (status.st_mode & S_IXUSR);
    bool copied = read_file(from, &content) &&
                  write_with_mode(to, content.data, content.length, runs ? 0777 : 0666);
    text_free(&content);
    return copied;
}

bool list_folder(const char *folder, List *names)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return cannot("read the folder", folder);
    List found = {0};
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            list_add(&found, entry->d_name);
    }
    closedir(listing);
    list_sort(&found);
    for (int i = 0; i < found.count; i++)
        list_add(names, found.items[i]);
    list_free(&found);
    return true;
}

// `above` holds the real paths of the folders on the way here, as links can make a loop.
static bool list_below(const char *folder, const char *prefix, List *above, List *names)
{
    const char *real = real_path(folder);
    if (real && list_has(above, real))
        return true;
    List here = {0};
    bool listed = list_folder(folder, &here);
    list_add(above, real ? real : folder);
    for (int i = 0; listed && i < here.count; i++) {
        const char *name = here.items[i], *path = kept_printf("%s/%s", folder, name);
        PathKind kind = *name == '.' ? PATH_MISSING : path_kind(path);
        if (kind == PATH_FILE)
            list_add(names, kept_printf("%s%s", prefix, name));
        else if (kind == PATH_FOLDER)
            listed = list_below(path, kept_printf("%s%s/", prefix, name), above, names);
        else if (kind == PATH_OTHER)
            warn(short_path(path), "this is neither a file nor a folder, and is left out");
    }
    above->count--;
    list_free(&here);
    return listed;
}

bool list_tree(const char *folder, List *names)
{
    List above = {0};
    bool listed = list_below(folder, "", &above, names);
    list_free(&above);
    return listed;
}

bool remove_tree(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return true;
    List names = {0};
    bool emptied = !S_ISDIR(status.st_mode) || list_folder(path, &names);
    for (int i = 0; emptied && i < names.count; i++)
        emptied = remove_tree(kept_printf("%s/%s", path, names.items[i]));
    list_free(&names);
    return emptied && (remove(path) == 0 || cannot("remove this", path));
}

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
static void collect(struct pollfd pipes[2], Text *texts[2])
{
    while ((pipes[0].fd >= 0 || pipes[1].fd >= 0) && (poll(pipes, 2, -1) >= 0 || errno == EINTR)) {
        for (int i = 0; i < 2; i++) {
            if (pipes[i].fd < 0 || !pipes[i].revents)
                continue;
            char piece[4096];
            ssize_t got = read(pipes[i].fd, piece, sizeof piece);
            text_add(texts[i], piece, got > 0 ? (size_t)got : 0);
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
    Text *texts[2] = {launch->output, launch->errors};
    int ends[2][2] = {{-1, -1}, {-1, -1}};
    const char *path = find_program(words[0]);
    bool ready = path || fail(NULL, "the program '%s' is needed, but is not installed", words[0]);
    for (int i = 0; i < 2; i++) {
        if (!texts[i])
            continue;
        text_add(texts[i], "", 0);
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

const char *own_path(void)
{
    return real_path("/proc/self/exe");
}

bool errors_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
