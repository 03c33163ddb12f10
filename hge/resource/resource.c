#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/resource/paths.h"

#include <hge/resource.h>

static void report_missing(const char *filename)
{
    const char *folder = hge_resource_folder();
    if (hge_path_is_absolute(filename))
        hge_error_in(filename, "no such file");
    else if (folder)
        hge_error_in(filename, "no such file in %s or %s", folder, hge_executable_folder());
    else
        hge_error_in(filename, "no such file in %s", hge_executable_folder());
}

void *hgeResource_Load(const char *filename, size_t *size)
{
    size_t length = 0;
    char *data = NULL;
    char *path = hge_require(filename, "the file name") ? hgeResource_MakePath(filename) : NULL;
    if (path && !*filename)
        hge_error("the file name is empty");
    else if (path && hge_file_kind(path) == FILE_MISSING)
        report_missing(filename);
    else if (path)
        data = hge_file_read(path, filename, MAX_FILE_SIZE, &length);
    hge_free(path);
    if (size)
        *size = length;
    return data;
}

bool hgeResource_Exists(const char *filename)
{
    char *path = filename ? hgeResource_MakePath(filename) : NULL;
    bool exists = path && hge_file_kind(path) == FILE_PLAIN;
    hge_free(path);
    return exists;
}

void hgeResource_Free(void *data)
{
    hge_free(data);
}
