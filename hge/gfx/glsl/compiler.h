// The shader compiler, which is a library of its own so that a game loads it only if it has to. It
// uses nothing of hge's but headers.
#pragma once

#include <hge/api.h>

typedef struct CompileRequest {
    uint32_t version; // BYTECODE_VERSION
    const char *source;
    bool checks_portability;
    // `line` is 0 if it is not known. The text lasts for the call.
    void (*report)(void *user, bool is_error, int line, const char *text);
    // Is called once if all went well. The bytes last for the call.
    void (*deliver)(void *user, const uint8_t *bytes, size_t size);
    void *user;
} CompileRequest;

typedef void CompileFunction(const CompileRequest *request);

#define COMPILE_FUNCTION_NAME "hge_glsl_compile"
