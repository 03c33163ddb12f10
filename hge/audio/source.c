#include "hge/audio/source.h"

#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"
#include "hge/resource/packs.h"

#include <hge/resource.h>

#include <string.h>

bool hge_source_open(Source *source, const char *filename, bool leave_on_disk)
{
    *source = (Source){0};
    if (leave_on_disk && hgeResource_Exists(filename) && !hge_pack_find(filename)) {
        char *path = hgeResource_MakePath(filename);
        source->file = path ? hge_file_open(path, "rb") : NULL;
        source->size =
            source->file && fseeko(source->file, 0, SEEK_END) == 0 ? ftello(source->file) : 0;
        hge_free(path);
    } else {
        size_t size = 0;
        source->memory = hgeResource_Load(filename, &size);
        source->size = (int64_t)size;
    }
    return (source->file || source->memory) && (source->name = hge_copy_string(filename));
}

bool hge_source_copy(Source *source, const void *data, size_t size, const char *name)
{
    *source =
        (Source){.name = hge_copy_string(name ? name : "(sound in memory)"), .size = (int64_t)size};
    return source->name && hge_require(data, "the sound's data") &&
           hge_check_file_size(source->name, size, MAX_FILE_SIZE) &&
           (source->memory = (uint8_t *)hge_copy_text(data, size));
}

void hge_source_close(Source *source)
{
    if (source->file)
        fclose(source->file);
    hge_free(source->memory);
    hge_free(source->name);
    *source = (Source){0};
}

size_t hge_source_read(Source *source, void *bytes, size_t size)
{
    if (source->at >= source->size)
        return 0;
    if (size > (uint64_t)(source->size - source->at))
        size = (size_t)(source->size - source->at);
    if (source->memory)
        memcpy(bytes, source->memory + source->start + source->at, size);
    else
        size = fseeko(source->file, source->start + source->at, SEEK_SET) == 0
                   ? fread(bytes, 1, size, source->file)
                   : 0;
    source->at += (int64_t)size;
    return size;
}

size_t hge_source_read_at(Source *source, int64_t at, void *bytes, size_t size)
{
    source->at = at;
    return hge_source_read(source, bytes, size);
}

int64_t hge_source_seek(Source *source, int64_t offset, int whence)
{
    int64_t at =
        offset + (whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? source->at : source->size));
    if (at >= 0)
        source->at = at;
    return at >= 0 ? at : -1;
}
