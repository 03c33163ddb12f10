/* Errors and the log. A call that fails gives false, NULL or a zero handle and reports why; the
 * library never exits or aborts. */
#pragma once

#include <hge/api.h>

typedef enum hgeSeverity {
    HGE_ERROR,  /**< Something was not done, or a part of a file was left out. */
    HGE_WARNING /**< It was done, but is probably not what was meant. */
} hgeSeverity;

/** One fault. Its strings last until the sink returns. */
typedef struct hgeDiagnostic {
    hgeSeverity severity;
    const char *file;    /**< NULL if no file is at fault. */
    int line, column;    /**< From 1, columns in characters; 0 where they do not apply. */
    const char *message; /**< The cause alone. */
    const char *text;    /**< All of it, as "file:line:column: error: cause". */
    /** The place in a resource script that asked for `file`; NULL and 0 if none did. */
    const char *origin_file;
    int origin_line, origin_column;
} hgeDiagnostic;

typedef void (*hgeDiagnosticSink)(const hgeDiagnostic *diagnostic, void *user);

/** The calling thread's latest error, or "" if it has had none. Success does not clear it. */
HGE_API const char *hgeSystem_GetErrorMessage(void);

/** Sends diagnostics to `sink` instead of stderr; NULL restores stderr. The sink runs on the
 *  thread that met the fault. The log file gets them either way. */
HGE_API void hgeSystem_SetDiagnosticSink(hgeDiagnosticSink sink, void *user);

/** Empties a file and logs to it from now on; NULL stops. A relative name is in the player's
 *  folder (see hge/save.h). */
HGE_API bool hgeSystem_SetLogFile(const char *filename);

/** Writes one line to the log file, or to stderr if there is none. Any thread. */
HGE_API void hgeSystem_Log(const char *format, ...) HGE_PRINTF(1, 2);
HGE_API void hgeSystem_LogV(const char *format, va_list arguments) HGE_PRINTF(1, 0);
