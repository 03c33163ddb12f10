/* <assert.h> and <crtdbg.h>. Games were played as release builds, so a failure only is reported. */
#include "msvc_crt.h"

#undef assert
#define assert(condition)                                                                          \
    ((condition) ? (void)0 : hge_assertion_failed(#condition, __FILE__, __LINE__))

#ifndef _ASSERTE
#define _ASSERT(condition) ((void)0)
#define _ASSERTE(condition) ((void)0)
#define _CrtCheckMemory() 1
#define _CrtDumpMemoryLeaks() 0
#define _CrtSetBreakAlloc(number) 0
#define _CrtSetDbgFlag(flags) 0
#define _CrtSetReportFile(type, file) 0
#define _CrtSetReportMode(type, mode) 0
#define _CRTDBG_ALLOC_MEM_DF 1
#define _CRTDBG_CHECK_ALWAYS_DF 4
#define _CRTDBG_LEAK_CHECK_DF 32
#define _CRTDBG_REPORT_FLAG (-1)
#define _NORMAL_BLOCK 1
#define _CLIENT_BLOCK 4

#ifdef __cplusplus
/* For `#define new new(_NORMAL_BLOCK, __FILE__, __LINE__)`. */
inline void *operator new(size_t size, int, const char *, int)
{
    return operator new(size);
}

inline void *operator new[](size_t size, int, const char *, int)
{
    return operator new[](size);
}
#endif
#endif
