#define _DEFAULT_SOURCE  // for syscall()
#define _DARWIN_C_SOURCE // for flock()

#include "hge/base/os.h"

#include "hge/base/browser.h"
#include "hge/base/buffer.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sched.h>
#include <sys/syscall.h>
#endif

#ifdef __APPLE__
#include <limits.h>
#include <mach-o/dyld.h>
#define st_ctim st_ctimespec
#define DATA_IN_HOME "Library/Application Support"
#else
#define DATA_IN_HOME ".local/share"
#endif

bool hge_os_status(const char *path, FileStatus *status)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return false;
    *status = (FileStatus){
        .is_folder = S_ISDIR(found.st_mode),
        .is_regular = S_ISREG(found.st_mode),
        .is_program = found.st_mode & S_IXUSR,
        .size = (uint64_t)found.st_size,
        .changed = (uint64_t)found.st_ctim.tv_sec * 1000000000 + (uint64_t)found.st_ctim.tv_nsec,
        .identity = found.st_ino,
        .written = found.st_mtime,
    };
    return true;
}

bool hge_os_has_settled(const char *path)
{
    FileStatus status;
    struct timespec now;
    if (!hge_os_status(path, &status) || clock_gettime(CLOCK_REALTIME, &now) != 0)
        return false;
    // The kernel stamps files at its timer's ticks, and some file systems keep only even seconds.
    const uint64_t second = 1000000000, tick = status.changed % second ? second / 50 : 2 * second;
    return (uint64_t)now.tv_sec * second + (uint64_t)now.tv_nsec > status.changed + tick;
}

bool hge_os_is_link(const char *path)
{
    struct stat found;
    return lstat(path, &found) == 0 && S_ISLNK(found.st_mode);
}

FILE *hge_os_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

// The holder of the lock may have renamed or removed the file between our open() and flock().
static bool lock_file(int descriptor, const char *path)
{
    struct stat opened, named;
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return false; // any other failure means that the file system has no locks
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_ino == named.st_ino;
}

FILE *hge_os_open_locked(const char *path)
{
    const int flags = O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC;
    int descriptor = open(path, flags, 0666);
    // One that was left behind may be a link, or another user's.
    const int first_cause = errno;
    if (descriptor < 0 && (errno == ELOOP || errno == EACCES)) {
        descriptor = unlink(path) == 0 ? open(path, flags, 0666) : -1;
        errno = first_cause;
    }
    if (descriptor < 0)
        return NULL;
    const bool locked = lock_file(descriptor, path);
    FILE *file = locked && ftruncate(descriptor, 0) == 0 ? fdopen(descriptor, "wb") : NULL;
    if (!file) {
        const int cause = locked ? errno : EBUSY;
        close(descriptor);
        errno = cause;
    }
    return file;
}

bool hge_os_sync(FILE *file)
{
    return IN_BROWSER || fsync(fileno(file)) == 0;
}

// A page's files are in memory, and last only if the browser stores them too.
static bool keep_beyond_page(const char *from, const char *to)
{
    if (!IN_BROWSER || hge_browser_store(from, to))
        return true;
    errno = ENOSPC;
    return false;
}

bool hge_os_replace(const char *draft, const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0) {
        if (access(path, W_OK) != 0)
            return false;
        chmod(draft, old.st_mode & 0777);
    }
    return keep_beyond_page(draft, path) && rename(draft, path) == 0;
}

bool hge_os_remove(const char *path)
{
    return keep_beyond_page(path, NULL) && unlink(path) == 0;
}

bool hge_os_remove_folder(const char *path)
{
    return remove(path) == 0;
}

bool hge_os_make_folder(const char *path, bool is_private)
{
    return mkdir(path, is_private ? 0700 : 0777) == 0;
}

bool hge_os_make_program(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 && chmod(path, found.st_mode | (found.st_mode & 0444) >> 2) == 0;
}

bool hge_os_list(const char *path, bool (*visit)(const char *name, void *user), void *user)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder)) && visit(entry->d_name, user);)
        continue;
    return closedir(folder) == 0;
}

char *hge_os_full_path(const char *path)
{
    char *folder = *path == '/' ? NULL : realpath(".", NULL);
    Buffer full = {0};
    hge_buffer_printf(&full, "%s%s%s", folder && folder[1] ? folder : "", *path == '/' ? "" : "/",
                      path);
    free(folder);
    return hge_buffer_take(&full);
}

char *hge_os_behind_links(const char *path)
{
    return realpath(path, NULL);
}

char *hge_os_program_path(void)
{
#ifdef __APPLE__
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath("/proc/self/exe", NULL); // which a web page has too
#endif
}

char *hge_os_data_folder(void)
{
    const char *data = getenv("XDG_DATA_HOME"), *home = getenv("HOME");
    Buffer folder = {0};
    if (data && *data)
        hge_buffer_add_string(&folder, data);
    else if (home && *home)
        hge_buffer_printf(&folder, "%s/" DATA_IN_HOME, home);
    else
        return NULL;
    return hge_buffer_take(&folder);
}

const char *hge_os_variable(const char *name)
{
    return getenv(name);
}

void hge_os_set_variable(const char *name, const char *value)
{
    if (value)
        setenv(name, value, 1);
    else
        unsetenv(name);
}

long hge_os_process(void)
{
    return (long)getpid();
}

// Sets this thread's time slice, in nanoseconds. Gives the one before, or 0 if it has none to set.
static uint64_t swap_time_slice(uint64_t slice)
{
#ifdef __linux__
    // The kernel's struct sched_attr, which only the newest C libraries declare.
    struct {
        uint32_t size, policy;
        uint64_t flags;
        int32_t nice;
        uint32_t priority;
        uint64_t slice, deadline, period;
    } thread = {0};
    if (syscall(SYS_sched_getattr, 0, &thread, sizeof thread, 0) != 0 ||
        thread.policy != SCHED_OTHER || !thread.slice)
        return 0;
    const uint64_t before = thread.slice;
    thread.slice = slice;
    return syscall(SYS_sched_setattr, 0, &thread, 0) == 0 ? before : 0;
#else
    (void)slice;
    return 0;
#endif
}

void hge_os_sleep(double seconds)
{
    // Since Linux 6.12, a thread that wakes with a shorter slice than a running one's need not wait
    // for that to end. It takes no privilege, and gains no share of the processor.
    const uint64_t shortest_slice = 100000, usual_slice = swap_time_slice(shortest_slice);
    struct timespec rest = {.tv_sec = (time_t)seconds};
    rest.tv_nsec = (long)((seconds - (double)rest.tv_sec) * 1e9);
    while (nanosleep(&rest, &rest) != 0 && errno == EINTR)
        continue;
    if (usual_slice)
        swap_time_slice(usual_slice);
}
