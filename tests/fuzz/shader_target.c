// Compiled shaders. An input is what follows the 16 bytes that tie such a file to its source.
#include "target.h"

#include <string.h>

static const char source[] = "effect";

static bool put_compiled(Input input)
{
    enum {
        HEAD = 16
    };
    static uint8_t bytes[HEAD + (1 << 15)] = "HGES\1\0\0\0";
    uint64_t hash = 0xCBF29CE484222325u;
    for (const char *at = source; *at; at++)
        hash = (hash ^ (uint8_t)*at) * 0x100000001B3u;
    for (int i = 0; i < 8; i++)
        bytes[8 + i] = (uint8_t)(hash >> 8 * i);
    const size_t size = input.size < sizeof bytes - HEAD ? input.size : sizeof bytes - HEAD;
    memcpy(bytes + HEAD, input.bytes, size);
    return put_file("s.frag.compiled", (Input){bytes, HEAD + size});
}

bool shader_target(Input input)
{
    if (!put_compiled(input))
        return true;
    const hgeShader shader = hgeShader_LoadMemory(source, strlen(source), "s.frag");
    if (!shader.id)
        return false;
    const hgeTexture texture =
        hgeTexture_LoadEx("a.png", &(hgeTextureOptions){.mipmap = true, .wrap = input.size % 4});
    hgeUniform uniform;
    for (int i = 0; i < 8 && hgeShader_GetUniform(shader, i, 0, &uniform); i++) {
        touch(uniform.name);
        if (uniform.kind == HGE_UNIFORM_TEXTURE)
            hgeShader_SetTexture(shader, uniform.name, texture);
        else
            hgeShader_SetFloats(shader, uniform.name, (float[16]){3, -1e9f, 0.5f},
                                uniform.columns * uniform.rows);
    }
    const hgeSprite sprite = hgeSprite_Make(texture, 1, 0, 9, 5);
    hgeGfx_BeginScene(HGE_SCREEN);
    hgeGfx_SetShader(shader);
    hgeSprite_Render(&sprite, 1, 1);
    hgeGfx_EndScene();
    hgeShader_Free(shader);
    hgeTexture_Free(texture);
    return true;
}
