#include "hge/base/draft.h"

#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/base/os.h"

#include <errno.h>
#include <string.h>

enum {
    MOST_WAIT_MS = 10000
};

static bool report_failure(const Draft *draft)
{
    hge_error_in(draft->name, "cannot write the file: %s",
                 errno == EBUSY ? "another program is writing it" : strerror(errno));
    return false;
}

// Takes over `path`, which is NULL after a failure.
static bool open_at(Draft *draft, char *path, const char *name)
{
    *draft = (Draft){.name = name, .path = path};
    Buffer own = {0};
    if (path)
        hge_buffer_printf(&own, "%s" DRAFT_SUFFIX, path);
    draft->own_path = path ? hge_buffer_take(&own) : NULL;
    if (!draft->own_path)
        return false;
    for (int waited = 0; !(draft->file = hge_os_open_locked(draft->own_path)); waited++) {
        if (errno != EBUSY || waited == MOST_WAIT_MS)
            return report_failure(draft);
        hge_os_sleep(0.001);
    }
    return true;
}

bool hge_draft_open(Draft *draft, const char *path)
{
    FileStatus old;
    if (hge_os_status(path, &old) && !old.is_regular) {
        *draft = (Draft){.name = path, .file = hge_os_open(path, "wb")};
        return draft->file || report_failure(draft);
    }
    char *behind_links = hge_os_is_link(path) ? hge_os_behind_links(path) : NULL;
    return open_at(draft, behind_links ? behind_links : hge_copy_string(path), path);
}

bool hge_draft_commit(Draft *draft, const void *data, size_t size, bool durable)
{
    bool written =
        (size == 0 || fwrite(data, 1, size, draft->file) == size) && fflush(draft->file) == 0;
    if (written && draft->own_path) {
        written =
            (!durable || hge_os_sync(draft->file)) && hge_os_replace(draft->own_path, draft->path);
    }
    if (!written)
        return report_failure(draft);
    hge_replace_string(&draft->own_path, NULL); // from now on that name is the next writer's
    return true;
}

void hge_draft_close(Draft *draft)
{
    if (draft->file && draft->own_path)
        hge_os_remove(draft->own_path);
    if (draft->file)
        fclose(draft->file);
    hge_free(draft->own_path);
    hge_free(draft->path);
    *draft = (Draft){0};
}

bool hge_file_put(const char *path, const char *name, const void *data, size_t size, bool durable)
{
    Draft draft;
    const bool put = open_at(&draft, hge_copy_string(path), name) &&
                     hge_draft_commit(&draft, data, size, durable);
    hge_draft_close(&draft);
    return put;
}

bool hge_file_replace(const char *path, const void *data, size_t size)
{
    Draft draft;
    const bool replaced =
        hge_draft_open(&draft, path) && hge_draft_commit(&draft, data, size, true);
    hge_draft_close(&draft);
    return replaced;
}

bool hge_file_is_draft(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension && strcmp(extension, DRAFT_SUFFIX) == 0;
}
