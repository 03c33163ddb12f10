#include "hge/base/browser.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/resource/jobs.h"
#include "hge/resource/packs.h"
#include "hge/resource/paths.h"
#include "hge/resource/text_file.h"

#include <hge/resource.h>

static void report_missing(const char *filename, const char *path)
{
    const char *folder = hge_resource_folder();
    if (hge_path_is_absolute(filename))
        hge_error_in(filename, "no such file");
    else if (hge_paths_are_redirected())
        hge_error_in(filename, "no such file as %s", path);
    else if (folder)
        hge_error_in(filename, "no such file in %s or %s", folder, hge_executable_folder());
    else
        hge_error_in(filename, "no such file in %s", hge_executable_folder());
}

static char *read_from_disk(const char *filename, size_t limit, size_t *size)
{
    char *data = NULL, *path = hgeResource_MakePath(filename);
    if (path && hge_file_kind(path) == FILE_MISSING)
        report_missing(filename, path);
    else if (path)
        data = hge_file_read(path, filename, limit, size);
    hge_free(path);
    return data;
}

#define SLOWEST_DECODING 4e6 // bytes of a file in a second

static char *load(const char *filename, size_t limit, size_t *size)
{
    size_t length = 0;
    char *data = NULL;
    if (filename && *filename) {
        const PackEntry *entry = hge_pack_find(filename);
        data = entry ? hge_pack_read(entry, filename, limit, &length)
                     : read_from_disk(filename, limit, &length);
    } else {
        hge_error("the file name is %s", filename ? "empty" : "NULL");
    }
    if (IN_BROWSER &&
        !hge_job_is_working()) // where no sound is mixed while the caller decodes this
        hge_browser_queue_sound((double)length / SLOWEST_DECODING);
    if (size)
        *size = length;
    return data;
}

void *hgeResource_Load(const char *filename, size_t *size)
{
    return load(filename, MAX_FILE_SIZE, size);
}

char *hge_text_load_bytes(const char *filename, size_t *size)
{
    return load(filename, MAX_TEXT_SIZE, size);
}

char *hge_text_load(const char *filename, bool raw_bytes, TextForm *form)
{
    size_t size = 0;
    void *data = hge_text_load_bytes(filename, &size);
    char *text = data ? hge_text_decode(filename, data, size, raw_bytes, form) : NULL;
    hge_free(data);
    return text;
}

bool hgeResource_SetDefaultEncoding(const char *name)
{
    hge_jobs_settle();
    return hge_set_default_encoding(name);
}

bool hgeResource_Exists(const char *filename)
{
    if (!filename || hge_pack_find(filename))
        return filename != NULL;
    char *path = hgeResource_MakePath(filename);
    bool exists = path && hge_file_kind(path) == FILE_PLAIN;
    hge_free(path);
    return exists;
}

void hgeResource_Free(void *data)
{
    hge_free(data);
}
