// What bundles are made from and carry: WebAssembly object files, and the file of compiled shaders.
#include "target.h"

#include "hge/base/bundled_shaders.h"
#include "bundle/constants.h"

bool bundle_target(Input input)
{
    Buffer constants = {0};
    read_wasm_constants(&(Buffer){.data = (char *)input.bytes, .length = input.size}, &constants);
    if (constants.length > input.size)
        broken("an object file has no more constants than bytes");
    hge_buffer_free(&constants);

    const uint8_t *end = input.bytes + input.size;
    for (BundledShader shader = {input.bytes, 0}; next_bundled_shader(&shader, end);) {
        if (shader.size > (size_t)(end - shader.bytes))
            broken("a bundled shader lies within its file");
    }
    return true;
}
