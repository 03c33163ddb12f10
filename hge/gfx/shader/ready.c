#include "hge/gfx/shader/ready.h"

#include "hge/base/error.h"
#include "hge/gfx/shader/shaders.h"
#include "hge/gfx/textures.h"

#include "bloom.frag.compiled.h"
#include "bloom.frag.h"
#include "blur.frag.compiled.h"
#include "blur.frag.h"
#include "blur_line.frag.compiled.h"
#include "blur_line.frag.h"
#include "bright.frag.compiled.h"
#include "bright.frag.h"
#include "crt.frag.compiled.h"
#include "crt.frag.h"
#include "dissolve.frag.compiled.h"
#include "dissolve.frag.h"
#include "glow.frag.compiled.h"
#include "glow.frag.h"
#include "grade.frag.compiled.h"
#include "grade.frag.h"
#include "outline.frag.compiled.h"
#include "outline.frag.h"
#include "palette.frag.compiled.h"
#include "palette.frag.h"

#include <string.h>

#define FILES(name)                                                                                \
    "hge's " #name " shader", name##_frag, name##_frag_compiled, sizeof name##_frag_compiled - 1

// clang-format off
const Ready hge_ready_shaders[READY_COUNT] = {
    [HGE_SHADER_BLUR] = {FILES(blur), {{"radius", 1, {8}}}},
    [HGE_SHADER_BLOOM] = {FILES(bloom),
        {{"threshold", 1, {0.7f}}, {"strength", 1, {1}}, {"radius", 1, {24}}}},
    [HGE_SHADER_GRADE] = {FILES(grade), {{"table", 0, {0}}, {"amount", 1, {1}}}},
    [HGE_SHADER_CRT] = {FILES(crt),
        {{"curvature", 1, {0.08f}}, {"scanlines", 1, {0.35f}}, {"line_height", 1, {3}},
         {"grille", 1, {0.15f}}, {"vignette", 1, {0.3f}}}},
    [HGE_SHADER_OUTLINE] = {FILES(outline),
        {{"outline_color", 4, {1, 1, 1, 1}}, {"width", 1, {1}}}},
    [HGE_SHADER_DISSOLVE] = {FILES(dissolve),
        {{"grain", 1, {8}}, {"edge_color", 4, {1, 0.5f, 0.1f, 1}}, {"edge_width", 1, {0.08f}}}},
    [HGE_SHADER_PALETTE] = {FILES(palette), {{"palette", 0, {0}}, {"row", 1, {1}}}},
    [STAGE_BLUR_LINE] = {FILES(blur_line), {{0}}},
    [STAGE_BRIGHT] = {FILES(bright), {{0}}},
    [STAGE_GLOW] = {FILES(glow), {{0}}},
};
// clang-format on

void hge_ready_set_defaults(hgeShader shader, const Ready *ready, const char *name)
{
    for (const ReadyDefault *value = ready->defaults; value->name; value++) {
        if (name && strcmp(name, value->name) != 0)
            continue;
        if (value->count)
            hgeShader_SetFloats(shader, value->name, value->values, value->count);
        else
            hgeShader_SetTexture(shader, value->name, HGE_NO_TEXTURE);
    }
}

hgeShader hge_ready_create(int which)
{
    const Ready *ready = &hge_ready_shaders[which];
    const hgeShader shader = hge_shader_create(ready->name, hge_copy_string(ready->source), ready);
    Attempt attempt = {0};
    hge_attempt_begin(&attempt);
    hge_ready_set_defaults(shader, ready, NULL);
    if (hge_attempt_end(&attempt))
        return shader;
    hgeShader_Free(shader);
    return HGE_NO_SHADER;
}

hgeShader hgeShader_CreateReady(hgeReadyShader which)
{
    if ((unsigned)which < HGE_READY_SHADER_COUNT)
        return hge_gfx_require() ? hge_ready_create((int)which) : HGE_NO_SHADER;
    hge_error("there is no ready shader number %d", (int)which);
    return HGE_NO_SHADER;
}
