#include "hge/gfx/cpu/kernels.h"

#include "hge/base/buffer.h"
#include "hge/base/error.h"
#include "hge/base/utf8.h"
#include "hge/base/environment.h"

const Kernels *hge_kernels_choose(void)
{
    const Kernels *usable[4] = {&hge_kernels_none};
    int count = 1;
#ifdef HGE_X86_KERNELS
    if (__builtin_cpu_supports("sse2"))
        usable[count++] = &hge_kernels_sse2;
    if (__builtin_cpu_supports("avx2"))
        usable[count++] = &hge_kernels_avx2;
    // Processors before VBMI slow down for a while after any such instruction.
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi"))
        usable[count++] = &hge_kernels_avx512;
#elif defined(HGE_WASM_KERNELS)
    usable[count++] = &hge_kernels_sse2; // which Emscripten turns into wasm's SIMD
#elif defined(HGE_NEON_KERNELS)
    usable[count++] = &hge_kernels_neon;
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
