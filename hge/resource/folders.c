#include "hge/resource/folders.h"

#include "hge/base/draft.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/text.h"
#include "hge/base/utf8.h"
#include "hge/resource/ini_format.h"
#include "hge/resource/paths.h"

#include <string.h>

typedef struct Walk {
    Buffer path;
    size_t top_length;
    FileVisitor visit;
    void *user;
    bool stopped;
} Walk;

static bool walk_entry(const char *name, void *user)
{
    Walk *walk = user;
    const size_t length = walk->path.length;
    FileStatus status = {0};
    walk->stopped = !hge_buffer_add_string(&walk->path, name);
    if (!walk->stopped && !hge_file_is_draft(name))
        hge_os_status(walk->path.data, &status);
    if (status.is_regular) {
        walk->stopped = !walk->visit(walk->path.data + walk->top_length, &status, walk->user);
    } else if (status.is_folder && !hge_os_is_link(walk->path.data)) {
        walk->stopped = !hge_buffer_add_char(&walk->path, '/');
        if (!walk->stopped)
            hge_folder_list(walk->path.data, walk_entry, walk);
    }
    hge_buffer_truncate(&walk->path, length);
    return !walk->stopped;
}

bool hge_folder_walk(const char *folder, FileVisitor visit, void *user)
{
    Walk walk = {.top_length = strlen(folder), .visit = visit, .user = user};
    walk.stopped = !hge_buffer_add_string(&walk.path, folder);
    if (!walk.stopped)
        hge_folder_list(folder, walk_entry, &walk);
    hge_buffer_free(&walk.path);
    return !walk.stopped;
}

static char *read_text(const char *path, TextForm *form)
{
    size_t size = 0;
    char *data = hge_file_read(path, path, MAX_TEXT_SIZE, &size);
    char *text = data ? hge_text_decode(path, data, size, true, form) : NULL;
    hge_free(data);
    return text;
}

static void merge_ini(const char *from, const char *to)
{
    Draft draft;
    TextForm form;
    Buffer merged = {0}, encoded = {0};
    char *own = hge_draft_open(&draft, to) ? read_text(to, &form) : NULL;
    char *other = own ? read_text(from, NULL) : NULL;
    if (other && hge_ini_add_missing(own, other, &merged) &&
        hge_text_encode(to, hge_buffer_text(&merged), &form, &encoded))
        hge_draft_commit(&draft, encoded.data, encoded.length, true);
    hge_draft_close(&draft);
    hge_buffer_free(&encoded);
    hge_buffer_free(&merged);
    hge_free(other);
    hge_free(own);
}

static bool copy_file(const char *from, const char *to)
{
    size_t size = 0;
    char *data = hge_file_read(from, from, MAX_FILE_SIZE, &size);
    const bool copied = data && hge_folder_create(to, true) && hge_file_replace(to, data, size);
    hge_free(data);
    return copied;
}

typedef struct Inheritance {
    const char *from, *to;
    uint64_t newest;
    bool failed;
} Inheritance;

static bool inherit_file(const char *name, const FileStatus *status, void *user)
{
    Inheritance *job = user;
    if (status->changed > job->newest)
        return true;
    char *from = hge_path_resolve(job->from, name), *to = hge_path_resolve(job->to, name);
    const char *extension = strrchr(name, '.');
    if (!from || !to)
        job->failed = true;
    else if (hge_file_kind(to) == FILE_MISSING)
        job->failed |= !copy_file(from, to);
    else if (extension && hge_equal_ignoring_case(extension, ".ini"))
        merge_ini(from, to);
    hge_free(from);
    hge_free(to);
    return true;
}

bool hge_folder_inherit(const char *from, const char *to, uint64_t newest)
{
    Inheritance job = {from, to, newest, false};
    return hge_folder_walk(from, inherit_file, &job) && !job.failed;
}

static bool remove_entry(const char *name, void *folder)
{
    Buffer path = {0};
    if (hge_buffer_printf(&path, "%s%s", (const char *)folder, name) && !hge_os_remove(path.data) &&
        !hge_os_is_link(path.data) && hge_buffer_add_char(&path, '/'))
        hge_folder_remove(path.data);
    hge_buffer_free(&path);
    return true;
}

void hge_folder_remove(const char *folder)
{
    hge_folder_list(folder, remove_entry, (void *)folder);
    hge_os_remove_folder(folder);
}
