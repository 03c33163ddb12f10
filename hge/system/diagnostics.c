// The game's side of errors and the log. hge/base/error.h is the library's side.
#include <hge/diagnostics.h>

#include "hge/base/error.h"
#include "hge/base/log.h"
#include "hge/base/memory.h"
#include "hge/resource/player_files.h"

const char *hgeSystem_GetErrorMessage(void)
{
    return hge_last_error();
}

void hgeSystem_SetDiagnosticSink(hgeDiagnosticSink sink, void *user)
{
    hge_set_sink(sink, user);
}

bool hgeSystem_SetLogFile(const char *filename)
{
    char *path = filename ? hge_player_output_path(filename) : NULL;
    bool opened = hge_log_open(path) && (path || !filename);
    hge_free(path);
    return opened;
}

void hgeSystem_LogV(const char *format, va_list arguments)
{
    hge_log(format, arguments);
}

void hgeSystem_Log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    hge_log(format, arguments);
    va_end(arguments);
}
