#include "hge/base/log.h"

#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/file.h"
#include "hge/base/memory.h"

#include <string.h>

static FILE *log_file;
static char *log_path;

bool hge_log_open(const char *path)
{
    if (log_file && path && log_path && strcmp(path, log_path) == 0 &&
        hge_file_kind(path) == FILE_PLAIN)
        return true;
    hge_replace_string(&log_path, path);
    if (log_file)
        fclose(log_file);
    log_file = NULL;
    if (path)
        log_file = hge_file_open(path, "wb");
    return log_file || !path;
}

static void write_line(FILE *file, const char *line)
{
    fprintf(file, "%s\n", line);
    fflush(file); // the last lines before a crash matter most
}

void hge_log_to_file(const char *line)
{
    if (log_file)
        write_line(log_file, line);
}

void hge_log(const char *format, va_list arguments)
{
    char room[512];
    Buffer line = BUFFER_ON(room);
    if (format && hge_buffer_vprintf(&line, format, arguments))
        write_line(log_file ? log_file : stderr, line.data);
    hge_buffer_free(&line);
}
