#include "hge/gfx/cpu/kernels.h"

#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/utf8.h"
#include "hge/system/environment.h"

const Kernels *hge_kernels_choose(void)
{
    const Kernels *usable[3] = {&hge_kernels_none};
    int count = 1;
#ifdef HGE_X86_KERNELS
    if (__builtin_cpu_supports("sse2"))
        usable[count++] = &hge_kernels_sse2;
    if (__builtin_cpu_supports("avx2"))
        usable[count++] = &hge_kernels_avx2;
#endif
    const char *wanted = hge_env_text("HGE_SIMD");
    if (!wanted)
        return usable[count - 1];
    for (int i = 0; i < count; i++) {
        if (hge_equal_ignoring_case(wanted, usable[i]->name))
            return usable[i];
    }
    Buffer names = {0};
    for (int i = 0; i < count; i++)
        hge_buffer_printf(&names, "%s%s", i ? ", " : "", usable[i]->name);
    hge_error("HGE_SIMD=%s is not available; the choices here are %s", wanted,
              hge_buffer_text(&names));
    hge_buffer_free(&names);
    return NULL;
}
